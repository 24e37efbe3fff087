#pragma once

#include "jobs/run/RunState.h"
#include "plans/results/PlanResult.h"

#include <span>

namespace labgate {

/// Whether the devices that the run is to change are locked before they are read.
enum class Locking { None, Devices };

/// Loads the schedule's jobs and connects to its devices. Then works out what its changes would send, and fills in the
/// run's `previewedParameters`, `absenceGates` and `changeProblems`.
Result<Preview> prepareRun(RunState &run, const Schedule &schedule, Locking locking, const RunContext &context);

/// Why this test must not change anything, whatever its parameters say.
QStringList objectionsTo(const ScheduledPhase &phase, const ScheduledTest &test, const PlanRunOptions &options);

bool hasUndo(const ScheduledPhase &phase);

/// The IDs of the tests that restore, and that the filters left out.
QStringList filteredRestores(const Plan &plan, JobLibrary &jobs, const ScheduledScenario &scenario);

/// Why the restore that a scenario declares would not come for the changes that it plans: the filters leave it out, or
/// the targets of its `undo` leave out a device. One sentence each.
QStringList restoreGaps(RunState &run, const ScheduledScenario &scenario, std::span<const PlannedAction> actions);

/// The scenario's tests with nothing run yet.
PlanScenarioResult emptyResultOf(const ScheduledScenario &scenario);

/// What a learning run has learned so far, by test ID.
class LearnedTests
{
public:
    /// Learns once for each ID and set of devices; later appearances get that result. `learn` may be empty, to only
    /// look. Returns whether there is a result.
    bool reuseOr(PlanTestResult &result, const std::function<void()> &learn);

private:
    struct Entry {
        std::mutex mutex;
        std::vector<PlanTestResult> results;
    };

    std::mutex m_mutex;
    std::map<QString, Entry> m_entries;
};

/// Runs the phases in order into `result`, which comes from emptyResultOf(), and then deals with what a failure or a
/// stop has left changed. Returns what is not restored.
std::vector<NotRestored> runScenario(RunState &run, LearnedTests &learned, const ScheduledScenario &scenario,
                                     PlanScenarioResult &result, const RunContext &context);

} // namespace labgate
