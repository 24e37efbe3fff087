#include "PlanPlace.h"

#include <QSet>

#include <numeric>

namespace labgate {

using Level = PlanPlace::Level;

Level PlanPlace::level() const
{
    return !test.isEmpty()       ? Level::Test
           : !groups.isEmpty()   ? Level::Group
           : !phase.isEmpty()    ? Level::Phase
           : !scenario.isEmpty() ? Level::Scenario
                                 : Level::Plan;
}

QString PlanPlace::id() const
{
    return !test.isEmpty() ? test : !groups.isEmpty() ? groups.last() : !phase.isEmpty() ? phase : scenario;
}

PlanPlace PlanPlace::parent() const
{
    if (level() != Level::Group)
        return withId({});
    return {scenario, phase, groups.first(groups.size() - 1)};
}

PlanPlace PlanPlace::withId(const QString &id) const
{
    PlanPlace other = *this;
    (!test.isEmpty()     ? other.test
     : !groups.isEmpty() ? other.groups.last()
     : !phase.isEmpty()  ? other.phase
                         : other.scenario) = id;
    return other;
}

const PlanItem *PlanPlace::itemIn(const Plan &plan) const
{
    if (level() == Level::Test)
        return plan.test(test);
    if (level() == Level::Group)
        return plan.group(groups.last());
    const PlanScenario *found = plan.scenario(scenario);
    return found && level() == Level::Phase ? static_cast<const PlanItem *>(found->phase(phase)) : found;
}

YamlPath PlanPlace::path() const
{
    switch (level()) {
    case Level::Test:
        return {"test_cases", test};
    case Level::Group:
        return {"test_case_groups", groups.last()};
    case Level::Phase:
        return {"scenarios", scenario, "phases", phase};
    case Level::Scenario:
        return {"scenarios", scenario};
    case Level::Plan:
        break;
    }
    return {};
}

Filters PlanPlace::filters() const
{
    const auto listed = [](const QString &id) { return id.isEmpty() ? QStringList() : QStringList(id); };
    return {.scenarios = listed(scenario),
            .phases = listed(phase),
            .testIds = listed(test),
            .groups = listed(groups.value(groups.size() - 1))};
}

namespace {

std::vector<PlanPlace> phasesOf(const PlanScenario &scenario)
{
    std::vector<int> declared(scenario.phases.size());
    std::iota(declared.begin(), declared.end(), 0);
    const auto order = phaseOrder(scenario);
    std::vector<PlanPlace> phases;
    for (const int position : order ? *order : declared)
        phases.push_back({scenario.id, scenario.phases[size_t(position)].id});
    return phases;
}

void addGroups(std::vector<PlanPlace> &below, const PlanPlace &place, const QStringList &groups)
{
    for (const QString &group : groups) {
        if (!place.groups.contains(group))
            below.push_back({place.scenario, place.phase, place.groups + QStringList(group)});
    }
}

/// What the groups around the innermost one leave out.
QSet<QString> excludedAt(const Plan &plan, const PlanPlace &place)
{
    QSet<QString> excluded;
    for (const QString &id : place.groups.first(place.groups.size() - 1)) {
        if (const PlanGroup *outer = plan.group(id))
            excluded += QSet<QString>(outer->excludeTests.begin(), outer->excludeTests.end());
    }
    return excluded;
}

} // namespace

std::vector<PlanPlace> placesBelow(const Plan &plan, const PlanPlace &place)
{
    std::vector<PlanPlace> below;
    const PlanItem *item = place.itemIn(plan);
    if (place.level() == Level::Plan) {
        for (const PlanScenario &scenario : plan.scenarios)
            below.push_back({scenario.id});
    } else if (item && place.level() == Level::Scenario) {
        below = phasesOf(*static_cast<const PlanScenario *>(item));
    } else if (item && place.level() == Level::Phase) {
        addGroups(below, place, static_cast<const PlanPhase *>(item)->groups);
    } else if (item && place.level() == Level::Group) {
        const auto *group = static_cast<const PlanGroup *>(item);
        const QSet<QString> excluded = excludedAt(plan, place);
        for (const QString &test : group->tests) {
            if (!excluded.contains(test))
                below.push_back({place.scenario, place.phase, place.groups, test});
        }
        addGroups(below, place, group->groups);
    }
    return below;
}

bool isInPlan(const Plan &plan, const PlanPlace &place)
{
    if (place.level() == Level::Plan)
        return true;
    if (place.level() > Level::Phase && place.parent().level() == Level::Plan)
        return place.itemIn(plan) != nullptr;
    return isInPlan(plan, place.parent()) && std::ranges::count(placesBelow(plan, place.parent()), place) > 0;
}

std::vector<PlanPlace> unusedPlaces(const Plan &plan)
{
    QStringList namedGroups;
    QStringList namedTests;
    for (const PlanScenario &scenario : plan.scenarios) {
        for (const PlanPhase &phase : scenario.phases)
            namedGroups += phase.groups;
    }
    for (const PlanGroup &group : plan.groups) {
        namedGroups += group.groups;
        namedTests += group.tests;
    }
    const QSet<QString> groups = setOf(namedGroups);
    const QSet<QString> tests = setOf(namedTests);
    std::vector<PlanPlace> unused;
    for (const PlanGroup &group : plan.groups) {
        if (!groups.contains(group.id))
            unused.push_back({.groups = {group.id}});
    }
    for (const PlanTest &test : plan.tests) {
        if (!tests.contains(test.id))
            unused.push_back({.test = test.id});
    }
    return unused;
}

std::vector<TestAddress> testsAt(const Plan &plan, const PlanPlace &place)
{
    if (place.level() == Level::Test)
        return {{place.scenario, place.phase, place.test}};
    std::vector<TestAddress> tests;
    if (place.level() == Level::Group) {
        const PlanGroup *group = plan.group(place.groups.last());
        const QSet<QString> excluded = excludedAt(plan, place);
        for (const GroupMember &member : group ? std::span(group->members) : std::span<const GroupMember>()) {
            if (const QString &id = plan.tests[size_t(member.test)].id; !excluded.contains(id))
                tests.push_back({place.scenario, place.phase, id});
        }
        return tests;
    }
    QSet<QString> seen;
    for (const PlanPlace &part : placesBelow(plan, place)) {
        for (TestAddress &test : testsAt(plan, part)) {
            if (place.level() != Level::Phase || !seen.contains(test.test)) {
                seen << test.test;
                tests.push_back(std::move(test));
            }
        }
    }
    return tests;
}

PlanPlace placeOf(const Plan &plan, const TestAddress &address)
{
    const auto holdsIt = [&](const PlanPlace &place) {
        return std::ranges::count(testsAt(plan, place), address.test, &TestAddress::test) > 0;
    };
    PlanPlace place{address.scenario, address.phase};
    while (place.level() != Level::Test) {
        const std::vector<PlanPlace> below = placesBelow(plan, place);
        const auto way = std::ranges::find_if(below, holdsIt);
        if (way == below.end())
            return {.test = address.test};
        place = *way;
    }
    return place;
}

} // namespace labgate
