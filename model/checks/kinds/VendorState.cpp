#include "VendorState.h"

#include "core/Tr.h"
#include "state/FromRecords.h"

namespace labgate::vendor {
namespace {

AddressFamily familyOf(const QString &prefix)
{
    return prefix.contains(':') ? AddressFamily::Ipv6 : AddressFamily::Ipv4;
}

std::optional<IpPrefix> longestMatch(const JsonArray &routes, const IpAddress &address)
{
    std::optional<IpPrefix> longest;
    for (const JsonView route : routes) {
        if (const auto prefix = IpPrefix::parse(route["prefix"].text());
            prefix->contains(address) && (!longest || prefix->length > longest->length))
            longest = prefix;
    }
    return longest;
}

} // namespace

Result<Observation> observeRoute(Observer &observer, const QString &node, const QString &prefix, bool wanted)
{
    const Json wantedPrefix = json(prefix);
    const auto isOfPrefix = [&](JsonView route) { return route.value().at("prefix") == wantedPrefix; };
    const auto isInUse = [&](JsonView route) { return isOfPrefix(route) && route["selected"].isTrue(); };
    const auto table = LABGATE_GET(observer.readState(node, {.topic = "routes", .family = familyOf(prefix)}, isInUse));
    QMap<QString, QStringList> hopsByProtocol;
    for (const JsonView route : *table) {
        if (isOfPrefix(route))
            hopsByProtocol[route["protocol"].text()]
                << (state::gatewayOf(route).isEmpty() ? route["interface"].text() : state::gatewayOf(route));
    }
    JsonArray routes;
    QStringList described;
    for (const auto &[protocol, written] : hopsByProtocol.asKeyValueRange()) {
        const QStringList hops = without(written, {QString()});
        routes.push_back(JsonObject{{"prefix", json(prefix)}, {"protocol", json(protocol)}, {"nexthops", json(hops)}});
        described << (hops.isEmpty() ? protocol : Tr::tr("%1 via %2").arg(protocol, hops.join(", ")));
    }
    Observation seen{.holds = routes.empty() != wanted,
                     .expected = (wanted ? Tr::tr("a route to %1") : Tr::tr("no route to %1")).arg(prefix),
                     .observed = routes.empty() ? Tr::tr("no such route") : described.join("; "),
                     .state = {{"prefix", json(prefix)}, {"routes", routes}}};
    // As on FRR, a route that forwards nothing bears out neither claim.
    if (!routes.empty() && std::ranges::none_of(*table, isInUse)) {
        seen.holds = !observer.expectsPass;
        seen.observed = Tr::tr("%1, which forwards nothing").arg(seen.observed);
    }
    if (const auto nearest =
            wanted && routes.empty() ? longestMatch(*table, IpPrefix::parse(prefix)->address) : std::nullopt)
        seen.cause = Tr::tr("the nearest route is %1").arg(nearest->toString());
    return seen;
}

Result<Observation> observeInterface(Observer &observer, const QString &node, const QString &interface, bool wantsUp)
{
    const QString name = state::fullInterfaceName(interface, state::interfaceNamesOf(observer.vendorOf(node)));
    const auto isIt = [&](JsonView record) {
        return record["interface"].text().compare(name, Qt::CaseInsensitive) == 0;
    };
    const auto interfaces = LABGATE_GET(observer.readState(node, {"interfaces", "all"}, isIt));
    const JsonArray &all = *interfaces;
    const auto found = std::ranges::find_if(all, isIt);
    if (found == all.end()) {
        return Error{Tr::tr("%1 has no interface %2.").arg(node, interface) +
                     didYouMean(name, mapped(all, [](JsonView record) { return record["interface"].text(); }))};
    }
    const JsonView record = *found;
    const auto word = [](bool isUp) { return isUp ? QString("up") : QString("down"); };
    const bool isEnabled = record["enabled"].isTrue();
    const bool isUp = isEnabled && record["up"].isTrue();
    return Observation{.holds = isUp == wantsUp,
                       .expected = Tr::tr("%1 is %2").arg(interface, word(wantsUp)),
                       .observed = Tr::tr("administratively %1, operationally %2").arg(word(isEnabled), word(isUp)),
                       .cause = isUp ? QString() : record["status"].text(),
                       .state = {{"interface", json(interface)},
                                 {"expected_state", json(word(wantsUp))},
                                 {"admin_state", json(word(isEnabled))},
                                 {"operstate", json(word(isUp).toUpper())},
                                 {"carrier", isUp},
                                 {"last_error", ""}}};
}

Result<std::vector<state::BgpPath>> bgpPaths(Observer &observer, const QString &node, const QString &prefix,
                                             bool needsCommunities)
{
    auto records = observer.readState(node, {.topic = "bgp_prefix", .family = familyOf(prefix), .prefix = prefix});
    // People save the whole table, and seldom the answer about one prefix.
    if (!records && records.error().kind == ErrorKind::Invalid && !needsCommunities)
        records = observer.readState(node, {.topic = "bgp_paths", .family = familyOf(prefix)});
    LABGATE_TRY(records);
    std::vector<state::BgpPath> paths;
    for (const JsonView record : **records) {
        if (record["prefix"].text() == prefix)
            paths.push_back(state::bgpPathIn(record));
    }
    return paths;
}

Result<QStringList> advertised(Observer &observer, const QString &node, const QString &neighbor, const QString &prefix)
{
    const Json session = bgpSession(observer, node, neighbor);
    const state::Query query{
        .topic = "bgp_advertised", .family = familyOf(prefix), .neighbor = JsonView(session)["neighbor"].text()};
    const auto records = LABGATE_GET(observer.readState(node, query));
    return mapped(*records, [](JsonView record) { return record["prefix"].text(); });
}

Json bgpSession(Observer &observer, const QString &node, const QString &neighbor)
{
    const auto sessions = observer.aside().readState(node, {"bgp_neighbors"});
    for (const Json &session : sessions ? **sessions : JsonArray()) {
        if (state::neighborName(session) == neighbor)
            return session;
    }
    return {};
}

} // namespace labgate::vendor
