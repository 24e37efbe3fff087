#include "PolicyRules.h"

#include "config/Settings.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace labgate::config {
namespace {

/// Beyond this many comparisons of rules, the answer is left in doubt.
constexpr size_t mostComparisons = 4'000'000;

/// After such a line, the entry does not have the last word.
bool goesOn(const QString &action)
{
    return action.startsWith(u"on-match ") || action.startsWith(u"call ") || action.startsWith(u"continue");
}

PolicyRule clauseOf(const ConfigNode &node, bool keepsNumber)
{
    PolicyRule rule{.permits = node.line.section(' ', 2, 2) != u"deny"};
    QStringList conditions(keepsNumber ? 1 : 0, node.line.section(' ', 3));
    for (const ConfigNode &child : node.children) {
        if (!child.line.startsWith(u"description "))
            (child.line.startsWith(u"match ") ? conditions : rule.actions) << child.line;
    }
    conditions.sort();
    rule.actions.sort();
    rule.condition = conditions.join('\n');
    return rule;
}

void addEntry(const QString &line, const QString &list, PolicyRules &rules)
{
    static const QRegularExpression entry(R"(\A(?:(?!remark |description )\S+ )*?(permit|deny) (.*))");
    const QRegularExpressionMatch match = entry.match(line);
    if (!match.hasMatch())
        return;
    PolicyRule rule{.permits = match.capturedView(1) == u"permit", .condition = match.captured(2)};
    if (list.contains(u" prefix-list "))
        rule.range = PrefixRange::of(list, rule.condition);
    rules.push_back(std::move(rule));
}

bool mayOverlap(const PolicyRule &one, const PolicyRule &other)
{
    return !one.range || !other.range || one.range->overlaps(*other.range);
}

QString keyOf(const PolicyRule &rule)
{
    return (rule.permits ? '+' : '-') + rule.condition;
}

QHash<QString, size_t> positionsIn(const PolicyRules &rules)
{
    QHash<QString, size_t> positions;
    for (size_t i = rules.size(); i-- > 0;)
        positions[keyOf(rules[i])] = i;
    return positions;
}

/// One of the two versions, as seen from the state in between.
class Version
{
public:
    Version(const PolicyRules &rules, const PolicyRules &now) : m_rules(rules), m_positions(positionsIn(rules))
    {
        const QHash<QString, size_t> present = positionsIn(now);
        size_t latest = 0;
        for (size_t i = 0; i < rules.size(); ++i) {
            const size_t position = present.value(keyOf(rules[i]), now.size());
            if (position == now.size())
                m_missing.push_back(i);
            else
                m_isInOrder &= std::exchange(latest, position) <= position;
        }
    }

    const PolicyRule *find(const PolicyRule &rule) const
    {
        const auto found = m_positions.find(keyOf(rule));
        return found == m_positions.end() ? nullptr : &m_rules[*found];
    }

    /// Whether this version gives the same verdict to all that reaches the rule in the state in between.
    bool agreesWith(const PolicyRule &rule) const
    {
        const PolicyRule *own = find(rule);
        return own && m_isInOrder && std::ranges::none_of(m_missing, [&](size_t i) {
                   const PolicyRule &earlier = m_rules[i];
                   return &earlier < own && (earlier.permits != own->permits || earlier.actions != own->actions) &&
                          mayOverlap(earlier, *own);
               });
    }

    /// Whether something that this rule matches may be permitted here by a rule that is missing.
    bool missesPermitFor(const PolicyRule &rule) const
    {
        return std::ranges::any_of(m_missing,
                                   [&](size_t i) { return m_rules[i].permits && mayOverlap(m_rules[i], rule); });
    }

    const std::vector<size_t> &missing() const { return m_missing; }
    bool isInOrder() const { return m_isInOrder; }

private:
    const PolicyRules &m_rules;
    QHash<QString, size_t> m_positions;
    std::vector<size_t> m_missing;
    bool m_isInOrder = true;
};

/// An entry that both versions have may get its new actions one by one, but lacks none that both set.
bool hasWholeActions(const PolicyRule &now, const PolicyRule *old, const PolicyRule *fresh)
{
    if (!old || !fresh)
        return (old && old->actions == now.actions) || (fresh && fresh->actions == now.actions);
    const auto keysOf = [](const PolicyRule &rule) {
        QSet<QString> keys;
        for (const QString &line : rule.actions)
            keys << settingOf(ConfigSyntax::Frr, "route-map", line).key;
        return keys;
    };
    const auto isKnown = [&](const QString &line) {
        return old->actions.contains(line) || fresh->actions.contains(line);
    };
    return std::ranges::all_of(now.actions, isKnown) && keysOf(now).contains(keysOf(*old) & keysOf(*fresh));
}

/// Where a route passes several entries, it may gather the actions of both versions, and be judged by them.
bool passesSeveralEntries(const PolicyRules &rules)
{
    return std::ranges::any_of(rules, [](const PolicyRule &rule) { return std::ranges::any_of(rule.actions, goesOn); });
}

Reach opposite(Reach reach)
{
    return reach == Reach::Mixed ? reach : reach == Reach::Widens ? Reach::Narrows : Reach::Widens;
}

Reach reachOf(const PolicyRules &old, const PolicyRules &fresh)
{
    const Version gone(old, fresh);
    const Version added(fresh, old);
    auto widens = mapped<QSet<bool>>(gone.missing(), [&](const size_t i) { return !old[i].permits; });
    for (const size_t i : added.missing())
        widens << fresh[i].permits;
    if (old.empty() || fresh.empty() || widens.size() != 1 || !gone.isInOrder())
        return Reach::Mixed;
    return widens.contains(true) ? Reach::Widens : Reach::Narrows;
}

} // namespace

