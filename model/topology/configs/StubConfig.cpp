#include "topology/Stub.h"

#include <algorithm>

namespace labgate {
namespace {

/// blackhole, no-export, no-advertise, local-AS and no-peer.
constexpr std::array<quint32, 5> heldBack{0xffff029a, 0xffffff01, 0xffffff02, 0xffffff03, 0xffffff04};
/// They travel inside the stub as the communities from 65535:64000 on, which are reserved and unassigned.
constexpr quint32 firstStandIn = 0xfffffa00;

QStringList policyLines()
{
    // A received route is tagged, is never passed on, and is the only kind that the stub forwards by.
    QStringList lines{"route-map RECEIVE permit 1", " set tag 1",   "exit",
                      "route-map FORWARD permit 1", " match tag 1", "exit",
                      "route-map ANNOUNCE deny 1",  " match tag 1", "exit"};
    for (quint32 i = 0; i < heldBack.size(); ++i) {
        const QString list = QString("HELD%1").arg(i);
        lines << "bgp community-list standard " + list + " seq 5 permit " + communityText(firstStandIn + i)
              << QString("route-map ANNOUNCE permit %1").arg(10 + i) << " match community " + list
              << " set comm-list " + list + " delete" << " set community " + communityText(heldBack[i]) + " additive"
              << " on-match next" << "exit";
    }
    return lines << "route-map ANNOUNCE permit 100" << "exit";
}

QStringList sessionLines(const StubSession &session)
{
    const OutlinedNeighbor &far = session.far;
    const QString remote = "remote-as " + QString::number(far.localAs);
    QStringList settings{!far.isInterface()  ? remote
                         : far.has("v6only") ? "interface v6only " + remote
                                             : "interface " + remote,
                         "description " + session.router};
    if (!far.isInterface())
        settings << "update-source " + far.address->toString();
    for (const QString &key : QStringList{"password", "ttl-security", "ebgp-multihop", "disable-connected-check"}) {
        if (far.has(key))
            settings << QString(key + ' ' + far.settings[key]).trimmed();
    }
    if (far.has("bfd"))
        settings << "bfd";
    if (far.has("extended-nexthop"))
        settings << "capability extended-nexthop";
    for (QString &setting : settings)
        setting.prepend(" neighbor " + session.neighbor + ' ');
    return settings;
}

/// `own` holds the lines for the source of the routes: those of the router, and those of each unicast family.
QStringList bgpLines(const Stub &stub, const QMap<QString, QStringList> &own)
{
    QStringList lines{"router bgp " + QString::number(stub.asn),
                      " bgp router-id " + stub.routerId.toString(),
                      " no bgp network import-check",
                      " coalesce-time 0",
                      " neighbor OTHERS peer-group",
                      " neighbor OTHERS remote-as external"};
    for (const IpPrefix &subnet : stub.subnets) {
        if (!isLinkLocal(subnet.address))
            lines << " bgp listen range " + subnet.toString() + " peer-group OTHERS";
    }
    QStringList neighbors{"OTHERS"};
    QMap<QString, QStringList> families = own;
    for (const StubSession &session : stub.sessions) {
        lines << sessionLines(session);
        neighbors << session.neighbor;
        for (const QString &family : session.far.families) {
            if (!family.endsWith(" unicast"))
                families[family] << "  neighbor " + session.neighbor + " activate";
        }
    }
    for (const QString &family : QStringList{"ipv4 unicast", "ipv6 unicast"}) {
        families[family] << "  table-map FORWARD";
        for (const QString &neighbor : neighbors) {
            for (const QString &setting :
                 QStringList{"activate", "soft-reconfiguration inbound", "allowas-in 10", "attribute-unchanged med",
                             "next-hop-self force", "route-map RECEIVE in", "route-map ANNOUNCE out"})
                families[family] << "  neighbor " + neighbor + ' ' + setting;
        }
    }
    lines << families.take({});
    for (auto family = families.begin(); family != families.end(); ++family)
        lines << " address-family " + family.key() << *family << " exit-address-family";
    return lines << "exit";
}

/// A route map cannot make a set, so its members stand in a row.
QStringList setLines(const RouteAttributes &attributes)
{
    QStringList path;
    for (const AsSegment &segment : attributes.asPath) {
        for (const quint32 number : segment.numbers)
            path << QString::number(number);
    }
    QStringList communities;
    for (const quint32 community : attributes.communities)
        communities << communityText(community);
    QStringList large;
    for (const auto &[first, second, third] : attributes.largeCommunities)
        large << QString("%1:%2:%3").arg(first).arg(second).arg(third);
    QStringList lines{" set origin " + QStringList{"igp", "egp", "incomplete"}.at(attributes.origin)};
    if (!path.isEmpty())
        lines << " set as-path prepend " + path.join(' ');
    if (!communities.isEmpty())
        lines << " set community " + communities.join(' ');
    if (!large.isEmpty())
        lines << " set large-community " + large.join(' ');
    if (attributes.med)
        lines << QString(" set metric %1").arg(*attributes.med);
    if (attributes.localPreference)
        lines << QString(" set local-preference %1").arg(*attributes.localPreference);
    return lines;
}

} // namespace

void useStandIns(RouteAttributes &attributes)
{
    for (quint32 i = 0; i < heldBack.size(); ++i)
        std::ranges::replace(attributes.communities, heldBack[i], firstStandIn + i);
}

Result<Routes> loadStubRoutes(const Stub &stub)
{
    Routes routes = stub.listed;
    if (!stub.table.isEmpty()) {
        const auto table = LABGATE_GET(loadTable(stub.table));
        auto saved = routesInTable(table, stub.addresses);
        if (!saved)
            return saved.error().withContext(stub.table);
        routes.merge(saved->routes);
    }
    const bool isInternal =
        !stub.sessions.empty() &&
        std::ranges::all_of(stub.sessions, [&](const StubSession &session) { return session.far.localAs == stub.asn; });
    for (auto &[prefix, attributes] : routes) {
        std::vector<AsSegment> &path = attributes.asPath;
        if (!isInternal && !path.empty() && !path.front().isSet && path.front().numbers.front() == stub.asn) {
            path.front().numbers.erase(path.front().numbers.begin());
            std::erase_if(path, [](const AsSegment &segment) { return segment.numbers.empty(); });
        }
        useStandIns(attributes);
    }
    return routes;
}

QString fedStubConfig(const Stub &stub)
{
    QStringList lines;
    for (const auto &[prefix, attributes] : stub.listed)
        lines << "! announces " + prefix.toString() + setLines(attributes).join(';');
    if (!stub.table.isEmpty())
        lines << "! announces " + stub.table.section('/', -1).simplified() + ", " + stub.tableStamp;
    // Nothing edits these route maps, so FRR need not wait for more edits.
    lines << "bgp route-map delay-timer 0" << policyLines();
    // The weight keeps a route that comes back from a router from displacing the stub's own.
    const QStringList family{"  neighbor FEED activate", "  neighbor FEED route-reflector-client",
                             "  neighbor FEED weight 65535", "  neighbor FEED allowas-in 10",
                             "  neighbor FEED route-map NOTHING out"};
    lines << "route-map NOTHING deny 1" << "exit";
    lines << bgpLines(stub, {{{},
                              {" bgp route-reflector allow-outbound-policy", " neighbor FEED peer-group",
                               " neighbor FEED remote-as internal",
                               QString(" bgp listen range %1/32 peer-group FEED").arg(QLatin1String(stubFeedAddress))}},
                             {"ipv4 unicast", family},
                             {"ipv6 unicast", family}});
    return lines.join('\n') + '\n';
}

QString standaloneStubConfig(const Stub &stub, const Routes &routes)
{
    QStringList lines = QStringList{"frr defaults traditional"} + policyLines();
    std::map<RouteAttributes, QString> maps;
    QMap<QString, QStringList> networks;
    for (const auto &[prefix, attributes] : routes) {
        const auto [map, isNew] = maps.emplace(attributes, QString("ROUTES%1").arg(maps.size() + 1));
        if (isNew)
            lines << "route-map " + map->second + " permit 1" << setLines(attributes) << "exit";
        networks[prefix.address.isIpv6() ? QString("ipv6 unicast") : QString("ipv4 unicast")]
            << "  network " + prefix.toString() + " route-map " + map->second;
    }
    return (lines + bgpLines(stub, networks)).join('\n') + '\n';
}

} // namespace labgate
