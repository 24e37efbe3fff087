#include "CurationPane.h"

#include "control/lab/LabController.h"
#include "control/plan/PlanProject.h"
#include "control/plan/PlanRunner.h"
#include "widgets/parameters/ParameterPane.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QAction>

namespace labgate {

CurationPane::CurationPane(PlanProject &project, PlanRunner &runner, LabController &controller, QAction *learn,
                           QWidget *parent)
    : QWidget(parent), m_project(project), m_runner(runner), m_controller(controller),
      m_compare(theme::newAction(this, "parameters.compare", tr("Compare the parameters with the &devices"), "again")),
      m_editor(new ParameterPane(learn, m_compare))
{
    m_compare->setIconText(tr("Compare"));
    m_compare->setToolTip(tr("Read the target, and flag the rows that no longer fit it"));
    theme::tightColumn(this, {m_editor});
    setFocusProxy(m_editor);
    connect(m_compare, &QAction::triggered, this, &CurationPane::compare);
    connect(&controller, &LabController::stateChanged, this, &CurationPane::followTarget);
    connect(&project, &PlanProject::parametersEdited, this, [this](const QString &testId) {
        if (testId != m_test.test)
            return;
        listCommands();
        emit tableChanged();
    });
}

CurationPane::~CurationPane()
{
    m_listing.request_stop();
}

void CurationPane::setTest(const TestAddress &test)
{
    const ParameterDocument *former = m_editor->document();
    m_test = test;
    const auto document = test.test.isEmpty() ? nullptr : m_project.parameters(test.test);
    const auto loaded = m_project.jobOf(test.test);
    m_editor->setDocument(document ? *document : nullptr, loaded ? loaded->job : nullptr);
    m_compare->setEnabled(m_editor->document() && loaded && loaded->job->data());
    if (!document)
        emit failed(document.error().message);
    listCommands();
    if (m_editor->document() != former)
        compareIfFree();
}

void CurationPane::listCommands()
{
    std::exchange(m_listing, {}).request_stop();
    const auto setting = m_editor->document() ? m_runner.settingOf(m_test) : std::nullopt;
    if (!setting || !setting->parameters || setting->job->archetype() != Archetype::Change)
        return m_editor->showCommands({});
    m_runner.listCommands(
        *setting, m_listing.get_token(), this,
        [this](const Result<std::vector<DeviceCommands>> &commands) { m_editor->showCommands(commands); });
}

void CurationPane::compare()
{
    const auto setting = m_editor->document() ? m_runner.settingOf(m_test) : std::nullopt;
    if (!setting)
        return;
    m_runner.readCurrent(
        *setting, this,
        [this, era = m_era, document = QPointer(m_editor->document())](const Result<CurrentState> &current) {
            if (current && document && era == m_era)
                document->setCurrent(std::make_shared<const CurrentState>(*current));
            else if (!current && current.error().kind != ErrorKind::Cancelled)
                emit failed(current.error().message);
        });
}

void CurationPane::compareIfFree()
{
    const ParameterDocument *document = m_editor->document();
    const bool isFree = m_controller.target() == TargetKind::Lab && m_controller.isLabUp() &&
                        !m_controller.isLabOutdated() && !m_controller.isBusy();
    const auto setting = isFree && document && document->parameters() ? m_runner.settingOf(m_test) : std::nullopt;
    if (setting && setting->job->data()->knobsFrom(*setting->parameters))
        compare();
}

// What was read before a run, or from another target, says nothing about now.
void CurationPane::followTarget()
{
    const std::tuple state{int(m_controller.target()), m_controller.isLabUp(), m_controller.isBusy()};
    if (std::exchange(m_targetState, state) != state)
        forgetCurrent();
}

void CurationPane::forgetCurrent()
{
    ++m_era;
    for (ParameterDocument *document : m_project.openParameters())
        document->setCurrent(nullptr);
    // After the run's own ending, which may reload the file.
    QMetaObject::invokeMethod(this, &CurationPane::compareIfFree, Qt::QueuedConnection);
}

} // namespace labgate
