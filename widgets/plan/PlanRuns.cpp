#include "PlanRuns.h"

#include "PlanLook.h"
#include "control/Task.h"
#include "control/lab/LabController.h"
#include "control/plan/PlanProject.h"
#include "core/secrets/Masking.h"
#include "jobs/python/PythonSettings.h"
#include "widgets/output/OutputDock.h"
#include "widgets/plan/dialogs/ChangeDialogs.h"
#include "widgets/plan/dialogs/PythonDialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace labgate {

using Kind = PlanRequest::Kind;
using theme::newAction;
using theme::Tone;

PlanRuns::PlanRuns(Mode &mode, PlanProject &project, PlanRunner &runner)
    : QObject(&mode), run(newAction(this, "plan.run", tr("&Run plan"), "run")),
      runSelected(newAction(this, "plan.runSelected", tr("Run the &selected part"), "run-one")),
      runClean(newAction(this, "plan.runClean", tr("Run plan on a &clean lab"), "power")),
      preview(newAction(this, "plan.preview", tr("&Preview"), "preview", Qt::Key_F7)),
      previewSelected(
          newAction(this, "plan.previewSelected", tr("Pre&view the selected part"), {}, Qt::SHIFT | Qt::Key_F7)),
      learn(newAction(this, "plan.learn", tr("&Learn"), "learn", Qt::CTRL | Qt::SHIFT | Qt::Key_L)),
      learnSelected(
          newAction(this, "plan.learnSelected", tr("L&earn the selected part"), "learn", Qt::CTRL | Qt::Key_L)),
      rehearse(newAction(this, "plan.rehearse", tr("Re&hearse on a clean lab, and learn each phase"))),
      report(newAction(this, "plan.report", tr("Open the rep&ort"), "report")),
      interpreter(newAction(this, "plan.interpreter", tr("P&ython interpreter…"))), m_mode(mode),
      m_workspace(mode.workspace()), m_project(project), m_runner(runner)
{
    run->setToolTip(tr("Run the whole plan on the target"));
    preview->setToolTip(tr("Read every precondition, and show exactly what would be sent (F7)"));
    learn->setToolTip(tr("Read the target, and merge what it shows into every test's parameters (Ctrl+Shift+L)"));
    learnSelected->setIconText(tr("Learn this test"));
    report->setPriority(QAction::LowPriority);
    enum class On { Plan, Selection, CleanLab };
    const auto offer = [this](QAction *action, Kind kind, On scope) {
        connect(action, &QAction::triggered, this, [=, this] {
            m_workspace.commit();
            request({kind, scope == On::Selection ? m_selection : PlanPlace(), scope == On::CleanLab});
        });
    };
    offer(run, Kind::Run, On::Plan);
    offer(runSelected, Kind::Run, On::Selection);
    offer(runClean, Kind::Run, On::CleanLab);
    offer(preview, Kind::Preview, On::Plan);
    offer(previewSelected, Kind::Preview, On::Selection);
    offer(learn, Kind::Learn, On::Plan);
    offer(learnSelected, Kind::Learn, On::Selection);
    offer(rehearse, Kind::Rehearse, On::Plan);
    connect(report, &QAction::triggered, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_runner.reportPath())); });

    connect(interpreter, &QAction::triggered, this, [this] {
        auto *dialog = new InterpreterDialog(m_project.folder(), m_mode.window());
        connect(dialog, &InterpreterDialog::failed, &m_workspace.notices(), &NoticeArea::postError);
        dialog->open();
    });
    connect(&m_workspace.controller(), &LabController::stateChanged, this, &PlanRuns::enable);
    connect(&project, &PlanProject::changed, this, &PlanRuns::enable);
    connect(&runner, &PlanRunner::previewed, this, &PlanRuns::showPreview);
    connect(&runner, &PlanRunner::ended, this, &PlanRuns::showEnding);
    enable();
}

void PlanRuns::setSelection(const PlanPlace &place)
{
    m_selection = place;
    enable();
}

void PlanRuns::enable()
{
    const LabController &controller = m_workspace.controller();
    const bool canStart = m_project.hasPlan() && !controller.isBusy();
    for (QAction *action : {run, preview, learn})
        action->setEnabled(canStart);
    for (QAction *action : {runSelected, previewSelected, learnSelected})
        action->setEnabled(canStart && (!m_selection.scenario.isEmpty() || m_selection == PlanPlace()));
    for (QAction *action : {runClean, rehearse})
        action->setEnabled(canStart && controller.target() == TargetKind::Lab);
    interpreter->setEnabled(!m_project.folder().isEmpty());
    report->setEnabled(!m_runner.reportPath().isEmpty());
}

