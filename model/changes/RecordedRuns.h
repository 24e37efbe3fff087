#pragma once

#include "Undoer.h"

namespace labgate {

/// A run that has left something in place, or whose journal cannot be read.
struct RecordedRun {
    /// Its journal.
    QString path;
    QString id;
    QDateTime started;
    QString target;
    /// It crashed or ended badly, and nobody has said that its changes are to stay.
    bool isUnfinished = false;
    /// It is unfinished, but had scenarios that ended well.
    bool isPartlyKept = false;
    bool isOfLab = false;
    /// A person has said that its changes are the network's normal state now.
    bool isAccepted = false;
    std::vector<StillChanged> changes;
    std::vector<StillChanged> changesByTest;
    /// Why the journal, or a part of it, cannot be read.
    QString problem;
    /// The run has not ended.
    bool isLive = false;

    /// The numbers of those in `changesByTest`.
    QList<int> entries() const;
    QStringList devices() const;
    QStringList unsavedDevices() const;
    /// It has ended with changes of that scenario in place, which are meant to stay.
    bool keeps(const QString &scenario) const;
    bool canBeSaved() const { return !isUnfinished && !unsavedDevices().isEmpty(); }
};

enum class RunSelection { Unfinished, All };

/// Newest first, without those on a lab, which has usually gone since. It contacts nothing.
std::vector<RecordedRun> recordedRuns(const QString &project, RunSelection selection);
/// By the start of its ID, or `last` for the newest one that is not a lab's.
Result<RecordedRun> findRecordedRun(const QString &project, const QString &name);

/// How a person, or an option, decides about a preview.
struct Approver {
    /// Shows the preview, and tells whether it may be sent.
    std::function<bool(const Preview &)> approve;
    /// Only a person may allow that what somebody else has changed is overwritten. It may be empty.
    Undoer::Ask mayOverwrite;
};

/// The reason given for what is not restored only because nobody approved.
QString undoNotApproved();

/// Reads the devices, leaves out what is as it was, has the rest approved, and undoes it. Of an unfinished run it
/// leaves the scenarios that ended well. Returns what is still not restored. Fails if a device is no longer at the
/// journalled endpoint. With `only`, it takes back just the journal's entries with these numbers.
Result<std::vector<NotRestored>> undoRun(const RecordedRun &run, ChangeNetwork &network, JobUndoer &jobs,
                                         const Approver &approver, const RunContext &context,
                                         const QList<int> &only = {});

/// Saves the configs that the run has left unsaved, once that is approved. Returns whether it was.
Result<bool> saveRun(const RecordedRun &run, ChangeNetwork &network, const Approver &approver,
                     const RunContext &context);

/// The person keeps the changes, or has dealt with a journal that cannot be read, and is not asked again.
Result<> keepChanges(const RecordedRun &run);
/// For a run whose changes are kept. They can still be undone.
Result<> acceptChanges(const RecordedRun &run);

} // namespace labgate
