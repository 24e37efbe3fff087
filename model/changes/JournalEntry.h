#pragma once

#include "ChangeOutcome.h"
#include "ChangeStep.h"
#include "config/ConfigChange.h"

#include <QDateTime>
#include <QMap>

namespace labgate {

/// The test that made a change. All three are empty for `plan execute`.
struct ChangeOrigin {
    QString scenario;
    QString phase;
    QString test;

    bool operator==(const ChangeOrigin &) const = default;
};

/// The undo that a job file gives for one object. It serves for whatever the config's readings do not show.
struct JobUndoRecord {
    /// The job as its test ran it, in the form that model/jobs gives it. Entries of one test share it.
    std::shared_ptr<const Json> job;
    QString object;
    /// The object's record in the parameter file, and on the device just before the change.
    Json saved;
    Json before;
    ChangeSteps steps;
};

/// Something that a run has done to one device: steps that were sent between two readings, or a job's own undo.
struct JournalEntry {
    enum class State {
        Open,
        Kept,   ///< The run ended well, or a person said that it is to stay. It can still be undone.
        Closed, ///< Nothing of it is left.
    };

    ChangeOrigin origin;
    QString device;
    /// By device, for its own and those that a job's undo goes to.
    QMap<QString, QString> endpoints;
    int number = 0;
    State state = State::Open;
    bool wasUndone = false;

    std::optional<JobUndoRecord> jobUndo;

    ChangeSteps steps;
    QDateTime time;
    /// That of the rollback timer, if there was one.
    QString ticket;
    /// The job has an undo of its own for these steps.
    bool hasJobUndo = false;
    /// The device forgets a change at a restart unless it is saved.
    bool needsSaving = false;
    bool isSaved = false;
    /// Nothing if the config could not be read before the steps.
    std::optional<ConfigSyntax> syntax;
    /// FRR's daemons that ran at that time.
    QStringList daemons;
    /// Every line that was sent has been answered.
    bool isAnswered = false;
    /// No line of the steps is still to take effect, and the config has been read since.
    bool isReadBack = false;
    /// No step was taken, or none of those that were can have left anything outside the config.
    bool touchesOnlyConfig = false;
    ConfigChange difference;
    /// What else differed: outside the steps' scope, or when the config was read long after them. Somebody else may
    /// have done it.
    ConfigChange doubtful;

    bool changedConfig() const { return !difference.isEmpty() || !doubtful.isEmpty(); }
    /// It did something that neither the readings nor the job can take back.
    bool hasNoWayBack() const
    {
        return !jobUndo && isReadBack && !changedConfig() && !touchesOnlyConfig && !hasJobUndo;
    }
};

/// Oldest first. They live as long as their journal.
using JournalEntries = std::vector<const JournalEntry *>;

/// `unsavedUndos` are the devices whose saved config still holds a change that was undone.
std::vector<StillChanged> summarise(const JournalEntries &inPlace, const QSet<QString> &unsavedUndos);

/// The same with one item for each test on a device, by device and then oldest first.
std::vector<StillChanged> summariseByTest(const JournalEntries &inPlace, const QSet<QString> &unsavedUndos);

/// For a terminal or a pane: masked, and with the first lines of each device.
QString stillChangedText(const std::vector<StillChanged> &devices);

} // namespace labgate
