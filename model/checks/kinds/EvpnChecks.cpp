#include "Common.h"
#include "state/Frr.h"

#include <algorithm>

namespace labgate {
namespace {

using state::BgpPath;

enum class Wanted { AnyRoute, Mac, NoMac, ValidMac };

JsonArray declaredHostRoutes(const std::vector<BgpPath> &paths, const Topology &topology)
{
    QSet<QString> declared;
    for (const Node &node : topology.nodes)
        declared << node.values["mac"].text();
    JsonArray routes;
    for (const BgpPath &path : paths) {
        if (!path.mac.isEmpty() && declared.contains(path.mac))
            routes.push_back(JsonObject{{"mac", json(path.mac)}, {"vni", path.vni}, {"valid", path.isValid}});
    }
    return routes;
}

Result<Observation> observe(const YamlNode &values, Observer &observer, Wanted wanted)
{
    const Json table = LABGATE_GET(observer.show(values["node"].text(), "show bgp l2vpn evpn route detail"));
    const auto read = LABGATE_GET(state::frr::evpnPaths(table));
    const std::vector<BgpPath> &paths = read;
    const qint64 vni = values["vni"].integer();
    const QString &mac = values["mac"].text();
    const auto isAsked = [&](const BgpPath &path) {
        return path.vni == vni && (wanted == Wanted::AnyRoute || path.mac == mac);
    };
    const bool present = std::ranges::any_of(paths, isAsked);
    const bool valid = std::ranges::any_of(paths, [&](const BgpPath &path) { return isAsked(path) && path.isValid; });

    const QStringList expectations{Tr::tr("a route in VNI %1"), Tr::tr("a route to %2 in VNI %1"),
                                   Tr::tr("no route to %2 in VNI %1"), Tr::tr("a valid route to %2 in VNI %1")};
    Observation seen{.holds = wanted == Wanted::ValidMac ? valid : present != (wanted == Wanted::NoMac),
                     .expected = expectations.at(int(wanted)).arg(vni).replace("%2", mac),
                     .observed = valid     ? Tr::tr("a valid route")
                                 : present ? Tr::tr("a route that is not valid")
                                           : Tr::tr("no such route"),
                     .state = {{"vni", vni}, {"evpn_routes", declaredHostRoutes(paths, observer.topology())}}};
    const bool hasVni = std::ranges::count(paths, vni, &BgpPath::vni) > 0;
    (hasVni ? seen.present : seen.missing)
        .push_back({NamedObject::Kind::Vni, values["node"].text(), QString::number(vni)});
    if (wanted != Wanted::AnyRoute)
        seen.state["mac"] = json(mac);
    if (wanted == Wanted::ValidMac)
        seen.state["valid"] = valid;
    return seen;
}

Result<Observation> observeVni(const YamlNode &values, Observer &observer)
{
    const QString &node = values["node"].text();
    const QString &vni = values["vni"].text();
    const Reply reply = LABGATE_GET(observer.read(node, vtyshCommand("show evpn vni json")));
    // Without `advertise-all-vni`, FRR prints nothing.
    const bool isOff = reply.status == 0 && reply.output.trimmed().isEmpty();
    if (!isOff)
        LABGATE_TRY(reply.accepted());
    const Json all = LABGATE_GET(state::frr::parseAnswer(isOff ? QByteArray("{}") : reply.output));
    const JsonView entry = JsonView(all)[vni];
    const QString device = entry["vxlanIf"].text();
    Observation seen{.expected = Tr::tr("VNI %1 has a device, and is up").arg(vni),
                     .observed = isOff ? Tr::tr("EVPN is off") : Tr::tr("no device has the VNI"),
                     .state = {{"vni", values["vni"].integer()}}};
    (entry.exists() ? seen.present : seen.missing).push_back({NamedObject::Kind::Vni, node, vni});
    if (device.isEmpty() || device == u"None" || device == u"unknown")
        return seen;
    // zebra tells BGP of a layer-2 VNI only while its device is up and in a bridge. BGP's answer on a single VNI is
    // not always JSON.
    const bool isRouted = entry["type"].text() == u"L3";
    const Json detail =
        LABGATE_GET(observer.show(node, isRouted ? "show evpn vni " + vni : QString("show bgp l2vpn evpn vni")));
    seen.holds =
        isRouted ? JsonView(detail)["state"].text() == u"Up" : JsonView(detail)[vni]["inKernel"].text() == u"True";
    seen.observed = (seen.holds ? Tr::tr("it is up on %1") : Tr::tr("it is down on %1")).arg(device);
    seen.cause =
        Tr::tr("its device must be up in a bridge; a layer-3 VNI also needs an interface of that bridge in its VRF");
    return seen;
}

/// The routes to the prefix in the VPN table, and among EVPN's type-5 routes.
Result<std::vector<BgpPath>> vpnPathsTo(const IpPrefix &prefix, const QString &node, Observer &observer,
                                        std::vector<NamedObject> &targets)
{
    const QString family = prefix.address.isIpv6() ? QString("ipv6") : QString("ipv4");
    const Json vpn = LABGATE_GET(observer.show(node, "show bgp " + family + " vpn " + prefix.toString()));
    const Json evpn = LABGATE_GET(observer.show(node, "show bgp l2vpn evpn route detail type prefix"));
    std::vector<BgpPath> paths = LABGATE_GET(state::frr::evpnPaths(evpn));
    std::ranges::move(state::frr::vpnPathsOfPrefix(vpn), std::back_inserter(paths));
    const QString typeFive = QString("]:[%1]:[%2]").arg(prefix.length).arg(prefix.address.toString());
    for (const QString &communities : distinct(mapped(paths, &BgpPath::extendedCommunities))) {
        for (const QString &target : communities.split(' ').filter("RT:"))
            targets.push_back({NamedObject::Kind::Operand, node, target.mid(3)});
    }
    std::erase_if(paths, [&](const BgpPath &path) {
        return path.prefix != prefix.toString() && !path.prefix.endsWith(typeFive);
    });
    return paths;
}

Result<Observation> observeVpnRoute(const YamlNode &values, Observer &observer, bool wanted)
{
    const QString &node = values["node"].text();
    const QString &prefix = values["prefix"].text();
    const QString &target = values["route_target"].text();
    Observation seen;
    std::vector<BgpPath> paths = LABGATE_GET(vpnPathsTo(*IpPrefix::parse(prefix), node, observer, seen.present));
    const QStringList described = distinct(mapped(paths, [](const BgpPath &path) {
        const QStringList targets = path.extendedCommunities.split(' ').filter("RT:");
        return QString("RD " + path.distinguisher + ' ' + targets.join(' ') +
                       (path.isValid ? QString() : ' ' + Tr::tr("(not valid)")));
    }));
    std::erase_if(paths, [&](const BgpPath &path) {
        return !target.isEmpty() && !path.extendedCommunities.split(' ').contains("RT:" + target);
    });
    // A route that cannot be used bears out neither claim.
    const bool isUsable = std::ranges::any_of(paths, &BgpPath::isValid);
    seen.holds = !paths.empty() && !isUsable ? !observer.expectsPass : isUsable == wanted;
    const QString route = target.isEmpty() ? prefix : Tr::tr("%1 with the route target %2").arg(prefix, target);
    seen.expected = (wanted ? Tr::tr("a VPN route to %1") : Tr::tr("no VPN route to %1")).arg(route);
    seen.observed = described.isEmpty() ? Tr::tr("no such route") : described.join("; ");
    seen.state = {{"prefix", json(prefix)}, {"routes", json(described)}};
    if (paths.empty() && !target.isEmpty())
        seen.missing = {{NamedObject::Kind::Operand, node, target}};
    return seen;
}

CheckKind vpnKind(const QString &id, const QString &title, const QString &help, bool wanted)
{
    return {.id = id,
            .title = title,
            .help = help,
            .fields = {routerField(), prefixField(),
                       Field("route_target", FieldType::Text, Tr::tr("Route target"),
                             Tr::tr("Only routes that carry it count, such as 65000:100."))},
            .unknownKeys = UnknownKeys::Refuse,
            .observe = [wanted](const YamlNode &values, Observer &observer) {
                return observeVpnRoute(values, observer, wanted);
            }};
}

Field vniField()
{
    return Field("vni", FieldType::Integer, Tr::tr("VNI")).required().within(1, 16777215);
}

CheckKind evpnKind(const QString &id, const QString &title, const QString &help, Wanted wanted)
{
    std::vector<Field> fields{routerField(), vniField()};
    if (wanted != Wanted::AnyRoute)
        fields.push_back(Field("mac", FieldType::Mac, Tr::tr("MAC address")).required());
    return {
        .id = id,
        .title = title,
        .help = help,
        .fields = fields,
        .observe = [wanted](const YamlNode &values, Observer &observer) { return observe(values, observer, wanted); }};
}

} // namespace

std::vector<CheckKind> evpnChecks()
{
    return {
        evpnKind("evpn_vni_route_present", Tr::tr("EVPN VNI present"), Tr::tr("Some EVPN route belongs to the VNI."),
                 Wanted::AnyRoute),
        evpnKind("evpn_mac_route_present", Tr::tr("EVPN MAC present"), Tr::tr("A type-2 route has the MAC in the VNI."),
                 Wanted::Mac),
        evpnKind("evpn_mac_route_absent", Tr::tr("EVPN MAC absent"), Tr::tr("No type-2 route has the MAC in the VNI."),
                 Wanted::NoMac),
        evpnKind("evpn_mac_route_valid", Tr::tr("EVPN MAC valid"), Tr::tr("Such a route exists and has a valid path."),
                 Wanted::ValidMac),
        {.id = "evpn_vni_up",
         .title = Tr::tr("EVPN VNI up"),
         .help = Tr::tr("The router has a working device for a layer-2 or layer-3 VNI."),
         .fields = {routerField(), vniField()},
         .unknownKeys = UnknownKeys::Refuse,
         .observe = observeVni},
        vpnKind("vpn_route_present", Tr::tr("VPN route present"),
                Tr::tr("An MPLS VPN route or an EVPN type-5 route has the prefix."), true),
        vpnKind("vpn_route_absent", Tr::tr("VPN route absent"),
                Tr::tr("No MPLS VPN route or EVPN type-5 route has the prefix."), false),
    };
}

} // namespace labgate
