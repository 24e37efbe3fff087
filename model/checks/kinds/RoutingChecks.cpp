#include "Common.h"
#include "VendorState.h"
#include "state/FromRecords.h"
#include "state/Frr.h"
#include "topology/configs/FrrConfigScan.h"
#include "topology/configs/NodeConfigs.h"

#include <algorithm>

namespace labgate {
namespace {

using std::chrono::seconds;

/// Why a route that FRR lists is not in the forwarding table.
QString whyUnused(JsonView route)
{
    constexpr int infiniteDistance = 255;
    if (route["distance"].integer() == infiniteDistance)
        return Tr::tr("its distance is 255");
    if (std::ranges::none_of(route["nexthops"].items(), [](JsonView hop) { return hop["active"].isTrue(); }))
        return Tr::tr("no next hop is active: it cannot be reached, or the route map of 'ip protocol' or "
                      "'ipv6 protocol' denies the route");
    return Tr::tr("FRR has not installed it in the kernel");
}

Result<Observation> observeRoute(const YamlNode &values, Observer &observer, bool wanted)
{
    const QString &prefix = values["prefix"].text();
    if (!observer.vendorOf(values["node"].text()).isEmpty())
        return vendor::observeRoute(observer, values["node"].text(), prefix, wanted);
    const QString command = prefix.contains(':') ? QString("show ipv6 route ") : QString("show ip route ");
    const auto table = LABGATE_GET(observer.show(values["node"].text(), command + prefix));
    const bool claimsPresence = wanted == observer.expectsPass;
    const auto entries = JsonView(table)[prefix].items();
    JsonArray routes;
    QStringList described;
    for (const JsonView route : entries) {
        if (route["failed"].isTrue() && route["selected"].isTrue() && claimsPresence)
            return Error{Tr::tr("FRR has a route to %1, but the kernel rejected it.").arg(prefix)};
        QStringList hops;
        for (const JsonView hop : route["nexthops"].items())
            hops << (hop["ip"].exists() ? hop["ip"] : hop["interfaceName"]).text();
        hops.removeAll({});
        routes.push_back(
            JsonObject{{"prefix", json(prefix)}, {"protocol", route["protocol"].value()}, {"nexthops", json(hops)}});
        described << (hops.isEmpty() ? route["protocol"].text()
                                     : Tr::tr("%1 via %2").arg(route["protocol"].text(), hops.join(", ")));
    }
    Observation seen{.holds = routes.empty() != wanted,
                     .expected = (wanted ? Tr::tr("a route to %1") : Tr::tr("no route to %1")).arg(prefix),
                     .observed = routes.empty() ? Tr::tr("no such route") : described.join("; "),
                     .state = {{"prefix", json(prefix)}, {"routes", routes}}};
    // A route that forwards nothing bears out neither claim, since FRR may still pass it on to its peers.
    if (!entries.empty() && std::ranges::none_of(entries, [](JsonView route) { return route["installed"].isTrue(); })) {
        seen.holds = !observer.expectsPass;
        seen.observed = Tr::tr("%1, which forwards nothing").arg(seen.observed);
        seen.cause = claimsPresence ? whyUnused(entries.front())
                                    : Tr::tr("FRR still has the route; 'route_prefix' looks only at the kernel");
    }
    if (wanted && routes.empty()) {
        const auto covering = observer.show(values["node"].text(), command + prefix.section('/', 0, 0));
        for (const auto &[other, found] : (covering ? JsonView(*covering) : JsonView()).members()) {
            if (!found.items().empty())
                seen.cause = Tr::tr("the nearest route is %1").arg(other);
        }
    }
    return seen;
}

Result<Observation> observeKernelRoute(const YamlNode &values, Observer &observer)
{
    const QString &prefix = values["prefix"].text();
    if (!observer.vendorOf(values["src"].text()).isEmpty())
        return vendor::observeRoute(observer, values["src"].text(), prefix, true);
    const auto routes = LABGATE_GET(observer.readJson(
        values["src"].text(), QString("ip -%1 -j route show ").arg(prefix.contains(':') ? 6 : 4) + prefix +
                                  (observer.vrf.isEmpty() ? QString() : " vrf " + observer.vrf)));
    const bool present = !JsonView(routes).items().empty();
    return Observation{.holds = present,
                       .expected = Tr::tr("the kernel has a route to %1").arg(prefix),
                       .observed = present ? Tr::tr("it has one") : Tr::tr("no such route"),
                       .state = {{"prefix", json(prefix)}, {"routes", routes}}};
}

enum class Vrfs { OfCheck, All };

Result<std::vector<state::OspfNeighbor>> readOspfNeighbors(Observer &observer, const Node &node, Vrfs vrfs)
{
    if (!observer.vendorOf(node.name).isEmpty()) {
        const state::Query query{"ospf_neighbors", vrfs == Vrfs::All ? QString("all") : QString()};
        return state::ospfNeighborsIn(*LABGATE_GET(observer.readState(node.name, query)));
    }
    // A router without OSPF in its config runs no ospfd, which is as much as to have no neighbour.
    const auto table = observer.show(node.name, vrfs == Vrfs::All ? QString("show ip ospf vrf all neighbor")
                                                                  : QString("show ip ospf neighbor"));
    const bool needsOspfd =
        !observer.target().lab ||
        daemonsNeededBy(table ? QString() : configOf(node, observer.topology()).text).contains("ospfd");
    if (!table && (needsOspfd || table.error().kind != ErrorKind::Absent))
        return table.error();
    return state::frr::ospfNeighbors(table ? JsonView(*table) : JsonView());
}

Result<Observation> observeOspfNeighbor(const YamlNode &values, Observer &observer)
{
    const QString &neighbor = values["neighbor"].text();
    const Node *node = observer.topology().node(values["node"].text());
    const auto neighbors = LABGATE_GET(readOspfNeighbors(observer, *node, Vrfs::OfCheck));
    QString state = "NotConfigured";
    std::vector<NamedObject> present;
    for (const state::OspfNeighbor &one : neighbors) {
        if (present.empty() || present.back().name != one.routerId)
            present.push_back({NamedObject::Kind::OspfNeighbor, node->name, one.routerId});
        if (one.routerId == neighbor && state != values["state"].text())
            state = one.state;
    }
    Observation seen{.holds = state == values["state"].text(),
                     .expected = Tr::tr("OSPF neighbour %1 is %2").arg(neighbor, values["state"].text()),
                     .observed = state,
                     .state = {{"neighbor", json(neighbor)},
                               {"state", json(state)},
                               {"expected_state", json(values["state"].text())},
                               {"last_error", ""}},
                     .present = std::move(present)};
    if (std::ranges::count(neighbors, neighbor, &state::OspfNeighbor::routerId) > 0 || observer.expectsPass)
        return seen;
    seen.missing = {{NamedObject::Kind::OspfNeighbor, node->name, neighbor}};
    // ospfd answers for a VRF that it does not know as for one without neighbours.
    if (!observer.vrf.isEmpty())
        seen.missing.push_back({NamedObject::Kind::Operand, node->name, observer.vrf});
    const auto inAllVrfs = LABGATE_GET(readOspfNeighbors(observer, *node, Vrfs::All));
    for (const state::OspfNeighbor &one : inAllVrfs) {
        if (observer.vrf.isEmpty() && one.vrf != u"default" && one.routerId == neighbor)
            return Error{Tr::tr("%1 is a neighbour in the VRF %2. To look there, give the check that 'vrf'.")
                             .arg(neighbor, one.vrf)};
    }
    return seen;
}

void validateInterface(const YamlNode &values, const Validation &validation)
{
    const QString &interface = values["interface"].text();
    const Node *node = validation.topology.node(values["node"].text());
    if (node && node->type != NodeType::External && interface != u"lo" &&
        !interfacesOf(node->name, validation.topology).contains(interface) &&
        !node->values["interfaces"][interface].exists())
        validation.problems.error(values["interface"].span(),
                                  Tr::tr("%1 has no interface %2.").arg(node->name, interface) +
                                      didYouMean(interface, interfacesOf(node->name, validation.topology)));
}

Result<Observation> observeInterface(const YamlNode &values, Observer &observer)
{
    const QString &interface = values["interface"].text();
    if (!observer.vendorOf(values["node"].text()).isEmpty())
        return vendor::observeInterface(observer, values["node"].text(), interface, values["state"].text() == u"up");
    const auto links = LABGATE_GET(observer.readJson(values["node"].text(), "ip -j link show dev " + interface));
    const JsonView link = JsonView(links).items().empty() ? JsonView() : JsonView(links).items().front();
    if (!link["operstate"].exists())
        return Error{Tr::tr("The answer does not give the interface's state.")};
    const QStringList flags = link["flags"].texts();
    const QString operstate = link["operstate"].text();
    // A loopback, a tunnel or a dummy has no operational state of its own.
    const bool up =
        flags.contains("UP") && (operstate == u"UP" || (operstate == u"UNKNOWN" && flags.contains("LOWER_UP")));
    const QString admin = flags.contains("UP") ? QString("up") : QString("down");
    return Observation{.holds = up == (values["state"].text() == u"up"),
                       .expected = Tr::tr("%1 is %2").arg(interface, values["state"].text()),
                       .observed = Tr::tr("administratively %1, operationally %2").arg(admin, operstate),
                       .state = {{"interface", json(interface)},
                                 {"expected_state", json(values["state"].text())},
                                 {"admin_state", json(admin)},
                                 {"operstate", json(operstate)},
                                 {"carrier", flags.contains("LOWER_UP")},
                                 {"last_error", ""}}};
}

Result<Observation> observeInstalled(const YamlNode &values, Observer &observer)
{
    LABGATE_TRY(observer.requireFrr(values["node"].text()));
    QStringList rejected;
    for (const QString &family : QStringList{"ip", "ipv6"}) {
        const Reply reply =
            LABGATE_GET(observer.read(values["node"].text(), vtyshCommand("show " + family + " route vrf all json")));
        LABGATE_TRY(reply.accepted());
        const Json tables = LABGATE_GET(state::frr::parseRouteTables(reply.output));
        for (const JsonView route : state::frr::routesIn(tables)) {
            const QString vrf = route["vrfName"].text();
            if (route["selected"].isTrue() && route["failed"].isTrue())
                rejected << route["prefix"].text() + (vrf == u"default" ? QString() : " vrf " + vrf);
        }
    }
    return Observation{.holds = rejected.isEmpty(),
                       .expected = Tr::tr("the kernel has taken every route that FRR chose"),
                       .observed = rejected.isEmpty() ? Tr::tr("none was rejected")
                                                      : Tr::tr("it rejected %1").arg(someOf(rejected)),
                       .state = {{"rejected", json(rejected.mid(0, 500))}}};
}

CheckKind routeKind(const QString &id, const QString &title, const QString &help, bool wanted)
{
    return {.id = id,
            .title = title,
            .help = help,
            .fields = {routerField(), prefixField(), vrfField()},
            .observe = [wanted](const YamlNode &values, Observer &observer) {
                return observeRoute(values, observer, wanted);
            }};
}

} // namespace

std::vector<CheckKind> routingChecks()
{
    return {
        routeKind("route_present", Tr::tr("Route present"),
                  Tr::tr("The router has installed the prefix, from any protocol."), true),
        routeKind("route_absent", Tr::tr("Route absent"), Tr::tr("The router does not have the prefix."), false),
        {.id = "route_prefix",
         .isInvariant = false,
         .title = Tr::tr("Route in the kernel"),
         .help = Tr::tr("The node's forwarding table has the prefix."),
         .fields = {nodeField("src"), prefixField(), vrfField()},
         .observe = observeKernelRoute},
        {.id = "routes_installed",
         .title = Tr::tr("Routes installed"),
         .help = Tr::tr("The kernel has rejected no route, in any VRF."),
         .fields = {routerField()},
         .unknownKeys = UnknownKeys::Refuse,
         .observe = observeInstalled},
        {.id = "ospf_neighbor_up",
         .title = Tr::tr("OSPF neighbour"),
         .help = Tr::tr("An OSPF neighbour is in the given state."),
         .fields = {routerField(),
                    Field("neighbor", FieldType::Address, Tr::tr("Neighbour's router id"))
                        .required()
                        .only(AddressFamily::Ipv4),
                    Field("state", FieldType::Choice, Tr::tr("State"))
                        .among({"Down", "Attempt", "Init", "2-Way", "ExStart", "Exchange", "Loading", "Full"})
                        .byDefault("Full"),
                    vrfField()},
         .retryFor = seconds(60),
         .observe = observeOspfNeighbor},
        {.id = "interface_state",
         .title = Tr::tr("Interface state"),
         .help = Tr::tr("An interface is up with a carrier, or is not."),
         .fields = {nodeField("node"),
                    Field("interface", FieldType::Interface, Tr::tr("Interface")).required().among({"external"}),
                    Field("state", FieldType::Choice, Tr::tr("State")).among({"up", "down"}).byDefault("up")},
         .unknownKeys = UnknownKeys::Refuse,
         .retryFor = seconds(10),
         .retryEvery = Milliseconds(500),
         .validate = validateInterface,
         .observe = observeInterface},
    };
}

} // namespace labgate