PolicyRules rulesOf(const ConfigNodes &definition)
{
    const QString policy = policyDefinedBy(definition.value(0).line);
    const bool jumps = isRouteMap(policy) && std::ranges::any_of(definition, [](const ConfigNode &node) {
                           return std::ranges::any_of(node.children, [](const ConfigNode &child) {
                               return child.line.startsWith(u"on-match goto ") || child.line.startsWith(u"continue ");
                           });
                       });
    PolicyRules rules;
    for (const ConfigNode &node : definition) {
        if (isRouteMap(policy)) {
            rules.push_back(clauseOf(node, jumps));
            continue;
        }
        for (const ConfigNode &entry : node.children.isEmpty() ? ConfigNodes{node} : node.children)
            addEntry(entry.line, policy, rules);
    }
    // A list that exists and has no entry lets everything pass.
    if (rules.empty() && !definition.isEmpty())
        rules.push_back({.permits = true});
    return rules;
}

bool liesBetween(const PolicyRules &now, const PolicyRules &old, const PolicyRules &fresh)
{
    if (now == old || now == fresh)
        return true;
    // What an undefined policy decides depends on the platform and on its use.
    if (now.empty() || old.empty() || fresh.empty() ||
        std::ranges::any_of(std::array{&now, &old, &fresh}, [](auto *rules) { return passesSeveralEntries(*rules); }))
        return false;
    const Version before(old, now);
    const Version after(fresh, now);
    if ((before.missing().size() + after.missing().size()) * (now.size() + old.size()) > mostComparisons)
        return false;
    const auto isFounded = [&](const PolicyRule &rule) {
        return (before.agreesWith(rule) || after.agreesWith(rule)) &&
               hasWholeActions(rule, before.find(rule), after.find(rule));
    };
    const auto isLost = [&](size_t i) { return old[i].permits && after.missesPermitFor(old[i]); };
    return std::ranges::all_of(now, isFounded) && std::ranges::none_of(before.missing(), isLost);
}

Reach reachOfEdit(const QString &list, const RoutingPolicy &from, const RoutingPolicy &to)
{
    if (isRouteMap(list))
        return Reach::Mixed;
    const Reach own = reachOf(rulesOf(from.definitions.value(list)), rulesOf(to.definitions.value(list)));
    QSet<Reach> reaches;
    for (const auto &[point, filters] : to.ownFilters) {
        for (const Filter &filter : filters) {
            if (filter.policies.contains(list))
                reaches << own;
        }
    }
    for (const auto &[policy, clauses] : to.definitions.asKeyValueRange()) {
        if (!to.usedBy(policy).contains(list))
            continue;
        const bool isPlain = !passesSeveralEntries(rulesOf(clauses));
        for (const ConfigNode &clause : clauses) {
            for (const ConfigNode &child : clause.children) {
                if (!policiesUsedBy({clause.line}, child.line).contains(list))
                    continue;
                reaches << (!isPlain || !child.line.startsWith(u"match ") ? Reach::Mixed
                            : clauseOf(clause, false).permits             ? own
                                                                          : opposite(own));
            }
        }
    }
    return reaches.size() == 1 ? *reaches.begin() : Reach::Mixed;
}

PolicyRules Meanings::rules(const QString &policy)
{
    Renaming digests;
    for (const QString &used : m_config.usedBy(policy))
        digests[used] = of(used);
    ConfigNodes definition = m_config.definitions.value(policy);
    for (ConfigNode &node : definition)
        node = renamed(node, digests);
    return rulesOf(definition);
}

QString Meanings::of(const QString &policy)
{
    if (const auto known = m_digests.constFind(policy); known != m_digests.cend())
        return *known;
    // This ends the descent for a route map that calls itself.
    m_digests[policy] = nameOfPolicy(policy);
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const PolicyRule &rule : rules(policy))
        digest.addData(QString(keyOf(rule) + '\t' + rule.actions.join('\n') + '\r').toUtf8());
    return m_digests[policy] = QString::fromLatin1(digest.result().toHex());
}

QString Meanings::of(const Filter &filter)
{
    QString digests;
    for (const QString &policy : filter.policies)
        digests += of(policy);
    return digests;
}

} // namespace labgate::config
