#pragma once

#include "CommandCache.h"
#include "RunOptions.h"
#include "jobs/archetypes/JobUndo.h"
#include "jobs/archetypes/SeenObjectStore.h"
#include "jobs/archetypes/SeriesLog.h"

#include <QSet>

#include <atomic>
#include <semaphore>

namespace labgate {

/// A device, and the identifier of one of its objects.
using ObjectKey = std::pair<QString, QString>;

/// What the tests of one run share.
struct RunState {
    RunState(const Plan &plan, PlanNetwork &network, Evaluator &evaluator, Operator &person,
             const PlanRunOptions &options);

    const Plan &plan;
    PlanNetwork &network;
    Evaluator &evaluator;
    Operator &person;
    const PlanRunOptions &options;

    JobLibrary jobs;
    ParameterStore store;
    CommandCache cache;
    SeriesLog series;
    /// Shared with whoever must tell what is changed if the program ends at once.
    const std::shared_ptr<Journal> sharedJournal;
    Journal &journal;
    DeviceLocks locks;
    JobFileUndoer jobUndoer;
    SeenObjectStore sightings;

    /// The files of change jobs as they were previewed, by test ID. What is sent comes from these, whatever is saved
    /// in the meantime.
    std::map<QString, Result<Json>> previewedParameters;
    /// By test ID.
    std::map<QString, AbsenceGate> absenceGates;
    /// By scenario, why none of its changes may start.
    QHash<QString, QStringList> changeProblems;
    /// What the preview has of each scenario and phase.
    QHash<std::pair<QString, QString>, QSet<ObjectKey>> plannedObjects;
    /// The undo of each action that was approved; see undoKey().
    QSet<QByteArray> approvedUndos;

    /// In a rehearsal, by a gate's test ID and the device. It changes only between phases.
    using GateStates = std::map<std::pair<QString, QString>, Json>;
    GateStates statesBeforeChange;
    /// The same for a gate that follows an `undo`, from before the scenario's first change.
    GateStates statesToReturnTo;

    std::mutex personMutex;
    std::binary_semaphore changeTurn{1};
    std::atomic<int> runningTests = 0;

    // These are of the scenario at hand.
    std::atomic<bool> hasSent = false;
    /// A test of an earlier phase has failed, or the run was cancelled.
    std::atomic<bool> hasFailed = false;
    /// A change went wrong, so only phases marked `always` may send another.
    std::atomic<bool> areChangesHalted = false;
    /// Only phases marked `always` still run.
    std::atomic<bool> isWindingUp = false;
    std::atomic<bool> wantsUndo = false;

    /// Those of the phases that lie behind, whether or not they ran. It changes only between phases.
    QSet<ObjectKey> dueObjects;

    void beginScenario();
    void noteSending(const ObjectKey &object);
    /// An earlier phase was to change it, and nothing was sent for it.
    bool wasSpared(const ObjectKey &object);

    void noteNotRestored(const std::vector<NotRestored> &devices);
    std::vector<NotRestored> takeNotRestored();

    /// The first look counts. A device that cannot be read is left out.
    void noteState(GateStates &states, const QString &testId, const DataJob &gate, const QStringList &devices,
                   const RunContext &context);

    /// Only a person may allow that.
    Undoer::Ask askToOverwrite();
    /// What the test's phase says of a timed rollback.
    RollbackChoice rollbackFor(const TestAddress &address) const;

    /// For a reading that belongs to no test, and leaves no evidence.
    Result<Gathered> gather(const JobPrograms &programs, CacheUse use, const RunContext &context,
                            Sealer *sealer = nullptr);
    /// How many devices one test may read at once.
    size_t deviceWidth() const;
    /// Whether a change may act at all: in testing, or in learning on a lab with `--apply`.
    bool mayAct(const QString &device) const;
    /// Why `--apply` alone does not approve this test's file for these devices.
    QStringList doubtsAbout(const QString &testId, const Json &parameters, const QStringList &devices) const;

private:
    std::mutex m_mutex;
    std::vector<NotRestored> m_notRestored;
    QSet<ObjectKey> m_sentObjects;
};

QByteArray undoKey(const ChangeSteps &undo);

/// Shows the preview, and decides by the options or by asking. Its endpoints must be filled in.
bool approve(const Preview &preview, Operator &person, const PlanRunOptions &options, const std::stop_token &stop);

enum class Stopping { Obeyed, Ignored };

/// What is sent in it is recorded in the test's result.
ChangeSession sessionFor(TestRun &test, Stopping stopping = Stopping::Obeyed);

} // namespace labgate
