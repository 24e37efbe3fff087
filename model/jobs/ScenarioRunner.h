#pragma once

#include "RunState.h"

namespace labgate {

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

/// The scenario's tests with nothing run yet.
PlanScenarioResult emptyResultOf(const ScheduledScenario &scenario);

/// Runs the phases in order into `result`, which comes from emptyResultOf(), and then deals with what a failure or a
/// stop has left changed. Returns what is not restored.
std::vector<NotRestored> runScenario(RunState &run, LearnedTests &learned, const ScheduledScenario &scenario,
                                     PlanScenarioResult &result, const RunContext &context);

} // namespace labgate
