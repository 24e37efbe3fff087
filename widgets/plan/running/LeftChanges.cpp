#include "LeftChanges.h"

#include "ChangesPanel.h"
#include "RunWatch.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/output/OutputDock.h"
#include "widgets/plan/PlanLook.h"
#include "widgets/plan/dialogs/ChangeDialogs.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>

namespace labgate {

using theme::Tone;

LeftChanges::LeftChanges(Mode &mode, ChangeList &changes, PlanRunner &runner, RunWatch &watch)
    : QObject(&mode), list(theme::newAction(this, "plan.recordedRuns", tr("Changes &in place"), "undo")), m_mode(mode),
      m_workspace(mode.workspace()), m_changes(changes),
      m_panel(new ChangesPanel(changes, m_workspace.controller(), watch))
{
    m_workspace.runArea().layout()->addWidget(m_panel);
    connect(list, &QAction::triggered, m_panel, &ChangesPanel::showAll);
    connect(m_panel, &ChangesPanel::undoWanted, this, [this, &runner, &watch](const std::vector<RecordedRun> &runs) {
        if (runs.front().isLive)
            watch.undoMeanwhile(runs.front().entries());
        else if (turnTo(runs.front()))
            runner.undo(runs);
    });
    connect(m_panel, &ChangesPanel::saveWanted, this, [this, &runner](const RecordedRun &run) {
        if (turnTo(run))
            runner.save(run);
    });
    connect(&changes, &ChangeList::changed, this, &LeftChanges::followChanges);
    connect(&changes, &ChangeList::failed, &m_workspace.notices(), &NoticeArea::postError);
    connect(&m_workspace.controller(), &LabController::stateChanged, this, &LeftChanges::markGraph);
    connect(&runner, &PlanRunner::ended, this, [this](const PlanResult &result) {
        if (!result.stillChanged.empty())
            m_workspace.output().note(stillChangedText(result.stillChanged), Tone::Muted);
        showNotRestored(result.notRestored);
    });
    connect(&runner, &PlanRunner::undoEnded, this, [this](const std::vector<NotRestored> &left) {
        if (left.empty())
            m_workspace.output().note(tr("That is undone, and the devices were read back."), Tone::Passed);
        showNotRestored(left);
    });
}

LeftChanges::~LeftChanges()
{
    delete m_panel;
}

void LeftChanges::showNotRestored(const std::vector<NotRestored> &devices)
{
    if (devices.empty())
        return;
    m_warnsOfLab = m_workspace.controller().target() == TargetKind::Lab;
    m_notRestored = distinct(mapped(devices, &NotRestored::device));
    const QString text = tr("NOT RESTORED: %1").arg(m_notRestored.join(", "));
    m_workspace.output().note(text, Tone::Failed);
    m_workspace.notices().post("notRestored", Tone::Failed, text,
                               {{tr("Show the commands"), [this, devices] { showNotRestored(devices); }}});
    (new NotRestoredDialog(devices, m_mode.window()))->open();
}

void LeftChanges::followChanges()
{
    NoticeArea &notices = m_workspace.notices();
    const auto isCause = [this](const RecordedRun &run) {
        return run.isOfLab == m_warnsOfLab && (run.isOfLab || run.isLive || run.isUnfinished) &&
               setOf(mapped(run.changesByTest, &StillChanged::device)).intersects(setOf(m_notRestored));
    };
    if (std::ranges::any_of(m_changes.runs(), isCause))
        m_hasSeenCause = true;
    else if (std::exchange(m_hasSeenCause, false))
        notices.withdraw("notRestored");
    notices.withdraw("journal");
    for (const RecordedRun &run : m_changes.runs()) {
        if (!run.problem.isEmpty() && run.isUnfinished)
            notices.post("journal", Tone::Failed, run.problem,
                         {{tr("Set the journal aside"), [this, run] { m_changes.keep(run); }}});
    }
    markGraph();
}

void LeftChanges::markGraph()
{
    std::vector<StillChanged> shown;
    for (const RecordedRun &run : m_changes.runs()) {
        if (!run.isAccepted && run.isOfLab == (m_workspace.controller().target() == TargetKind::Lab))
            shown.insert(shown.end(), run.changesByTest.begin(), run.changesByTest.end());
    }
    if (!shown.empty() || !m_workspace.graph().changeMarks().nodes.isEmpty())
        m_workspace.graph().setChangeMarks(changedMarks(shown, m_workspace.topology().lastGoodFile().topology));
}

bool LeftChanges::turnTo(const RecordedRun &run)
{
    const TargetKind wanted = run.isOfLab ? TargetKind::Lab : TargetKind::Testbed;
    m_workspace.controller().setTarget(wanted);
    if (m_workspace.controller().target() == wanted)
        return true;
    m_workspace.notices().postError(tr("That needs the testbed of the run: %1").arg(run.target));
    return false;
}

} // namespace labgate
