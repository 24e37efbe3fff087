#include "Grammar.h"

#include "config/reading/FreeText.h"

#include <QRegularExpression>

namespace labgate {
namespace {

/// One kind of section of a command line.
struct Mode {
    /// `opens` matches the whole line that enters it. `takes` matches the first words of its statements.
    Mode(const QString &opens, const QString &takes, std::vector<Mode> inner = {})
        : opener("\\A(?:" + opens + ")\\z"), member("\\A(?:no )?(?:" + takes + ")(?: |\\z)"), modes(std::move(inner))
    {
    }

    const Mode *openedBy(const QString &line) const
    {
        const auto found = std::ranges::find_if(modes, [&](const Mode &mode) { return line.contains(mode.opener); });
        return found == modes.end() ? nullptr : &*found;
    }

    bool takes(const QString &line) const
    {
        return line.contains(member) || (line.startsWith(u"no ") && openedBy(line.mid(3)));
    }

    QRegularExpression opener;
    QRegularExpression member;
    std::vector<Mode> modes;
};

const QString nothing = "(?!)";

/// What both `router bgp` and its address families take after `neighbor NAME`.
const QString perFamily =
    "activate|addpath-\\S+|advertise-map|allowas-in|as-override|attribute-unchanged|capability orf|default-originate|"
    "disable-addpath-rx|distribute-list|filter-list|maximum-prefix(?:-out)?|next-hop-self|nexthop-local|prefix-list|"
    "remove-private-AS|route-map|route-reflector-client|route-server-client|send-community|soft-reconfiguration|soo|"
    "unsuppress-map|weight|accept-own";
const QString familyStatements =
    "neighbor \\S+ (?:" + perFamily +
    ")|network|aggregate-address|redistribute|maximum-paths|table-map|distance|bgp dampening";

Mode frrBgp()
{
    const QString evpn =
        "rd|route-target|advertise\\S*|autort|default-originate|dup-addr-detection|ead-es-\\S+|flooding|"
        "use-es-l3nhg|disable-ead-evi-\\S+|enable-resolve-overlay-index|mac-vrf";
    return {"router bgp(?: .*)?",
            "neighbor|bgp (?!(?:as-path|(?:ext|large-)?community-list|community alias|no-rib|session-dscp|update-delay|"
            "send-extra-data|(?:in|out)put-queue-limit) "
            "?)\\S+|timers|update-delay|coalesce-time|(?:read|write)-quanta|sid|" +
                familyStatements,
            {{"address-family .*",
              familyStatements + '|' + evpn +
                  "|import|export|label|rt|nexthop|route-map (?:vpn|import|export)|sid vpn|bgp retain|local-install",
              {{"vni \\d+", "rd|route-target|advertise-(?:default-gw|svi-ip|subnet)|flooding"}}},
             {"bmp targets .*", "bmp (?:connect|listener|mirror(?! buffer)|monitor|stats)|ip(?:v6)? access-list"},
             {"segment-routing srv6", "locator"}}};
}

const Mode &frrGrammar()
{
    static const QString perVrf =
        "ip(?:v6)? (?:route|protocol|nht|router-id|mroute|import-table|pim|igmp|mld|msdp|ssmpingd)|router-id|vni";
    static const QString bfd =
        "detect-multiplier|(?:receive|transmit|echo)-interval|echo(?:-mode)?|minimum-ttl|passive-mode|shutdown|label";
    static const QString igp =
        "area|network|neighbor|redistribute|passive-interface|distance|distribute-list|timers|default-\\S+|"
        "maximum-paths|graceful-restart|log-adjacency-changes|auto-cost|summary-address|aggregation|"
        "write-multiplier|mpls-te|mpls ldp-sync|fast-reroute|segment-routing \\S+";
    static const Mode top{
        nothing,
        perVrf + "|(?:ip|ipv6) (?:prefix-list|forwarding)|(?:ipv6 |mac )?access-list|bgp "
                 "(?:as-path|\\S*community\\S*|no-rib|"
                 "session-dscp|update-delay|send-extra-data|\\w+-queue-limit|graceful-shutdown|route-map|suppress-fib-"
                 "pending)|"
                 "frr|hostname|domainname|log|debug|service|password|enable|agentx|banner|username|zebra|dump|fpm|"
                 "mpls (?:label|lsp)|evpn mh|pbr table|allow-\\S+|route-map",
        {{"interface \\S+(?: vrf \\S+)?",
          "description|shutdown|bandwidth|link-detect|multicast|isis|openfabric|babel|vrrp|pbr-policy|ptm-enable|evpn "
          "mh|"
          "ospf (?:authentication-key|cost|(?:dead|hello|retransmit)-interval|message-digest-key|network|priority|"
          "transmit-delay)|"
          "mpls (?:enable|disable|bgp)|ip(?:v6)? "
          "(?:address|ospf6?|rip|ripng|nd|router(?!-)|pim|igmp|mld|mroute|multicast|nhrp|irdp)",
          {{"link-params", "enable|admin-grp|affinity\\S*|\\w+-bw|max-rsv-bw|delay\\S*|metric|neighbor|packet-loss"}}},
         {"vrf \\S+", perVrf + "|netns"},
         {"route-map \\S+ (?:permit|deny) \\d+", "match|set|call|continue|on-match|description"},
         frrBgp(),
         {"router ospf(?: .*)?",
          igp + "|ospf|router-id|capability|compatible|max-metric|refresh|router-info|pce|proactive-arp"},
         {"router ospf6(?: .*)?", igp + "|ospf6|stub-router|interface \\S+ area"},
         {"router (?:isis|openfabric) .*",
          igp + "|net|is-type|metric-style|topology|hostname "
                "dynamic|lsp-\\S+|max-lsp-lifetime|spf\\S*|\\w+-password|set-overload-bit|attached-bit"},
         {"router (?!id )\\S+(?: .*)?",
          igp + "|version|route|offset-list|allow-ecmp|babel|eigrp|route-map \\S+ (?:in|out)"},
         {"bfd", nothing, {{"peer .*", bfd + "|profile"}, {"profile \\S+", bfd}}},
         {"mpls ldp",
          "router-id|neighbor|discovery|dual-stack|ordered-control|wait-for-sync",
          {{"address-family \\S+",
            "discovery|label|neighbor \\S+ targeted|session|ttl-security",
            {{"interface \\S+", "discovery hello"}}}}},
         {"key chain \\S+", nothing, {{"key \\d+", "key-string|\\w+-lifetime|cryptographic-algorithm"}}},
         {"line vty", "exec-timeout|(?:ipv6 )?access-class|login"},
         {"pbr-map \\S+ seq \\d+", "match|set"},
         {"nexthop-group \\S+", "nexthop|backup-group|resilient"},
         {"rpki", "rpki \\S+"},
         {"l2vpn \\S+ type \\S+",
          "bridge|mtu|vc type|member interface",
          {{"member pseudowire \\S+", "neighbor|pw-\\S+|control-word"}}},
         {"segment-routing",
          nothing,
          {{"traffic-eng",
            "mpls-te",
            {{"segment-list \\S+", "index"}, {"policy color .*", "name|binding-sid|candidate-path"}}},
           {"srv6", nothing, {{"locators", nothing, {{"locator \\S+", "prefix|behavior|format"}}}}}}}}};
    return top;
}

/// Only the common sections: the platforms in this family have thousands of commands, and print them indented.
const Mode &iosGrammar()
{
    static const QString lists = "\\d+|permit|deny|remark";
    static const Mode family{"address-family .*", familyStatements};
    static const Mode top{
        nothing,
        "banner|version|hostname|username|aaa|snmp-server|ntp (?:server|source|peer)|logging "
        "(?:host|buffered|trap|source-interface|server)|"
        "access-list|feature|service|boot|clock|ip(?:v6)? "
        "(?:route|prefix-list|routing|unicast-routing|domain\\S*|name-server|"
        "ssh|http|as-path|\\w*community-list)|ip access-list resequence",
        {{"interface (?!breakout ).*",
          "description|shutdown|switchport|mtu|ip(?:v6)? (?:address|ospf|access-group)|vrf "
          "(?:forwarding|member|\\S+\\z)|ip vrf forwarding"},
         {"router bgp .*",
          "neighbor|bgp|timers|router-id|" + familyStatements,
          {family, {"vrf \\S+", "neighbor|rd|route-target|router-id|" + familyStatements, {family}}}},
         {"router (?!id )\\S+.*", "network|area|router-id|passive-interface|redistribute", {family}},
         {"route-map \\S+(?: (?:permit|deny))?(?: \\d+)?", "match|set|continue|description"},
         {"(?:ip|ipv4|ipv6|mac) access-list (?!resequence |log(?:ging|-update) |persistent\\z|helper "
          "|match-local-traffic\\z).*",
          lists},
         {"vrf (?:definition|instance) \\S+|ip vrf \\S+", "rd|description|route-target", {family}},
         {"vrf context \\S+", "rd|description|vni|ip(?:v6)? route", {family}},
         {"vlan [\\d,-]+", "name|state|vn-segment"},
         {"policy-map .*", "description", {{"class .*", nothing}}},
         {"key chain \\S+", nothing, {{"key \\d+", "key-string"}}},
         {"line .*", "transport (?:input|output|preferred)|exec-timeout|access-class|password|logging synchronous|"
                     "login(?: local| authentication|\\z)|privilege level|stopbits"},
         {"management .*", "shutdown|idle-timeout|protocol https?"},
         {"(?:class-map|track(?! timer| resolution)|object-group|ip sla(?= \\d)|ip dhcp pool) .*", nothing}}};
    return top;
}

const Mode &grammarOf(ConfigSyntax syntax)
{
    return syntax == ConfigSyntax::Frr ? frrGrammar() : iosGrammar();
}

bool isShortFor(const QString &word, const QString &keyword, qsizetype fewestLetters)
{
    return word.size() >= fewestLetters && keyword.startsWith(word, Qt::CaseInsensitive);
}

/// Spells out the keywords that decide where a line belongs.
QString spelledOut(const QString &text)
{
    static const std::vector<std::pair<QString, qsizetype>> keywords{
        {"interface", 3}, {"route-map", 6},   {"router", 6},   {"address-family", 3},
        {"neighbor", 3},  {"description", 3}, {"shutdown", 3}, {"configure", 4}};
    QStringList words = text.simplified().split(' ');
    QString &first = words[words.size() > 1 && words.front() == u"no" ? 1 : 0];
    // `address` is also a keyword of its own.
    static const QRegularExpression family(R"(\A(?:ipv[46]|vpnv[46]|l2vpn|evpn)(?: [a-z][\w -]*)?\z)");
    const bool namesFamily = words.mid(words.front() == u"no" ? 2 : 1).join(' ').contains(family);
    for (const auto &[keyword, fewestLetters] : keywords) {
        if (isShortFor(first, keyword, fewestLetters) && (keyword != u"address-family" || namesFamily))
            first = keyword;
    }
    // IOS takes a blank between the type of an interface and its number.
    if (words.size() == 3 && words[0] == u"interface" && words[1].back().isLetter() && words[2].front().isDigit())
        return "interface " + words[1] + words[2];
    return words.join(' ');
}

class Placer
{
public:
    explicit Placer(ConfigSyntax syntax) : m_syntax(syntax) {}

