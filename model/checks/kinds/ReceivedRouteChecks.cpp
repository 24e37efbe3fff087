#include "Common.h"
#include "state/Frr.h"
#include "topology/Stub.h"

#include <algorithm>
#include <set>

namespace labgate {
namespace {

struct Received {
    std::set<IpPrefix> prefixes;
    int sessions = 0;
    /// Also those that are down.
    std::vector<NamedObject> neighbors;
};

/// What the node's neighbours have sent it in these families, before any policy of its own.
Result<Received> readReceived(const YamlNode &values, const QStringList &families, Observer &observer)
{
    const QString &node = values["node"].text();
    Received received;
    for (const QString &family : families) {
        const auto peers = LABGATE_GET(observer.aside().bgpPeers(node, family));
        std::ranges::move(objectsIn(peers, node), std::back_inserter(received.neighbors));
        const QStringList wanted = neighborsOf(node, values["peer"].text(), peers, observer.topology());
        for (const state::BgpPeer &peer : peers) {
            const QString &neighbor = peer.neighbor;
            if (!peer.isEstablished() || neighbor == QLatin1String(stubFeedAddress) ||
                (values["peer"].exists() && !wanted.contains(neighbor)))
                continue;
            ++received.sessions;
            const auto routes =
                LABGATE_GET(observer.show(node, "show bgp " + family + " neighbors " + neighbor + " received-routes"));
            const auto table = state::frr::neighborRoutes(routes, state::frr::RouteList::Received);
            if (!table)
                return Error{Tr::tr("%1 keeps no record of what %2 sends. A stub does, and so does a router with "
                                    "'soft-reconfiguration inbound'.")
                                 .arg(node, neighbor)};
            for (const state::BgpPath &path : table->paths) {
                const auto parsed = IpPrefix::parse(path.prefix);
                if (!parsed)
                    return Error{Tr::tr("'%1' is not a prefix.").arg(path.prefix)};
                received.prefixes.insert(*parsed);
            }
        }
    }
    return received;
}

/// Over no session nothing arrives, which says nothing about a policy.
Error noSession(const YamlNode &values)
{
    return {values["peer"].exists()
                ? Tr::tr("%1 has no Established BGP session with %2.").arg(values["node"].text(), values["peer"].text())
                : Tr::tr("%1 has no Established BGP session.").arg(values["node"].text())};
}

QStringList textsOf(const auto &prefixes)
{
    constexpr qsizetype kept = 500;
    QStringList texts;
    for (auto prefix = prefixes.begin(); prefix != prefixes.end() && texts.size() < kept; ++prefix)
        texts << prefix->toString();
    return texts;
}

QString firstFew(const std::vector<IpPrefix> &prefixes)
{
    constexpr size_t shown = 8;
    const QString first = textsOf(prefixes).mid(0, shown).join(", ");
    return prefixes.size() > shown ? Tr::tr("%1 and %L2 more").arg(first).arg(prefixes.size() - shown) : first;
}

Result<Observation> observeOne(const YamlNode &values, Observer &observer, bool wanted)
{
    const QString &node = values["node"].text();
    const QString &prefix = values["prefix"].text();
    const auto received = LABGATE_GET(readReceived(values, {unicastFamily(prefix)}, observer));
    // That a route is no longer received may well be because its session is down, but there has to be a session.
    if (received.sessions == 0 && (!wanted || (!observer.expectsPass && received.neighbors.empty())))
        return noSession(values);
    const bool found = received.prefixes.contains(*IpPrefix::parse(prefix));
    Observation seen{.holds = found == wanted,
                     .expected =
                         (wanted ? Tr::tr("%1 receives %2") : Tr::tr("%1 does not receive %2")).arg(node, prefix),
                     .observed = found ? Tr::tr("it is received")
                                       : Tr::tr("it is not among the %L1 received").arg(received.prefixes.size()),
                     .cause = received.sessions == 0 ? noSession(values).message : QString(),
                     .state = {{"prefix", json(prefix)}, {"received_routes", json(textsOf(received.prefixes))}},
                     .present = received.neighbors};
    if (received.sessions == 0 && values["peer"].exists())
        seen.missing = {peerAsNeighbor(node, values["peer"].text(), observer.topology())};
    return seen;
}

std::set<IpPrefix> prefixesIn(const YamlNode &list)
{
    std::set<IpPrefix> prefixes;
    for (const QString &text : list.texts())
        prefixes.insert(*IpPrefix::parse(text));
    return prefixes;
}

bool liesWithin(const IpPrefix &prefix, const std::set<IpPrefix> &ranges)
{
    for (int length = 0; !ranges.empty() && length <= prefix.length; ++length) {
        if (ranges.contains(IpPrefix{prefix.address, length}.network()))
            return true;
    }
    return false;
}

Result<Observation> observeOnly(const YamlNode &values, Observer &observer)
{
    const auto received = LABGATE_GET(readReceived(values, {"ipv4 unicast", "ipv6 unicast"}, observer));
    if (received.sessions == 0)
        return noSession(values);
    const std::set<IpPrefix> intended = prefixesIn(values["prefixes"]);
    const std::set<IpPrefix> ranges = prefixesIn(values["within"]);
    const std::set<IpPrefix> optional = prefixesIn(values["optional"]);
    std::vector<IpPrefix> leaked;
    std::vector<IpPrefix> missing;
    std::ranges::copy_if(received.prefixes, std::back_inserter(leaked), [&](const IpPrefix &prefix) {
        return !intended.contains(prefix) && !optional.contains(prefix) && !liesWithin(prefix, ranges);
    });
    std::ranges::set_difference(intended, received.prefixes, std::back_inserter(missing));

    QStringList allowed;
    if (!intended.empty())
        allowed << firstFew({intended.begin(), intended.end()});
    if (!optional.empty())
        allowed << firstFew({optional.begin(), optional.end()});
    if (!ranges.empty())
        allowed << Tr::tr("prefixes within %1").arg(firstFew({ranges.begin(), ranges.end()}));
    QStringList findings;
    if (!leaked.empty())
        findings << Tr::tr("it also receives %1").arg(firstFew(leaked));
    if (!missing.empty())
        findings << Tr::tr("it does not receive %1").arg(firstFew(missing));
    const QString &node = values["node"].text();
    return Observation{.holds = findings.isEmpty(),
                       .expected = allowed.isEmpty()
                                       ? Tr::tr("%1 receives nothing").arg(node)
                                       : Tr::tr("%1 receives only %2").arg(node, allowed.join(Tr::tr(" and "))),
                       .observed = findings.isEmpty() ? Tr::tr("prefixes received: %L1").arg(received.prefixes.size())
                                                      : findings.join("; "),
                       .state = {{"received_count", received.prefixes.size()},
                                 {"unexpected_count", leaked.size()},
                                 {"unexpected", json(textsOf(leaked))},
                                 {"missing", json(textsOf(missing))}},
                       .meta = {{"received", json(textsOf(received.prefixes))}}};
}

Field senderField()
{
    return {"peer", FieldType::Node, Tr::tr("From"),
            Tr::tr("Only what this node sent. Otherwise, all neighbours count.")};
}

CheckKind oneRouteKind(const QString &id, const QString &title, const QString &help, bool wanted)
{
    return {.id = id,
            .title = title,
            .help = help,
            .fields = {routerField(), prefixField(), senderField(), bgpInstanceField()},
            .unknownKeys = UnknownKeys::Refuse,
            .observe = [wanted](const YamlNode &values, Observer &observer) {
                return observeOne(values, observer, wanted);
            }};
}

} // namespace

std::vector<CheckKind> receivedRouteChecks()
{
    return {
        oneRouteKind("route_received", Tr::tr("Route received"), Tr::tr("A stub peer is sent the prefix."), true),
        oneRouteKind("route_not_received", Tr::tr("Route not received"), Tr::tr("A stub peer is not sent the prefix."),
                     false),
        {.id = "received_only",
         .title = Tr::tr("Receives only"),
         .help = Tr::tr("A stub peer is sent these prefixes and no others."),
         .fields =
             {routerField(),
              Field("prefixes", FieldType::Prefix, Tr::tr("Prefixes"), Tr::tr("Each must arrive.")).list(),
              Field("optional", FieldType::Prefix, Tr::tr("Optional"), Tr::tr("Exactly these may arrive.")).list(),
              Field("within", FieldType::Prefix, Tr::tr("Also allowed"),
                    Tr::tr("These, and longer prefixes inside them, may arrive."))
                  .list(),
              senderField(), bgpInstanceField()},
         .unknownKeys = UnknownKeys::Refuse,
         .observe = observeOnly},
    };
}

} // namespace labgate
