#include "Branches.h"

#include "Hops.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

namespace labgate {
namespace {

using Origin = RouteSocket::Origin;

/// Dozens of probes run at once, within the usual limit of 1,024 descriptors.
constexpr size_t mostSockets = 8;

/// The choice at a node that has several next hops.
struct Pin {
    QString node;
    NextHop hop;
    Packet packet;
    /// A packet may cross one node in several VRFs.
    QString arrivingOn;
};

struct Way {
    QStringList nodes;
    QStringList firewalls;
    std::vector<Pin> pins;
    bool arrives = false;
    QString lastInterface;
    /// Each node with its VRF.
    QStringList places;
};

/// The ways of one packet, or of its answer.
struct Leg {
    Packet packet;
    std::vector<Way> ways;
    /// The places that it has been followed from, each with the firewalls before it.
    std::set<std::pair<QString, QStringList>> explored;
    /// How many tunnels it is inside.
    int depth = 0;
};

/// Pins for the same two addresses would steer each other's packets.
size_t turnOf(const Lab &lab, const Packet &packet)
{
    return (qHash(&lab) ^ (qHash(packet.source->bytes()) + qHash(packet.target.bytes()))) % 4096;
}

/// Whoever needs several takes that of its own packet first, and then those of tunnels in rising order.
std::mutex &mutexOf(size_t turn, int depth)
{
    static std::array<std::array<std::mutex, 4096>, 2> mutexes;
    return mutexes.at(depth == 0 ? 0 : 1).at(turn);
}

/// Pairs of a way there and a way back.
std::set<std::pair<size_t, size_t>> roundTrips(const std::vector<Way> &there, const std::vector<Way> &back)
{
    std::set<std::pair<size_t, size_t>> trips;
    std::set<std::pair<QStringList, QStringList>> pairings;
    for (size_t i = 0; i < std::max(there.size(), back.size()); ++i) {
        trips.emplace(i % there.size(), i % back.size());
        pairings.emplace(there[i % there.size()].firewalls, back[i % back.size()].firewalls);
    }
    for (size_t i = 0; i < there.size(); ++i) {
        for (size_t j = 0; j < back.size(); ++j) {
            if (pairings.emplace(there[i].firewalls, back[j].firewalls).second)
                trips.emplace(i, j);
        }
    }
    return trips;
}

class BranchWalk
{
public:
    BranchWalk(Lab &lab, const std::function<Result<bool>(const Branch &)> &send,
               const std::shared_ptr<LinkLayer> &layer, QString onlyInterface)
        : m_lab(lab), m_send(send), m_onlyInterface(std::move(onlyInterface)), m_hops(lab, mostSockets, layer),
          m_hasStackedDevices(layer != nullptr)
    {
    }

    Result<> run(const QString &node, const Packet &packet)
    {
        const auto socket = LABGATE_GET(m_hops.socketOf(node));
        // A sender with several next hops may have a source address for each.
        std::set<IpAddress> sources;
        for (const NextHop &hop : routeAt(*socket, m_onlyInterface, packet, Origin::Own).hops) {
            if (const auto source = packet.source ? packet.source : sourceFor(node, *socket, packet, hop))
                sources.insert(*source);
        }
        if (sources.empty())
            LABGATE_TRY(m_send({packet.source}));
        for (const IpAddress &source : sources) {
            const auto goesOn = LABGATE_GET(runFrom(node, {source, packet.target, packet.protocol, packet.port}));
            if (!goesOn)
                break;
        }
        return {};
    }

private:
    /// For a route that leaves a VRF, as a VPN's does, the kernel would take an address that gets no answer there.
    std::optional<IpAddress> sourceFor(const QString &node, RouteSocket &socket, const Packet &packet,
                                       const NextHop &hop)
    {
        const auto usual = socket.sourceFor(packet, hop);
        if (m_onlyInterface.isEmpty() || hop.interface == m_onlyInterface ||
            (usual && !socket.lookUp({.target = *usual}).isLocal))
            return usual;
        const auto listing =
            m_lab.host().mustRun(node, {"ip", "-j", "address", "show", "vrf", m_onlyInterface}, {}, {});
        const Result<Json> interfaces = listing ? parseJson(*listing) : listing.error();
        for (const JsonView interface : (interfaces ? JsonView(*interfaces) : JsonView()).items()) {
            for (const JsonView own : interface["addr_info"].items()) {
                const auto address = IpAddress::parse(own["local"].text());
                if (address && own["scope"].text() == u"global" && address->isIpv6() == packet.target.isIpv6())
                    return address;
            }
        }
        return usual;
    }

