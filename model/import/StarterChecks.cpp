#include "import/configs/Inference.h"

#include "core/Tr.h"
#include "topology/configs/Exclusions.h"

#include <algorithm>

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
        for (const Wire &wire : m_network.wires)
            addNeighbors(wire);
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
                add(router.name() + "_peers_with_" + (peer.isEmpty() ? neighbor.name : peer) + family,
                    {{"kind", "bgp_neighbor"}, {"src", json(router.name())}, {"neighbor", json(neighbor.name)}});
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

    bool speaksOspf(const Router &router, const QString &name) const
    {
        const FrrOutline &config = outline(router);
        const auto written = config.interfaces.find(name);
        const OutlinedInterface interface = written == config.interfaces.end() ? OutlinedInterface() : written->second;
        const bool isCovered = std::ranges::any_of(router.addresses, [&](const auto &own) {
            return own.first == name && std::ranges::any_of(config.ospfNetworks, [&](const IpPrefix &subnet) {
                       return subnet.contains(own.second.address);
                   });
        });
        return config.routerId("ospf") && (isCovered || interface.protocols.contains("ospf")) &&
               interface.vrf.isEmpty() && !interface.isPassive && !config.ospfPassive.contains(name) &&
               !config.ospfPassive.contains("default");
    }

    /// On a cable between two routers: their OSPF adjacency or, if nothing else tests the two, a ping.
    void addNeighbors(const Wire &wire)
    {
        const Router *near = routerNamed(wire.ends.front().node);
        const Router *far = routerNamed(wire.ends.back().node);
        const QString &own = wire.ends.front().interface;
        const QString &other = wire.ends.back().interface;
        if (wire.ends.size() != 2 || !near || !far || near == far || isShut(*near, own) || isShut(*far, other))
            return;
        if (speaksOspf(*near, own) && speaksOspf(*far, other)) {
            add(near->name() + "_adjacent_to_" + far->name(),
                {{"kind", "invariant"},
                 {"type", "ospf_neighbor_up"},
                 {"node", json(near->name())},
                 {"neighbor", json(outline(*far).routerId("ospf")->toString())}});
            return;
        }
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
