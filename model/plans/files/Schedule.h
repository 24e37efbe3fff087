#pragma once

#include "Plan.h"

namespace labgate {

struct Testbed;

/// A device as targets see it. A testbed or a lab supplies them.
struct PlanDevice {
    QString name;
    QString os;
    QStringList groups;
};

std::vector<PlanDevice> planDevices(const Testbed &testbed);

/// One appearance of a test in a plan.
struct TestAddress {
    QString scenario;
    QString phase;
    QString test;
};

/// They add up; an empty one keeps everything.
struct Filters {
    QStringList scenarios;
    QStringList phases;
    QStringList testIds;
    QStringList groups;
    /// A test needs all of these, and none of `excludeTags`.
    QStringList tags;
    QStringList excludeTags;
    /// In Python's syntax, found anywhere in the ID.
    QString testIdPattern;
    /// Exactly these appearances, as relearning needs.
    std::vector<TestAddress> only;
};

struct ScheduledTest {
    enum class Problem {
        None,
        NoDevice,    ///< Record it as skipped, no_matching_targets.
        Mistargeted, ///< Record it as errored, validation_error. A target that is not optional finds nothing.
    };

    const PlanTest *test = nullptr;
    /// In the inventory's order. Empty exactly if there is a problem.
    QStringList devices;
    Problem problem = Problem::None;
    /// The problem as a sentence.
    QString message;
    /// Why, if this test is a change, it must not act: its target may be wider than was meant.
    QStringList doubts;
    /// One of the targets on its way is optional.
    bool isOptional = false;

    bool isMistargeted() const { return problem == Problem::Mistargeted; }
};

struct ScheduledGroup {
    const PlanGroup *group = nullptr;
    std::vector<ScheduledTest> tests;
};

struct ScheduledPhase {
    const PlanPhase *phase = nullptr;
    /// Scheduled phases, all earlier. One that the filters dropped is replaced by what it depends on.
    QStringList dependsOn;
    /// Phases that it depends on, directly or not, and that the filters dropped. A change here would run without its
    /// pre-checks.
    QStringList droppedDependencies;
    /// Why no change in this phase may act: here or in a phase it depends on, a key is unknown, or a test is
    /// mistargeted, or no test has any device.
    QStringList doubts;
    std::vector<ScheduledGroup> groups;
};

struct ScheduledScenario {
    const PlanScenario *scenario = nullptr;
    /// In the order in which they run.
    std::vector<ScheduledPhase> phases;
};

/// What a run will do. It points into the plan, which must outlive it. Nothing in it is empty.
struct Schedule {
    std::vector<ScheduledScenario> scenarios;
    /// Appearances of tests, and pairs of such an appearance and a device.
    qint64 testCount = 0;
    qint64 pairCount = 0;
};

/// In order: visit(scenario, phase, test).
void forEachScheduled(const ScheduledScenario &scenario, const auto &visit)
{
    for (const ScheduledPhase &phase : scenario.phases) {
        for (const ScheduledGroup &group : phase.groups) {
            for (const ScheduledTest &test : group.tests)
                visit(scenario, phase, test);
        }
    }
}

void forEachScheduled(const Schedule &schedule, const auto &visit)
{
    for (const ScheduledScenario &scenario : schedule.scenarios)
        forEachScheduled(scenario, visit);
}

/// Fails as Invalid on a cycle in `depends_on`, a bad pattern, phases without a scenario, an ID in a filter that the
/// plan lacks, and filters that leave nothing.
Result<Schedule> schedule(const Plan &plan, const std::vector<PlanDevice> &inventory, const Filters &filters = {});

/// Indexes into the scenario's phases: the next is always the first declared whose dependencies have all come.
/// Fails on a cycle. Dependencies that the scenario lacks are passed over.
Result<std::vector<int>> phaseOrder(const PlanScenario &scenario);

} // namespace labgate
