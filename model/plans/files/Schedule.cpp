#include "Schedule.h"

#include "Targets.h"
#include "core/Regex.h"
#include "core/Tr.h"
#include "device/testbed/Testbed.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <set>

namespace labgate {
namespace {

bool allows(const QSet<QString> &filter, const QString &id)
{
    return filter.isEmpty() || filter.contains(id);
}

/// For lists that are handed down chains of phases and only ever shown: a few entries say enough.
void addFew(QStringList &list, const QStringList &more)
{
    constexpr qsizetype enough = 20;
    for (const QString &item : more) {
        if (list.size() < enough && !list.contains(item))
            list << item;
    }
}

Result<> checkFilters(const Plan &plan, const Filters &filters)
{
    if (!filters.phases.isEmpty() && filters.scenarios.isEmpty())
        return badInput(Tr::tr("A filter on phases needs one on scenarios."));
    if (!filters.testIdPattern.isEmpty())
        LABGATE_TRY(checkRegex(filters.testIdPattern));
    QStringList scenarios;
    QStringList phases;
    for (const PlanScenario &scenario : plan.scenarios) {
        scenarios << scenario.id;
        for (const PlanPhase &phase : scenario.phases) {
            if (filters.scenarios.contains(scenario.id))
                phases << phase.id;
        }
    }
    LABGATE_TRY(checkKnown(filters.scenarios, scenarios, Tr::tr("The plan has no scenario '%1'.")));
    LABGATE_TRY(checkKnown(filters.phases, phases, Tr::tr("The chosen scenarios have no phase '%1'.")));
    LABGATE_TRY(checkKnown(filters.groups, plan.groupIndex.keys(), Tr::tr("The plan has no group '%1'.")));
    return checkKnown(filters.testIds, plan.testIndex.keys(), Tr::tr("The plan has no test case '%1'."));
}

class Scheduler
{
public:
    using Tests = QSet<const PlanTest *>;

    Scheduler(const Plan &plan, const std::vector<PlanDevice> &inventory, const Filters &filters, Tests neverRun = {})
        : m_plan(plan), m_filters(filters), m_targets(inventory), m_phases(setOf(filters.phases)),
          m_neverRun(std::move(neverRun))
    {
        for (const TestAddress &address : filters.only)
            m_only.insert({address.scenario, address.phase, address.test});
        for (const QString &id : filters.groups)
            m_groups.insert(plan.groupIndex[id]);
        QSet<QString> known;
        const auto use = [&](const auto &items) {
            for (const auto &item : items) {
                for (const QString &tag : item.tags)
                    known.insert(tag);
            }
        };
        use(plan.tests);
        use(plan.groups);
        for (const QString &tag : filters.excludeTags) {
            if (!known.contains(tag))
                m_filterDoubts << Tr::tr("No test has the excluded tag '%1'.").arg(tag) +
                                      didYouMean(tag, known.values());
        }
    }

    Result<Schedule> run()
    {
        LABGATE_TRY(chooseTests());
        const QSet<QString> scenarios = setOf(m_filters.scenarios);
        for (const PlanScenario &scenario : m_plan.scenarios) {
            if (allows(scenarios, scenario.id))
                LABGATE_TRY(addScenario(scenario));
        }
        if (m_schedule.scenarios.empty())
            return badInput(Tr::tr("No test is left to run. Check the filters and 'exclude_tests'."));
        return std::move(m_schedule);
    }

    /// After run(): the tests that targets, none of them optional, leave without a device wherever they stand.
    Tests neverRun() const { return m_narrowedAway - m_placed; }

private:
    Result<> chooseTests()
    {
        const QSet<QString> ids = setOf(m_filters.testIds);
        for (const PlanTest &test : m_plan.tests) {
            bool isChosen = allows(ids, test.id);
            if (isChosen && !m_filters.testIdPattern.isEmpty()) {
                const auto matches = LABGATE_GET(findMatches(m_filters.testIdPattern, test.id.toUtf8(), 1));
                isChosen = matches.count > 0;
            }
            m_isChosen.push_back(isChosen);
        }
        return {};
    }

