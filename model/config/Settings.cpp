#include "Settings.h"

#include "JunosStatements.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

using enum Setting::Change;
using enum Setting::Layer;

/// How a line is removed. Any other text is the default value, which is set after the key.
const QString byLine = "line";
const QString byKey = "key";
const QString never = "never";

/// `pattern` matches the start of a line without its `no`. What it matches is the key, unless it has a group `key`.
/// A group `tail` is added to the key. The group `name` gives Setting's name, and `entry` or `route` its content.
struct Rule {
    Rule(const QString &parent, const QString &pattern, QString removal = byLine, Setting::Change change = MakeFirst,
         Setting::Layer layer = Body)
        : parent(parent), pattern("\\A(?:" + pattern + ")(?= |\\z)"), removal(std::move(removal)), change(change),
          layer(layer)
    {
    }

    /// The start of the section's line, `top`, or `anywhere`.
    QString parent;
    QRegularExpression pattern;
    QString removal;
    Setting::Change change;
    Setting::Layer layer;
};

const QString top = "";
const QString anywhere = "*";

std::vector<Rule> routeMapRules()
{
    // FRR keeps these two beside an address, and not in its place.
    return {
        {"route-map", "set ip(?:v6)? next-hop (?:peer-address|unchanged)", byLine, RemoveFirst},
        {"route-map", "(?:match|set) (?:ip|ipv6) (?:address|next-hop|route-source) "
                      "(?:prefix-list|prefix-len|address|type|global|local|prefer-global)"},
        {"route-map",
         "set (?:community|large-community|extcommunity (?:rt|soo|bandwidth)|as-path (?:prepend|exclude)|metric|table)",
         byKey},
        {"route-map", "(?:match|set) (?:(?:ip|ipv6|evpn|mac|as-path(?= [a-z]+ )|extcommunity(?= none)|sr-te) )?\\S+"},
        {"route-map", "on-match (?:next|goto)", byKey, RemoveFirst},
        {"route-map", "call|continue"}};
}

std::vector<Rule> bgpRules()
{
    const QString neighbor = "neighbor (?<name>\\S+) ";
    return {{anywhere,
             neighbor +
                 "(?:description|password|update-source|ebgp-multihop|local-as|timers connect|timers delayopen|timers|"
                 "maximum-prefix|weight|default-originate|allowas-in|advertisement-interval)",
             byKey},
            {anywhere,
             "(?<key>" + neighbor + "(?:route-map|prefix-list|filter-list|distribute-list)) \\S+(?<tail> in| out)"},
            {anywhere,
             neighbor + "(?:remote-as|interface(?: v6only)? remote-as|maximum-prefix-out|unsuppress-map|port|tcp-mss)"},
            // A plain `shutdown` would leave the message in place.
            {anywhere, neighbor + "shutdown(?= message)", byLine, Renew},
            {anywhere, neighbor + "shutdown(?! rtt)", byKey},
            {anywhere, neighbor + "(?:activate|route-reflector-client|soft-reconfiguration inbound)"},
            {anywhere, neighbor + ".*", byLine, RemoveFirst},
            {"router bgp",
             "timers bgp|bgp (?:router-id|cluster-id|confederation identifier|default local-preference|listen limit|"
             "graceful-restart \\S+-time)|update-delay|coalesce-time"},
            {"address-family", "network \\S+(?: mask \\S+)?", byKey},
            {"address-family", "aggregate-address \\S+(?: [\\d.]+)?", byKey},
            {"address-family", "maximum-paths(?: ibgp)?|distance bgp|table-map|rd"}};
}