    TypedLine place(const config::SourceLine &source, const config::SourceLine *next)
    {
        using enum TypedLine::Role;
        TypedLine typed{source.text, spelledOut(source.text)};
        const QString &line = typed.line;
        if (config::isRemarkOrHeading(line)) {
            typed.role = Comment;
        } else if (line == u"end" || line.section(' ', 0, 0) == u"configure") {
            typed.role = Exit;
            m_hasEnded = line == u"end";
            m_open.clear();
        } else if (m_hasEnded || line.startsWith(u"do ")) {
            typed.role = Command;
        } else if (config::isExit(line)) {
            typed.role = Exit;
            leave(line);
        } else {
            placeConfig(typed, source, next);
            return typed;
        }
        typed.context = context();
        return typed;
    }

    /// The terminator of free text leaves whatever its first line has opened.
    void returnTo(const QStringList &context) { m_open.resize(size_t(context.size())); }

private:
    struct Open {
        QString line;
        /// Null for a section that only its indentation reveals.
        const Mode *mode;
        int indent;
    };

    QStringList context() const { return mapped(m_open, &Open::line); }

    /// A named exit leaves its own section. If a line has left that section already, it leaves no other.
    void leave(const QString &line)
    {
        if (!line.startsWith(u"exit-")) {
            if (!m_open.empty())
                m_open.pop_back();
            return;
        }
        const auto named = std::find_if(m_open.rbegin(), m_open.rend(),
                                        [&](const Open &section) { return section.line.startsWith(line.mid(5)); });
        if (named != m_open.rend())
            m_open.erase(std::prev(named.base()), m_open.end());
        else if (!m_open.empty() && !m_open.back().mode)
            m_open.pop_back();
    }

