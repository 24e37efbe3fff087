#include "PathTrace.h"

#include "Observer.h"
#include "core/Tr.h"
#include "lab/probes/LinkLayer.h"
#include "lab/probes/RouteSocket.h"

#include <algorithm>

namespace labgate {
namespace {

constexpr size_t maxPaths = 4096;

/// Where a packet is routed next.
struct Place {
    QString node;
    QString vrf;
    /// The outermost first.
    QStringList labels;

    QString key() const { return QStringList{node, vrf, labels.join('/')}.join(' '); }
};

struct Hop {
    Place next;
    std::vector<Crossing::Leg> legs;
};

/// What one node does with the packet.
struct Decision {
    bool delivers = false;
    bool forwards = true;
    std::vector<Hop> hops;
    QString deadEnd;
};

/// Without the null labels, which a node takes off before it looks at the packet.
QStringList labelsIn(const QString &stack)
{
    return without(stack.split('/', Qt::SkipEmptyParts), {"0", "2", "3"});
}

class Tracer
{
public:
    /// `aside` is for what would only bury the routes in the evidence. `depth` counts the tunnels around the packet.
    Tracer(Observer &observer, Observer &aside, LinkLayer &layer, const IpAddress &destination, int depth = 0)
        : m_observer(observer), m_aside(aside), m_layer(layer), m_destination(destination), m_depth(depth)
    {
    }

    Result<std::vector<ForwardingPath>> from(const Place &start)
    {
        LABGATE_TRY(follow(start, {{start.node}}, {}));
        return std::move(m_paths);
    }

private:
    void finish(const ForwardingPath &path, const QString &deadEnd)
    {
        m_paths.push_back(path);
        m_paths.back().deadEnd = deadEnd;
    }

    Result<> follow(const Place &place, const ForwardingPath &path, const QStringList &passed)
    {
        // Labels that pile up make every place a new one.
        constexpr qsizetype mostHops = 255;
        if (m_paths.size() > maxPaths)
            return Error{Tr::tr("There are more than %1 equal-cost paths.").arg(maxPaths)};
        if (passed.contains(place.key()) || passed.size() > mostHops) {
            finish(path, Tr::tr("loop at %1").arg(place.node));
            return {};
        }
        if (!m_decisions.contains(place.key())) {
            const auto decided = LABGATE_GET(place.labels.isEmpty() ? route(place) : switchLabel(place));
            m_decisions.insert(place.key(), decided);
        }
        const Decision decision = m_decisions[place.key()];
        if (!decision.delivers && !decision.forwards && path.nodes.size() > 1) {
            finish(path, Tr::tr("%1 does not forward").arg(place.node));
            return {};
        }
        if (decision.delivers || !decision.deadEnd.isEmpty())
            finish(path, decision.deadEnd);
        for (const Hop &hop : decision.hops) {
            std::vector<ForwardingPath> longer{path};
            for (const Crossing::Leg &leg : hop.legs)
                longer = LABGATE_GET(along(leg, longer));
            for (const ForwardingPath &one : longer)
                LABGATE_TRY(follow(hop.next, one, passed + QStringList{place.key()}));
        }
        return {};
    }

    /// The paths that get to the leg's end. Those that do not are finished.
    Result<std::vector<ForwardingPath>> along(const Crossing::Leg &leg, const std::vector<ForwardingPath> &paths)
    {
        constexpr int deepest = 3;
        std::vector<ForwardingPath> parts{{{{}, leg.node}, {leg.link}}};
        if (leg.tunnel && m_depth == deepest)
            parts = {{{{}}, {}, Tr::tr("the tunnel from %1 is routed through itself").arg(leg.tunnel->node)}};
        else if (leg.tunnel)
            parts = LABGATE_GET(
                Tracer(m_observer, m_aside, m_layer, leg.tunnel->target, m_depth + 1).from({leg.tunnel->node}));
        std::vector<ForwardingPath> longer;
        for (const ForwardingPath &path : paths) {
            for (const ForwardingPath &part : parts) {
                ForwardingPath both{path.nodes + part.nodes.mid(1), path.links};
                both.links.insert(both.links.end(), part.links.begin(), part.links.end());
                // Several routers may share a tunnel's address, and each has a leg of its own.
                if (!part.deadEnd.isEmpty())
                    finish(both, part.deadEnd);
                else if (part.nodes.back() == leg.node)
                    longer.push_back(both);
            }
        }
        return longer;
    }

    static QString noRoute(const Place &place)
    {
        return place.vrf.isEmpty() ? Tr::tr("no route on %1").arg(place.node)
                                   : Tr::tr("no route on %1 in the VRF %2").arg(place.node, place.vrf);
    }

