#include "TopologyEdits.h"
#include "Unused.h"
#include "Written.h"
#include "core/Tr.h"
#include "topology/configs/NodeSetup.h"

#include <algorithm>
#include <set>

namespace labgate {
namespace {

/// In its `setup`; to any network if none is named.
bool hasRoute(const Node &node, const QString &network)
{
    return std::ranges::any_of(setupOf(node), [&](const SetupCommand &command) {
        return command.object == u"route" && (network.isEmpty() || command.arguments.contains(network));
    });
}

class Peering
{
public:
    Peering(const GateFile &file, const QSet<QString> &routers, Routing routing)
        : m_file(file), m_routers(routers), m_routing(routing)
    {
    }

    YamlEdits edits()
    {
        std::vector<const Node *> peered;
        for (const Node &node : m_file.topology.nodes) {
            if (m_routers.contains(node.name) && !peersOf(node).isEmpty())
                peered.push_back(&node);
        }
        UnusedAsNumbers asNumbers(m_file.topology);
        const auto numbered =
            std::ranges::find_if(peered, [](const Node *node) { return node->values["asn"].exists(); });
        const qint64 shared = m_routing != Routing::Ibgp ? 0
                              : numbered == peered.end() ? asNumbers.take()
                                                         : (*numbered)->values["asn"].integer();
        for (const Node *router : peered) {
            const auto written = router->values["asn"].toInteger();
            m_asNumbers[router->name] = shared ? shared : written ? *written : asNumbers.take();
            if (written != m_asNumbers[router->name] && m_routing != Routing::Ospf)
                m_edits.push_back(YamlEdit::set({"nodes", router->index, "asn"}, m_asNumbers[router->name]));
        }
        UnusedSubnets subnets(m_file.topology);
        IpPrefix nextId = *IpPrefix::parse("10.255.0.1/32");
        // A stub answers by itself whoever names it.
        std::erase_if(peered, [](const Node *node) { return node->type == NodeType::Stub; });
        for (const Node *router : peered) {
            auto loopback = IpPrefix::parse(router->values["router_id"].text());
            if (!loopback) {
                loopback = nextId = subnets.take(nextId);
                m_edits.push_back(
                    YamlEdit::set({"nodes", router->index, "router_id"}, json(nextId.address.toString())));
            }
            if (m_routing != Routing::Ebgp)
                runOspf(*router, *loopback);
            if (m_routing != Routing::Ospf) {
                announce(*router, *loopback);
                declarePeers(*router);
            }
        }
        return std::move(m_edits);
    }

    bool hasPeers() const { return !m_asNumbers.isEmpty(); }

private:
    QStringList peersOf(const Node &router) const
    {
        QStringList peers;
        for (const size_t link : router.links) {
            for (const Port &port : m_file.topology.links[link].ports) {
                if (port.node != router.name && port.ipv4 && m_routers.contains(port.node))
                    peers << port.node;
            }
        }
        return distinct(peers);
    }

    /// With iBGP on top, OSPF carries only the loopbacks and the links between the routers.
    void runOspf(const Node &router, const IpPrefix &loopback)
    {
        QStringList networks{loopback.toString()};
        for (const size_t position : router.links) {
            const Link &link = m_file.topology.links[position];
            const auto isOwn = [&](const Port &port) { return m_routers.contains(port.node); };
            const auto runsFrr = [&](const Port &port) { return m_file.topology.node(port.node)->runsFrr(); };
            const bool leadsToHosts = m_routing == Routing::Ospf && std::ranges::count_if(link.ports, runsFrr) == 1;
            if (const auto &address = link.portOf(router.name)->ipv4;
                address && (std::ranges::count_if(link.ports, isOwn) > 1 || leadsToHosts))
                networks << address->network().toString();
        }
        const YamlPath ospf{"nodes", router.index, "ospf"};
        if (!router.values["ospf"].exists())
            return m_edits.push_back(
                YamlEdit::set(ospf, JsonObject{{"area", 0}, {"networks", json(distinct(networks))}}));
        for (const QString &network : without(distinct(networks), setOf(router.values["ospf"]["networks"].texts())))
            m_edits.push_back(YamlEdit::append(ospf + YamlPath{"networks"}, json(network)));
    }

    void announce(const Node &router, const IpPrefix &loopback)
    {
        QStringList networks = m_routing == Routing::Ibgp ? QStringList() : QStringList{loopback.toString()};
        for (const size_t position : router.links) {
            const Link &link = m_file.topology.links[position];
            const bool leadsOut = std::ranges::any_of(
                link.ports, [&](const Port &port) { return !m_file.topology.node(port.node)->runsFrr(); });
            if (const auto &address = link.portOf(router.name)->ipv4; address && leadsOut)
                networks << address->network().toString();
        }
        for (const size_t position : router.links) {
            for (const Port &port : m_file.topology.links[position].ports)
                networks += routeThroughFirewall(router, port);
        }
        networks.removeDuplicates();
        const QStringList announced = router.values["networks"].texts();
        for (const QString &network : networks) {
            if (!announced.contains(network))
                m_edits.push_back(YamlEdit::append({"nodes", router.index, "networks"}, json(network)));
        }
    }

