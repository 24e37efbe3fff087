#include "Starter.h"

#include "core/Tr.h"

namespace labgate::inference {
namespace {

/// " vrf red", for a command. A name goes into it only if it is plain.
QString inInstance(const QString &name)
{
    return name.isEmpty() ? QString() : " vrf " + usableName(name);
}

class SessionProposer
{
public:
    explicit SessionProposer(Starter &starter) : m_starter(starter) {}

    void propose()
    {
        const Network &network = m_starter.network;
        for (const Router &router : network.routers) {
            for (const OutlinedNeighbor &neighbor : m_starter.outline(router).neighbors) {
                if (!neighbor.range && !m_starter.isMeantUp(router, neighbor))
                    m_shut << router.name() + ' ' + m_starter.peerOf(router, neighbor);
            }
        }
        for (const StubPeer &stub : network.stubs)
            addExportCheck(stub);
        for (const Router &router : network.routers)
            addSessions(router);
        for (const ImportQuestion &question : network.draft.questions) {
            if (question.isOpen())
                m_unknownEnds << question.id;
        }
        for (const std::vector<Wire> *wires : {&network.wires, &network.upperWires}) {
            for (const Wire &wire : *wires)
                addNeighbors(wire);
        }
        for (const Router &router : network.routers)
            addPolicyChecks(router);
    }

private:
    void addPolicyChecks(const Router &router)
    {
        static const QRegularExpression policy(R"( (?:in|out)\z)");
        for (const OutlinedNeighbor &neighbor : m_starter.outline(router).neighbors) {
            const bool isPlain = neighbor.address || neighbor.name == usableName(neighbor.name);
            if (neighbor.needsPolicy && isPlain && m_starter.isMeantUp(router, neighbor) &&
                neighbor.settings.keys().filter(policy).isEmpty())
                m_starter.addShow(router, "has_a_policy_for_" + neighbor.name,
                                  "bgp" + inInstance(neighbor.instance()) + " neighbors " + neighbor.name,
                                  {{"not_contains", "discarded due to missing policy"}});
        }
    }

