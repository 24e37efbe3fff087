#pragma once

#include "changes/Undoer.h"
#include "jobs/JobPrograms.h"

#include <mutex>

namespace labgate {

class LabClock;

/// No polling is quicker.
constexpr Milliseconds shortestInterval{20};

/// A job as the journal keeps it: enough to read a device again and judge it, whatever becomes of the project's files.
std::shared_ptr<const Json> journalledJob(const DataJob &job, const JsonObject &knobs, const Json &model);

/// Runs the `undo` and `restored` of job files, for what a config's readings do not show.
class JobFileUndoer : public JobUndoer
{
public:
    JobFileUndoer(Evaluator &evaluator, const LabClock &clock) : m_evaluator(evaluator), m_clock(clock) {}

    JournalEntries stillChanged(const ChangeSession &session, const JournalEntries &entries) override;
    QString undo(const ChangeSession &session, const JournalEntries &entries) override;

private:
    JobPrograms programsOf(const JournalEntry &entry, const ChangeSession &session);
    /// These are for entries of one test on one device.
    Result<std::vector<ChangeObject>> read(const ChangeSession &session, const JournalEntries &batch);
    Result<std::vector<bool>> areRestored(const ChangeSession &session, const JournalEntries &batch);

    Evaluator &m_evaluator;
    const LabClock &m_clock;
    std::mutex m_mutex;
    std::map<std::shared_ptr<const Json>, DataJob> m_jobs;
};

} // namespace labgate
