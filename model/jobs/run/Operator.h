#pragma once

#include "changes/Preview.h"
#include "jobs/parameters/Parameters.h"

namespace labgate {

/// The person who runs a plan. Calls block, come from worker threads one at a time, and must return soon after a stop
/// is requested. This base class stands for nobody being there.
class Operator
{
public:
    enum class GateChoice {
        Fail,
        Retry,
        Hold,    ///< Leave everything as it is until release(), then look again.
        Restore, ///< Fail, and undo what the scenario has changed.
    };

    virtual ~Operator() = default;

    virtual bool isPresent() const { return false; }
    /// Asked only if a real device would be changed, or, for Purpose::Undo and Purpose::Overwrite, if a run has left
    /// any device changed.
    virtual bool approve(const Preview &, const std::stop_token &) { return false; }
    /// A hold. False ends the scenario as a failure would.
    virtual bool release(const QString & /*message*/, const std::stop_token &) { return false; }
    virtual GateChoice gateFailed(const QString & /*testId*/, const QStringList & /*differences*/,
                                  const std::stop_token &)
    {
        return GateChoice::Fail;
    }
    /// Whether to take the network's values where merging would keep the file's. See PlanRunOptions::learning.
    virtual bool acceptLearned(const QString & /*testId*/, const std::vector<LearnedDifference> &,
                               const std::stop_token &)
    {
        return false;
    }
};

} // namespace labgate
