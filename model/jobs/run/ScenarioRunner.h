#pragma once

#include "RunState.h"
#include "jobs/parameters/LearnedTests.h"

namespace labgate {

/// The scenario's tests with nothing run yet.
PlanScenarioResult emptyResultOf(const ScheduledScenario &scenario);

/// Runs the phases in order into `result`, which comes from emptyResultOf(), and then deals with what a failure or a
/// stop has left changed. Returns what is not restored.
std::vector<NotRestored> runScenario(RunState &run, LearnedTests &learned, const ScheduledScenario &scenario,
                                     PlanScenarioResult &result, const RunContext &context);

} // namespace labgate
