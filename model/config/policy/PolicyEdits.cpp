#include "PolicyEdits.h"

#include "PolicyRules.h"
#include "config/commands/Pairing.h"
#include "config/prediction/Prediction.h"

#include <ranges>

namespace labgate::config {
namespace {

/// A longer edit that is not plainly safe goes by way of a copy, without being tried line by line.
constexpr size_t mostCommandsTried = 60;

ConfigCommands commandsFor(ConfigSyntax syntax, const ConfigNodes &old, const ConfigNodes &fresh)
{
    return stagedCommands({syntax, old}, {syntax, fresh}).all();
}

/// New entries that are added from the top, and old ones that are then removed from the bottom, leave each route with
/// its old or its new first match.
bool onlyAddsAndRemoves(ConfigSyntax syntax, const ConfigNodes &old, const ConfigNodes &fresh)
{
    const ConfigNode before = rootOf({syntax, old});
    const ConfigNode after = rootOf({syntax, fresh});
    QSet<QString> contents;
    for (const Pairing &pairing : pairSettings(syntax, before, after)) {
        const QString &content = pairing.setting.content;
        if ((pairing.from && pairing.to) || content.isEmpty() || contents.contains(content))
            return false;
        contents << content;
    }
    return true;
}

bool canBeEditedInUse(ConfigSyntax syntax, const ConfigNodes &old, const ConfigNodes &fresh)
{
    if (!old.isEmpty() && !fresh.isEmpty() && onlyAddsAndRemoves(syntax, old, fresh))
        return true;
    const ConfigCommands commands = commandsFor(syntax, old, fresh);
    if (commands.size() > mostCommandsTried)
        return false;
    const PolicyRules before = rulesOf(old);
    const PolicyRules after = rulesOf(fresh);
    // A list without printed numbers is known by those that the earlier commands gave it, so they are all typed again.
    for (auto end = commands.begin() + 1; end < commands.end(); ++end) {
        const RoutingPolicy now(predictedConfig({syntax, old}, scriptOf({commands.begin(), end})));
        if (!liesBetween(rulesOf(now.definitions.isEmpty() ? ConfigNodes() : now.definitions.first()), before, after))
            return false;
    }
    return true;
}

/// Policies come after those that they use.
QStringList leavesFirst(const QSet<QString> &policies, const RoutingPolicy &config)
{
    std::vector<std::tuple<qsizetype, bool, QString>> ranked;
    for (const QString &policy : policies)
        ranked.emplace_back(config.reachedFrom(QStringList{policy}).size(), isRouteMap(policy), policy);
    std::ranges::sort(ranked);
    return mapped(ranked, [&](const auto &one) { return std::get<QString>(one); });
}

/// The changed policies that one filter point depends on.
struct Dependence {
    QSet<QString> old;
    QSet<QString> fresh;
    /// The point names the same policies in both versions.
    bool keepsFilters = false;
    Filters filters;

    QSet<QString> inUse() const { return old & fresh; }
};

class Scheduler
{
public:
    Scheduler(const RoutingPolicy &from, const RoutingPolicy &to, const QSet<QString> &changed)
        : m_from(from), m_to(to), m_syntax(to.body.syntax), m_changed(changed)
    {
        for (const FilterPoint &point : filterPointsOf(from, to)) {
            const Filters old = from.filtersAt(point);
            const Filters fresh = to.filtersAt(point);
            const QSet<QString> reached = to.reachedFrom(fresh);
            m_used += reached;
            m_points.push_back({from.reachedFrom(old) & changed, reached & changed, old == fresh, fresh});
        }
        chooseDetours();
    }

    void schedule(PolicyEdits &edits)
    {
        const QSet<QString> swapped = swappedInPlace();
        for (const QString &policy : std::as_const(m_used)) {
            if (swapped.contains(policy) || m_to.reachedFrom(QStringList{policy}).intersects(m_detoured - swapped))
                edits.copies[policy] = freeNameFor(policy);
        }
        QSet<QString> late;
        for (const QString &policy : m_changed) {
            if (m_detoured.contains(policy) || (!m_mustBeEarly.contains(policy) && isBetterLate(policy)))
                late << policy;
        }
        QStringList early = leavesFirst(m_changed - late, m_to);
        // What narrows one filter comes before what may widen another.
        std::ranges::stable_partition(
            early, [&](const QString &policy) { return reachOf(policy) == Reach::Narrows || losesAPermit(policy); });
        for (const QString &policy : std::as_const(early))
            append(edits.early, editOf(policy));
        addCopies(edits);
        QStringList last = leavesFirst(late, m_from);
        for (const QString &policy : last | std::views::reverse)
            append(edits.late, editOf(policy));
        addSwaps(swapped, edits);
    }

private:
    void chooseDetours()
    {
        QSet<QString> inUse;
        for (const Dependence &point : m_points) {
            m_mustBeEarly += point.fresh - point.old;
            m_mustBeLate += point.old - point.fresh;
            inUse += point.inUse();
            if (!point.keepsFilters || !actTogether(point.inUse()))
                m_detoured += point.inUse();
        }
        m_detoured += m_mustBeEarly & m_mustBeLate;
        for (const QString &policy : inUse - m_detoured) {
            if (!canBeEditedInUse(m_syntax, m_from.definitions.value(policy), m_to.definitions.value(policy)))
                m_detoured << policy;
        }
        // A point that is sent to copies changes at that one moment, so nothing may be edited under it before.
        for (qsizetype known = -1; known != m_detoured.size();) {
            known = m_detoured.size();
            for (const Dependence &point : m_points)
                m_detoured += point.fresh.intersects(m_detoured) ? point.inUse() : QSet<QString>();
        }
        // On IOS the range of a list's number is its type, and no number can be known as a temporary one.
        m_detoured.removeIf([&](const QString &policy) {
            return m_syntax == ConfigSyntax::Ios && !isRouteMap(policy) && nameOfPolicy(policy).toInt() > 0;
        });
    }

