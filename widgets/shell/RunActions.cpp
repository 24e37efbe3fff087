#include "RunActions.h"

#include "control/lab/LabActions.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "widgets/theme/Parts.h"

#include <QAction>

namespace labgate {

using theme::newAction;

RunActions::RunActions(LabController &controller, LabActions &lab, QObject *parent)
    : QObject(parent), gate(newAction(this, "run.gate", tr("Run &gate"), "run", Qt::Key_F5)),
      warm(newAction(this, "run.warm", tr("Run all checks on the &warm lab"), "checks", Qt::CTRL | Qt::Key_F5)),
      scenarios(newAction(this, "run.scenarios", tr("Run gate on &all scenarios"), "scenario")),
      failedAgain(newAction(this, "run.failed", tr("Run &failed again"), "again", Qt::CTRL | Qt::SHIFT | Qt::Key_R)),
      nextStep(newAction(this, "run.nextStep", tr("&Next step"), "step", Qt::Key_F10)),
      resume(newAction(this, "run.resume", tr("&Continue"), "run-one", Qt::Key_F8)),
      stop(newAction(this, "run.stop", tr("St&op"), "stop", Qt::SHIFT | Qt::Key_F5)),
      boot(newAction(this, "lab.boot", {}, "power", Qt::CTRL | Qt::Key_B)),
      restore(newAction(this, "lab.restore", tr("&Undo all faults"), "restore")),
      shutDown(newAction(this, "lab.shutDown", tr("&Shut down the lab"))), m_controller(controller)
{
    boot->setToolTip({});
    gate->setToolTip(tr("Run every check from a clean start, and save the results"));
    failedAgain->setPriority(QAction::LowPriority);
    connect(gate, &QAction::triggered, this, [this] { m_controller.runGate(); });
    connect(warm, &QAction::triggered, this, [this] { m_controller.run({}); });
    connect(scenarios, &QAction::triggered, this, [this] { m_controller.runGate({.allScenarios = true}); });
    connect(failedAgain, &QAction::triggered, &controller, &LabController::runFailedAgain);
    connect(nextStep, &QAction::triggered, &controller, &LabController::nextStep);
    connect(resume, &QAction::triggered, &controller, &LabController::resume);
    connect(stop, &QAction::triggered, &controller, &LabController::stop);
    connect(boot, &QAction::triggered, &controller, &LabController::boot);
    connect(restore, &QAction::triggered, &lab, &LabActions::restore);
    connect(shutDown, &QAction::triggered, &controller, &LabController::shutDown);
    connect(&controller, &LabController::stateChanged, this, &RunActions::update);
    update();
}

void RunActions::update()
{
    const TopologyDocument &document = m_controller.document();
    const GateFile &file = document.lastGoodFile();
    const VerdictBook &verdicts = m_controller.verdicts();
    const bool canStart = document.isOpen() && !m_controller.isBusy();
    const bool onLab = m_controller.target() == TargetKind::Lab;
    gate->setEnabled(canStart);
    warm->setEnabled(canStart && onLab && !file.checks.empty());
    scenarios->setEnabled(canStart && onLab && !file.scenarios.empty());
    failedAgain->setEnabled(canStart &&
                            !(verdicts.failed(ResultRole::Test) + verdicts.failed(ResultRole::Scenario)).isEmpty());
    nextStep->setEnabled(m_controller.pausedAt().has_value());
    resume->setEnabled(m_controller.pausedAt().has_value());
    stop->setEnabled(m_controller.isBusy() || m_controller.hasErrands());
    boot->setEnabled(canStart && onLab && !file.topology.nodes.empty());
    boot->setText(m_controller.isLabUp() ? tr("Re&boot lab") : tr("&Boot lab"));
    restore->setEnabled(m_controller.isLabUp() && m_controller.hasFaults());
    shutDown->setEnabled((m_controller.isLabUp() || (m_controller.isBusy() && onLab)) && !m_controller.isChanging());
}

} // namespace labgate
