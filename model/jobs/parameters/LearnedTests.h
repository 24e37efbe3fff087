#pragma once

#include "plans/results/PlanResult.h"

#include <functional>
#include <map>
#include <mutex>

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

} // namespace labgate
