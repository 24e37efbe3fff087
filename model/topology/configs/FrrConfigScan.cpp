#include "FrrConfigScan.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace labgate {
namespace {

struct DaemonSigns {
    QString daemon;
    /// How lines that belong to the daemon begin.
    QStringList openings;
};

const std::vector<DaemonSigns> &daemonSigns()
{
    static const std::vector<DaemonSigns> signs{
        {"staticd", {"ip route", "ipv6 route", "ip mroute", "debug static"}},
        {"bfdd", {"bfd", "debug bfd"}},
        {"ospfd", {"router ospf", "ip ospf", "ospf", "debug ospf", "set metric-type"}},
        {"ospf6d", {"router ospf6", "ipv6 ospf6", "debug ospf6", "set forwarding-address"}},
        {"isisd", {"router isis", "ip router isis", "ipv6 router isis", "isis", "debug isis"}},
        {"fabricd", {"router openfabric", "ip router openfabric", "ipv6 router openfabric", "openfabric"}},
        {"ripd", {"router rip", "ip rip", "key chain", "debug rip"}},
        {"ripngd", {"router ripng", "ipv6 ripng", "debug ripng"}},
        {"babeld", {"router babel", "babel", "debug babel"}},
        {"eigrpd", {"router eigrp", "ip hello-interval", "ip hold-time", "debug eigrp"}},
        {"ldpd", {"mpls ldp", "l2vpn", "debug mpls"}},
        {"pimd",
         {"router pim", "ip pim", "ip igmp", "ip msdp", "ip mroute", "ip multicast", "ip ssmpingd", "debug pim"}},
        {"pim6d", {"router pim6", "ipv6 pim", "ipv6 mld", "ipv6 mroute"}},
        {"nhrpd", {"nhrp", "ip nhrp", "ipv6 nhrp", "tunnel protection", "tunnel source"}},
        {"vrrpd", {"vrrp", "debug vrrp"}},
        {"pbrd", {"pbr-map", "pbr-policy", "pbr table", "nexthop-group"}},
        {"pathd", {"traffic-eng", "debug pathd"}},
    };
    return signs;
}

bool opensBlock(const ConfigLine &line)
{
    static const QSet<QString> openers{"interface", "router",        "route-map", "vrf",  "line",           "rpki",
                                       "pbr-map",   "nexthop-group", "l2vpn",     "mpls", "segment-routing"};
    const QString &first = line.words.front();
    const bool isShortInterface = first.size() > 2 && line.opensWith({"interface"});
    return isShortInterface || (openers.contains(first) && (first != u"mpls" || line.words.value(1) == u"ldp")) ||
           line.words == QStringList{"bfd"} || line.words.mid(0, 2) == QStringList{"key", "chain"};
}

bool isExit(const ConfigLine &line)
{
    return line.words.front() == u"exit" || line.words.front() == u"exit-vrf";
}

/// Whether a line that is not indented still belongs to the block before it.
bool continuesBlock(const ConfigLine &opener, const ConfigLine &line, bool blockIsIndented)
{
    static const QRegularExpression ofRouter(R"(\A(?:(?:exit-)?address-family|neighbor|network|redistribute)\b)");
    static const QRegularExpression global(
        R"(\A(?:(?:ip|ipv6) (?:prefix-list|access-list|forwarding|protocol|nht)|access-list|log|hostname|end|agentx)"
        R"(|service|frr|debug|password|enable|bgp (?:as-path|\S*community-list))(?: |\z))");
    const QString text = line.words.mid(0, 2).join(' ');
    if (blockIsIndented)
        return opener.words.front() == u"router" && text.contains(ofRouter);
    if (text == u"ip route" || text == u"ipv6 route")
        return opener.words.front() == u"vrf";
    return !opensBlock(line) && !isExit(line) && !text.contains(global);
}

} // namespace

bool ConfigLine::opensWith(const QStringList &keywords) const
{
    return words.size() >= keywords.size() &&
           std::equal(keywords.begin(), keywords.end(), words.begin(),
                      [](const QString &keyword, const QString &word) { return keyword.startsWith(word); });
}

QString ConfigLine::after(const QString &keyword) const
{
    const qsizetype found = words.indexOf(keyword);
    return found < 0 ? QString() : words.value(found + 1);
}

