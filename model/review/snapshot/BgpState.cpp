#include "NodeState.h"

#include "RouterView.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"
#include "state/FrrNeighbors.h"

#include <QRegularExpression>

namespace labgate::review {
namespace {

/// FRR's word for each family whose table is compared, by its key in JSON.
const QMap<QString, QString> &unicastFamilies()
{
    static const QMap<QString, QString> families{{"ipv4Unicast", "ipv4 unicast"}, {"ipv6Unicast", "ipv6 unicast"}};
    return families;
}

void setIfPresent(Values &values, const QString &key, JsonView value)
{
    if (value.exists())
        values[key] = value.text();
}

QString farAddress(const QString &neighbor, JsonView peer)
{
    return peer["bgpNeighborAddr"].exists() && peer["bgpNeighborAddr"].text() != u"none"
               ? peer["bgpNeighborAddr"].text()
               : neighbor;
}

bool sendsSeveralPaths(JsonView peer, const QString &family)
{
    const JsonView support = peer["neighborCapabilities"]["addPath"][family];
    const auto has = [&](const QString &way, const QString &side) {
        return support[way + side].isTrue() || support[way + "AdvertisedAndReceived"].isTrue();
    };
    return has("tx", "Advertised") && has("rx", "Received");
}

/// Returns the families that both ends speak.
QStringList addSession(NodeReader &reader, const QString &vrf, const QString &neighbor, JsonView peer)
{
    Fact &fact = reader.add(Area::Session, inVrf(neighbor, vrf), "BGP");
    fact.peer = farAddress(neighbor, peer);
    // A session that is down wanders between Idle, Connect and Active.
    if (peer["bgpState"].text() != u"Established") {
        fact.values[attribute::state] = "down";
        fact.remark = peer["adminShutDown"].isTrue() ? Tr::tr("shut down") : state::frr::lastBgpFailure(peer);
        return {};
    }
    QStringList families;
    for (const auto &[family, support] : peer["neighborCapabilities"]["multiprotocolExtensions"].members()) {
        if (!support["advertisedAndReceived"].isTrue())
            continue;
        families << family;
        if (sendsSeveralPaths(peer, family))
            fact.values["add-path for " + family] = "on";
        setIfPresent(fact.values, "prefix limit for " + family, peer["addressFamilyInfo"][family]["prefixAllowedMax"]);
    }
    if (!peer["neighborCapabilities"]["multiprotocolExtensions"].exists())
        families << "ipv4Unicast";
    fact.values.insert({{attribute::state, "up"},
                        {"remote AS", peer["remoteAs"].text()},
                        {"families", families.join(", ")},
                        {"hold time", QString::number(peer["bgpTimerHoldTimeMsecs"].integer().value_or(0) / 1000)}});
    if (peer["authenticationEnabled"].exists())
        fact.values["authentication"] = "on";
    return families;
}

QString nextHopOf(JsonView path)
{
    for (const JsonView hop : path["nexthops"].items()) {
        if (!isLinkLocal(hop["ip"].text()))
            return hop["ip"].text();
    }
    return {};
}

/// A router's MAC address is drawn anew for each bridge that a lab makes.
QString extendedCommunitiesOf(JsonView path)
{
    static const QRegularExpression routerMac(R"(\bRmac\K:[0-9a-f:]+)");
    return path["extendedCommunity"]["string"].text().remove(routerMac);
}

void setCommunities(Values &values, JsonView path)
{
    setIfPresent(values, attribute::communities, path["community"]["string"]);
    setIfPresent(values, attribute::largeCommunities, path["largeCommunity"]["string"]);
    if (path["extendedCommunity"]["string"].exists())
        values[attribute::extendedCommunities] = extendedCommunitiesOf(path);
}

void addPath(NodeReader &reader, const QString &subject, JsonView path, JsonView table)
{
    const JsonView peer = path["peer"];
    const bool isLocal = !peer["type"].exists();
    const QString from = peer[peer["interface"].exists() ? QString("interface") : QString("peerId")].text();
    Fact fact{.peer = isLocal ? QString() : peer["peerId"].text(), .isBest = path["bestpath"]["overall"].isTrue()};
    const bool isUsed = fact.isBest || path["multipath"].isTrue();
    fact.values = {
        {attribute::asPath, path["aspath"]["length"].integer() == 0 ? QString() : path["aspath"]["string"].text()},
        {attribute::origin, path["origin"].text()},
        {attribute::localPreference, (path["locPrf"].exists() ? path["locPrf"] : table["defaultLocPrf"]).text()},
        {attribute::nextHop, isLocal ? QString() : nextHopOf(path)},
        {attribute::source, isLocal ? QString("local") : peer["type"].text()},
        {attribute::selected, !path["valid"].isTrue() ? QString("invalid")
                              : isUsed                ? QString("yes")
                                                      : QString("no")}};
    setIfPresent(fact.values, attribute::med, path["metric"]);
    setIfPresent(fact.values, attribute::weight, path["weight"]);
    setCommunities(fact.values, path);
    if (!path["nexthops"].items().empty())
        fact.igpMetric = path["nexthops"].items().front()["metric"].integer().value_or(0);
    // A neighbour with add-path sends several, under numbers of its own making.
    QString qualifier = isLocal ? "local " + path["origin"].text() : from;
    if (path["addpathRxId"].integer().value_or(0) != 0)
        qualifier += ' ' + fact.values[attribute::nextHop] + ' ' + fact.values[attribute::asPath];
    reader.add(Area::BgpPath, subject, qualifier) = std::move(fact);
}

Result<> readTable(NodeReader &reader, const QString &vrf, const QString &family)
{
    const auto table = reader.json(vtyshCommand(QString("show bgp vrf %1 %2 json detail").arg(vrf, family)));
    LABGATE_TRY(table);
    const JsonView routes = JsonView(*table)["routes"];
    if (!routes.exists())
        return NodeReader::missing("routes");
    if (vrf == u"default")
        reader.seen.speakers[reader.name()].asNumber = JsonView(*table)["localAS"].text();
    for (const auto &[prefix, entry] : routes.members()) {
        // FRR 8 lists a heading and then the paths; later releases put the paths into the heading.
        for (const JsonView path : entry.isArray() ? entry.items() : entry["paths"].items()) {
            if (path["aspath"].exists() && path["peer"].exists())
                addPath(reader, inVrf(prefix, vrf), path, *table);
            else if (path["nexthops"].exists())
                return NodeReader::missing("aspath");
        }
    }
    return {};
}

Result<> readAdvertised(NodeReader &reader, const QString &vrf, const QString &family, const QString &neighbor,
                        JsonView peer)
{
    const auto listing = reader.show(
        QString("show bgp vrf %1 %2 neighbors %3 advertised-routes").arg(vrf, unicastFamilies()[family], neighbor));
    LABGATE_TRY(listing);
    const JsonView sent(*listing);
    if (!sent["advertisedRoutes"].exists() && !sent.members().empty())
        return NodeReader::missing("advertisedRoutes");
    const auto add = [&](const QString &prefix) -> Fact & {
        Fact &fact = reader.add(Area::Advertisement, inVrf(prefix, vrf), neighbor);
        fact.peer = farAddress(neighbor, peer);
        return fact;
    };
    if (sent["bgpOriginatingDefaultNetwork"].exists())
        add(sent["bgpOriginatingDefaultNetwork"].text()).values[attribute::source] = "default-originate";
    const bool hasAddPath = sendsSeveralPaths(peer, family);
    const RouterView router(reader.seen, reader.name());
    for (const auto &[prefix, route] : sent["advertisedRoutes"].members()) {
        Values &values = add(prefix).values;
        // Of several paths FRR lists only the one that came last, so only the receiver can show their attributes.
        if (hasAddPath && std::ranges::distance(router.facts(Area::BgpPath, inVrf(prefix, vrf))) > 1)
            continue;
        values[attribute::asPath] = route["path"].text();
        setIfPresent(values, attribute::med, route["metric"]);
        setIfPresent(values, attribute::localPreference, route["locPrf"]);
        const auto origin = state::frr::bgpOrigin(route);
        if (!origin)
            return NodeReader::missing("origin");
        values[attribute::origin] = *origin;
    }
    return {};
}

/// Route distinguishers are numbered as VNIs appear, and MAC routes come and go with traffic, so neither counts.
Result<> readEvpn(NodeReader &reader)
{
    const auto table = reader.show("show bgp l2vpn evpn route");
    LABGATE_TRY(table);
    for (const auto &[distinguisher, routes] : JsonView(*table).members()) {
        for (const auto &[prefix, route] : routes.members()) {
            for (const JsonView entry : prefix.startsWith("[2]") ? std::vector<JsonView>() : route["paths"].items()) {
                const JsonView path = entry.isArray() && !entry.items().empty() ? entry.items().front() : entry;
                const bool isLocal = path["peerId"].text() == u"(unspec)";
                const QString from = isLocal ? QString("local") : path["peerId"].text();
                Fact &fact = reader.add(Area::BgpPath, "EVPN " + prefix + ' ' + extendedCommunitiesOf(path),
                                        isLinkLocal(from) ? QString("unnumbered") : from);
                fact.peer = isLocal ? QString() : from;
                fact.values = {{attribute::nextHop, nextHopOf(path)},
                               {"valid", path["valid"].isTrue() ? QString("yes") : QString("no")}};
                setIfPresent(fact.values, attribute::localPreference, path["locPrf"]);
            }
        }
    }
    return {};
}

/// Where a VNI floods to is all that a snapshot shows of the routes that it imports.
Result<> readVnis(NodeReader &reader)
{
    const auto listing = reader.showText("show evpn vni json");
    LABGATE_TRY(listing);
    // Without `advertise-all-vni`, FRR prints nothing.
    const auto vnis = listing->trimmed().isEmpty() ? Result<Json>(Json()) : parseJson(*listing);
    LABGATE_TRY(vnis);
    for (const auto &[number, vni] : JsonView(*vnis).members()) {
        if (const QString device = vni["vxlanIf"].text(); reader.seen.find({Area::Interface, reader.name(), device}))
            reader.add(Area::BgpPath, vniSubject(number), "local").values = {
                {attribute::device, device}, {"remote VTEPs", sortedList(vni["remoteVteps"].texts())}};
    }
    return {};
}

} // namespace

QString vniSubject(const QString &vni)
{
    return "EVPN VNI " + vni;
}

Result<> readBgp(NodeReader &reader, const QString &config)
{
    static const QRegularExpression selectionRule(R"(^ *(bgp (?:bestpath|always-compare-med).*))",
                                                  QRegularExpression::MultilineOption);
    for (const auto &rule : selectionRule.globalMatch(config))
        reader.seen.speakers[reader.name()].selectionRules += rule.captured(1).simplified() + '\n';

    const auto instances = reader.show("show bgp vrf all neighbors");
    LABGATE_TRY(instances);
    QSet<QString> spoken;
    for (const auto &[vrf, instance] : JsonView(*instances).members()) {
        for (const QString &family : unicastFamilies())
            LABGATE_TRY(readTable(reader, vrf, family));
        for (const auto &[neighbor, peer] : instance.members()) {
            if (!peer.isObject())
                continue;
            if (!peer["bgpState"].exists())
                return NodeReader::missing("bgpState");
            for (const QString &family : addSession(reader, vrf, neighbor, peer)) {
                if (unicastFamilies().contains(family))
                    LABGATE_TRY(readAdvertised(reader, vrf, family, neighbor, peer));
                else
                    spoken << family;
            }
        }
    }
    if (spoken.remove("l2VpnEvpn")) {
        LABGATE_TRY(readEvpn(reader));
        LABGATE_TRY(readVnis(reader));
    }
    for (const QString &family : spoken)
        reader.seen.unobserved << Tr::tr("The BGP table %1 on %2 is not compared.").arg(family, reader.name());
    return {};
}

} // namespace labgate::review
