#include "Gaps.h"

#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "review/snapshot/NodeState.h"
#include "review/snapshot/RouterView.h"

#include <QRegularExpression>

namespace labgate::review {
namespace {

/// The elements of a firewall's sets and maps, by table and name: "inet filter @admins".
using Sets = QHash<QString, QStringList>;

QString tableOf(const FactKey &key)
{
    return key.subject.section(' ', 1, 2);
}

bool isChain(const FactKey &key)
{
    return key.subject.startsWith("chain ");
}

QStringList rulesIn(const Fact &fact)
{
    return fact.values[attribute::rules].split('\n', Qt::SkipEmptyParts);
}

Sets setsOf(const RouterView &firewall)
{
    Sets sets;
    for (const auto &[key, fact] : firewall.facts(Area::Firewall)) {
        const QString body = rulesIn(fact).join(' ');
        if (!isChain(key) && !body.contains("dynamic"))
            sets[tableOf(key) + " @" + key.subject.section(' ', 3)] =
                body.section("elements = { ", 1).section(" }", 0, 0).split(", ", Qt::SkipEmptyParts);
    }
    return sets;
}

/// The rule once for each choice of one element from each of its sets.
QStringList casesOf(const QString &rule, const QString &table, const Sets &sets)
{
    constexpr qsizetype mostCases = 100'000;
    static const QRegularExpression set(R"("[^"]*"(*SKIP)(*FAIL)|\{ ([^{}]*) \}|@[\w./-]+)");
    QStringList cases{QString()};
    qsizetype done = 0;
    for (const auto &match : set.globalMatch(rule)) {
        const QString name = table + ' ' + match.captured();
        const QStringList elements = match.hasCaptured(1) ? match.captured(1).split(", ") : sets[name];
        if ((!match.hasCaptured(1) && !sets.contains(name)) || cases.size() * elements.size() > mostCases)
            continue;
        const QString between = rule.mid(done, match.capturedStart() - done);
        for (const QString &head : std::exchange(cases, {})) {
            for (const QString &element : elements)
                cases << head + between + "{ " + element + " }";
        }
        done = match.capturedEnd();
    }
    for (QString &one : cases)
        one += rule.mid(done);
    return cases;
}

QString withoutBraces(QString rule)
{
    return rule.remove("{ ").remove(" }");
}

/// What a packet must match to meet the case. An element that is excepted is met by a packet that has it.
QString matchesOf(QString rule)
{
    static const QRegularExpression action(
        R"((?:"[^"]*"|\{[^}]*\}|\b(?:type|status) \S+)(*SKIP)(*FAIL)|(?<!\S)(?:accept|drop|reject|jump|goto|return|)"
        R"(continue|log|limit|quota|counter|masquerade|snat|dnat|redirect|tproxy|synproxy|queue|notrack|dup|fwd|flow|)"
        R"(meter|add|update|delete)(?!\S).*)");
    static const QRegularExpression lookup(R"((?:vmap|!=) \{ (.*?)(?: : [^}]*)? \})");
    return rule.remove(action).replace(lookup, "{ \\1 }");
}

/// Tests of the sender, so that what routers and kernels send when they like is never counted.
QStringList probeTests(const Snapshot &state, const QString &table, const QString &matches)
{
    static const std::array<QRegularExpression, 2> ofFamily{
        QRegularExpression(R"((?<!\S)(?:ip|icmp|igmp|nfproto ipv4) )"),
        QRegularExpression(R"((?<!\S)(?:ip6|icmpv6|nfproto ipv6) )")};
    std::array<QStringList, 2> ends;
    for (auto next = state.facts.begin(); next != state.facts.end() && next->first.area == Area::Reachability; ++next) {
        for (const auto &[source, target] : next->second.probes)
            ends[target.contains(':')] << target;
    }
    QStringList tests;
    for (const bool isIpv6 : {false, true}) {
        if (!ends[isIpv6].isEmpty() && !QString(table + ' ' + matches).contains(ofFamily[!isIpv6]))
            tests << (isIpv6 ? QString("ip6 hoplimit != 255 ip6") : QString("ip")) + " saddr { " +
                         sortedList(ends[isIpv6]) + " } ";
    }
    return tests;
}

/// Adds the firewall's new cases to `cases`. Returns a transaction that puts a counter in front of each, whose comment
/// is the case's position.
QString countingScript(const Snapshot &state, const Snapshot &other, const QString &node, std::vector<UnmetRule> &cases)
{
    constexpr size_t mostCounters = 1000;
    const RouterView firewall(state, node);
    const Sets sets = setsOf(firewall);
    const Sets otherSets = setsOf(RouterView(other, node));
    QStringList script;
    for (const auto &[key, fact] : firewall.facts(Area::Firewall)) {
        if (!isChain(key))
            continue;
        QSet<QString> known;
        for (const QString &rule : other.find(key) ? rulesIn(*other.find(key)) : QStringList()) {
            for (const QString &one : casesOf(rule, tableOf(key), otherSets))
                known << withoutBraces(one);
        }
        // The line that holds the chain's policy is met by a packet that reaches the end.
        QStringList rules = rulesIn(fact);
        if (rules.value(0).startsWith("type "))
            rules << rules.takeFirst();
        const QString add = "add rule " + key.subject.section(' ', 1) + ' ';
        const size_t earlier = cases.size();
        QStringList lines{"flush " + key.subject};
        for (const QString &rule : rules) {
            const bool isPolicy = rule.startsWith("type ");
            for (const QString &one : casesOf(rule, tableOf(key), sets)) {
                if (known.contains(withoutBraces(one)))
                    continue;
                const QString matches = isPolicy ? QString() : matchesOf(one);
                for (const QString &test :
                     cases.size() < mostCounters ? probeTests(state, tableOf(key), matches) : QStringList())
                    lines << add + test + matches + QString(" counter comment \"case %1\"").arg(cases.size());
                cases.push_back({node, key.subject, withoutBraces(one)});
            }
            if (!isPolicy)
                lines << add + rule;
        }
        if (cases.size() > earlier)
            script += lines;
    }
    return script.join('\n');
}

} // namespace

std::vector<UnmetRule> unmetRules(const ObservedVersion &version, const Snapshot &other, const QStringList &firewalls,
                                  const TrafficPlan &plan, const RunContext &context)
{
    static const QRegularExpression met(R"re(counter packets [1-9]\d* bytes \d+ comment "case (\d+)")re");
    std::vector<UnmetRule> cases;
    QStringList counting;
    for (const QString &node : firewalls) {
        const QString script = countingScript(version.state, other, node, cases);
        if (!script.isEmpty() && version.lab && sendConfig(*version.lab, node, script + '\n', context))
            counting << node;
    }
    if (counting.isEmpty() || !probeTraffic(*version.lab, plan, version.state, version.state.facts, context))
        return cases;
    for (const QString &node : counting) {
        const auto listing = NodeReader(**version.lab->node(node), context).text("nft list ruleset");
        for (const auto &match : met.globalMatch(listing ? QString::fromUtf8(*listing) : QString()))
            cases.at(match.captured(1).toULong()).rule.clear();
    }
    std::erase_if(cases, [](const UnmetRule &one) { return one.rule.isEmpty(); });
    return cases;
}

} // namespace labgate::review
