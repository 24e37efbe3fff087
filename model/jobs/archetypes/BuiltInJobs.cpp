#include "Archetypes.h"
#include "core/Tr.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"

namespace labgate {

Result<> undoScenario(TestRun &test)
{
    RunState &run = test.run();
    const QSet<QString> targets(test.targets().begin(), test.targets().end());
    const JournalEntries all = run.journal.entries([&](const JournalEntry &entry) {
        return entry.origin.scenario == test.address().scenario && targets.contains(entry.device);
    });
    JournalEntries open;
    QStringList devices;
    QStringList passing;
    for (const JournalEntry *entry : all) {
        if (entry->state == JournalEntry::State::Open) {
            open.push_back(entry);
            devices << entry->device;
        } else if (!entry->steps.empty() && std::ranges::all_of(entry->steps, &ChangeStep::leavesNothing)) {
            passing << Tr::tr("%1: There is no way back from '%2', but nothing of it lasts.")
                           .arg(entry->device, stepLines(entry->steps, entry->device).join(" / ").left(200));
        }
    }
    for (const QString &message : std::as_const(passing))
        test.check(Status::NotApplicable, {}, "NO_WAY_BACK", message);
    if (open.empty()) {
        if (passing.isEmpty())
            test.check(Status::NotApplicable, {}, {}, Tr::tr("There is nothing to undo."));
        return {};
    }
    LABGATE_TRY(test.beginChanging());
    Undoer undoer(sessionFor(test, Stopping::Ignored), run.jobUndoer, open);
    undoer.undo(run.askToOverwrite());
    const std::vector<NotRestored> left =
        undoer.notRestored(Tr::tr("The undo was sent, but the device is not as it was."));
    const std::vector<NotRestored> irreversible = undoer.withoutWayBack();
    run.noteNotRestored(left);
    run.noteNotRestored(irreversible);
    devices.removeDuplicates();
    for (const auto &[failures, family] :
         {std::pair{&left, QString("UNDO_FAILED")}, std::pair{&irreversible, QString("NO_WAY_BACK")}}) {
        for (const NotRestored &failure : *failures) {
            test.check(Status::Failed, failure.device, family, Tr::tr("NOT RESTORED. %1").arg(failure.reason));
            devices.removeAll(failure.device);
        }
    }
    for (const JournalEntry *entry : open) {
        if (entry->changedConfig() && !entry->touchesOnlyConfig && !entry->hasJobUndo) {
            test.check(Status::Info, entry->device, {},
                       Tr::tr("There is no way back from '%1', apart from what it changes in the config.")
                           .arg(entry->steps.front().change.lines().value(0)));
        }
    }
    for (const QString &device : std::as_const(devices))
        test.check(Status::Passed, device, "UNDO_CONFIRMED", Tr::tr("It is as it was."));
    return {};
}

Result<> saveTargets(TestRun &test)
{
    const RunState &run = test.run();
    const bool acts = test.mode() == PlanMode::Testing;
    if (acts)
        LABGATE_TRY(test.beginChanging());
    for (const QString &device : test.targets()) {
        const auto step = saveStepFor(test.network(), device);
        const auto isUnsettled = [&](const JournalEntry &entry) {
            return entry.device == device && entry.state == JournalEntry::State::Open;
        };
        // An `always` phase runs after a failure too, and must not make the change that failed permanent.
        const bool isInDoubt =
            (run.hasFailed || run.areChangesHalted || run.isWindingUp) && !run.journal.entries(isUnsettled).empty();
        if (!acts)
            test.check(Status::NotApplicable, device, {}, Tr::tr("Learning saves nothing."));
        else if (step && !*step)
            test.check(Status::NotApplicable, device, {}, Tr::tr("It has no saved config apart from the running one."));
        else if (isInDoubt)
            test.check(Status::Failed, device, "SAVE_FAILED",
                       Tr::tr("Not saved, because the scenario did not go well after the change."));
        else if (const Result<> saved = saveConfig(sessionFor(test), test.address().test, device); !saved)
            test.check(Status::Failed, device, "SAVE_FAILED", saved.error().message);
        else
            test.check(Status::Passed, device, "SAVE_CONFIRMED", Tr::tr("The config is saved."));
    }
    return {};
}

} // namespace labgate
