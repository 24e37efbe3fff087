#pragma once

#include "RunState.h"

namespace labgate {

/// Whether the devices that the run is to change are locked before they are read.
enum class Locking { None, Devices };

/// Loads the schedule's jobs and connects to its devices. Then works out what its changes would send, and fills in the
/// run's `previewedParameters`, `absenceGates` and `changeProblems`.
Result<Preview> prepareRun(RunState &run, const Schedule &schedule, Locking locking, const RunContext &context);

/// Why this test must not change anything, whatever its parameters say.
QStringList objectionsTo(const ScheduledPhase &phase, const ScheduledTest &test, const PlanRunOptions &options);

} // namespace labgate