const std::vector<Rule> &frrRules()
{
    static const std::vector<Rule> rules = [] {
        const QString list = "(?:(?:ip|ipv6) prefix-list|(?:ipv6 |mac )?access-list|bgp as-path access-list|"
                             "bgp (?:ext|large-)?community-list(?: standard| expanded)?) (?<name>\\S+)";
        std::vector<Rule> all{
            {top, "(?<key>(?=bgp \\S*community)" + list + " seq \\d+) (?<entry>.*)", byLine, Renew, List},
            {top, "(?<key>" + list + " seq \\d+) (?<entry>.*)", byLine, MakeFirst, List},
            {top, list + " (?:description|remark)", byKey, MakeFirst, List},
            {top, list + " .*", byLine, MakeFirst, List},
            {top, "(?<key>route-map (?<name>\\S+)) (?:permit|deny)(?<tail> \\d+)", byLine, Renew, RouteMap},
            {top, "(?:key chain|nexthop-group) (?<name>\\S+)", byLine, MakeFirst, List},
            {top, "bfd", byLine, MakeFirst, List},
            {top, "(?:interface|vrf) .*|line vty|segment-routing", never},
            {"router bgp", "address-family .*", never},
            {"segment-routing", "traffic-eng", never},
            // The nexthop names a static route; its distance, tag and labels are that route's values.
            {anywhere,
             "(?<key>(?<route>ip(?:v6)? route \\S+(?: from \\S+)?)) (?<drops>blackhole|reject|[Nn]ull0)(?:.*?(?<tail> "
             "table \\d+))?.*",
             byLine, Renew},
            {anywhere,
             "(?<key>(?<route>ip(?:v6)? route \\S+(?: from \\S+)?)(?: (?!tag |label |table |vrf |nexthop-vrf |color "
             ")\\S*[^\\d\\s]\\S*)+)"
             "(?: \\d+| (?:tag|label|color) \\S+|(?<tail>(?: (?:table|vrf|nexthop-vrf) \\S+| onlink)+))*\\z",
             byLine, Renew},
            {top, "router bgp \\S+(?: (?:vrf|view) (?<name>\\S+))?.*", byLine, RemoveFirst},
            {top, "router .*|pbr-map .*"},
            {top, "hostname|domainname|frr defaults|log (?:syslog|file|stdout|facility|timestamp precision)"},
            {anywhere, "ip(?:v6)? (?:protocol|nht) \\S+(?= route-map)|ip(?:v6)? router-id"},
            {"address-family", "route-map vpn (?:import|export)|import vrf route-map"},
            {"router ospf", "(?<key>area \\S+ filter-list prefix) \\S+(?<tail> in| out)"},
            {"router ospf", "area \\S+ (?:import|export)-list"},
            {"router ospf", "router-info(?= area| as)", byKey},
            {"router ospf", "(?<key>distribute-list) \\S+(?<tail> out \\S+)"},
            {"router rip", "(?<key>(?:ipv6 )?distribute-list(?: prefix)?|route-map) \\S+(?<tail> (?:in|out).*)"},
            {"line vty", "(?:ipv6 )?access-class"},
            {anywhere, "(?:bgp|zebra) route-map delay-timer"},
            {anywhere, "description", byKey},
            {"interface", "ip(?:v6)? address \\S+", byLine, Renew},
            {"interface",
             "(?:ip ospf|ipv6 ospf6) "
             "(?:cost|hello-interval|dead-interval|priority|retransmit-interval|transmit-delay)(?= \\d+\\z)",
             byKey},
            {"interface", "ip ospf dead-interval(?= minimal)", byKey},
            {"interface", "(?:ip ospf|ipv6 ospf6) network|bandwidth|isis (?:circuit-type|network)", byKey},
            {"interface", "isis (?:metric|hello-interval|hello-multiplier|priority)(?: level-\\d)?"},
            {"interface", "ip ospf message-digest-key \\d+|ip ospf authentication-key", byKey, Renew},
            {"interface", "shutdown"},
            {"bfd", "profile (?<name>\\S+)"},
            {"bfd", "peer .*"},
            {"peer", "profile"},
            // FRR 8 has no `no` form for these.
            {anywhere, "detect-multiplier", "3"},
            {anywhere, "receive-interval|transmit-interval", "300"},
            {anywhere, "echo (?:receive|transmit)-interval", "50"},
            {"router ospf",
             "ospf6? router-id|auto-cost reference-bandwidth|timers throttle spf|maximum-paths|default-metric", byKey},
            {"router ospf", "default-information originate", byKey},
            // With `no-summary` in it, a removal takes away only that option.
            {"router ospf", "area \\S+ (?:stub|nssa)(?= no-summary\\z|\\z)", byKey, RemoveFirst},
            {"router ospf", "network \\S+", byLine, RemoveFirst},
            {anywhere, "redistribute (?:ipv[46] \\S+|(?:ospf|table) \\d+|\\S+)(?: level-\\d)?", byKey, Renew},
            {"router isis", "is-type|metric-style|lsp-mtu"},
            {"router isis", "(?:area|domain)-password", byKey},
            // `no exec-timeout` means that a session never times out.
            {"line vty", "exec-timeout", "10 0"},
            {top, "(?:enable )?password", byKey},
            {"interface", "link-params", never},
            {"link-params", "metric|delay-variation|delay|admin-grp|neighbor|packet-loss|(?:res|ava|use)-bw", byKey},
            {anywhere, "key-string"}};
        for (const auto &more : {routeMapRules(), bgpRules()})
            all.insert(all.end(), more.begin(), more.end());
        return all;
    }();
    return rules;
}