    Result<> addScenario(const PlanScenario &scenario)
    {
        const auto order = LABGATE_GET(phaseOrder(scenario));
        ScheduledScenario scheduled{&scenario};
        // What each phase hands on to those that depend on it.
        QHash<QString, ScheduledPhase> legacies;
        for (const int index : order) {
            const PlanPhase &phase = scenario.phases[size_t(index)];
            ScheduledPhase next{.phase = &phase};
            addFew(next.doubts, scenario.doubts + phase.doubts);
            for (const QString &id : phase.dependsOn) {
                const ScheduledPhase &earlier = legacies[id];
                next.dependsOn += earlier.dependsOn;
                addFew(next.droppedDependencies, earlier.droppedDependencies);
                addFew(next.doubts, earlier.doubts);
            }
            next.dependsOn.removeDuplicates();
            if (allows(m_phases, phase.id))
                addGroups(scenario, next);
            ScheduledPhase legacy{&phase, next.dependsOn, next.droppedDependencies, next.doubts};
            if (next.groups.empty()) {
                addFew(legacy.droppedDependencies, {phase.id});
            } else {
                legacy.dependsOn = QStringList{phase.id};
                scheduled.phases.push_back(std::move(next));
            }
            legacies.insert(phase.id, legacy);
        }
        if (!scheduled.phases.empty())
            m_schedule.scenarios.push_back(std::move(scheduled));
        return {};
    }

    bool keeps(const PlanTest &test, const GroupRoute &route) const
    {
        const auto has = [&](const QString &tag) { return test.tags.contains(tag) || route.tags.contains(tag); };
        return std::ranges::all_of(m_filters.tags, has) && std::ranges::none_of(m_filters.excludeTags, has) &&
               (m_groups.isEmpty() || std::ranges::any_of(route.groups, [&](int id) { return m_groups.contains(id); }));
    }

    /// What the tests that come by the same routes have in common.
    struct Reach {
        TargetResolver::Selection selection;
        /// For a test without a target of its own.
        ScheduledTest plain;
        QStringList doubts;
    };

    Reach reachOf(const TargetResolver::Selection &start, const std::vector<const GroupRoute *> &routes)
    {
        Reach reach{m_targets.along(start, routes)};
        reach.plain = m_targets.resolve(reach.selection);
        for (const GroupRoute *route : routes) {
            for (const int group : route->groups)
                addFew(reach.doubts, m_plan.groups[size_t(group)].doubts);
        }
        return reach;
    }

    void addGroups(const PlanScenario &scenario, ScheduledPhase &scheduled)
    {
        const PlanPhase &phase = *scheduled.phase;
        const auto start = m_targets.narrowed(m_targets.everything(), phase.target);
        const qint64 pairsBefore = m_schedule.pairCount;
        std::map<std::vector<const GroupRoute *>, Reach> reaches;
        std::vector<const GroupRoute *> routes;
        for (const QString &id : phase.groups) {
            ScheduledGroup group{m_plan.group(id)};
            for (const GroupMember &member : group.group->members) {
                const PlanTest &test = m_plan.tests[size_t(member.test)];
                if (!m_isChosen[size_t(member.test)] ||
                    (!m_only.empty() && !m_only.contains({scenario.id, phase.id, test.id})))
                    continue;
                routes.clear();
                for (const GroupRoute &route : *member.routes) {
                    if (keeps(test, route))
                        routes.push_back(&route);
                }
                if (routes.empty())
                    continue;
                if (!reaches.contains(routes))
                    reaches.emplace(routes, reachOf(start, routes));
                group.tests.push_back(scheduleTest(test, reaches[routes], scheduled));
            }
            if (!group.tests.empty())
                scheduled.groups.push_back(std::move(group));
        }
        if (!scheduled.groups.empty() && m_schedule.pairCount == pairsBefore)
            addFew(scheduled.doubts, {Tr::tr("No test of the phase '%1' has a device.").arg(phase.id)});
    }

