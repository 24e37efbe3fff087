#include "import/configs/Inference.h"

#include "core/Tr.h"
#include "topology/configs/Exclusions.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace labgate::inference {
namespace {

class Proposer
{
public:
    explicit Proposer(const Network &network) : m_network(network)
    {
        for (const Router &router : network.routers) {
            const QStringList &names = network.choices.exclude;
            m_outlines.push_back(names.isEmpty()
                                     ? router.outline()
                                     : outlineOf(withoutExcluded(router.source->text, NodeType::Frr, names)));
        }
        for (const StubPeer &stub : network.stubs) {
            for (const auto &[router, neighbor] : stub.sessions)
                m_stubAt.insert(router->name() + ' ' + neighbor->name, stub.name);
        }
    }

    JsonArray propose()
    {
        for (const Router &router : m_network.routers) {
            for (const OutlinedNeighbor &neighbor : outline(router).neighbors) {
                m_kept << router.name() + ' ' + neighbor.name;
                if (neighbor.vrf.isEmpty() && !neighbor.range && !isMeantUp(router, neighbor))
                    m_shut << router.name() + ' ' + peerOf(router, neighbor);
            }
        }
        for (const StubPeer &stub : m_network.stubs)
            addExportCheck(stub);
        for (const Router &router : m_network.routers)
            addSessions(router);
        for (const ImportQuestion &question : m_network.draft.questions) {
            if (question.isOpen())
                m_unknownEnds << question.id;
        }
        for (const Wire &wire : m_network.wires)
            addNeighbors(wire);
        for (const Router &router : m_network.routers)
            addPreconditions(router);
        return std::move(m_tests);
    }

private:
    const Router *routerNamed(const QString &name) const
    {
        return m_network.routerPositions.contains(name) ? &m_network.routers[m_network.routerPositions[name]] : nullptr;
    }
    const FrrOutline &outline(const Router &router) const
    {
        return m_outlines[size_t(&router - m_network.routers.data())];
    }

    void add(const QString &name, const JsonObject &fields)
    {
        JsonObject test{{"name", json(takeName(name, m_names, 120))}};
        test.insert(fields.begin(), fields.end());
        m_tests.push_back(std::move(test));
    }

    void addShow(const Router &router, const QString &name, const QString &command, const JsonObject &assertion)
    {
        add(router.name() + '_' + name, {{"kind", "exec"},
                                         {"src", json(router.name())},
                                         {"command", json("vtysh -c 'show " + command + '\'')},
                                         {"assertion", assertion}});
    }

    /// A twin can have all its sessions up and still lack what production has outside its configs.
    void addPreconditions(const Router &router)
    {
        const FrrOutline &config = outline(router);
        std::set<IpPrefix> routed;
        for (const auto &[interface, address] : router.addresses)
            routed.insert(address.network());
        for (const IpPrefix &network : config.bgpNetworks) {
            if (routed.insert(network).second)
                addShow(router, "originates_" + network.toString().replace('/', '_'),
                        (network.address.isIpv6() ? "bgp ipv6 unicast " : "bgp ipv4 unicast ") + network.toString(),
                        {{"contains", ", valid, sourced"}});
        }
        static const QRegularExpression policy(R"( (?:in|out)\z)");
        for (const OutlinedNeighbor &neighbor : config.neighbors) {
            if (neighbor.needsPolicy && isMeantUp(router, neighbor) && neighbor.view.isEmpty() &&
                neighbor.name == usableNeighbor(neighbor) && neighbor.settings.keys().filter(policy).isEmpty())
                addShow(router, "has_a_policy_for_" + neighbor.name, "bgp neighbors " + neighbor.name,
                        {{"not_contains", "discarded due to missing policy"}});
        }
        static const QSet<QString> checked{"zebra", "bgpd", "staticd", "mgmtd", "bfdd", "ospfd", "ospf6d", "isisd"};
        for (const QString &daemon : without(daemonsNeededBy(router.source->text), checked))
            m_network.draft.advise(router.name(), Tr::tr("No starter check looks at what %1 does.").arg(daemon));
        if (config.usesEvpn && router.source->system.hasVxlan.value_or(true))
            addShow(router, "has_vni_devices", "evpn vni", {{"matches", R"((?m)^\d+ +L2 |^\d+ +L3 +(?!None))"}});
    }

    /// The name goes into a command, so a port's must be plain.
    static QString usableNeighbor(const OutlinedNeighbor &neighbor)
    {
        return neighbor.address ? neighbor.name : usableName(neighbor.name);
    }

    bool isShut(const Router &router, const QString &interface) const
    {
        const auto found = outline(router).interfaces.find(interface);
        return found != outline(router).interfaces.end() && found->second.isShutDown;
    }

