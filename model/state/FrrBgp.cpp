#include "Frr.h"
#include "core/Tr.h"

namespace labgate::state::frr {
namespace {

Error missing(const QString &field)
{
    return {Tr::tr("The answer has no '%1'.").arg(field)};
}

/// The label names the VNI. Routes that carry none have it at the end of their automatic route target.
qint64 vniOf(JsonView path)
{
    static const QRegularExpression routeTarget(R"(RT:[\d.]+:(\d+))");
    if (path["vni"].exists())
        return path["vni"].text().section('/', 0, 0).toLongLong();
    if (const qint64 label = path["pmsi"]["label"].integer().value_or(0))
        return label;
    return routeTarget.match(path["extendedCommunity"]["string"].text()).captured(1).toLongLong();
}

/// FRR has a brief and a detailed form of a path, and this reads both.
BgpPath pathOf(const QString &prefix, JsonView entry)
{
    const JsonView peer = entry["peer"];
    const JsonView asPath = entry["aspath"];
    const bool isLocal = peer.exists() ? !peer["type"].exists() : entry["peerId"].text() == u"(unspec)";
    BgpPath path{.prefix = prefix,
                 .peer = isLocal ? QString() : (peer.exists() ? peer : entry)["peerId"].text(),
                 .peerInterface = peer["interface"].text(),
                 .peerType = peer["type"].text(),
                 .isValid = entry["valid"].isTrue(),
                 .isBest = entry["bestpath"]["overall"].isTrue(),
                 .isMultipath = entry["multipath"].isTrue(),
                 .isAddPath = entry["addpathRxId"].integer().value_or(0) != 0,
                 .isImported = entry["importedFrom"].exists(),
                 .asPath = asPath["length"].integer() == 0
                               ? QString()
                               : (asPath.exists() ? asPath["string"] : entry["path"]).text(),
                 .origin = bgpOrigin(entry).value_or(QString()),
                 .localPreference = entry["locPrf"].integer(),
                 .med = entry["metric"].integer(),
                 .weight = entry["weight"].integer(),
                 .communities = entry["community"]["string"].text(),
                 .communityList = entry["community"]["list"].texts(),
                 .largeCommunities = entry["largeCommunity"]["string"].text(),
                 .extendedCommunities = entry["extendedCommunity"]["string"].text()};
    for (const JsonView segment : asPath["segments"].items())
        path.asNumbers << segment["list"].texts();
    for (const JsonView hop : entry["nexthops"].items()) {
        path.igpMetric = path.igpMetric.value_or(hop["metric"].integer().value_or(0));
        if (path.nextHop.isEmpty() && !hop["ip"].text().startsWith(u"fe80:"))
            path.nextHop = hop["ip"].text();
    }
    return path;
}

BgpSession sessionOf(const QString &vrf, const QString &neighbor, JsonView peer)
{
    const QString address = peer["bgpNeighborAddr"].exists() ? peer["bgpNeighborAddr"].text() : neighbor;
    BgpSession session{.vrf = vrf,
                       .neighbor = neighbor,
                       .address = address == u"none" ? QString() : address,
                       .state = peer["bgpState"].text(),
                       .isShutDown = peer["adminShutDown"].isTrue(),
                       .isAuthenticated = peer["authenticationEnabled"].exists(),
                       .lastFailure = lastBgpFailure(peer),
                       .localAs = peer["localAs"].integer().value_or(0),
                       .remoteAs = peer["remoteAs"].integer().value_or(0),
                       .holdSeconds = peer["bgpTimerHoldTimeMsecs"].integer().value_or(0) / 1000,
                       .internals = peer};
    const JsonView capabilities = peer["neighborCapabilities"];
    for (const auto &[family, support] : capabilities["multiprotocolExtensions"].members()) {
        const auto has = [ways = capabilities["addPath"][family]](const QString &way, const QString &side) {
            return ways[way + side].isTrue() || ways[way + "AdvertisedAndReceived"].isTrue();
        };
        if (support["advertisedAndReceived"].isTrue())
            session.families.push_back({family,
                                        {has("tx", "Advertised") && has("rx", "Received"),
                                         peer["addressFamilyInfo"][family]["prefixAllowedMax"].integer(),
                                         peer["addressFamilyInfo"][family]["sentPrefixCounter"].integer()}});
    }
    if (!capabilities["multiprotocolExtensions"].exists())
        session.families.push_back({"ipv4Unicast", {}});
    return session;
}

} // namespace

std::optional<QString> bgpOrigin(JsonView path)
{
    static const QHash<QString, QString> names{{"i", "IGP"},   {"igp", "IGP"},      {"e", "EGP"},
                                               {"egp", "EGP"}, {"?", "incomplete"}, {"incomplete", "incomplete"}};
    const auto name = names.find(either(path, "origin", "bgpOriginCode").text().toLower());
    return name == names.end() ? std::nullopt : std::optional(*name);
}

Result<std::vector<BgpSession>> bgpSessions(JsonView answer)
{
    std::vector<BgpSession> sessions;
    for (const auto &[vrf, instance] : answer.members()) {
        for (const auto &[neighbor, peer] : instance.members()) {
            if (peer.isObject() && sessions.emplace_back(sessionOf(vrf, neighbor, peer)).state.isEmpty())
                return missing("bgpState");
        }
    }
    return sessions;
}

std::vector<BgpPath> bgpPaths(JsonView answer)
{
    std::vector<BgpPath> paths;
    for (const JsonView entry : answer["paths"].items())
        paths.push_back(pathOf(answer["prefix"].text(), entry));
    return paths;
}

Result<BgpTable> bgpTable(JsonView answer, TableForm form)
{
    if (!answer["routes"].exists())
        return missing("routes");
    BgpTable table{answer["localAS"].text(), answer["defaultLocPrf"].integer()};
    for (const auto &[prefix, route] : answer["routes"].members()) {
        // FRR 8 lists a heading and then the paths; later releases put the paths into the heading.
        for (const JsonView entry : route.isArray() ? route.items() : route["paths"].items()) {
            if (form == TableForm::Brief || (entry["aspath"].exists() && entry["peer"].exists()))
                table.paths.push_back(pathOf(prefix, entry));
            else if (entry["nexthops"].exists())
                return missing("aspath");
        }
    }
    return table;
}

Result<BgpTable> neighborRoutes(JsonView answer, RouteList list)
{
    const QString key = list == RouteList::Advertised ? QString("advertisedRoutes") : QString("receivedRoutes");
    if (!answer[key].isObject())
        return missing(key);
    BgpTable table{.originatedDefault = answer["bgpOriginatingDefaultNetwork"].text()};
    for (const auto &[prefix, entry] : answer[key].members())
        table.paths.push_back(pathOf(prefix, entry));
    return table;
}

Result<std::vector<BgpPath>> evpnPaths(JsonView answer)
{
    std::vector<BgpPath> paths;
    for (const auto &distinguisher : answer.members()) {
        for (const auto &[prefix, route] : distinguisher.second.members()) {
            // Some releases wrap each path in a list of its own.
            for (const JsonView wrapped : route["paths"].items()) {
                for (const JsonView entry : wrapped.isArray() ? wrapped.items() : std::vector{wrapped}) {
                    paths.push_back(pathOf(prefix, entry));
                    paths.back().mac = (route["mac"].exists() ? route : entry)["mac"].text().toLower();
                    paths.back().vni = vniOf(entry);
                    paths.back().distinguisher = distinguisher.first;
                }
            }
        }
    }
    if (paths.empty() && answer["numPaths"].integer() > 0)
        return Error{Tr::tr("The EVPN table has routes in a form that cannot be read.")};
    return paths;
}

std::vector<BgpPath> vpnPathsOfPrefix(JsonView answer)
{
    std::vector<BgpPath> paths;
    for (const auto &[distinguisher, route] : answer.members()) {
        for (const JsonView entry : route["paths"].items()) {
            paths.push_back(pathOf(route["prefix"].text(), entry));
            paths.back().distinguisher = distinguisher;
        }
    }
    return paths;
}

std::vector<BgpPath> vpnPaths(JsonView answer)
{
    std::vector<BgpPath> paths;
    for (const auto &[distinguisher, table] : answer["routes"]["routeDistinguishers"].members()) {
        for (const auto &[prefix, route] : table.members()) {
            for (const JsonView entry : route.isArray() ? route.items() : route["paths"].items()) {
                if (!entry["nexthops"].exists())
                    continue;
                paths.push_back(pathOf(prefix, entry));
                paths.back().distinguisher = distinguisher;
            }
        }
    }
    return paths;
}

} // namespace labgate::state::frr
