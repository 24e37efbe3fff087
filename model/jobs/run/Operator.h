#pragma once

#include "changes/Preview.h"
#include "jobs/parameters/Parameters.h"

namespace labgate {

/// What a waiting gate saw at one look. Its texts are masked.
struct GateProgress {
    struct Row {
        QString device;
        QString place;
        QString expected;
        QString current;
        bool isMet = false;
    };

    QString testId;
    /// Of very many, only some: first those that are not met.
    std::vector<Row> rows;
    int total = 0;
    int met = 0;
    /// In the network's time.
    Milliseconds left{0};
};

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
    /// After each look of a gate. It does not block, and gates may call it at once. False ends the wait early.
    virtual bool watchGate(const GateProgress &) { return true; }
    virtual void gateEnded(const QString & /*testId*/) {}
    virtual GateChoice gateFailed(const QString & /*testId*/, const QStringList & /*differences*/,
                                  const std::stop_token &)
    {
        return GateChoice::Fail;
    }
    /// Has these entries of the run's journal approved and taken back, which ends the scenario. It is to be called from
    /// within release() or gateFailed(), and returns whether the scenario has nothing in place any more.
    using UndoMeanwhile = std::function<bool(const QList<int> &entries)>;
    /// As a run begins and, with an empty function, as it ends.
    virtual void offerUndo(const UndoMeanwhile &) {}
    /// Whether to take the network's values where merging would keep the file's. See PlanRunOptions::learning.
    virtual bool acceptLearned(const QString & /*testId*/, const std::vector<LearnedDifference> &,
                               const std::stop_token &)
    {
        return false;
    }
};

} // namespace labgate
