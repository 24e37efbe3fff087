#include "Coverage.h"

#include "core/Tr.h"
#include "results/Events.h"
#include "review/snapshot/NodeState.h"
#include "review/snapshot/RouterView.h"
#include "topology/configs/FrrConfigScan.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

/// What the lab must have, in either version, for a line to be exercised. "It" is what the rule captures.
enum class Need {
    Nothing,
    Interface,     ///< It exists.
    Adjacency,     ///< A session of the line's protocol is up, on it if there is one.
    Session,       ///< The line's BGP session is up.
    Routes,        ///< And routes pass over it.
    Effect,        ///< And they or the session differ between the versions.
    RivalPaths,    ///< Some prefix has more than one BGP path.
    StaticRoute,   ///< It is a static route that can be used.
    Originated,    ///< The router originates it.
    RouteWithin,   ///< The router has a route within it.
    RouteOfSource, ///< The router has a route of that protocol.
    Vni,           ///< It has a device.
    RouteTarget,   ///< And an EVPN route carries the line's route targets.
    VpnRoutes,     ///< The line's VRF exists, and the router has VPN or EVPN routes.
    VpnTarget,     ///< And one that it has received carries each of the line's route targets.
    RoutesOfVrf,   ///< It is a VRF with BGP routes.
    BfdPeer,       ///< The BFD session with it is up.
};

struct Rule {
    QRegularExpression path;
    Need need;
};

/// `lines` are alternatives, each of which matches the first words of a line with or without `no`.
QRegularExpression pattern(const QString &place, const QString &lines)
{
    return QRegularExpression("\\A" + (place.isEmpty() ? place : "(?:" + place + ") > ") + "(?:no )?(?:" + lines +
                              ")(?!.* > )(?: |\\z)");
}