    ScheduledTest scheduleTest(const PlanTest &test, const Reach &reach, ScheduledPhase &phase)
    {
        const auto selection = m_targets.narrowed(reach.selection, test.target);
        ScheduledTest scheduled = test.target.isEmpty() ? reach.plain : m_targets.resolve(selection);
        scheduled.test = &test;
        addFew(scheduled.doubts, reach.doubts);
        addFew(scheduled.doubts, test.doubts);
        addFew(scheduled.doubts, m_filterDoubts);
        if (!scheduled.devices.isEmpty())
            m_placed.insert(&test);
        else if (scheduled.problem == ScheduledTest::Problem::NoDevice && !scheduled.isOptional)
            m_narrowedAway.insert(&test);
        if (m_neverRun.contains(&test) && !scheduled.isMistargeted() && !scheduled.isOptional)
            markMistargeted(scheduled, Tr::tr("No device matches the test's targets in any phase of the plan."));
        if (scheduled.isMistargeted())
            addFew(phase.doubts,
                   {Tr::tr("Test '%1' of phase '%2': %3").arg(test.id, phase.phase->id, scheduled.message)});
        ++m_schedule.testCount;
        m_schedule.pairCount += scheduled.devices.size();
        return scheduled;
    }

    const Plan &m_plan;
    const Filters &m_filters;
    TargetResolver m_targets;
    QSet<QString> m_phases;
    Tests m_neverRun;
    Tests m_placed;
    Tests m_narrowedAway;
    QSet<int> m_groups;
    std::set<std::tuple<QString, QString, QString>> m_only;
    QStringList m_filterDoubts;
    std::vector<bool> m_isChosen;
    Schedule m_schedule;
};

/// Every phase that is still waiting waits for another such, so following them must come round.
Error cycleError(const PlanScenario &scenario, const QHash<QString, int> &indexes, const std::vector<int> &waiting)
{
    const auto isWaiting = [&](const QString &id) { return indexes.contains(id) && waiting[size_t(indexes[id])] > 0; };
    const PlanPhase *phase = &*std::ranges::find_if(scenario.phases, isWaiting, &PlanPhase::id);
    QStringList trail;
    for (QSet<QString> seen; !seen.contains(phase->id);) {
        seen.insert(phase->id);
        trail << phase->id;
        phase = &scenario.phases[size_t(indexes[*std::ranges::find_if(phase->dependsOn, isWaiting)])];
    }
    const QStringList cycle = trail.mid(trail.indexOf(phase->id)) << phase->id;
    const QString message = Tr::tr("Phases depend on each other in a cycle: %1.").arg(cycle.join(" -> "));
    return badInput(Diagnostic{Severity::Error, phase->span, message}.format(phase->file));
}

} // namespace

std::vector<PlanDevice> planDevices(const Testbed &testbed)
{
    std::vector<PlanDevice> devices;
    devices.reserve(testbed.devices.size());
    for (const TestbedDevice &device : testbed.devices)
        devices.push_back({device.name, device.os(), device.values["groups"].texts()});
    return devices;
}

Result<std::vector<int>> phaseOrder(const PlanScenario &scenario)
{
    const size_t count = scenario.phases.size();
    QHash<QString, int> indexes;
    for (size_t i = 0; i < count; ++i)
        indexes.insert(scenario.phases[i].id, int(i));
    std::vector<int> waiting(count);
    std::vector<std::vector<int>> dependents(count);
    std::set<int> ready;
    for (size_t i = 0; i < count; ++i) {
        for (const QString &id : scenario.phases[i].dependsOn) {
            if (indexes.contains(id)) {
                dependents[size_t(indexes[id])].push_back(int(i));
                ++waiting[i];
            }
        }
        if (waiting[i] == 0)
            ready.insert(int(i));
    }
    std::vector<int> order;
    while (!ready.empty()) {
        order.push_back(ready.extract(ready.begin()).value());
        for (const int dependent : dependents[size_t(order.back())]) {
            if (--waiting[size_t(dependent)] == 0)
                ready.insert(dependent);
        }
    }
    if (order.size() < count)
        return cycleError(scenario, indexes, waiting);
    return order;
}

Result<Schedule> schedule(const Plan &plan, const std::vector<PlanDevice> &inventory, const Filters &filters)
{
    if (plan.hasErrors())
        return badInput(plan.messages(Severity::Error).join('\n'));
    LABGATE_TRY(checkFilters(plan, filters));
    Scheduler chosen(plan, inventory, filters);
    auto scheduled = chosen.run();
    if (!scheduled || chosen.neverRun().isEmpty())
        return scheduled;
    // A phase may narrow a shared group down to nothing, provided that the test runs in another, filtered or not.
    const Filters none;
    Scheduler whole(plan, inventory, none);
    std::ignore = whole.run();
    return Scheduler(plan, inventory, filters, whole.neverRun()).run();
}

} // namespace labgate
