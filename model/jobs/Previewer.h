#pragma once

#include "RunState.h"

namespace labgate {

/// Loads the schedule's jobs and connects to its devices. Then works out what its changes would send, and fills in the
/// run's `previewedParameters`, `absenceGates` and `changeProblems`.
Result<Preview> prepareRun(RunState &run, const Schedule &schedule, const RunContext &context);

/// Why this test must not change anything, whatever its parameters say.
QStringList objectionsTo(const ScheduledPhase &phase, const ScheduledTest &test, const PlanRunOptions &options);

} // namespace labgate
