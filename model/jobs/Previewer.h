#pragma once

#include "RunState.h"

namespace labgate {

/// Loads the schedule's jobs and connects to its devices. Then works out what its changes would send, and fills in the
/// run's `previewedParameters` and `changeProblems`.
Result<Preview> prepareRun(RunState &run, const Schedule &schedule, const RunContext &context);

/// Why this test must not change anything, whatever its parameters say.
QStringList objectionsTo(const ScheduledPhase &phase, const ScheduledTest &test, const PlanRunOptions &options);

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

} // namespace labgate