const std::vector<Rule> &iosRules()
{
    static const std::vector<Rule> rules = [] {
        const QString list = "ip(?:v[46])? (?:prefix-list|as-path access-list|"
                             "[\\w-]*community-list(?: standard| expanded| regexp)?) (?<name>\\S+)";
        std::vector<Rule> all{
            {top, "(?<key>" + list + " seq \\d+) (?<entry>.*)", byLine, Renew, List},
            {top, list + " description", byKey, MakeFirst, List},
            // A list or class cannot change its type, and the name alone tells it from others.
            {top, "(?<key>ip access-list) (?:standard|extended)(?<tail> (?<name>\\S+))", byLine, Renew, List},
            {top, "(?<key>class-map(?: type \\S+)?)(?: match-\\w+)?(?<tail> (?<name>\\S+))\\z", byLine, Renew, List},
            {top, "(?:ip|ipv4|ipv6|mac) access-list (?<name>\\S+).*", byLine, MakeFirst, List},
            {top, list + ".*", byLine, MakeFirst, List},
            {top,
             "(?:access-list|key chain|object-group \\w+|[\\w-]+-set(?: rt| soo)?|vlan(?= \\d)|"
             "vrf(?: definition| context| instance)?|ip vrf|feature|ip sla(?= \\d+\\z)) (?<name>\\S+).*",
             byLine, MakeFirst, List},
            {top, "track (?<name>\\d+)", byKey, Renew, List},
            {top, "(?<key>route-map (?<name>\\S+)) (?:permit|deny)(?<tail> \\d+)", byLine, Renew, RouteMap},
            {top, "route-policy (?<name>[^\\s(]+).*", byLine, MakeFirst, RouteMap},
            {top, "policy-map (?:type .* )?(?<name>\\S+)", byLine, MakeFirst, RouteMap},
            // The nexthop names a static route. Removing the line with its old name or distance would remove the new.
            {anywhere, "(?<key>ip(?:v6)? route (?:vrf \\S+ )?\\S*[./]\\S*(?: (?!name |tag |track |permanent\\b|metric "
                       ")\\S*[^\\d\\s]\\S*)+).*"},
            {top, "ntp (?:server|peer) (?:vrf \\S+ )?(?:ip(?:v6)? )?\\S+", byLine, Renew},
            {top, "interface (?i:\\w*ethernet|\\w*GigE|mgmt|MgmtEth|management)[^.\\s]*\\z|line (?!template ).*",
             never},
            {top, "interface .*|router (?!bgp).*"},
            {top,
             "hostname|banner \\S+|ip domain[ -]name(?! vrf)|enable secret(?! level)|snmp-server (?:location|contact)|"
             "logging (?:buffered|trap)",
             byKey},
            {top, "username \\S+(?= (?:privilege|secret|password|role))", byKey},
            {anywhere, "description", byKey},
            {anywhere, "(?<key>(?:seq |sequence )?\\d+) (?<entry>(?:permit|deny) .*)", byKey, Renew},
            {anywhere, "(?:seq |sequence )?\\d+(?= remark )", byKey, Renew},
            // With the route map in it, a removal takes away only the route map, and every route is redistributed.
            {anywhere,
             "redistribute (?:(?:ospf|ospfv3|eigrp|bgp|isis) (?!route-|match |metric|level-|include)\\S+|\\S+)", byKey,
             Renew},
            {"interface", "ip(?:v4)? address (?:.* secondary|virtual .*)"},
            // A bare `no ip address` would take the secondary addresses too.
            {"interface", "ip(?:v4)? address"},
            {"interface", "ipv6 address \\S+ link-local", byLine, RemoveFirst},
            {"interface", "ipv6 address \\S+", byLine, Renew},
            {"interface",
             "mtu|ip mtu|bandwidth(?= \\d)|speed|duplex|switchport (?:mode|access vlan|trunk (?:native|allowed) "
             "vlan(?! add| tag))|"
             "ip ospf (?:cost|hello-interval|dead-interval|priority|network)|(?:vrrp|standby) \\d+ priority",
             byKey},
            {"interface",
             "(?<key>ip(?:v[46])? access-group|ipv6 traffic-filter) \\S+(?<tail> in| out| ingress| egress)"},
            {"interface", "shutdown|cost"},
            {"hsrp", "priority"},
            {"line", "(?<key>access-class) \\S+(?<tail> in| out).*"},
            {"line", "exec-timeout|transport input"},
            {"router", "router-id"},
            {"router", "network \\d\\S*(?: mask \\S+| \\d\\S*)?", byLine, Renew},
            {"vlan", "name", byKey},
            // NX-OS and IOS XR keep a neighbour's lines in a section of its own.
            {anywhere, "neighbor (?<name>\\S+)\\z"},
            {anywhere, "remote-as|update-source|ebgp-multihop"},
            {"address-family", "(?<key>route-map|route-policy|prefix-list|filter-list) \\S+(?<tail> in| out)"},
            {anywhere, "neighbor (?<name>\\S+) maximum-routes", byKey},
            // IOS adds a further match or community to those that are there.
            {"route-map", "match .*|set (?:ext)?community .*|set as-path .*|set ip(?:v6)? .*", byLine, RemoveFirst}};
        for (const auto &more : {routeMapRules(), bgpRules()})
            all.insert(all.end(), more.begin(), more.end());
        return all;
    }();
    return rules;
}