void PlanRuns::request(const PlanRequest &request)
{
    // The engine reads the files, and what it ran must be what the project holds.
    if (!m_workspace.saveAll())
        return;
    m_project.refresh();
    const auto outlook = m_runner.outlook(request.place);
    if (!outlook) {
        m_workspace.notices().postError(outlook.error().message);
        if (m_project.plan()->hasErrors())
            m_workspace.output().showProblems();
        return;
    }
    const bool acts = request.kind == Kind::Run || request.kind == Kind::Preview;
    QStringList gaps;
    if (!outlook->skippedPrechecks.isEmpty())
        gaps << tr("It leaves out phases on which the change depends: %1.").arg(outlook->skippedPrechecks.join(", "));
    if (!outlook->skippedRestores.isEmpty())
        gaps << tr("It leaves out the restore %1, so the change will stay.").arg(outlook->skippedRestores.join(", "));
    if (acts && !gaps.isEmpty() && !request.skipsPrechecks) {
        PlanRequest insisting = request;
        insisting.skipsPrechecks = true;
        if (request.kind == Kind::Preview)
            return m_runner.start(insisting);
        return theme::ask(
            &m_mode, tr("Change devices with only this part of the scenario?"), gaps.join(' '),
            {{tr("Run the whole scenario"), [this, request] { this->request({Kind::Run, {request.place.scenario}}); }},
             {tr("Run only the selection"), [this, insisting] { this->request(insisting); }}});
    }
    if (outlook->hasCode && request.kind != Kind::Preview)
        return startOnceTrusted(request);
    m_runner.start(request);
}

void PlanRuns::startOnceTrusted(const PlanRequest &request)
{
    QStringList jobs = mapped(m_project.plan()->tests, &PlanTest::job);
    const auto code = std::make_shared<std::optional<python::ProjectCode>>();
    const auto read = [code, jobs, folder = m_project.folder()](const LiveTarget &, const RunContext &context) {
        code->emplace(folder, jobs);
        return pause({}, context.stop);
    };
    const auto decide = [=, this](const Result<> &outcome) {
        if (!outcome)
            return;
        const QStringList untrusted = (*code)->untrusted();
        if (untrusted.isEmpty())
            return m_runner.start(request);
        auto *dialog = new TrustDialog(m_project.folder(), untrusted, (*code)->wasEverTrusted(), m_mode.window());
        // The files may have changed while the question stood, so they are read again.
        connect(dialog, &QDialog::accepted, this, [=, this] {
            if (const auto trusted = (*code)->trust())
                this->request(request);
            else
                m_workspace.notices().postError(trusted.error().message);
        });
        dialog->open();
    };
    m_workspace.controller().perform(
        {.title = tr("Read the project's Python code"), .needs = Task::Needs::Nothing, .work = read, .done = decide});
}

void PlanRuns::showPreview(const Preview &found, PlanRequest request)
{
    const TargetKind target = m_workspace.controller().target();
    auto *dialog = new PreviewDialog(found, target == TargetKind::Testbed, m_mode.window());
    if (const auto outlook = m_runner.outlook(request.place); outlook && outlook->hasCode)
        dialog->warnOfCode();
    request.kind = Kind::Run;
    request.skipsPrechecks = false;
    request.approvalCode = found.code();
    connect(dialog, &QDialog::accepted, this, [this, request] { this->request(request); });
    dialog->open();
}

void PlanRuns::showEnding(const PlanResult &result)
{
    OutputDock &output = m_workspace.output();
    const Tally tally = result.tally();
    const PlanStanding whole{.tests = tally.total(), .tally = tally, .wasLearned = result.mode == PlanMode::Learning};
    for (const QString &note : result.notes)
        output.note(maskSecrets(note), Tone::Muted);
    const QString title = result.isCancelled ? tr("Stopped after %1: %2") : tr("Ended after %1: %2");
    output.note(title.arg(formatDuration(result.elapsed), summaryOf(whole)), theme::toneOf(outcomeOf(result.status())));
    if (const QString path = m_runner.reportPath(); !path.isEmpty())
        output.note(tr("The report is %1").arg(QDir(m_project.folder()).relativeFilePath(path)), Tone::Muted);
    if (!result.error.isEmpty() && !result.isCancelled)
        m_workspace.notices().postError(maskSecrets(result.error));
    enable();
}

} // namespace labgate