const std::vector<Rule> &rules()
{
    using enum Need;
    static const QString interface = R"(interface (?<it>\S+)(?: vrf \S+)?)";
    static const QString bgp = R"(router bgp(?: vrf \S+)?)";
    static const QString unicast = bgp + " > address-family ipv[46] unicast";
    static const QString evpn = bgp + " > address-family l2vpn evpn";
    static const QString vpn = bgp + " > address-family ipv[46] vpn";
    static const QString family = unicast + '|' + evpn + '|' + vpn;
    static const QString vni = evpn + R"( > vni (?<it>\d+))";
    static const QString ospf = R"(router ospf6?(?: vrf \S+)?)";
    static const QString isis = R"(router isis \S+(?: vrf \S+)?)";
    static const QString staticRoute = R"(ip(?:v6)? route (?<it>\S+)(?!.* (?:table|label|color|segments|bfd)\b))";
    static const QString bfdTimers =
        "detect-multiplier|receive-interval|transmit-interval|echo|echo-mode|echo-interval|"
        "passive-mode|minimum-ttl|shutdown|profile";
    const auto neighbor = [](const QString &lines) { return R"(neighbor \S+ (?:)" + lines + ')'; };
    static const std::vector<Rule> all{
        {pattern({}, R"(ip(?:v6)? forwarding|(?:ip )?router-id|router bgp|ip(?:v6)? protocol \S+ route-map|)"
                     "ip(?:v6)? nht resolve-via-default"),
         Nothing},
        {pattern({}, staticRoute), StaticRoute},
        {pattern(R"(vrf \S+)", staticRoute), StaticRoute},
        {pattern(R"(vrf \S+)", R"(vni (?<it>\d+))"), Vni},
        {pattern(interface, "shutdown|bandwidth|ip(?:v6)? address(?! fe80)|ipv6 nd (?:suppress-ra|ra-interval|prefix)|"
                            "ip(?:v6)? (?:ospf6? (?:area|cost|passive)|router isis)|isis (?:passive|metric)"),
         Interface},
        {pattern(interface,
                 "(?:ip(?:v6)? ospf6?|isis) (?:network|hello-interval|hello-multiplier|dead-interval|priority|"
                 "authentication|authentication-key|message-digest-key|password|mtu-ignore|"
                 "retransmit-interval|transmit-delay|circuit-type|bfd)"),
         Adjacency},

        {pattern(bgp, "bgp (?:router-id|ebgp-requires-policy|default (?:ipv[46]-unicast|local-preference)|shutdown|"
                      "network import-check|graceful-shutdown|listen range|confederation|cluster-id)"),
         Nothing},
        {pattern(bgp, "timers bgp"), Adjacency},
        {pattern(bgp, "bgp (?:bestpath|always-compare-med|deterministic-med)"), RivalPaths},
        {pattern(family, "maximum-paths"), RivalPaths},
        {pattern(bgp, neighbor("remote-as|interface|local-as|shutdown|password|update-source|ebgp-multihop|"
                               "ttl-security|disable-connected-check|passive|port|timers|advertisement-interval|bfd|"
                               "capability extended-nexthop")),
         Session},
        {pattern(family, neighbor("route-map|prefix-list|filter-list|distribute-list")), Nothing},
        {pattern(family, neighbor("activate|default-originate|maximum-prefix")), Session},
        {pattern(unicast, neighbor("next-hop-self|route-reflector-client|route-server-client|send-community|weight|"
                                   "attribute-unchanged")),
         Routes},
        {pattern(evpn + '|' + vpn, neighbor("next-hop-self|route-reflector-client|attribute-unchanged")), Session},
        {pattern(unicast, neighbor("allowas-in|as-override|remove-private-AS|maximum-prefix-out|unsuppress-map|"
                                   "advertise-map|addpath-tx-all-paths|addpath-tx-bestpath-per-AS")),
         Effect},
        {pattern(unicast, R"((?:network|aggregate-address) (?<it>\S+))"), Originated},
        {pattern(unicast, "table-map|distance bgp"), Adjacency},
        {pattern(unicast + '|' + ospf, R"(redistribute (?<it>\S+))"), RouteOfSource},
        {pattern(isis, R"(redistribute ipv[46] (?<it>\S+))"), RouteOfSource},
        {pattern(evpn, "advertise-all-vni"), Vni},
        {pattern(vni, "route-target export"), Vni},
        {pattern(vni, "route-target (?:import|both)"), RouteTarget},
        {pattern(evpn, "advertise ipv[46] unicast|route-target export|default-originate"), VpnRoutes},
        {pattern(evpn, "route-target (?:import|both)"), VpnTarget},
        {pattern(unicast, "(?:import|export) vpn|rd vpn export|rt vpn export"), VpnRoutes},
        {pattern(unicast, "rt vpn (?:import|both)"), VpnTarget},
        {pattern(unicast, R"(import vrf (?!route-map )(?<it>\S+))"), RoutesOfVrf},

        {pattern(ospf, R"(passive-interface (?!default)(?<it>\S+))"), Interface},
        {pattern(ospf, R"((?:network|area \S+ range|summary-address) (?<it>\S+))"), RouteWithin},
        {pattern(ospf, R"((?:ospf6? )?router-id|passive-interface|default-information|default-metric|auto-cost|)"
                       R"(distance|maximum-paths|timers|max-metric router-lsa administrative|)"
                       R"(area \S+ (?:stub|nssa|authentication|default-cost|filter-list|export-list|import-list))"),
         Adjacency},
        {pattern(isis, "net|is-type|metric-style|default-information|set-overload-bit|area-password|domain-password|"
                       "lsp-gen-interval|spf-interval|topology ipv6-unicast"),
         Adjacency},
        {pattern("router (?<it>rip|ripng|babel|eigrp)(?: \\d+)?", "network|neighbor|version|passive-interface|timers"),
         RouteOfSource},
        {pattern("bfd", R"(peer (?<it>\S+))"), BfdPeer},
        {pattern(R"(bfd > peer (?<it>\S+)[^>]*)", bfdTimers), BfdPeer},
        {pattern(R"(bfd > profile \S+)", bfdTimers), Adjacency},
    };
    return all;
}

/// The rule for the line, and what it captures.
std::optional<std::pair<Need, QString>> ruleFor(const Statement &statement)
{
    const QString path = statement.path();
    for (const Rule &rule : rules()) {
        if (const auto match = rule.path.match(path); match.hasMatch())
            return std::pair(rule.need, match.captured("it"));
    }
    return {};
}

/// As the qualifier of a session's fact begins.
QString protocolOf(const Statement &statement)
{
    static const QRegularExpression keyword(R"((?:\A|\Arouter | > (?:no )?(?:ip |ipv6 )?)(ospf6|ospf|isis|bgp|bfd)\b)");
    return protocolLabel(keyword.match(statement.path()).captured(1));
}

bool hasAdjacency(RouterView::Facts sessions, const QString &protocol, const QString &interface)
{
    return std::ranges::any_of(sessions, [&](const auto &session) {
        const QStringList words = session.first.qualifier.split(' ');
        return session.second.values[attribute::state] == u"up" && words.front() == protocol &&
               (interface.isEmpty() || words.value(1) == interface);
    });
}