    /// If the port is a firewall's only way to any router, gives both their routes and returns the networks behind it.
    /// With several ways, which one traffic takes is for the user to say.
    QStringList routeThroughFirewall(const Node &router, const Port &port)
    {
        const Topology &topology = m_file.topology;
        const Node &firewall = *topology.node(port.node);
        if (firewall.type != NodeType::Firewall)
            return {};
        const Link *uplink = topology.linkAt(port.node, port.interface);
        const auto &gateway = uplink->portOf(router.name)->ipv4;
        QStringList behind;
        for (const size_t position : firewall.links) {
            const Link &link = topology.links[position];
            if (std::ranges::any_of(link.ports, [&](const Port &end) {
                    return topology.node(end.node)->runsFrr() && (&link != uplink || end.node != router.name);
                }))
                return {};
            if (const auto &address = link.portOf(firewall.name)->ipv4; address && &link != uplink)
                behind << address->network().toString();
        }
        if (!gateway || !port.ipv4 || behind.isEmpty())
            return {};
        if (firewall.values["routes"].items().empty() && !hasRoute(firewall, {}))
            m_edits.push_back(YamlEdit::append({"nodes", firewall.index, "routes"},
                                               json("0.0.0.0/0 via " + gateway->address.toString())));
        for (const QString &network : std::as_const(behind)) {
            if (!hasRoute(router, network) && m_routed.emplace(router.name, network).second)
                m_edits.push_back(
                    YamlEdit::append({"nodes", router.index, "setup"},
                                     json("ip route add " + network + " via " + port.ipv4->address.toString())));
        }
        return behind;
    }

    void declarePeers(const Node &router)
    {
        const YamlPath list{"nodes", router.index, "bgp", "neighbors"};
        const YamlNode neighbors = writtenAt(m_file.root, list);
        QStringList declared;
        for (const YamlNode &neighbor : neighbors.items())
            declared << writtenAt(neighbor, {"peer"}).text();
        const bool isInternal = m_routing == Routing::Ibgp;
        QStringList mesh = without(m_asNumbers.keys(), {router.name});
        mesh.sort();
        for (const QString &peer : isInternal ? mesh : peersOf(router)) {
            const qint64 number = m_asNumbers[peer];
            const int index = int(declared.indexOf(peer));
            if (index < 0) {
                JsonObject entry{{"peer", json(peer)}, {"remote_as", number}};
                if (isInternal)
                    entry["loopback"] = true;
                m_edits.push_back(YamlEdit::append(list, entry));
                continue;
            }
            if (isInternal && !writtenAt(neighbors, {index, "loopback"}).boolean())
                m_edits.push_back(YamlEdit::set(list + YamlPath{index, "loopback"}, true));
            const YamlPath remote = list + YamlPath{index, "remote_as"};
            const auto written =
                readScalar(writtenAt(m_file.root, remote).text(), Field("as", FieldType::AsNumber), {});
            if (!written || written->toLongLong() != number)
                m_edits.push_back(YamlEdit::set(remote, number));
        }
    }

    const GateFile &m_file;
    const QSet<QString> &m_routers;
    const Routing m_routing;
    QHash<QString, qint64> m_asNumbers;
    YamlEdits m_edits;
    /// Each router with a network to which these edits give it a route.
    std::set<std::pair<QString, QString>> m_routed;
};

} // namespace

Result<DocumentChange> setUpRouting(const TopologyDocument &document, Routing routing, const QStringList &nodes)
{
    const Topology &topology = document.file().topology;
    QSet<QString> routers;
    for (const QString &name : nodes) {
        const Node *node = topology.node(name);
        if (!node || !node->runsFrr() || (node->type == NodeType::Stub && routing != Routing::Ebgp))
            continue;
        if (node->config || (topology.evpn && node->values["role"].exists())) {
            return badInput(
                Tr::tr("%1 gets its routing from its own config or the EVPN fabric. Leave it out of the selection.")
                    .arg(name));
        }
        routers << name;
    }
    Peering peering(document.file(), routers, routing);
    YamlEdits edits = peering.edits();
    const QString name = QStringList{"eBGP", "OSPF", "iBGP"}.at(int(routing));
    if (!peering.hasPeers())
        return badInput(Tr::tr("%1 needs at least two routers that are linked to each other.").arg(name));
    return DocumentChange{Tr::tr("Set up %1").arg(name), std::move(edits)};
}

} // namespace labgate
