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

CheckKind evpnKind(const QString &id, const QString &title, const QString &help, Wanted wanted)
{
    std::vector<Field> fields{routerField(),
                              Field("vni", FieldType::Integer, Tr::tr("VNI")).required().within(1, 16777215)};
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
    };
}

} // namespace labgate