    Result<bool> runFrom(const QString &node, const Packet &packet)
    {
        std::unique_lock turn(mutexOf(turnOf(m_lab, packet), 0));
        Leg there{packet};
        Leg back{{packet.target, *packet.source, packet.protocol}};
        LABGATE_TRY(follow({node, m_onlyInterface}, {}, there));
        QSet<QString> receivers;
        for (const Way &way : there.ways) {
            const QString &receiver = way.nodes.back();
            if (!way.arrives || receivers.contains(receiver))
                continue;
            receivers << receiver;
            back.explored.clear();
            const auto socket = LABGATE_GET(m_hops.socketOf(receiver));
            // An address that the default VRF lacks answers from the VRF of the interface.
            const bool isInVrf = !socket->lookUp({.target = packet.target}).isLocal;
            LABGATE_TRY(follow({receiver, isInVrf || way.places.back().contains(' ') ? way.lastInterface : QString()},
                               {}, back));
        }
        if (back.ways.empty())
            back.ways.emplace_back();
        if (there.ways.size() == 1 && back.ways.size() == 1) {
            turn.unlock();
            return m_send({packet.source});
        }
        const auto tunnelTurns = takeTunnelTurns(there, back);
        for (const auto &[i, j] : roundTrips(there.ways, back.ways)) {
            QString label = there.ways[i].nodes.join(" > ");
            if (back.ways.size() > 1 && there.ways[i].arrives)
                label = Tr::tr("%1, back %2").arg(label, back.ways[j].nodes.join(" > "));
            Result<> pinned = pin(there.ways[i]);
            if (pinned)
                pinned = pin(back.ways[j]);
            Result<bool> goesOn = pinned ? m_send({packet.source, label}) : pinned.error();
            LABGATE_TRY(unpinAll());
            if (!goesOn || !*goesOn)
                return goesOn;
        }
        return true;
    }

    KernelRoute routeAt(RouteSocket &socket, const QString &interface, const Packet &packet, Origin origin) const
    {
        // A node takes a source that is not its own only from an interface.
        if (origin == Origin::Arriving && interface.isEmpty())
            return socket.lookUp({.target = packet.target});
        KernelRoute route = socket.lookUp(packet, origin, interface);
        // A socket that is bound to a port uses only the hops there. One that is bound to a VRF uses all.
        const bool isBound = origin == Origin::Own && !interface.isEmpty() && interface == m_onlyInterface;
        if (isBound && std::ranges::count(route.hops, interface, &NextHop::interface) > 0)
            std::erase_if(route.hops, [&](const NextHop &hop) { return hop.interface != interface; });
        return route;
    }

    std::vector<std::unique_lock<std::mutex>> takeTunnelTurns(const Leg &there, const Leg &back) const
    {
        std::set<size_t> turns;
        for (const Leg *leg : {&there, &back}) {
            for (const Way &way : leg->ways) {
                for (const Pin &choice : way.pins) {
                    if (choice.packet.target != leg->packet.target)
                        turns.insert(turnOf(m_lab, choice.packet));
                }
            }
        }
        return mapped<std::vector<std::unique_lock<std::mutex>>>(
            turns, [](size_t turn) { return std::unique_lock(mutexOf(turn, 1)); });
    }

    Result<> pin(const Way &way)
    {
        static std::atomic<quint16> serial;
        for (const Pin &choice : way.pins) {
            const quint32 table = RouteSocket::firstPinTable + ++serial;
            const auto socket = LABGATE_GET(m_hops.socketOf(choice.node));
            m_pinned.emplace_back(choice.node, choice.packet, table);
            LABGATE_TRY(socket->pin(choice.packet, choice.arrivingOn, choice.hop, table));
        }
        return {};
    }

    Result<> unpinAll()
    {
        Result<> all;
        for (const auto &[node, packet, table] : std::exchange(m_pinned, {})) {
            const auto socket = m_hops.socketOf(node);
            if (const Result<> one = socket ? (*socket)->unpin(packet, table) : socket.error(); !one)
                all = one;
        }
        return all;
    }