    Result<Decision> route(const Place &place)
    {
        const QString vrf = place.vrf.isEmpty() ? QString() : " vrf " + place.vrf;
        const auto reply =
            LABGATE_GET(m_observer.read(place.node, "ip -j route get fibmatch " + m_destination.toString() + vrf));
        // The kernel answers a missing, blackhole, unreachable or prohibit route with an error.
        if (reply.status != 0 && reply.errors.contains("RTNETLINK answers"))
            return Decision{.deadEnd = noRoute(place)};
        LABGATE_TRY(reply.accepted());
        const auto routes = parseJson(reply.output);
        if (!routes || JsonView(*routes).items().empty())
            return Error{Tr::tr("The output is not JSON.")};
        const JsonView route = JsonView(*routes).items().front();
        Decision decision{.delivers = route["type"].text() == u"local"};
        if (decision.delivers)
            return decision;
        LABGATE_TRY(readPolicy(place.node, decision));
        LABGATE_TRY(addHops(place, route, decision));
        return decision;
    }

    Result<Decision> switchLabel(const Place &place)
    {
        const Json table = LABGATE_GET(m_observer.readJson(place.node, "ip -j -M route show"));
        Decision decision;
        for (const JsonView route : JsonView(table).items()) {
            if (route["dst"].text() == place.labels.front())
                LABGATE_TRY(addHops(place, route, decision));
        }
        if (decision.hops.empty() && decision.deadEnd.isEmpty())
            decision.deadEnd = Tr::tr("%1 does not know the label %2").arg(place.node, place.labels.front());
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
            const bool cutsBgp = rule["dport"].integer() == 179 || rule["sport"].integer() == 179;
            if (!isPin && !cutsBgp && !rule["l3mdev"].exists() && !stockTables.contains(rule["table"].text()))
                return Error{Tr::tr("%1 has policy routing rules, which cannot be followed.").arg(node)};
        }
        return {};
    }

    Result<> addHops(const Place &place, JsonView route, Decision &decision)
    {
        for (const JsonView next : route["nexthops"].exists() ? route["nexthops"].items() : std::vector{route}) {
            if (!next["flags"].texts().contains("dead"))
                LABGATE_TRY(addHop(place, next, decision));
        }
        if (decision.hops.empty() && decision.deadEnd.isEmpty())
            decision.deadEnd = noRoute(place);
        return {};
    }

    Result<> addHop(const Place &place, JsonView next, Decision &decision)
    {
        // Older releases of ip print the labels of a route under the key of its prefix.
        const JsonView encapsulation = next["encap"].isObject() ? next["encap"] : next;
        const QString type = (next["encap"].isObject() ? encapsulation["encap_type"] : next["encap"]).text();
        if (!type.isEmpty() && type != u"mpls")
            return Error{Tr::tr("%1 wraps the packet in %2, which cannot be followed.").arg(place.node, type)};
        const QStringList labels =
            labelsIn((type.isEmpty() ? next["to"] : encapsulation["dst"]).text()) + place.labels.mid(1);
        const QString interface = next["dev"].text();
        const state::KernelDevices &devices = *LABGATE_GET(m_layer.devicesOf(place.node));
        // A leaked route, and a label that ends here, hand the packet to a VRF of the same node.
        if (interface == u"lo" || state::vrfOf(devices, interface) == interface) {
            decision.hops.push_back({{place.node, state::vrfOf(devices, interface), labels}});
            return {};
        }
        const JsonView gateway = next["via"].exists() ? next["via"]["host"] : next["gateway"];
        const IpAddress wanted = IpAddress::parse(gateway.text()).value_or(m_destination);
        const auto crossings = LABGATE_GET(m_layer.cross(place.node, interface, wanted));
        for (const Crossing &crossing : crossings)
            decision.hops.push_back({{crossing.node, crossing.vrf, labels}, crossing.legs});
        if (crossings.empty())
            decision.deadEnd = Tr::tr("%1 is not reached from %2:%3").arg(wanted.toString(), place.node, interface);
        return {};
    }

    Observer &m_observer;
    Observer &m_aside;
    LinkLayer &m_layer;
    const IpAddress m_destination;
    const int m_depth;
    QHash<QString, Decision> m_decisions;
    std::vector<ForwardingPath> m_paths;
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
    Observer aside = observer.aside();
    LinkLayer layer(observer.topology(),
                    [&](const QString &node, const QString &command) { return aside.readJson(node, command); });
    return Tracer(observer, aside, layer, destination).from({from, observer.vrf});
}

Result<std::vector<ForwardingPath>> tracePaths(const Target &target, const QString &from, const QString &to,
                                               const RunContext &context)
{
    Observer observer(target, context);
    return tracePaths(observer, from, to);
}

} // namespace labgate
