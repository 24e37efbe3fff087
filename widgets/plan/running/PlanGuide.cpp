#include "PlanGuide.h"

#include "control/lab/LabController.h"
#include "control/plan/ChangeList.h"
#include "control/plan/PlanProject.h"
#include "document/TopologyDocument.h"
#include "plans/files/ChangeFolders.h"
#include "review/signoff/Marks.h"
#include "widgets/plan/PlanRuns.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"
#include "widgets/workspace/Workspace.h"

#include <QFileInfo>
#include <QPushButton>

namespace labgate {

namespace {

/// Whether the review is of another change by now than the one in this folder.
bool isSuperseded(const TopologyDocument &topology, const QString &folder)
{
    const auto marks = review::loadMarks(review::marksPath(topology.path()));
    if (!marks || !marks->signOff)
        return true;
    const auto now = review::readProposal(topology.path(), marks->source, topology.kinds());
    return !now || !folder.endsWith(changeFolderFor(now->changed.topology.name, now->digest));
}

} // namespace

PlanGuide::PlanGuide(Workspace &workspace, PlanProject &project, ChangeList &changes, PlanRuns &runs)
    : m_workspace(workspace), m_project(project), m_changes(changes), m_runs(runs),
      m_banner(theme::named(new theme::Banner, "planGuide")), m_button(theme::named(new QPushButton, "nextStep"))
{
    m_banner->addButton(m_button);
    theme::column({.in = this, .margins = {8, 8, 8, 0}}, {m_banner});
    hide();
    connect(m_button, &QPushButton::clicked, this, [this] {
        std::exchange(m_action, {})();
        refresh();
    });
}

void PlanGuide::offer(const QString &text, const QString &button, const std::function<void()> &action)
{
    m_action = action;
    m_banner->setMessage(theme::Tone::Accent, text);
    m_button->setText(button);
    m_button->setVisible(!button.isEmpty());
    setVisible(!text.isEmpty());
}

void PlanGuide::refresh()
{
    if (m_workspace.controller().isBusy() || !m_workspace.topology().isOpen())
        return offer({});
    const QString folder = m_project.changeFolder();
    if (!folder.isEmpty() && QFileInfo::exists(archivedMarksIn(folder)))
        return offer(tr("This change is the baseline now. The next one starts in Review."));
    if (const auto gate = m_project.unlearnedGate()) {
        return offer(tr("The gate %1 learns what to wait for from a rehearsal on a clean lab.").arg(gate->test),
                     tr("Rehearse"), [this, gate] {
                         m_workspace.controller().setTarget(TargetKind::Lab);
                         m_runs.request({PlanRequest::Kind::Rehearse, {gate->scenario}});
                     });
    }
    folder.isEmpty() ? offer({}) : guideChange(folder);
}

void PlanGuide::guideChange(const QString &folder)
{
    if (findBy(std::as_const(m_changes).runs(), true,
               [&](const RecordedRun &run) { return !run.isOfLab && run.keeps(shippingScenario(folder)); })) {
        offer(tr("The devices have this change, and the project's configs do not yet."), tr("Make this the baseline…"),
              [this, folder] { emit m_workspace.baselineRequested(folder); });
    } else if (isSuperseded(m_workspace.topology(), folder)) {
        offer(tr("The files have changed since the sign-off. This plan still sends the change as it was then."),
              tr("Review again"),
              [this] { (*findBy(m_workspace.modes(), QString("review"), &Mode::id))->bringForward(); });
    } else if (m_workspace.controller().hasTestbed()) {
        offer(tr("Next, run it on the real devices. You see every command before it is sent."),
              tr("Run on the testbed…"), [this] {
                  m_workspace.controller().setTarget(TargetKind::Testbed);
                  m_runs.request({});
              });
    } else {
        offer(tr("To run it on the real devices, list them in a testbed under their nodes' names."),
              tr("Open the testbed"),
              [this] { (*findBy(m_workspace.modes(), QString("testbed"), &Mode::id))->bringForward(); });
    }
}

} // namespace labgate
