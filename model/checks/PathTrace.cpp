#include "PathTrace.h"

#include "Observer.h"
#include "core/Tr.h"
#include "lab/probes/RouteSocket.h"

#include <algorithm>

namespace labgate {
namespace {

constexpr size_t maxPaths = 4096;

struct Hop {
    QString node;
    size_t link = 0;
};

/// What one node does with the packet.
struct Decision {
    bool delivers = false;
    bool forwards = true;
    std::vector<Hop> hops;
    QString deadEnd;
};

class Tracer
{
public:
    Tracer(Observer &observer, const IpAddress &destination)
        : m_observer(observer), m_aside(observer.target(), observer.context().silent()), m_destination(destination)
    {
    }

    Result<> follow(const ForwardingPath &path, std::vector<ForwardingPath> &paths)
    {
        const QString node = path.nodes.back();
        const auto finish = [&](const QString &deadEnd) {
            paths.push_back(path);
            paths.back().deadEnd = deadEnd;
        };
        if (paths.size() > maxPaths)
            return Error{Tr::tr("There are more than %1 equal-cost paths.").arg(maxPaths)};
        if (path.nodes.count(node) > 1) {
            finish(Tr::tr("loop at %1").arg(node));
            return {};
        }
        if (!m_decisions.contains(node)) {
            const auto decided = LABGATE_GET(decide(node));
            m_decisions.insert(node, decided);
        }
        const Decision decision = m_decisions[node];
        if (!decision.delivers && !decision.forwards && path.nodes.size() > 1) {
            finish(Tr::tr("%1 does not forward").arg(node));
            return {};
        }
        if (decision.delivers || !decision.deadEnd.isEmpty())
            finish(decision.deadEnd);
        for (const Hop &hop : decision.hops) {
            ForwardingPath longer = path;
            longer.nodes << hop.node;
            longer.links.push_back(hop.link);
            LABGATE_TRY(follow(longer, paths));
        }
        return {};
    }

private:
    Result<Decision> decide(const QString &node)
    {
        const auto reply = LABGATE_GET(m_observer.read(node, "ip -j route get fibmatch " + m_destination.toString()));
        // The kernel answers a missing, blackhole, unreachable or prohibit route with an error.
        if (reply.status != 0 && reply.errors.contains("RTNETLINK answers"))
            return Decision{.deadEnd = Tr::tr("no route on %1").arg(node)};
        LABGATE_TRY(reply.accepted());
        const auto routes = parseJson(reply.output);
        if (!routes || JsonView(*routes).items().empty())
            return Error{Tr::tr("The output is not JSON.")};
        const JsonView route = JsonView(*routes).items().front();
        Decision decision{.delivers = route["type"].text() == u"local"};
        if (decision.delivers)
            return decision;
        LABGATE_TRY(readPolicy(node, decision));
        for (const JsonView next : route["nexthops"].exists() ? route["nexthops"].items() : std::vector{route}) {
            if (!next["flags"].texts().contains("dead"))
                LABGATE_TRY(addHop(node, next, decision));
        }
        if (decision.hops.empty() && decision.deadEnd.isEmpty())
            decision.deadEnd = Tr::tr("no route on %1").arg(node);
        return decision;
    }

    Result<> readPolicy(const QString &node, Decision &decision)
    {
        const QString ip = m_destination.isIpv6() ? QString("ip -6 ") : QString("ip -4 ");
        const auto settings = LABGATE_GET(m_aside.read(node, ip + "netconf show"));
        const auto rules = LABGATE_GET(m_aside.readJson(node, ip + "-j rule show"));
        LABGATE_TRY(settings.accepted());
        decision.forwards = settings.output.contains(" all forwarding on");
        const QStringList stockTables{"local", "main", "default"};
        for (const JsonView rule : JsonView(rules).items()) {
            // Another check may be steering a probe at this moment.
            const bool isPin = m_observer.target().lab && rule["table"].text().toUInt() >= RouteSocket::firstPinTable;
            if (!isPin && !rule["l3mdev"].exists() && !stockTables.contains(rule["table"].text()))
                return Error{Tr::tr("%1 has policy routing rules, which cannot be followed.").arg(node)};
        }
        return {};
    }

    Result<> addHop(const QString &node, JsonView next, Decision &decision)
    {
        const Topology &topology = m_observer.topology();
        const QString interface = next["dev"].text();
        const Link *link = topology.linkAt(node, interface);
        const JsonView gateway = next["via"].exists() ? next["via"]["host"] : next["gateway"];
        const QString wanted = gateway.exists() ? gateway.text() : m_destination.toString();
        if (!link || std::ranges::any_of(link->ports, [](const Port &port) { return port.vlan != 0; }))
            return Error{Tr::tr("The path leaves %1 through %2 into an overlay, which cannot be followed.")
                             .arg(node, interface)};
        for (const Port &port : link->ports) {
            if (port.node == node || next["flags"].texts().contains("linkdown"))
                continue;
            const auto addresses = LABGATE_GET(m_aside.read(port.node, "ip -br address show"));
            // Unnumbered BGP installs IPv4 routes through a made-up neighbour on some kernels.
            if (addresses.output.contains(' ' + wanted.toLatin1() + '/') ||
                (wanted == u"169.254.0.1" && link->ports.size() == 2)) {
                decision.hops.push_back({port.node, size_t(link - topology.links.data())});
                return {};
            }
        }
        decision.deadEnd = Tr::tr("%1 is not reached from %2:%3").arg(wanted, node, interface);
        return {};
    }

    Observer &m_observer;
    /// For what would only bury the routes in the evidence.
    Observer m_aside;
    IpAddress m_destination;
    QHash<QString, Decision> m_decisions;
};

} // namespace

Result<IpAddress> resolveTarget(const QString &nodeOrAddress, const Topology &topology, AddressFamily family)
{
    const auto address =
        topology.node(nodeOrAddress) ? topology.addressOf(nodeOrAddress, family) : IpAddress::parse(nodeOrAddress);
    if (!address)
        return Error{Tr::tr("%1 has no address on any link.").arg(nodeOrAddress)};
    return *address;
}

Result<std::vector<ForwardingPath>> tracePaths(Observer &observer, const QString &from, const QString &to)
{
    const auto destination = LABGATE_GET(resolveTarget(to, observer.topology()));
    std::vector<ForwardingPath> paths;
    LABGATE_TRY(Tracer(observer, destination).follow({{from}}, paths));
    return paths;
}

Result<std::vector<ForwardingPath>> tracePaths(const Target &target, const QString &from, const QString &to,
                                               const RunContext &context)
{
    Observer observer(target, context);
    return tracePaths(observer, from, to);
}

} // namespace labgate