Setting commandLineSetting(const std::vector<Rule> &rules, const QString &parent, const QString &line)
{
    const bool isNegative = line.startsWith(u"no ");
    const QString positive = isNegative ? line.mid(3) : line;
    for (const Rule &rule : rules) {
        if (rule.parent != anywhere && (rule.parent.isEmpty() ? !parent.isEmpty() : !parent.startsWith(rule.parent)))
            continue;
        const auto match = rule.pattern.match(positive);
        if (!match.hasMatch())
            continue;
        Setting setting{.key = (match.hasCaptured(u"key") ? match.captured(u"key") : match.captured()) +
                               match.captured(u"tail"),
                        .change = rule.change,
                        .layer = rule.layer,
                        .name = match.captured(u"name")};
        if (match.hasCaptured(u"entry"))
            setting.clash = setting.content = setting.key.section(' ', 0, -2) + ' ' + match.captured(u"entry");
        if (match.hasCaptured(u"route")) {
            const bool drops = match.hasCaptured(u"drops");
            setting.content = match.captured(u"route") + (drops ? QString(" drops") : QString(" forwards"));
            setting.clash = match.captured(u"route") + (drops ? QString(" forwards") : QString(" drops"));
        }
        if (isNegative || rule.removal == byLine)
            setting.removal = negated(line);
        else if (rule.removal != never)
            setting.removal = rule.removal == byKey ? negated(setting.key) : setting.key + ' ' + rule.removal;
        setting.isContainer = rule.removal == never || line == u"bfd";
        return setting;
    }
    return {positive, negated(line)};
}

} // namespace

Setting settingOf(ConfigSyntax syntax, const QString &parent, const QString &line)
{
    switch (syntax) {
    case ConfigSyntax::Frr:
        return commandLineSetting(frrRules(), parent, line);
    case ConfigSyntax::Ios:
        return commandLineSetting(iosRules(), parent, line);
    case ConfigSyntax::Junos:
        return junosSetting(parent, line);
    case ConfigSyntax::RouterOs:
        return routerOsSetting(parent, line);
    case ConfigSyntax::Nftables:
        break;
    }
    return {line, line};
}

bool isOrdered(ConfigSyntax syntax, const ConfigNode &parent, const QString &line)
{
    static const QRegularExpression unnumbered(R"(\A(?:permit|deny|remark|evaluate|dynamic) )");
    switch (syntax) {
    case ConfigSyntax::Frr:
        return false;
    case ConfigSyntax::Ios:
        return parent.kind == ConfigNode::Kind::List || parent.kind == ConfigNode::Kind::Text ||
               (parent.line.contains(u" access-list ") && line.contains(unnumbered));
    case ConfigSyntax::Junos:
        return isJunosOrdered(parent.line, line);
    case ConfigSyntax::RouterOs:
        return isRouterOsOrdered(parent.line, line);
    case ConfigSyntax::Nftables:
        break;
    }
    return parent.line.startsWith(u"chain ");
}

QSet<QString> namesMentioned(const ConfigNodes &nodes, const QSet<QString> &names)
{
    QSet<QString> found;
    for (const ConfigNode &node : names.isEmpty() ? ConfigNodes() : nodes) {
        for (const QString &word : node.line.split(' ')) {
            if (names.contains(word))
                found << word;
        }
        found += namesMentioned(node.children, names);
    }
    return found;
}

QString negated(const QString &line)
{
    return line.startsWith(u"no ") ? line.mid(3) : "no " + line;
}

QString neighborOf(const QString &line)
{
    const QString positive = line.startsWith(u"no ") ? line.mid(3) : line;
    return positive.startsWith(u"neighbor ") ? positive.section(' ', 1, 1) : QString();
}

QString neighborCreatedBy(const QString &line)
{
    static const QRegularExpression creation(
        R"(\Aneighbor (\S+) (?:remote-as|peer[- ]group|interface(?:\z| v6only| remote-as| peer-group)))");
    return line.startsWith(u"neighbor ") ? creation.match(line).captured(1) : QString();
}

} // namespace labgate::config