std::vector<ConfigLine> configLines(const QString &config)
{
    std::vector<ConfigLine> lines;
    int number = 0;
    for (const QString &line : config.split('\n')) {
        ++number;
        const QStringList words = line.simplified().split(' ', Qt::SkipEmptyParts);
        if (!words.isEmpty() && !words.front().startsWith('!') && !words.front().startsWith('#'))
            lines.push_back({number, int(line.indexOf(words.front())), words});
    }
    return lines;
}

size_t blockEnd(const std::vector<ConfigLine> &lines, size_t position)
{
    const ConfigLine &first = lines[position];
    const bool opens = opensBlock(first) && (first.indent == 0 || lines.front().indent == first.indent);
    size_t end = position + 1;
    const bool isIndented = end < lines.size() && lines[end].indent > first.indent;
    while (end < lines.size() &&
           (lines[end].indent > first.indent || (opens && continuesBlock(first, lines[end], isIndented))))
        ++end;
    const bool isClosed = end < lines.size() && lines[end].indent == first.indent &&
                          (isExit(lines[end]) || (!opens && lines[end].words.front().startsWith("exit-")));
    if (isClosed && (opens || isIndented))
        return end + 1;
    // At the top level, a stray indent under a line that opens nothing does not make a block.
    return opens || first.indent > 0 ? end : position + 1;
}

const QStringList &frrDaemons()
{
    static const QStringList daemons = [] {
        QStringList names{"zebra", "bgpd"};
        for (const DaemonSigns &signs : daemonSigns())
            names << signs.daemon;
        return names;
    }();
    return daemons;
}

QStringList daemonsOf(const ConfigLine &line)
{
    static const auto openings = [] {
        std::vector<std::pair<QStringList, QString>> all;
        for (const DaemonSigns &signs : daemonSigns()) {
            for (const QString &opening : signs.openings)
                all.emplace_back(opening.split(' '), signs.daemon);
        }
        return all;
    }();

    const QStringList &words = line.words;
    QStringList spelledOut;
    QStringList abbreviated;
    for (const auto &[opening, daemon] : openings) {
        if (line.opensWith(opening))
            (words[opening.size() - 1] == opening.back() ? spelledOut : abbreviated) << daemon;
    }
    // "router ospf" is also short for "router ospf6", but a whole keyword wins.
    QStringList daemons = spelledOut.isEmpty() ? abbreviated : spelledOut;
    if (words.contains("bfd") && words.front() != u"no" && !words.contains("description"))
        daemons << "bfdd";
    return daemons;
}

QStringList daemonsNeededBy(const QString &config)
{
    QSet<QString> needed{"zebra", "bgpd"};
    for (const ConfigLine &line : configLines(config)) {
        for (const QString &daemon : daemonsOf(line))
            needed << daemon;
    }
    QStringList ordered = frrDaemons();
    ordered.removeIf([&](const QString &daemon) { return !needed.contains(daemon); });
    return ordered;
}

InterfaceAddresses configuredAddresses(const QString &config)
{
    InterfaceAddresses addresses;
    QString interface;
    for (const ConfigLine &line : configLines(config)) {
        if (line.words.size() >= 2 && line.opensWith({"interface"})) {
            interface = line.words[1];
        } else if (line.words.size() >= 3 && line.opensWith({"ipv6", "address"})) {
            if (const auto address = IpPrefix::parse(line.words[2]))
                addresses.emplace_back(interface, *address);
        }
    }
    return addresses;
}

bool RepeatedEntries::repeats(const ConfigLine &line)
{
    const bool removes = line.words.front() == u"no";
    if (line.words.value(removes ? 2 : 1) != u"prefix-list")
        return false;
    const QStringList words = line.words.mid(removes ? 1 : 0);
    const QString name = words[0] + ' ' + words.value(2);
    const bool isNumbered = words.value(3) == u"seq";
    const QString sequence = isNumbered ? words.value(4) : "line " + QString::number(line.number);
    const QString rule = words.mid(isNumbered ? 5 : 3).join(' ');
    List &list = m_lists[name];
    if (removes && words.size() == 3) {
        list = {};
    } else if (removes) {
        list.sequenceByRule.remove(list.ruleBySequence.take(isNumbered ? sequence : list.sequenceByRule.value(rule)));
    } else if (rule.startsWith("permit ") || rule.startsWith("deny ")) {
        if (list.sequenceByRule.value(rule, sequence) != sequence)
            return true;
        list.sequenceByRule.remove(list.ruleBySequence.value(sequence));
        list.sequenceByRule[rule] = sequence;
        list.ruleBySequence[sequence] = rule;
    }
    return false;
}

} // namespace labgate
