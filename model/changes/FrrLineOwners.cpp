#include "FrrLineOwners.h"

#include <QRegularExpression>

namespace labgate {

QStringList frrOwnersOf(ConfigLine line)
{
    // A lab starts bgpd always, and other daemons in case of doubt, so daemonsOf() does not settle these lines.
    static const std::vector<std::pair<QRegularExpression, QStringList>> exceptions{
        {QRegularExpression(R"(\A(router bgp?|bgp|rpki|dump bgp|debug (bgp|rpki))\b)"), {"bgpd"}},
        {QRegularExpression(R"(\A(set|match) (as-path|\S*community|\S*comm-list|local-preference|origin|weight)"
                            R"(|aggregator|atomic-aggregate|originator-id|peer|evpn|rpki|label-index|aigp-metric)\b)"),
         {"bgpd"}},
        {QRegularExpression(R"(\Aset metric-type\b)"), {"ospfd", "ospf6d"}},
        {QRegularExpression(R"(\A(set metric|ip multicast rpf-lookup-mode|description)\b)"), {}},
        {QRegularExpression(R"(\Akey chain\b)"), {"ripd", "eigrpd", "ospf6d", "mgmtd"}},
        {QRegularExpression(R"(\Anexthop-group\b)"), {"pbrd", "sharpd"}},
        {QRegularExpression(R"(\Aip mroute \S+/)"), {"staticd"}},
        {QRegularExpression(R"(\Aip mroute\b)"), {"pimd"}},
        {QRegularExpression(R"(\A(bfd\z|debug bfd\b))"), {"bfdd"}},
    };
    static const QRegularExpression instance(R"(\Arouter ospf (\d+)\b)");

    if (line.words.size() > 1 && line.words.front() == u"no")
        line.words.removeFirst();
    const QString text = line.words.join(' ');
    if (const auto match = instance.match(text); match.hasMatch())
        return {"ospfd-" + match.captured(1)};
    for (const auto &[pattern, daemons] : exceptions) {
        if (text.contains(pattern))
            return daemons;
    }
    // A line that only asks for BFD is kept by the daemon that asks.
    QStringList daemons = daemonsOf(line);
    daemons.removeAll("bfdd");
    return daemons;
}

} // namespace labgate