    Result<> follow(const Arrival &at, Way way, Leg &leg)
    {
        auto socket = LABGATE_GET(m_hops.socketOf(at.node));
        const Origin origin = way.places.isEmpty() ? Origin::Own : Origin::Arriving;
        const QString place = at.vrf.isEmpty() ? at.node : at.node + ' ' + at.vrf;
        // Another probe may be steering the same tunnel, and its pins hold only for the tunnel's protocol.
        const Packet asked = leg.depth == 0 ? leg.packet : Packet{leg.packet.source, leg.packet.target};
        const KernelRoute route =
            way.places.contains(place) ? KernelRoute() : routeAt(*socket, at.interface, asked, origin);
        socket.reset();
        way.lastInterface = at.interface;
        way.places << place;
        if (way.nodes.isEmpty() || way.nodes.back() != at.node)
            way.nodes << at.node;
        way.arrives = route.isLocal;
        if (m_lab.topology().node(at.node)->type == NodeType::Firewall)
            way.firewalls << at.node;
        if (route.hops.empty())
            leg.ways.push_back(way);

        // Taking each next hop once keeps the ways few, where whole paths would multiply at every stage.
        const bool isNew = leg.explored.emplace(place, way.firewalls).second;
        const QString arrivingOn = !m_hasStackedDevices || origin == Origin::Own ? QString() : at.vrf.isEmpty() ? at.interface : at.vrf;
        for (size_t i = 0; i < route.hops.size() && (isNew || i == 0); ++i) {
            Way longer = way;
            if (route.hops.size() > 1 && leg.packet.source)
                longer.pins.push_back({at.node, route.hops[i], leg.packet, arrivingOn});
            const auto next = LABGATE_GET(m_hops.neighborAt(at.node, route.hops[i], leg.packet));
            if (next.node.isEmpty()) {
                longer.nodes << route.hops[i].gateway.value_or(leg.packet.target).toString();
                leg.ways.push_back(longer);
                continue;
            }
            const auto ways = LABGATE_GET(throughTunnels(next.tunnels, longer, leg.depth));
            for (const Way &one : std::span(ways).first(isNew ? ways.size() : 1))
                LABGATE_TRY(follow(next, one, leg));
        }
        return {};
    }

    /// The way, made longer by each branch that the tunnels' own packets can take.
    Result<std::vector<Way>> throughTunnels(const std::vector<Tunnel> &tunnels, const Way &before, int depth)
    {
        // A tunnel may be routed through itself.
        constexpr int deepest = 3;
        std::vector<Way> ways{before};
        for (const Tunnel &tunnel : depth < deepest ? tunnels : std::vector<Tunnel>()) {
            Leg outer{.packet = {tunnel.source, tunnel.target, tunnel.protocol}, .depth = depth + 1};
            LABGATE_TRY(follow({tunnel.node}, {}, outer));
            const size_t known = ways.size();
            for (size_t i = known; i < outer.ways.size(); ++i)
                ways.push_back(ways[i % known]);
            for (size_t i = 0; i < ways.size(); ++i) {
                const Way &part = outer.ways[i % outer.ways.size()];
                ways[i].nodes += part.nodes.mid(ways[i].nodes.back() == tunnel.node ? 1 : 0);
                if (!part.arrives)
                    ways[i].nodes << tunnel.target.toString();
                ways[i].firewalls += part.firewalls;
                ways[i].pins.insert(ways[i].pins.end(), part.pins.begin(), part.pins.end());
            }
        }
        return ways;
    }

    Lab &m_lab;
    const std::function<Result<bool>(const Branch &)> &m_send;
    const QString m_onlyInterface;
    Hops m_hops;
    const bool m_hasStackedDevices;
    std::vector<std::tuple<QString, Packet, quint32>> m_pinned;
};

} // namespace

Result<> forEachBranch(Lab &lab, const QString &node, const Packet &packet,
                       const std::function<Result<bool>(const Branch &)> &send, const std::shared_ptr<LinkLayer> &layer,
                       const QString &onlyInterface)
{
    LABGATE_TRY(lab.node(node));
    return BranchWalk(lab, send, layer, onlyInterface).run(node, packet);
}

} // namespace labgate
