#include "Inspector.h"

#include "BoundForm.h"
#include "CheckComposer.h"
#include "CheckInspector.h"
#include "ResultView.h"
#include "ScenarioInspector.h"
#include "TopologyInspector.h"
#include "control/lab/LabController.h"
#include "widgets/theme/Icons.h"

namespace labgate {

class PastRunInspector : public InspectorPage
{
public:
    PastRunInspector() { addBody()->addWidget(m_result); }

    void inspect(const HistoryEntry &entry, const ResultNode &run)
    {
        setHeading(theme::statusIcon(run.status()), Inspector::tr("Past run of %1").arg(entry.name),
                   locale().toString(entry.started.toLocalTime(), QLocale::ShortFormat));
        m_result->setPastRun(run);
    }

private:
    ResultView *m_result = new ResultView;
};

Inspector::Inspector(LabController &controller, const Console &console, const ChecksPane::Actions &actions,
                     QWidget *parent)
    : QStackedWidget(parent), m_document(controller.document()),
      m_topology(new TopologyInspector(m_document, suggesterFor(m_document, console))),
      m_check(new CheckInspector(controller, actions, suggesterFor(m_document, console))),
      m_scenario(new ScenarioInspector(controller, actions, suggesterFor(m_document, console))),
      m_composer(new CheckComposer(controller, suggesterFor(m_document, console))), m_pastRun(new PastRunInspector)
{
    setAccessibleName(tr("Inspector"));
    for (QWidget *page : std::initializer_list<QWidget *>{m_topology, m_check, m_scenario, m_composer, m_pastRun})
        addWidget(page);
    for (const ResultView *result : findChildren<ResultView *>()) {
        connect(result, &ResultView::consoleRequested, this, &Inspector::consoleRequested);
        connect(result, &ResultView::definitionRequested, this, &Inspector::definitionRequested);
    }
    // Queued, since leaving a form can edit the document, which may still be telling others of the selection.
    connect(
        &m_document, &TopologyDocument::selectionChanged, this,
        [this] {
            if (m_shown != m_document.selection())
                showSelection();
        },
        Qt::QueuedConnection);
    connect(&m_document, &TopologyDocument::opened, this, &Inspector::showSelection, Qt::QueuedConnection);
    connect(&controller, &LabController::aboutToRead, this, &Inspector::flush);
    connect(m_composer, &CheckComposer::finished, this, &Inspector::showSelection);
}

InspectorPage *Inspector::page() const
{
    return static_cast<InspectorPage *>(currentWidget());
}

void Inspector::turnTo(InspectorPage *next)
{
    if (next != page())
        page()->leave();
    setCurrentWidget(next);
}

void Inspector::flush()
{
    page()->flush();
}

void Inspector::showSelection()
{
    m_shown = m_document.selection();
    const DocumentSelection selection = m_shown;
    if (!selection.check.isEmpty()) {
        turnTo(m_check);
        m_check->inspect(selection.check);
    } else if (!selection.scenario.isEmpty()) {
        turnTo(m_scenario);
        m_scenario->inspect(selection.scenario, selection.step);
    } else {
        turnTo(m_topology);
        m_topology->inspectSelection();
    }
}

void Inspector::editSelection()
{
    showSelection();
    if (page() == m_topology)
        m_topology->focusForm();
    else if (page() == m_check)
        m_check->showDefinition();
}

void Inspector::composeCheck(const QString &node)
{
    m_shown = m_document.selection();
    turnTo(m_composer);
    m_composer->start(node);
}

void Inspector::proposeCheck(const JsonObject &test)
{
    turnTo(m_composer);
    m_composer->propose(test);
}

void Inspector::showPastRun(const HistoryEntry &entry, const ResultNode &run)
{
    turnTo(m_pastRun);
    m_pastRun->inspect(entry, run);
}

} // namespace labgate
