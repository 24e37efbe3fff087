#include "Branches.h"

#include "Hops.h"
#include "core/Tr.h"
#include "lab/Lab.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

namespace labgate {
namespace {

using Origin = RouteSocket::Origin;

/// The choice at a node that has several next hops.
struct Pin {
    QString node;
    NextHop hop;
};

struct Way {
    QStringList nodes;
    QStringList firewalls;
    std::vector<Pin> pins;
    bool arrives = false;
    QString lastInterface;
};

/// The ways of one packet, or of its answer.
struct Leg {
    Packet packet;
    std::vector<Way> ways;
};

/// Pins for the same two addresses would steer each other's packets.
std::mutex &turnOf(const Lab &lab, const Packet &packet)
{
    static std::array<std::mutex, 4096> turns;
    return turns[(qHash(&lab) ^ (qHash(packet.source->bytes()) + qHash(packet.target.bytes()))) % turns.size()];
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
    BranchWalk(Lab &lab, const std::function<Result<bool>(const Branch &)> &send, QString onlyInterface)
        : m_lab(lab), m_send(send), m_onlyInterface(std::move(onlyInterface))
    {
    }

    Result<> run(const QString &node, const Packet &packet)
    {
        const auto socket = LABGATE_GET(m_hops.socketOf(node));
        // A sender with several next hops may have a source address for each.
        std::set<IpAddress> sources;
        for (const NextHop &hop : routeAt(*socket, m_onlyInterface, packet, Origin::Own).hops) {
            if (const auto source = packet.source ? packet.source : socket->sourceFor(packet, hop))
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
    Result<bool> runFrom(const QString &sender, const Packet &sent)
    {
        const auto [node, packet] = m_hops.routedPart(sender, sent);
        std::unique_lock turn(turnOf(m_lab, packet));
        Leg there{packet};
        Leg back{{packet.target, *packet.source, packet.protocol}};
        LABGATE_TRY(trace({node, node == sender ? m_onlyInterface : QString()}, there));
        QSet<QString> receivers;
        for (const Way &way : there.ways) {
            const QString &receiver = way.nodes.back();
            if (!way.arrives || receivers.contains(receiver))
                continue;
            receivers << receiver;
            const auto socket = LABGATE_GET(m_hops.socketOf(receiver));
            // An address that the default VRF lacks answers from the VRF of the interface.
            const bool isInVrf = !socket->lookUp({.target = packet.target}).isLocal;
            LABGATE_TRY(trace({receiver, isInVrf ? way.lastInterface : QString()}, back));
        }
        if (back.ways.empty())
            back.ways.emplace_back();
        if (there.ways.size() == 1 && back.ways.size() == 1) {
            turn.unlock();
            return m_send({sent.source});
        }
        for (const auto &[i, j] : roundTrips(there.ways, back.ways)) {
            QString label = there.ways[i].nodes.join(" > ");
            if (back.ways.size() > 1 && there.ways[i].arrives)
                label = Tr::tr("%1, back %2").arg(label, back.ways[j].nodes.join(" > "));
            Result<> pinned = pin(there.packet, there.ways[i]);
            if (pinned)
                pinned = pin(back.packet, back.ways[j]);
            Result<bool> goesOn = pinned ? m_send({sent.source, label}) : pinned.error();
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

    Result<> pin(const Packet &packet, const Way &way)
    {
        static std::atomic<quint16> serial;
        for (const Pin &choice : way.pins) {
            const quint32 table = RouteSocket::firstPinTable + ++serial;
            const auto socket = LABGATE_GET(m_hops.socketOf(choice.node));
            m_pinned.emplace_back(choice.node, packet, table);
            LABGATE_TRY(socket->pin(packet, choice.hop, table));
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

    Result<> trace(const Arrival &start, Leg &leg)
    {
        m_explored.clear();
        return follow(start, {}, leg);
    }

    Result<> follow(const Arrival &at, Way way, Leg &leg)
    {
        auto socket = LABGATE_GET(m_hops.socketOf(at.node));
        const Origin origin = way.nodes.isEmpty() ? Origin::Own : Origin::Arriving;
        const KernelRoute route =
            way.nodes.contains(at.node) ? KernelRoute() : routeAt(*socket, at.interface, leg.packet, origin);
        socket.reset();
        way.lastInterface = at.interface;
        way.nodes << at.node;
        way.arrives = route.isLocal;
        if (m_lab.topology().node(at.node)->type == NodeType::Firewall)
            way.firewalls << at.node;
        if (route.hops.empty())
            leg.ways.push_back(way);
        // Taking each next hop once keeps the ways few, where whole paths would multiply at every stage.
        const bool isNew = m_explored.emplace(at.node, way.firewalls).second;
        for (size_t i = 0; i < route.hops.size() && (isNew || i == 0); ++i) {
            Way longer = way;
            if (route.hops.size() > 1)
                longer.pins.push_back({at.node, route.hops[i]});
            const auto next = LABGATE_GET(m_hops.neighborAt(at.node, route.hops[i], leg.packet));
            if (next.node.isEmpty()) {
                longer.nodes << route.hops[i].gateway.value_or(leg.packet.target).toString();
                leg.ways.push_back(longer);
            } else {
                LABGATE_TRY(follow(next, longer, leg));
            }
        }
        return {};
    }

    Lab &m_lab;
    const std::function<Result<bool>(const Branch &)> &m_send;
    const QString m_onlyInterface;
    /// Dozens of probes run at once, within the usual limit of 1,024 descriptors.
    Hops m_hops{m_lab, 8};
    std::set<std::pair<QString, QStringList>> m_explored;
    std::vector<std::tuple<QString, Packet, quint32>> m_pinned;
};

} // namespace

Result<> forEachBranch(Lab &lab, const QString &node, const Packet &packet,
                       const std::function<Result<bool>(const Branch &)> &send, const QString &onlyInterface)
{
    LABGATE_TRY(lab.node(node));
    return BranchWalk(lab, send, onlyInterface).run(node, packet);
}

} // namespace labgate