bool hasValue(RouterView::Facts facts, const QString &key, const QString &value)
{
    return std::ranges::any_of(facts, [&](const auto &fact) { return fact.second.values[key] == value; });
}

bool hasVni(const RouterView &router, const QString &vni)
{
    const auto facts = vni.isEmpty() ? router.facts(Area::BgpPath) : router.facts(Area::BgpPath, vniSubject(vni));
    return std::ranges::any_of(facts, [](const auto &fact) { return fact.second.values.contains(attribute::device); });
}

bool hasRivalPaths(RouterView::Facts paths)
{
    return std::ranges::adjacent_find(paths, {}, [](const auto &path) { return path.first.subject; }) != paths.end();
}

bool receivesTarget(const RouterView &router, const QString &target)
{
    return std::ranges::any_of(router.facts(Area::BgpPath), [&](const auto &path) {
        return path.first.qualifier != u"local" && path.first.subject.split(' ').contains("RT:" + target);
    });
}

bool hasVpnRoutes(const Statement &statement, const RouterView &router)
{
    const bool hasVrf = statement.vrf().isEmpty() || !router.facts(Area::Interface, statement.vrf()).empty();
    return hasVrf && std::ranges::any_of(router.facts(Area::BgpPath), [](const auto &path) {
               return path.first.subject.startsWith("VPN ") || path.first.subject.startsWith("EVPN [");
           });
}

bool isMet(Need need, const QString &it, const Statement &statement, const RouterView &router)
{
    const auto prefix = IpPrefix::parse(it);
    const QString route = inVrf(prefix ? prefix->network().toString() : it, statement.vrf());
    switch (need) {
    case Need::Nothing:
        return true;
    case Need::Interface:
        return !router.facts(Area::Interface, it).empty();
    case Need::Adjacency:
        return hasAdjacency(router.facts(Area::Session), protocolOf(statement), it);
    case Need::Session:
        return router.sessionOf(statement);
    case Need::Routes:
    case Need::Effect:
        return !router.exchanged(statement, Area::BgpPath).empty() ||
               !router.exchanged(statement, Area::Advertisement).empty();
    case Need::RivalPaths:
        return hasRivalPaths(router.facts(Area::BgpPath));
    case Need::StaticRoute:
        return hasValue(router.facts(Area::Route, route), attribute::protocol, "static");
    case Need::Originated:
        return std::ranges::any_of(router.facts(Area::BgpPath, route), [](const auto &path) {
            const Values &values = path.second.values;
            return values[attribute::source] == u"local" && values[attribute::selected] != u"invalid";
        });
    case Need::RouteWithin:
        return prefix && std::ranges::any_of(router.facts(Area::Route), [&](const auto &fact) {
                   const auto own = prefixOf(fact.first);
                   return own && own->length > 0 && (prefix->contains(own->address) || own->contains(prefix->address));
               });
    case Need::RouteOfSource:
        return hasValue(router.facts(Area::Route), attribute::protocol, it);
    case Need::Vni:
        return hasVni(router, it);
    case Need::RouteTarget:
        return hasVni(router, it) && std::ranges::all_of(statement.words.mid(2), [&](const QString &target) {
                   return receivesTarget(router, target);
               });
    case Need::VpnRoutes:
        return hasVpnRoutes(statement, router);
    case Need::VpnTarget:
        return hasVpnRoutes(statement, router) &&
               std::ranges::all_of(statement.words.filter(":"),
                                   [&](const QString &target) { return receivesTarget(router, target); });
    case Need::RoutesOfVrf:
        return std::ranges::any_of(router.facts(Area::BgpPath), [&](const auto &path) {
            return prefixOf(path.first) && path.first.subject == inVrf(path.first.subject.section(' ', 0, 0), it);
        });
    case Need::BfdPeer:
        return hasAdjacency(router.facts(Area::Session, it), "BFD", {});
    }
    return false;
}