    /// Whether the lab will have this session in its default VRF, with nobody having shut it.
    bool isMeantUp(const Router &router, const OutlinedNeighbor &neighbor) const
    {
        const auto *own = neighbor.address ? router.facing(*neighbor.address) : nullptr;
        return neighbor.vrf.isEmpty() && !neighbor.range && !neighbor.has("shutdown") &&
               !isShut(router, own ? own->first : neighbor.name) &&
               m_kept.contains(router.name() + ' ' + neighbor.name);
    }

    QString peerOf(const Router &router, const OutlinedNeighbor &neighbor) const
    {
        // The address may be in use on other links too.
        const auto *own = neighbor.address ? router.facing(*neighbor.address) : nullptr;
        const auto near =
            own ? m_network.wirePositions.find(router.name() + ':' + own->first) : m_network.wirePositions.end();
        for (const End &end :
             near == m_network.wirePositions.end() ? std::span<const End>() : m_network.wires[*near].ends) {
            const Router *far = routerNamed(end.node);
            const auto *back = far ? far->facing(*neighbor.address) : nullptr;
            if (back && back->second.address == neighbor.address)
                return end.node;
        }
        if (const auto owner = neighbor.address ? m_network.owners.find(*neighbor.address) : m_network.owners.end();
            owner != m_network.owners.end())
            return owner->second.node;
        if (const auto wire = m_network.wirePositions.find(router.name() + ':' + neighbor.name);
            wire != m_network.wirePositions.end()) {
            for (const End &end : m_network.wires[*wire].ends) {
                if (end.node != router.name())
                    return end.node;
            }
        }
        return m_stubAt.value(router.name() + ' ' + neighbor.name);
    }

    void addSessions(const Router &router)
    {
        for (const OutlinedNeighbor &neighbor : outline(router).neighbors) {
            const QString peer = peerOf(router, neighbor);
            if (!isMeantUp(router, neighbor) || peer == router.name() || m_shut.contains(peer + ' ' + router.name()))
                continue;
            const QString family = neighbor.address && neighbor.address->isIpv6() ? QString("_v6") : QString();
            // One end of each session is enough.
            const QString pair = std::min(router.name(), peer) + ' ' + std::max(router.name(), peer);
            m_tested << pair;
            if (peer.isEmpty() || m_checkedFrom.value(pair + family, router.name()) == router.name()) {
                m_checkedFrom.insert(pair + family, router.name());
                const QString name = "peers_with_" + (peer.isEmpty() ? neighbor.name : peer) + family;
                if (neighbor.view.isEmpty())
                    add(router.name() + '_' + name,
                        {{"kind", "bgp_neighbor"}, {"src", json(router.name())}, {"neighbor", json(neighbor.name)}});
                else
                    addShow(router, name,
                            "bgp view " + usableName(neighbor.view) + " neighbors " + usableNeighbor(neighbor),
                            {{"contains", "BGP state = Established"}});
            }
        }
    }

    /// Where prefix lists bound what is sent to a stub, the check keeps that bound whatever becomes of the lists.
    void addExportCheck(const StubPeer &stub)
    {
        QStringList exact;
        QStringList ranges;
        bool isUp = false;
        bool isBounded = true;
        for (const auto &[router, neighbor] : stub.sessions) {
            if (!isMeantUp(*router, *neighbor))
                continue;
            isUp = true;
            isBounded &= !neighbor->has("default-originate");
            for (const bool isIpv6 : {false, true}) {
                const bool isActive =
                    neighbor->families.contains(isIpv6 ? QString("ipv6 unicast") : QString("ipv4 unicast")) ||
                    (!isIpv6 && outline(*router).activatesIpv4);
                const auto permitted =
                    isActive ? outline(*router).permitted(*neighbor, isIpv6, "out") : std::vector<PrefixListEntry>();
                isBounded &= permitted.has_value();
                for (const PrefixListEntry &entry : permitted.value_or(std::vector<PrefixListEntry>())) {
                    isBounded &= entry.prefix.length > 0;
                    (entry.to == entry.prefix.length ? exact : ranges) << entry.prefix.toString();
                }
            }
        }
        exact.removeDuplicates();
        ranges.removeDuplicates();
        if (isUp && isBounded)
            add(stub.name + "_receives_only_ours", {{"kind", "invariant"},
                                                    {"type", "received_only"},
                                                    {"node", json(stub.name)},
                                                    {"optional", json(exact)},
                                                    {"within", json(ranges)}});
        else if (isUp)
            m_network.draft.advise(stub.name,
                                   Tr::tr("No prefix list bounds what it is sent, so no starter check does. Add a "
                                          "'received_only' check with the prefixes that you intend."));
    }