    void placeConfig(TypedLine &typed, const config::SourceLine &source, const config::SourceLine *next)
    {
        // IOS has too many commands to list, so there an indented line stays where it is written.
        const auto holds = [&](const Open &section) {
            return (!section.mode || m_syntax == ConfigSyntax::Ios) && source.indent > section.indent;
        };
        const Mode *opened = nullptr;
        bool isKnown = false;
        for (size_t depth = m_open.size() + 1; depth-- > 0 && !isKnown;) {
            const Mode *mode = depth == 0 ? &grammarOf(m_syntax) : m_open[depth - 1].mode;
            opened = mode ? mode->openedBy(typed.line) : nullptr;
            isKnown = opened || (mode && mode->takes(typed.line));
            if (isKnown || (depth > 0 && holds(m_open[depth - 1]))) {
                m_open.resize(depth);
                break;
            }
        }
        if (!isKnown && source.indent < m_lastIndent)
            std::erase_if(m_open, [&](const Open &section) { return section.indent >= source.indent; });
        m_lastIndent = source.indent;
        typed.context = context();
        typed.isPlaceGuessed = !isKnown && !m_open.empty() && source.indent <= m_open.front().indent;
        const bool isTrusted = !isKnown || (m_syntax == ConfigSyntax::Ios && !typed.line.startsWith(u"no "));
        const bool isInnerSection = m_syntax == ConfigSyntax::Ios && !m_open.empty() &&
                                    config::opensInnerIosSection(m_open.back().line, typed.line);
        const bool hasDeeperLine = isTrusted && next && next->indent > source.indent;
        if (opened || ((isInnerSection || hasDeeperLine) && m_open.size() < deepest)) {
            typed.role = TypedLine::Role::Opener;
            if (m_syntax == ConfigSyntax::Frr && !typed.context.value(0).startsWith(u"mpls") &&
                (typed.line == u"address-family ipv4" || typed.line == u"address-family ipv6"))
                typed.line += " unicast";
            m_open.push_back({typed.line, opened, source.indent});
        }
    }

