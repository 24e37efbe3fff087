#include "LeftChanges.h"

#include "changes/JournalEntry.h"
#include "control/lab/LabController.h"
#include "control/plan/PlanProject.h"
#include "widgets/output/OutputDock.h"
#include "widgets/plan/dialogs/ChangeDialogs.h"
#include "widgets/plan/dialogs/RecordedRunsDialog.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>

namespace labgate {

using theme::Tone;

LeftChanges::LeftChanges(Mode &mode, PlanProject &project, PlanRunner &runner)
    : QObject(&mode), list(theme::newAction(this, "plan.recordedRuns", tr("Changes &in place…"), "undo")), m_mode(mode),
      m_workspace(mode.workspace()), m_project(project), m_runner(runner)
{
    connect(list, &QAction::triggered, this, [this] {
        const QString folder = m_project.folder();
        auto *dialog = new RecordedRunsDialog(
            folder.isEmpty() ? std::vector<RecordedRun>() : recordedRuns(folder, RunSelection::All), m_mode.window());
        connect(dialog, &RecordedRunsDialog::undoChosen, this, &LeftChanges::undo);
        connect(dialog, &RecordedRunsDialog::saveChosen, this, &LeftChanges::save);
        dialog->open();
    });
    connect(&m_workspace.controller(), &LabController::stateChanged, this,
            [this] { list->setEnabled(!m_workspace.controller().isBusy()); });
    connect(&runner, &PlanRunner::ended, this, &LeftChanges::showEnding);
    connect(&runner, &PlanRunner::undoEnded, this, [this](const QString &runId, const std::vector<NotRestored> &left) {
        if (left.empty())
            m_workspace.notices().post("notRestored", Tone::Accent,
                                       tr("The devices are as they were before that run."));
        showNotRestored(left);
        offerUndo();
        offerSaving(runId);
    });
    connect(&runner, &PlanRunner::saveEnded, this, &LeftChanges::offerSaving);
}

void LeftChanges::showEnding(const PlanResult &result)
{
    if (!result.stillChanged.empty())
        m_workspace.output().note(stillChangedText(result.stillChanged), Tone::Muted);
    showNotRestored(result.notRestored);
    offerUndo();
    if (!result.journalId.isEmpty())
        offerSaving(result.journalId);
}

void LeftChanges::showNotRestored(const std::vector<NotRestored> &devices)
{
    if (devices.empty())
        return;
    QStringList names = distinct(mapped(devices, &NotRestored::device));
    const QString text = tr("NOT RESTORED: %1").arg(names.join(", "));
    m_workspace.output().note(text, Tone::Failed);
    m_workspace.notices().post("notRestored", Tone::Failed, text,
                               {{tr("Show the commands"), [this, devices] { showNotRestored(devices); }}});
    (new NotRestoredDialog(devices, m_mode.window()))->open();
}

void LeftChanges::offerSaving(const QString &runId)
{
    m_workspace.notices().withdraw("unsaved");
    const auto run = findRecordedRun(m_project.folder(), runId);
    if (!run || !run->canBeSaved())
        return;
    m_workspace.notices().post("unsaved", Tone::Error,
                               tr("The running config of %1 is not saved. A restart would bring back the one before.")
                                   .arg(run->unsavedDevices().join(", ")),
                               {{tr("Save…"), [this, run] { save(*run); }}, {tr("Show the changes"), [this, runId] {
                                                                                 list->trigger();
                                                                                 offerSaving(runId);
                                                                             }}});
}

void LeftChanges::offerUndo()
{
    m_workspace.notices().withdraw("unfinished");
    std::vector<RecordedRun> runs = m_project.folder().isEmpty()
                                        ? std::vector<RecordedRun>()
                                        : recordedRuns(m_project.folder(), RunSelection::Unfinished);
    std::erase_if(runs, [](const RecordedRun &run) { return run.isLive; });
    if (runs.empty())
        return;
    const RecordedRun &left = runs.front();
    const auto keep = [this, left] {
        if (const auto kept = keepChanges(left); !kept)
            m_workspace.notices().postError(kept.error().message);
        offerUndo();
        offerSaving(left.id);
    };
    std::vector<theme::Answer> answers{
        {left.problem.isEmpty() ? tr("Keep the changes") : tr("Set the journal aside"), keep}};
    if (!left.changes.empty())
        answers.insert(answers.begin(), {tr("Review the undo…"), [this, left] { undo(left); }});
    const QString text = tr("The run of %1 left changes on %2.")
                             .arg(QLocale().toString(left.started, QLocale::ShortFormat), left.devices().join(", "));
    m_workspace.notices().post("unfinished", Tone::Failed, left.problem.isEmpty() ? text : left.problem, answers);
}

bool LeftChanges::turnTo(const RecordedRun &run)
{
    m_mode.bringForward();
    m_workspace.controller().setTarget(TargetKind::Testbed);
    if (m_workspace.controller().target() == TargetKind::Testbed)
        return true;
    m_workspace.notices().postError(tr("That needs the testbed of the run: %1").arg(run.target));
    offerUndo();
    return false;
}

void LeftChanges::undo(const RecordedRun &run)
{
    if (turnTo(run))
        m_runner.undo(run);
}

void LeftChanges::save(const RecordedRun &run)
{
    if (turnTo(run))
        m_runner.save(run);
}

} // namespace labgate