    /// `protocol` is "ospf", "ospf6" or "isis".
    bool speaks(const End &end, const QString &protocol) const
    {
        const Router *router = routerNamed(end.node);
        if (!router || router->source->system.vrfs.contains(end.interface))
            return false;
        const FrrOutline &config = outline(*router);
        const auto written = config.interfaces.find(end.interface);
        const OutlinedInterface interface = written == config.interfaces.end() ? OutlinedInterface() : written->second;
        if (!interface.vrf.isEmpty() || interface.isPassive || interface.isShutDown)
            return false;
        if (protocol != u"ospf")
            return interface.protocols.contains(protocol);
        const bool isCovered = std::ranges::any_of(router->addresses, [&](const auto &own) {
            return own.first == end.interface && std::ranges::any_of(config.ospfNetworks, [&](const IpPrefix &subnet) {
                       return subnet.contains(own.second.address);
                   });
        });
        return (isCovered || interface.protocols.contains("ospf")) && !config.ospfPassive.contains(end.interface) &&
               (!config.ospfPassive.contains("default") || config.ospfActive.contains(end.interface));
    }

    /// Returns whether any protocol runs between two of the wire's ends.
    bool addAdjacencies(const Wire &wire)
    {
        // Each protocol with its command, and the line of a neighbour that is up on an interface.
        static const std::vector<std::array<QString, 3>> protocols{{"ospf", "ip ospf neighbor", "Full/.* %1:"},
                                                                   {"ospf6", "ipv6 ospf6 neighbor", R"(Full/.* %1\[)"},
                                                                   {"isis", "isis neighbor", R"( %1 *\d +Up )"}};
        bool isAdded = false;
        for (const auto &[protocol, command, line] : protocols) {
            std::vector<End> speakers;
            std::ranges::copy_if(wire.ends, std::back_inserter(speakers),
                                 [&, &protocol = protocol](const End &end) { return speaks(end, protocol); });
            // A port whose far end is not known is a gap, which must not pass.
            const bool isGap = speakers.size() == 1 && m_unknownEnds.contains(speakers.front().endpoint());
            if (!isGap && (speakers.size() < 2 || speakers.front().node == speakers.back().node))
                continue;
            isAdded = true;
            const QString far = speakers.back().node;
            if (const auto id = outline(*routerNamed(far)).routerId("ospf");
                id && protocol == u"ospf" && speakers.size() == 2) {
                add(speakers.front().node + "_adjacent_to_" + far, {{"kind", "invariant"},
                                                                    {"type", "ospf_neighbor_up"},
                                                                    {"node", json(speakers.front().node)},
                                                                    {"neighbor", json(id->toString())}});
                continue;
            }
            for (const End &end : std::span(speakers).first(speakers.size() == 2 ? 1 : speakers.size()))
                addShow(*routerNamed(end.node), protocol + "_on_" + end.interface, command,
                        {{"matches", json(line.arg(QString(end.interface).replace('.', "\\.")))}});
        }
        return isAdded;
    }

    /// The adjacencies on a wire or, if nothing else tests the two ends of a cable, a ping.
    void addNeighbors(const Wire &wire)
    {
        const Router *near = routerNamed(wire.ends.front().node);
        const Router *far = routerNamed(wire.ends.back().node);
        const QString &own = wire.ends.front().interface;
        const QString &other = wire.ends.back().interface;
        if (addAdjacencies(wire) || wire.ends.size() != 2 || !near || !far || near == far || isShut(*near, own) ||
            isShut(*far, other))
            return;
        const auto target = std::ranges::find_if(far->addresses, [&](const auto &address) {
            return address.first == other && !isLinkLocal(address.second.address) &&
                   near->facing(address.second.address);
        });
        if (target != far->addresses.end() && near->outline().vrfs.isEmpty() && far->outline().vrfs.isEmpty() &&
            !m_tested.contains(std::min(near->name(), far->name()) + ' ' + std::max(near->name(), far->name())))
            add(near->name() + "_reaches_" + far->name(),
                {{"kind", "ping"}, {"src", json(near->name())}, {"dst", json(target->second.address.toString())}});
    }

    const Network &m_network;
    /// Without what is excluded.
    std::vector<FrrOutline> m_outlines;
    QHash<QString, QString> m_stubAt;
    QHash<QString, QString> m_checkedFrom;
    /// "router neighbour" for those that are not excluded, and "router peer" for those that it has shut.
    QSet<QString> m_kept;
    QSet<QString> m_shut;
    QSet<QString> m_unknownEnds;
    QSet<QString> m_tested;
    QSet<QString> m_names;
    JsonArray m_tests;
};

} // namespace

JsonArray starterChecks(const Network &network)
{
    return Proposer(network).propose();
}

} // namespace labgate::inference
