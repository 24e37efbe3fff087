#pragma once

#include "Journal.h"

namespace labgate {

class CommandCache;
class PlanNetwork;

/// The one way by which a plan changes a device.
class Sender
{
public:
    /// Told of every line and its answer.
    using Witness = std::function<void(const std::vector<SentLine> &, const CommandExecution &)>;

    PlanNetwork &network;
    Journal &journal;
    /// May be null.
    CommandCache *cache;
    RunContext context;
    Witness witness;

    /// Journals the step, sends it and marks it. A stop never breaks into a command, whose fate would then be unknown.
    /// An Error means that it was not sent, or that no answer came.
    Result<Reply> send(const QString &test, const ChangeStep &step, bool isUndo) const;
    /// Ends at the first that is not accepted, and on a stop.
    Result<> sendAll(const QString &test, const ChangeSteps &steps, bool isUndo, bool *wasRejected = nullptr) const;
};

} // namespace labgate