    static constexpr size_t deepest = 64;
    ConfigSyntax m_syntax;
    std::vector<Open> m_open;
    int m_lastIndent = 0;
    bool m_hasEnded = false;
};

bool wordAbbreviates(const QString &typed, const QString &printed, bool isInterface)
{
    if (typed == printed)
        return true;
    static const QRegularExpression keyword(R"(\A[a-z-]{2,}\z)");
    static const QRegularExpression name(R"(\A([A-Za-z-]+)(\d.*)\z)");
    // These are whole keywords, although longer ones start with them.
    static const QStringList whole{"metric", "maximum-prefix", "route", "router", "address", "community", "timers"};
    if (!isInterface)
        return !whole.contains(typed) && printed.contains(keyword) && isShortFor(typed, printed, 2);
    // Linux names are lower case, and have no short form.
    const auto brief = name.match(typed);
    const auto full = name.match(printed);
    return full.hasMatch() && brief.hasMatch() && printed.front().isUpper() && brief.captured(2) == full.captured(2) &&
           isShortFor(brief.captured(1), full.captured(1), 1);
}

} // namespace

bool config::isExit(const QString &line)
{
    return line == u"exit" || line == u"quit" || (line.startsWith(u"exit-") && !line.contains(' '));
}

bool config::isRemarkOrHeading(const QString &line)
{
    // IOS XR prints the time above every answer, and IOS does with `exec prompt timestamp`.
    static const QRegularExpression heading(
        R"(\A(?:Building configuration|Current configuration|Using \d+ out of \d+ bytes|Load for five secs:|)"
        R"(Time source is |No time source,|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) \w{3} +\d+ \d\d:\d\d:\d\d))");
    return line.startsWith('!') || line.startsWith('#') ||
           (!line.isEmpty() && line.front().isUpper() && line.contains(heading));
}

bool config::opensTopSection(const QString &line, ConfigSyntax syntax)
{
    // A config may have 100,000 list entries.
    return !line.startsWith(u"ip prefix-list ") && grammarOf(syntax).openedBy(line);
}

bool config::opensInnerIosSection(const QString &parent, const QString &line)
{
    static const QRegularExpression section(
        R"(\A(?:.*\naddress-family .*|(?:router bgp|vrf) .*\n(?:neighbor \S+|(?:neighbor|session)-group \S+|template peer\S* \S+))"
        R"(|router .*\nvrf \S+|router bgp .*\n(?:vlan \d+|vlan-aware-bundle \S+)|(?:router ospf|vrf ).*\narea \S+)"
        R"(|(?:area|router isis) .*\ninterface \S+|interface .*\nhsrp \d+(?: ipv[46])?|policy-map .*\nclass .*)"
        R"(|key chain .*\nkey \d+|management api .*\nvrf \S+)\z)");
    return QString(parent + '\n' + line).contains(section);
}

bool config::isKnownAtTop(const QString &line, ConfigSyntax syntax)
{
    return grammarOf(syntax).takes(line) || grammarOf(syntax).openedBy(line);
}

std::vector<TypedLine> placeTypedLines(const QString &text, ConfigSyntax syntax)
{
    const std::vector<config::SourceLine> lines = config::sourceLines(text);
    Placer placer(syntax);
    std::vector<TypedLine> placed;
    for (size_t i = 0; i < lines.size(); ++i) {
        placed.push_back(placer.place(lines[i], i + 1 < lines.size() ? &lines[i + 1] : nullptr));
        TypedLine &typed = placed.back();
        const bool isConfig = typed.role == TypedLine::Role::Statement || typed.role == TypedLine::Role::Opener;
        if (syntax != ConfigSyntax::Ios || !isConfig)
            continue;
        const QStringList context = typed.context;
        if (const auto block = config::freeTextAt(lines, i, context.value(context.size() - 1))) {
            placer.returnTo(context);
            for (; i < block->last; ++i)
                placed.push_back({lines[i + 1].text, lines[i + 1].text, TypedLine::Role::Statement,
                                  context + QStringList{block->node.line}});
        }
    }
    return placed;
}

QStringList printedContext(const TypedLine &typed, ConfigSyntax syntax)
{
    static const Mode family{nothing, familyStatements};
    const bool isUnderBgp =
        syntax == ConfigSyntax::Frr && typed.context.size() == 1 && typed.context.front().startsWith(u"router bgp");
    return isUnderBgp && family.takes(typed.line) ? typed.context + QStringList{"address-family ipv4 unicast"}
                                                  : typed.context;
}

bool abbreviates(const QString &typed, const QString &printed)
{
    static const QStringList beforeKeyword{"ip", "ipv6", "bgp", "ospf", "router", "match", "set", "switchport", "no"};
    if (typed.left(1) != printed.left(1) || typed.count(' ') != printed.count(' '))
        return false;
    const QStringList brief = typed.split(' ');
    const QStringList full = printed.split(' ');
    for (qsizetype i = 0; i < full.size(); ++i) {
        // Anywhere else a word may be a name, and `in` is not short for `internal`.
        const bool isKeyword = i == 0 || beforeKeyword.contains(full[i - 1]) || (i == 2 && full[0] == u"neighbor");
        const bool isInterface = i > 0 && full[i - 1] == u"interface";
        if (isKeyword || isInterface ? !wordAbbreviates(brief[i], full[i], isInterface) : brief[i] != full[i])
            return false;
    }
    return true;
}

} // namespace labgate
