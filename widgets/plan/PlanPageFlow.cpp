#include "PlanEditing.h"
#include "PlanPage.h"
#include "control/lab/LabController.h"
#include "control/plan/DeviceRenaming.h"
#include "device/testbed/Testbed.h"
#include "document/TopologyDocument.h"
#include "plans/files/ChangeFolders.h"
#include "widgets/plan/running/PlanGuide.h"
#include "widgets/plan/running/RunWatch.h"
#include "widgets/plan/running/WindowOperator.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QComboBox>
#include <QFileInfo>

// How Plan mode follows what happens in the other modes: sign-offs, new baselines and renamed nodes.

namespace labgate {

void PlanPage::followWorkspace()
{
    Workspace &shared = workspace();
    connect(m_watch, &RunWatch::impatient, this,
            [this](const QStringList &testIds) { m_person->stopWaiting(testIds); });
    connect(m_watch, &RunWatch::answering, &shared, &Workspace::saveAll);
    connect(&shared, &Workspace::changePlanRequested, this, &PlanPage::turnToPlan);
    connect(m_editing, &PlanEditing::ownPlanWanted, this, [this] { turnToPlan({}); });
    connect(m_plans, &QComboBox::activated, this, [this] { turnToPlan(m_plans->currentData().toString()); });
    connect(&shared, &Workspace::nodesRenamed, this, &PlanPage::renameDevices);
    connect(&shared, &Workspace::baselineMade, this, [this](const QString &folder) {
        for (const RecordedRun &run : m_changes.runs()) {
            if (run.keeps(shippingScenario(folder)))
                m_changes.accept(run);
        }
        m_project.refresh();
    });
    connect(&shared.topology(), &TextDocument::modifiedChanged, this, [this](bool isModified) {
        if (!isModified)
            m_project.refresh();
    });
    const auto guide = [this] {
        m_plans->setEnabled(!m_runner.isRunning());
        if (isVisible())
            m_guide->refresh();
    };
    connect(&m_changes, &ChangeList::changed, this, guide);
    connect(&shared.controller(), &LabController::stateChanged, this, guide);
}

void PlanPage::turnToPlan(const QString &changeFolder)
{
    bringForward();
    if (!m_runner.isRunning() && workspace().saveAll())
        openPlan(changeFolder.isEmpty() ? QString() : bestPlanIn(changeFolder));
    listPlans();
}

void PlanPage::listPlans()
{
    m_plans->clear();
    m_plans->addItem(tr("The project's plan"), QString());
    for (const QString &folder : changeFoldersIn(m_project.folder()))
        m_plans->addItem(QFileInfo(folder).fileName(), folder);
    m_plans->setCurrentIndex(std::max(0, m_plans->findData(m_project.changeFolder())));
    m_plans->setVisible(m_plans->count() > 1);
}

void PlanPage::renameDevices(const QMap<QString, QString> &names)
{
    NoticeArea &notices = workspace().notices();
    const QString former = names.keys().join(", ");
    const Testbed *testbed = workspace().testbed();
    if (testbed && setOf(testbed->deviceNames()).intersects(setOf(names.keys()))) {
        const auto anyway = [this, names] { renameInFiles(names); };
        if (QFileInfo::exists(usualPlanIn(m_project.folder())))
            notices.post(
                "renamed", theme::Tone::Error,
                tr("The testbed still has %1, so the plan and its parameters keep the old name too.").arg(former),
                {{tr("Rename it in the plan"), anyway}});
        return;
    }
    renameInFiles(names);
}

void PlanPage::renameInFiles(const QMap<QString, QString> &names)
{
    const Result<QStringList> files = labgate::renameDevices(m_project.folder(), names);
    if (!files)
        return workspace().notices().postError(
            files.error().withContext(tr("The plan's files keep the old name")).message);
    if (!files->isEmpty())
        workspace().notices().post(
            "renamed", theme::Tone::Accent,
            tr("The new name is in these files too: %1.").arg(someOf(mapped(*files, [](const QString &path) {
                return QFileInfo(path).fileName();
            }))));
    m_project.refresh();
}

} // namespace labgate
