#include "NodeState.h"

#include "RouterView.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"
#include "state/Frr.h"

#include <QRegularExpression>

namespace labgate::review {
namespace {

using state::BgpPath;
using state::BgpSession;

/// FRR's word for each family whose table is compared, by its key in JSON.
const QMap<QString, QString> &unicastFamilies()
{
    static const QMap<QString, QString> families{{"ipv4Unicast", "ipv4 unicast"}, {"ipv6Unicast", "ipv6 unicast"}};
    return families;
}

void setIfPresent(Values &values, const QString &key, std::optional<qint64> value)
{
    if (value)
        values[key] = QString::number(*value);
}

QString farAddress(const BgpSession &session)
{
    return session.address.isEmpty() ? session.neighbor : session.address;
}

void addSession(NodeReader &reader, const BgpSession &session)
{
    Fact &fact = reader.add(Area::Session, inVrf(session.neighbor, session.vrf), "BGP");
    fact.peer = farAddress(session);
    // A session that is down wanders between Idle, Connect and Active.
    if (!session.isEstablished()) {
        fact.values[attribute::state] = "down";
        fact.remark = session.isShutDown ? Tr::tr("shut down") : session.lastFailure;
        return;
    }
    QStringList families;
    for (const auto &[name, family] : session.families) {
        families << name;
        if (family.sendsSeveralPaths)
            fact.values["add-path for " + name] = "on";
        setIfPresent(fact.values, "prefix limit for " + name, family.prefixLimit);
    }
    fact.values.insert({{attribute::state, "up"},
                        {"remote AS", QString::number(session.remoteAs)},
                        {"families", families.join(", ")},
                        {"hold time", QString::number(session.holdSeconds)}});
    if (session.isAuthenticated)
        fact.values["authentication"] = "on";
}

/// A router's MAC address may be drawn anew for each bridge, and the count of a host's moves depends on timing.
QString extendedCommunitiesOf(const BgpPath &path)
{
    static const QRegularExpression routerMac(R"(\bRmac\K:[0-9a-f:]+| ?\bMM:\d+)");
    return QString(path.extendedCommunities).remove(routerMac);
}

void addPath(NodeReader &reader, const QString &vrf, const BgpPath &path, const state::BgpTable &table)
{
    const bool isLocal = path.peerType.isEmpty();
    Fact fact{.peer = path.peer, .isBest = path.isBest};
    fact.values = {{attribute::asPath, path.asPath},
                   {attribute::origin, path.origin},
                   {attribute::nextHop, isLocal ? QString() : path.nextHop},
                   {attribute::source, isLocal ? QString("local") : path.peerType},
                   {attribute::selected, !path.isValid                     ? QString("invalid")
                                         : path.isBest || path.isMultipath ? QString("yes")
                                                                           : QString("no")}};
    setIfPresent(fact.values, attribute::localPreference,
                 path.localPreference ? path.localPreference : table.defaultLocalPreference);
    setIfPresent(fact.values, attribute::med, path.med);
    setIfPresent(fact.values, attribute::weight, path.weight);
    for (const auto &[key, text] : {std::pair(attribute::communities, path.communities),
                                    {attribute::largeCommunities, path.largeCommunities},
                                    {attribute::extendedCommunities, extendedCommunitiesOf(path)}}) {
        if (!text.isEmpty())
            fact.values[key] = text;
    }
    if (path.igpMetric)
        fact.igpMetric = *path.igpMetric;
    // A neighbour with add-path sends several, under numbers of its own making.
    QString qualifier = isLocal                        ? "local " + path.origin
                        : path.peerInterface.isEmpty() ? path.peer
                                                       : path.peerInterface;
    if (path.isAddPath)
        qualifier += ' ' + fact.values[attribute::nextHop] + ' ' + path.asPath;
    // A VRF imports from one neighbour a path for each router that has exported the prefix.
    else if (!isLocal && vrf != u"default" && (path.extendedCommunities.contains("Rmac:") || path.isImported))
        qualifier += ' ' + fact.values[attribute::nextHop];
    reader.add(Area::BgpPath, inVrf(path.prefix, vrf), qualifier) = std::move(fact);
}

Result<> readTable(NodeReader &reader, const QString &vrf, const QString &family)
{
    const Json answer =
        LABGATE_GET(reader.json(vtyshCommand(QString("show bgp vrf %1 %2 json detail").arg(vrf, family))));
    const auto table = LABGATE_GET(state::frr::bgpTable(answer, state::frr::TableForm::Detail));
    if (vrf == u"default")
        reader.seen.speakers[reader.name()].asNumber = table.localAs;
    for (const BgpPath &path : table.paths)
        addPath(reader, vrf, path, table);
    return {};
}

Result<> readAdvertised(NodeReader &reader, const BgpSession &session, const QString &name, BgpSession::Family family)
{
    const auto answer = LABGATE_GET(reader.show(QString("show bgp vrf %1 %2 neighbors %3 advertised-routes")
                                                    .arg(session.vrf, unicastFamilies()[name], session.neighbor)));
    if (JsonView(answer).members().empty())
        return {};
    const auto sent = LABGATE_GET(state::frr::neighborRoutes(answer, state::frr::RouteList::Advertised));
    const auto add = [&](const QString &prefix) -> Fact & {
        Fact &fact = reader.add(Area::Advertisement, inVrf(prefix, session.vrf), session.neighbor);
        fact.peer = farAddress(session);
        return fact;
    };
    if (!sent.originatedDefault.isEmpty())
        add(sent.originatedDefault).values[attribute::source] = "default-originate";
    const RouterView router(reader.seen, reader.name());
    for (const BgpPath &path : sent.paths) {
        Values &values = add(path.prefix).values;
        // Of several paths FRR lists only the one that came last, so only the receiver can show their attributes.
        if (family.sendsSeveralPaths &&
            std::ranges::distance(router.facts(Area::BgpPath, inVrf(path.prefix, session.vrf))) > 1)
            continue;
        if (path.origin.isEmpty())
            return NodeReader::missing("origin");
        values[attribute::asPath] = path.asPath;
        values[attribute::origin] = path.origin;
        setIfPresent(values, attribute::med, path.med);
        setIfPresent(values, attribute::localPreference, path.localPreference);
    }
    return {};
}

Result<> forEachUnicast(NodeReader &reader, const QSet<QString> &neighbors,
                        const std::function<Result<>(const BgpSession &, const QString &, BgpSession::Family)> &visit)
{
    const Json instances =
        LABGATE_GET(neighbors.isEmpty() ? Result<Json>(Json()) : reader.show("show bgp vrf all neighbors"));
    const auto sessions = LABGATE_GET(state::frr::bgpSessions(instances));
    for (const BgpSession &session : sessions) {
        for (const auto &[name, family] : session.families) {
            if (session.isEstablished() && neighbors.contains(inVrf(session.neighbor, session.vrf)) &&
                unicastFamilies().contains(name))
                LABGATE_TRY(visit(session, name, family));
        }
    }
    return {};
}

/// Route distinguishers are numbered as VNIs appear, and MAC routes come and go with traffic, so neither counts.
Result<> readEvpn(NodeReader &reader)
{
    const Json answer = LABGATE_GET(reader.show("show bgp l2vpn evpn route"));
    const auto paths = LABGATE_GET(state::frr::evpnPaths(answer));
    for (const BgpPath &path : paths) {
        if (path.prefix.startsWith("[2]"))
            continue;
        const QString from = path.peer.isEmpty()      ? QString("local")
                             : isLinkLocal(path.peer) ? QString("unnumbered")
                                                      : path.peer;
        Fact &fact = reader.add(Area::BgpPath, "EVPN " + path.prefix + ' ' + extendedCommunitiesOf(path), from);
        fact.peer = path.peer;
        fact.values = {{attribute::nextHop, path.nextHop}, {"valid", path.isValid ? QString("yes") : QString("no")}};
        setIfPresent(fact.values, attribute::localPreference, path.localPreference);
    }
    return {};
}

Result<> readVpn(NodeReader &reader, const QString &family)
{
    const Json answer = LABGATE_GET(reader.json(vtyshCommand("show bgp " + family + " vpn json detail")));
    std::vector<BgpPath> paths = state::frr::vpnPaths(answer);
    if (std::ranges::all_of(paths, &QString::isEmpty, &BgpPath::extendedCommunities)) {
        for (const QString &prefix : distinct(mapped(std::exchange(paths, {}), &BgpPath::prefix))) {
            const Json detail = LABGATE_GET(reader.show("show bgp " + family + " vpn " + prefix));
            std::ranges::move(state::frr::vpnPathsOfPrefix(detail), std::back_inserter(paths));
        }
    }
    for (const BgpPath &path : paths) {
        Fact &fact =
            reader.add(Area::BgpPath, "VPN " + path.distinguisher + ' ' + path.prefix + ' ' + path.extendedCommunities,
                       path.peer.isEmpty()      ? QString("local")
                       : isLinkLocal(path.peer) ? path.peerInterface
                                                : path.peer);
        fact.peer = path.peer;
        fact.values = {{attribute::nextHop, path.nextHop},
                       {attribute::asPath, path.asPath},
                       {"valid", path.isValid ? QString("yes") : QString("no")}};
        setIfPresent(fact.values, attribute::localPreference, path.localPreference);
        setIfPresent(fact.values, attribute::med, path.med);
        if (!path.communities.isEmpty())
            fact.values[attribute::communities] = path.communities;
    }
    return {};
}

/// Where a VNI floods to is all that a snapshot shows of the routes that it imports.
Result<> readVnis(NodeReader &reader)
{
    const auto listing = LABGATE_GET(reader.showText("show evpn vni json"));
    // Without `advertise-all-vni`, FRR prints nothing.
    const auto vnis = LABGATE_GET(listing.trimmed().isEmpty() ? Result<Json>(Json()) : parseJson(listing));
    for (const auto &[number, vni] : JsonView(vnis).members()) {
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

Result<> readBgpSessions(NodeReader &reader)
{
    const Json instances = LABGATE_GET(reader.show("show bgp vrf all neighbors"));
    const auto sessions = LABGATE_GET(state::frr::bgpSessions(instances));
    for (const BgpSession &session : sessions) {
        addSession(reader, session);
        qint64 sent = 0;
        for (const auto &[name, family] : session.families)
            sent += family.sentPrefixes.value_or(0);
        if (session.isEstablished())
            reader.add(Area::Session, inVrf(session.neighbor, session.vrf), "BGP").values[attribute::sentPrefixes] =
                QString::number(sent);
    }
    return {};
}

Result<> readSentTo(NodeReader &reader, const QSet<QString> &neighbors)
{
    return forEachUnicast(reader, neighbors,
                          [&](const BgpSession &session, const QString &name, BgpSession::Family family) {
                              return readAdvertised(reader, session, name, family);
                          });
}

void readReceivedFrom(NodeReader &reader, const QSet<QString> &neighbors)
{
    (void)forEachUnicast(reader, neighbors, [&](const BgpSession &session, const QString &name, BgpSession::Family) {
        const auto answer = reader.show(QString("show bgp vrf %1 %2 neighbors %3 received-routes")
                                            .arg(session.vrf, unicastFamilies()[name], session.neighbor));
        const auto table =
            answer ? state::frr::neighborRoutes(*answer, state::frr::RouteList::Received) : answer.error();
        for (const BgpPath &path : table ? table->paths : std::vector<BgpPath>()) {
            Values &values =
                reader.add(Area::BgpPath, inVrf(path.prefix, session.vrf), session.neighbor + " received").values;
            values = {{attribute::asPath, path.asPath}, {attribute::origin, path.origin}};
            setIfPresent(values, attribute::med, path.med);
        }
        return Result<>();
    });
}

Result<> readBgp(NodeReader &reader, const QString &config, Advertisements advertisements)
{
    static const QRegularExpression selectionRule(R"(^ *(bgp (?:bestpath|always-compare-med).*))",
                                                  QRegularExpression::MultilineOption);
    for (const auto &rule : selectionRule.globalMatch(config))
        reader.seen.speakers[reader.name()].selectionRules += rule.captured(1).simplified() + '\n';

    const Json instances = LABGATE_GET(reader.show("show bgp vrf all neighbors"));
    const auto sessions = LABGATE_GET(state::frr::bgpSessions(instances));
    for (const auto &instance : JsonView(instances).members()) {
        for (const QString &family : unicastFamilies())
            LABGATE_TRY(readTable(reader, instance.first, family));
    }
    QSet<QString> spoken;
    for (const BgpSession &session : sessions) {
        addSession(reader, session);
        for (const auto &[name, family] : session.isEstablished() ? session.families : decltype(session.families)()) {
            if (!unicastFamilies().contains(name))
                spoken << name;
            else if (advertisements == Advertisements::Read)
                LABGATE_TRY(readAdvertised(reader, session, name, family));
        }
    }
    if (spoken.remove("l2VpnEvpn") || config.contains("advertise-all-vni")) {
        LABGATE_TRY(readEvpn(reader));
        LABGATE_TRY(readVnis(reader));
    }
    for (const QString &family : QStringList{"ipv4", "ipv6"}) {
        if (spoken.remove(family + "Vpn"))
            LABGATE_TRY(readVpn(reader, family));
    }
    for (const QString &family : spoken)
        reader.seen.unobserved << Tr::tr("The BGP table %1 on %2 is not compared.").arg(family, reader.name());
    return {};
}

} // namespace labgate::review
