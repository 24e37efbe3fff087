#pragma once

#include "Preview.h"
#include "Sender.h"

namespace labgate {

/// Takes journalled actions back. Each list of them is oldest first.
class Undoer
{
public:
    using Actions = std::vector<const JournalledAction *>;

    Sender sender;
    Evaluator &evaluator;

    /// Reads the devices, and closes the actions whose objects are as they were. What cannot be read counts as changed.
    Actions stillChanged(const Actions &actions) const;
    /// Newest first, going on past a failure. Returns what is not restored.
    std::vector<NotRestored> undo(const Actions &actions) const;

private:
    JobPrograms programsOf(const JournalledAction &action) const;
    /// These are for actions of one test on one device.
    Result<std::vector<ChangeObject>> read(const Actions &batch) const;
    Result<std::vector<bool>> areRestored(const Actions &batch) const;
    std::vector<NotRestored> undoBatch(const Actions &batch) const;
};

Preview undoPreview(const Undoer::Actions &actions);

/// One entry for each device, with the commands in the order in which to paste them.
std::vector<NotRestored> notRestored(const Undoer::Actions &actions, const QString &reason);

/// No polling is quicker.
constexpr Milliseconds shortestInterval{20};

} // namespace labgate