Gap gapFor(Need need, const QString &it, const Statement &statement, bool hasPrecondition)
{
    const QString neighbor = "neighbor " + inVrf(statement.neighbor(), statement.vrf());
    switch (need) {
    case Need::Nothing:
    case Need::Interface:
        return {"interface " + it, Tr::tr("the lab has no such interface")};
    case Need::Adjacency:
        return {it.isEmpty() ? protocolOf(statement) : "interface " + it,
                Tr::tr("no %1 session is up").arg(protocolOf(statement))};
    case Need::Session:
    case Need::Routes:
    case Need::Effect:
        return {neighbor, hasPrecondition ? Tr::tr("it acted on no route") : Tr::tr("the session is not up")};
    case Need::RivalPaths:
        return {"the choice between BGP paths", Tr::tr("no prefix has more than one path")};
    case Need::StaticRoute:
        return {"static routes", Tr::tr("the next hop cannot be reached")};
    case Need::Originated:
    case Need::RouteWithin:
    case Need::RouteOfSource:
        return {(statement.block() + ' ' + statement.family()).trimmed(), Tr::tr("the router has no such route")};
    case Need::Vni:
    case Need::RouteTarget:
        return {it.isEmpty() ? QString("EVPN") : "VNI " + it,
                hasPrecondition ? Tr::tr("no route carries that route target") : Tr::tr("no device has the VNI")};
    case Need::VpnRoutes:
        return {statement.block(), Tr::tr("the router has no VPN routes there")};
    case Need::VpnTarget:
        return {statement.block(), Tr::tr("no route carries that route target")};
    case Need::RoutesOfVrf:
        return {statement.block(), Tr::tr("the router has no such route")};
    case Need::BfdPeer:
        break;
    }
    return {"BFD peer " + it, Tr::tr("the session is not up")};
}

Gap gapForUnknown(const Statement &statement)
{
    const QStringList daemons = daemonsNeededBy(statement.path().replace(" > ", "\n").replace("\nno ", "\n"));
    const bool isOtherProtocol =
        std::ranges::any_of(unobservedDaemons(), [&](const QString &daemon) { return daemons.contains(daemon); }) ||
        !QStringList{{}, "ipv4 unicast", "ipv6 unicast", "l2vpn evpn", "ipv4 vpn", "ipv6 vpn"}.contains(
            statement.family());
    return {isOtherProtocol ? QString("other protocols") : QString("other settings"),
            Tr::tr("nothing that a review compares depends on it")};
}

} // namespace

bool isHarmless(const Statement &statement)
{
    // The last of each set only open a block, whose lines speak for themselves.
    static const QRegularExpression global(
        R"(\A(?:no )?(?:log|debug|banner|hostname|domainname|frr version|service integrated-vtysh-config|)"
        R"((?:bgp|zebra) route-map delay-timer|route-map \S+ optimization|)"
        R"(interface|vrf|router (?:ospf6?|isis)|bfd|line vty)(?: |\z))");
    static const QRegularExpression nested(
        R"(\A(?:no )?(?:description|remark|log-adjacency-changes|bgp log-neighbor-changes|coalesce-time|)"
        R"(bgp default show-(?:nexthop-)?hostname|bgp route-map delay-timer|)"
        R"(neighbor \S+ (?:description|soft-reconfiguration inbound)|address-family|vni \d+\z)(?: |\z))");
    static const QRegularExpression listRemark(R"(\A(?:\S+ )?(?:prefix|access)-list \S+ (?:description|remark) )");
    const QString line = statement.words.join(' ');
    if (statement.place.isEmpty())
        return line.contains(global) || line.contains(listRemark);
    if (statement.place == u"bfd")
        return statement.words.front() == u"profile";
    return line.contains(nested) && !(statement.place.startsWith("vrf ") && statement.words.front() == u"vni");
}

bool isUnderstood(const Statement &statement)
{
    return isHarmless(statement) || ruleFor(statement);
}

bool isObservedAction(const QString &line)
{
    static const QRegularExpression known(
        R"(\A(?:match|on-match|continue|set (?:local-preference|metric|metric-type|weight|origin|as-path|community|)"
        R"(large-community|extcommunity|distance|tag|ip next-hop|ipv6 next-hop (?:global|peer-address|prefer-global))))"
        R"((?: |\z))");
    return line.contains(known);
}

std::optional<Gap> gapAt(const Statement &statement, const RouterView &before, const RouterView &after)
{
    if (isHarmless(statement))
        return {};
    const auto rule = ruleFor(statement);
    if (!rule)
        return gapForUnknown(statement);
    const auto &[need, it] = *rule;
    const auto holds = [&, &it = it](Need one) {
        return isMet(one, it, statement, before) || isMet(one, it, statement, after);
    };
    const auto differs = [&](Area area) {
        return before.exchanged(statement, area) != after.exchanged(statement, area);
    };
    const auto sessionIn = [&](const RouterView &router) {
        return router.sessionOf(statement) ? router.sessionOf(statement)->second.values : Values();
    };
    if (holds(need) && (need != Need::Effect || differs(Area::BgpPath) || differs(Area::Advertisement) ||
                        sessionIn(before) != sessionIn(after)))
        return {};
    return gapFor(need, it, statement, holds(statement.neighbor().isEmpty() ? Need::Vni : Need::Session));
}

} // namespace labgate::review
