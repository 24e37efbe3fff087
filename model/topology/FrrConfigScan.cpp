#include "FrrConfigScan.h"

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

/// FRR accepts any unambiguous abbreviation of a keyword.
bool opensWith(const QStringList &words, const QStringList &opening)
{
    return words.size() >= opening.size() &&
           std::equal(opening.begin(), opening.end(), words.begin(),
                      [](const QString &keyword, const QString &word) { return keyword.startsWith(word); });
}

std::vector<QStringList> wordsOfLines(const QString &config)
{
    std::vector<QStringList> lines;
    for (const QString &line : config.split('\n')) {
        const QStringList words = line.simplified().split(' ', Qt::SkipEmptyParts);
        if (!words.isEmpty() && !words.front().startsWith('!') && !words.front().startsWith('#'))
            lines.push_back(words);
    }
    return lines;
}

} // namespace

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

QStringList daemonsNeededBy(const QString &config)
{
    static const auto openings = [] {
        std::vector<std::pair<QStringList, QString>> all;
        for (const DaemonSigns &signs : daemonSigns()) {
            for (const QString &opening : signs.openings)
                all.emplace_back(opening.split(' '), signs.daemon);
        }
        return all;
    }();

    QSet<QString> needed{"zebra", "bgpd"};
    for (const QStringList &words : wordsOfLines(config)) {
        QSet<QString> spelledOut;
        QSet<QString> abbreviated;
        for (const auto &[opening, daemon] : openings) {
            if (opensWith(words, opening))
                (words[opening.size() - 1] == opening.back() ? spelledOut : abbreviated) << daemon;
        }
        // "router ospf" is also short for "router ospf6", but a whole keyword wins.
        needed += spelledOut.isEmpty() ? abbreviated : spelledOut;
        if (words.contains("bfd") && words.front() != u"no" && !words.contains("description"))
            needed << "bfdd";
    }
    QStringList ordered = frrDaemons();
    ordered.removeIf([&](const QString &daemon) { return !needed.contains(daemon); });
    return ordered;
}

std::vector<std::pair<QString, IpPrefix>> configuredAddresses(const QString &config)
{
    std::vector<std::pair<QString, IpPrefix>> addresses;
    QString interface;
    for (const QStringList &words : wordsOfLines(config)) {
        if (words.size() >= 2 && opensWith(words, {"interface"})) {
            interface = words[1];
        } else if (words.size() >= 3 && opensWith(words, {"ipv6", "address"})) {
            if (const auto address = IpPrefix::parse(words[2]))
                addresses.emplace_back(interface, *address);
        }
    }
    return addresses;
}

} // namespace labgate