    /// Edits that all widen, or all narrow, leave what passes between the two versions in any order.
    bool actTogether(const QSet<QString> &policies)
    {
        QSet<Reach> reaches;
        for (const QString &policy : policies.size() > 1 ? policies : QSet<QString>())
            reaches << reachOf(policy);
        return reaches.size() <= 1 && !reaches.contains(Reach::Mixed);
    }

    Reach reachOf(const QString &policy)
    {
        if (!m_reaches.contains(policy))
            m_reaches[policy] = m_used.contains(policy) ? reachOfEdit(policy, m_from, m_to) : Reach::Mixed;
        return m_reaches[policy];
    }

    /// Such a route map may still let out a path that another edit makes the best one. It can go first only if it
    /// relies on no other edit.
    bool losesAPermit(const QString &policy) const
    {
        const auto permits = [&](const RoutingPolicy &version) {
            return std::ranges::count(rulesOf(version.definitions.value(policy)), true, &PolicyRule::permits);
        };
        return isRouteMap(policy) && m_to.definitions.contains(policy) && permits(m_to) < permits(m_from) &&
               (m_to.reachedFrom(QStringList{policy}) & m_changed).size() == 1;
    }

    bool isBetterLate(const QString &policy)
    {
        return m_mustBeLate.contains(policy) || !m_to.definitions.contains(policy) || reachOf(policy) == Reach::Widens;
    }

    /// FRR replaces a `match` line in one go. So a list needs no copy of its route map if each route meets it once.
    QSet<QString> swappedInPlace() const
    {
        QSet<QString> lists = m_syntax == ConfigSyntax::Frr ? m_detoured : QSet<QString>();
        lists.removeIf(isRouteMap);
        for (const Dependence &point : m_points) {
            QStringList mentions;
            for (const Filter &filter : point.fresh.intersects(lists) ? point.filters : Filters())
                mentions += filter.policies;
            for (const QString &policy : m_to.reachedFrom(mentions))
                mentions += m_to.usedBy(policy);
            lists.removeIf([&](const QString &list) {
                return point.fresh.contains(list) &&
                       (!point.keepsFilters || (point.old + point.fresh).size() > 1 || mentions.count(list) > 1);
            });
        }
        return lists;
    }

    QString freeNameFor(const QString &policy) const
    {
        QString copy = policy + temporaryMark;
        for (int i = 2; m_from.definitions.contains(copy) || m_to.definitions.contains(copy); ++i)
            copy = policy + temporaryMark + QString::number(i);
        return nameOfPolicy(copy);
    }

    ConfigCommands editOf(const QString &policy) const
    {
        return commandsFor(m_syntax, m_from.definitions.value(policy), m_to.definitions.value(policy));
    }

    void addCopies(PolicyEdits &edits) const
    {
        for (const QString &policy : leavesFirst({edits.copies.keyBegin(), edits.copies.keyEnd()}, m_to)) {
            ConfigNodes copy = m_to.definitions.value(policy);
            if (copy.isEmpty())
                continue;
            for (ConfigNode &node : copy)
                node = renamed(node, edits.copies);
            append(edits.early, commandsFor(m_syntax, {}, copy));
            const QString &line = copy.front().line;
            const QString &name = edits.copies[policy];
            edits.cleanUp.insert(edits.cleanUp.begin(), {{}, negated(line.left(line.indexOf(name) + name.size()))});
        }
    }

    void addSwaps(const QSet<QString> &lists, PolicyEdits &edits) const
    {
        for (const QString &policy : leavesFirst(lists.isEmpty() ? lists : m_used, m_to)) {
            if (!isRouteMap(policy) || edits.copies.contains(policy))
                continue;
            for (const ConfigNode &clause : m_to.definitions.value(policy)) {
                for (const ConfigNode &line : clause.children) {
                    if (const ConfigNode swap = renamed(line, edits.copies, {clause.line}); swap != line) {
                        edits.early.push_back({{clause.line}, swap.line});
                        edits.late.push_back({{clause.line}, line.line});
                    }
                }
            }
        }
    }

    const RoutingPolicy &m_from;
    const RoutingPolicy &m_to;
    ConfigSyntax m_syntax;
    const QSet<QString> &m_changed;
    std::vector<Dependence> m_points;
    /// All that the new version puts to use.
    QSet<QString> m_used;
    QSet<QString> m_mustBeEarly;
    QSet<QString> m_mustBeLate;
    QSet<QString> m_detoured;
    QHash<QString, Reach> m_reaches;
};

} // namespace

PolicyEdits::PolicyEdits(const RoutingPolicy &from, const RoutingPolicy &to)
{
    const ConfigSyntax syntax = to.body.syntax;
    for (const QString &policy : QSet(from.definitions.keyBegin(), from.definitions.keyEnd()) +
                                     QSet(to.definitions.keyBegin(), to.definitions.keyEnd())) {
        if (!holdSame(syntax, rootOf({syntax, from.definitions.value(policy)}),
                      rootOf({syntax, to.definitions.value(policy)})))
            changed << policy;
    }
    Scheduler(from, to, changed).schedule(*this);
}

} // namespace labgate::config
