#include "Plan.h"
#include "core/Limits.h"
#include "core/Tr.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace labgate {
namespace {

using Routes = std::shared_ptr<const std::vector<GroupRoute>>;

constexpr size_t routeLimit = 256;

template <typename List>
List united(const List &a, const List &b)
{
    List both;
    std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
    return both;
}

void addRoute(std::vector<GroupRoute> &routes, GroupRoute route)
{
    const auto twin = std::ranges::find_if(routes, [&](const GroupRoute &other) {
        return other.tags == route.tags && std::ranges::is_permutation(other.targets, route.targets);
    });
    if (twin == routes.end())
        routes.push_back(std::move(route));
    else
        twin->groups = united(twin->groups, route.groups);
}

/// Builds one group's members. Tests that come the same way share their routes, which keeps the work linear.
class MemberList
{
public:
    MemberList(const PlanGroup &group, int index) : m_own{{index}, {}, group.tags}
    {
        m_own.tags.sort();
        if (!group.target.isEmpty())
            m_own.targets.push_back(group.target);
        m_direct = std::make_shared<std::vector<GroupRoute>>(1, m_own);
    }

    void addOwn(int test) { add(test, m_direct); }

    /// False if the test now has too many routes.
    bool inherit(const GroupMember &member)
    {
        Routes &extended = m_extended[member.routes];
        if (!extended) {
            std::vector<GroupRoute> routes;
            for (GroupRoute route : *member.routes) {
                route.groups = united(route.groups, m_own.groups);
                route.tags = united(route.tags, m_own.tags);
                if (!m_own.targets.empty() && std::ranges::count(route.targets, m_own.targets.front()) == 0)
                    route.targets.push_back(m_own.targets.front());
                addRoute(routes, std::move(route));
            }
            extended = std::make_shared<std::vector<GroupRoute>>(std::move(routes));
        }
        return add(member.test, extended)->size() <= routeLimit;
    }

    std::vector<GroupMember> members;

private:
    Routes add(int test, const Routes &routes)
    {
        const auto known = m_positions.constFind(test);
        if (known == m_positions.constEnd()) {
            m_positions.insert(test, members.size());
            members.push_back({test, routes});
            return routes;
        }
        Routes &earlier = members[*known].routes;
        Routes &merged = m_merged[{earlier, routes}];
        if (!merged) {
            std::vector<GroupRoute> all = *earlier;
            for (const GroupRoute &route : *routes)
                addRoute(all, route);
            merged = std::make_shared<std::vector<GroupRoute>>(std::move(all));
        }
        return earlier = merged;
    }

    GroupRoute m_own;
    Routes m_direct;
    QHash<int, size_t> m_positions;
    std::map<Routes, Routes> m_extended;
    std::map<std::pair<Routes, Routes>, Routes> m_merged;
};

class Flattener
{
public:
    Flattener(Plan &plan, const std::function<void(const PlanGroup &, const QString &)> &reportError)
        : m_plan(plan), m_reportError(reportError), m_heights(plan.groups.size())
    {
    }

    void flatten(int index)
    {
        PlanGroup &group = m_plan.groups[size_t(index)];
        int &height = m_heights[size_t(index)];
        if (height > 0 || m_isPastLimit)
            return;
        height = 1;
        m_trail << group.id;
        MemberList list(group, index);
        for (const QString &id : std::as_const(group.tests)) {
            if (const int test = m_plan.testIndex.value(id, -1); test >= 0)
                list.addOwn(test);
        }
        QSet<int> excluded;
        for (const QString &id : std::as_const(group.excludeTests))
            excluded.insert(m_plan.testIndex.value(id, -1));
        for (const QString &id : std::as_const(group.groups)) {
            if (const int child = m_plan.groupIndex.value(id, -1); child >= 0 && mayEnter(group, id)) {
                flatten(child);
                height = std::max(height, m_heights[size_t(child)] + 1);
                inherit(group, m_plan.groups[size_t(child)], excluded, list);
            }
        }
        if (height > limits::nesting)
            refuseDepth(group);
        group.members = std::move(list.members);
        m_trail.removeLast();
    }

private:
    void refuse(const PlanGroup &group, const QString &message)
    {
        if (!std::exchange(m_isPastLimit, true))
            m_reportError(group, message);
    }

    void refuseDepth(const PlanGroup &group)
    {
        refuse(group, Tr::tr("Groups are nested deeper than the limit of %1 levels.").arg(limits::nesting));
    }

    bool mayEnter(const PlanGroup &group, const QString &child)
    {
        if (const qsizetype start = m_trail.indexOf(child); start >= 0) {
            const QStringList cycle = m_trail.mid(start) << child;
            m_reportError(group, Tr::tr("Groups include each other in a cycle: %1.").arg(cycle.join(" -> ")));
            return false;
        }
        if (m_trail.size() >= limits::nesting)
            refuseDepth(group);
        return !m_isPastLimit;
    }

    void inherit(const PlanGroup &group, const PlanGroup &child, const QSet<int> &excluded, MemberList &list)
    {
        m_inherited += qint64(child.members.size());
        if (m_inherited > limits::yamlNodes)
            refuse(group, Tr::tr("Groups inherit more tests than the limit of %1 in all.").arg(limits::yamlNodes));
        for (const GroupMember &member : child.members) {
            if (!m_isPastLimit && !excluded.contains(member.test) && !list.inherit(member)) {
                refuse(group, Tr::tr("'%1' reaches the test '%2' with more than %3 different targets and tags.")
                                  .arg(group.id, m_plan.tests[size_t(member.test)].id, QString::number(routeLimit)));
            }
        }
    }

    Plan &m_plan;
    const std::function<void(const PlanGroup &, const QString &)> &m_reportError;
    /// 0 until a group has been entered.
    std::vector<int> m_heights;
    QStringList m_trail;
    qint64 m_inherited = 0;
    bool m_isPastLimit = false;
};

} // namespace

void flattenGroups(Plan &plan, const std::function<void(const PlanGroup &, const QString &)> &reportError)
{
    Flattener flattener(plan, reportError);
    for (size_t index = 0; index < plan.groups.size(); ++index)
        flattener.flatten(int(index));
}

} // namespace labgate