    void addSessions(const Router &router)
    {
        for (const OutlinedNeighbor &neighbor : m_starter.outline(router).neighbors) {
            const QString peer = m_starter.peerOf(router, neighbor);
            if (!m_starter.isMeantUp(router, neighbor) || peer == router.name() ||
                m_shut.contains(peer + ' ' + router.name()))
                continue;
            const QString family = neighbor.address && neighbor.address->isIpv6() ? QString("_v6") : QString();
            // One end of each session is enough.
            const QString pair = std::min(router.name(), peer) + ' ' + std::max(router.name(), peer);
            m_tested << pair;
            if (!peer.isEmpty() && m_checkedFrom.value(pair + family, router.name()) != router.name())
                continue;
            m_checkedFrom.insert(pair + family, router.name());
            m_starter.add(router.name() + "_peers_with_" + (peer.isEmpty() ? neighbor.name : peer) + family,
                          {{"kind", "bgp_neighbor"}, {"src", json(router.name())}, {"neighbor", json(neighbor.name)}},
                          neighbor.instance());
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
            if (!m_starter.isMeantUp(*router, *neighbor))
                continue;
            isUp = true;
            isBounded &= !neighbor->has("default-originate");
            for (const bool isIpv6 : {false, true}) {
                const bool isActive =
                    neighbor->families.contains(isIpv6 ? QString("ipv6 unicast") : QString("ipv4 unicast")) ||
                    (!isIpv6 && m_starter.outline(*router).activatesIpv4);
                const auto permitted = isActive ? m_starter.outline(*router).permitted(*neighbor, isIpv6, "out")
                                                : std::vector<PrefixListEntry>();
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
            m_starter.add(stub.name + "_receives_only_ours", {{"kind", "invariant"},
                                                              {"type", "received_only"},
                                                              {"node", json(stub.name)},
                                                              {"optional", json(exact)},
                                                              {"within", json(ranges)}});
        else if (isUp)
            m_starter.network.draft.advise(
                stub.name, Tr::tr("No prefix list bounds what it is sent, so no starter check does. Add a "
                                  "'received_only' check with the prefixes that you intend."));
    }

    /// `protocol` is "ospf", "ospf6" or "isis".
    bool speaks(const End &end, const QString &protocol) const
    {
        const Router *router = m_starter.routerNamed(end.node);
        if (!router || !m_starter.runs(*router, end.interface, protocol))
            return false;
        const FrrOutline &config = m_starter.outline(*router);
        if (config.interfaces.contains(end.interface) && config.interfaces.at(end.interface).isPassive)
            return false;
        if (protocol != u"ospf")
            return true;
        const OutlinedOspf &ospf = config.ospf.at(m_starter.vrfOf(*router, end.interface));
        return !ospf.passive.contains(end.interface) &&
               (!ospf.passive.contains("default") || ospf.active.contains(end.interface));
    }

    /// Returns whether any protocol runs between two of the wire's ends.
    bool addAdjacencies(const Wire &wire)
    {
        // Each protocol with its command, and the line of a neighbour that is up on an interface.
        static const std::vector<std::array<QString, 3>> protocols{{"ospf", "ip ospf", "Full/.* %1:"},
                                                                   {"ospf6", "ipv6 ospf6", R"(Full/.* %1\[)"},
                                                                   {"isis", "isis", R"( %1 *\d +Up )"}};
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
            for (size_t i = 1; i < speakers.size(); ++i)
                m_starter.adjacencies.emplace_back(speakers[i - 1], speakers[i], protocol);
            const Router &near = *m_starter.routerNamed(speakers.front().node);
            const Router &far = *m_starter.routerNamed(speakers.back().node);
            const bool isInDefault = m_starter.vrfOf(far, speakers.back().interface).isEmpty();
            if (const auto id = m_starter.outline(far).routerId("ospf");
                id && isInDefault && protocol == u"ospf" && speakers.size() == 2) {
                m_starter.addInvariant(near, "adjacent_to_" + far.name(), "ospf_neighbor_up",
                                       {{"neighbor", json(id->toString())}},
                                       m_starter.vrfOf(near, speakers.front().interface));
                continue;
            }
            for (const End &end : std::span(speakers).first(speakers.size() == 2 ? 1 : speakers.size())) {
                const Router &router = *m_starter.routerNamed(end.node);
                m_starter.addShow(router, protocol + "_on_" + end.interface,
                                  command + inInstance(m_starter.vrfOf(router, end.interface)) + " neighbor",
                                  {{"matches", json(line.arg(QString(end.interface).replace('.', "\\.")))}});
            }
        }
        return isAdded;
    }

    /// The answer to a bridge's address that other routers have too may go to one of them.
    bool isAnycast(const Router &router, const IpPrefix &address, const QString &interface) const
    {
        return router.isStacked(interface) && std::ranges::any_of(m_starter.network.routers, [&](const Router &other) {
                   return &other != &router &&
                          std::ranges::count(other.addresses, address, &InterfaceAddresses::value_type::second) > 0;
               });
    }

    /// The adjacencies on a wire or, if nothing else tests the two ends of a cable, a ping.
    void addNeighbors(const Wire &wire)
    {
        const Router *near = m_starter.routerNamed(wire.ends.front().node);
        const Router *far = m_starter.routerNamed(wire.ends.back().node);
        const QString &own = wire.ends.front().interface;
        const QString &other = wire.ends.back().interface;
        if (addAdjacencies(wire) || wire.ends.size() != 2 || !near || !far || near == far ||
            m_starter.isShut(*near, own) || m_starter.isShut(*far, other))
            return;
        const auto target = std::ranges::find_if(far->addresses, [&](const auto &address) {
            const auto *back = near->facing(address.second.address);
            return address.first == other && !isLinkLocal(address.second.address) && back && back->first == own &&
                   !isAnycast(*near, back->second, own);
        });
        if (target != far->addresses.end() &&
            !m_tested.contains(std::min(near->name(), far->name()) + ' ' + std::max(near->name(), far->name())))
            m_starter.add(near->name() + "_reaches_" + far->name(),
                          {{"kind", "ping"},
                           {"timeout_s", pingSeconds},
                           {"src", json(near->name())},
                           {"dst", json(target->second.address.toString())}},
                          m_starter.outline(*near).vrfs.isEmpty() ? QString() : m_starter.vrfOf(*near, own));
    }

    Starter &m_starter;
    QHash<QString, QString> m_checkedFrom;
    /// "router peer" for the sessions that a router has shut.
    QSet<QString> m_shut;
    QSet<QString> m_unknownEnds;
    QSet<QString> m_tested;
};

} // namespace

void addSessionChecks(Starter &starter)
{
    SessionProposer(starter).propose();
}

} // namespace labgate::inference
