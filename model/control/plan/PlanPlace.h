#pragma once

#include "core/yaml/YamlPatch.h"
#include "plans/files/Schedule.h"

namespace labgate {

/// The way down to one appearance of something in a plan. What is in no phase has neither scenario nor phase.
struct PlanPlace {
    enum class Level { Plan, Scenario, Phase, Group, Test };

    QString scenario;
    QString phase;
    /// From the one that the phase names, inwards.
    QStringList groups;
    QString test;

    Level level() const;
    QString id() const;
    PlanPlace parent() const;
    PlanPlace withId(const QString &id) const;
    /// Null for the plan itself, and for what it does not have.
    const PlanItem *itemIn(const Plan &plan) const;
    /// Where the item is defined in its file.
    YamlPath path() const;
    /// What runs just this.
    Filters filters() const;

    bool operator==(const PlanPlace &) const = default;
};

/// What stands directly below: scenarios, phases in the order in which they run, groups, and tests that no group on
/// the way excludes.
std::vector<PlanPlace> placesBelow(const Plan &plan, const PlanPlace &place);
/// Whether the whole way down to it still exists.
bool isInPlan(const Plan &plan, const PlanPlace &place);
/// The groups and tests that nothing names.
std::vector<PlanPlace> unusedPlaces(const Plan &plan);
/// Every appearance of a test at or below the place, each once.
std::vector<TestAddress> testsAt(const Plan &plan, const PlanPlace &place);
/// The first appearance of the test in this phase or, without one, anywhere.
PlanPlace placeOf(const Plan &plan, const TestAddress &address);

} // namespace labgate
