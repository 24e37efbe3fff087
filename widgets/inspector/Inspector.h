#pragma once

#include "document/TopologyDocument.h"
#include "widgets/checks/ChecksPane.h"

#include <QStackedWidget>

namespace labgate {

class CheckComposer;
class CheckInspector;
class Console;
class InspectorPage;
class PastRunInspector;
class ScenarioInspector;
class TopologyInspector;

/// Shows and edits whatever the document has selected, or a new check, or a run from the history.
class Inspector : public QStackedWidget
{
    Q_OBJECT

public:
    Inspector(LabController &controller, const Console &console, const ChecksPane::Actions &actions,
              QWidget *parent = nullptr);

    void showSelection();
    /// The selection's form, with the focus in it.
    void editSelection();
    void composeCheck(const QString &node);
    void proposeCheck(const JsonObject &test);
    void showPastRun(const HistoryEntry &entry, const ResultNode &run);
    void flush();

signals:
    void consoleRequested(const QString &node, const QString &command);
    void definitionRequested(labgate::ResultRole role, const QString &name);

private:
    void turnTo(InspectorPage *next);
    InspectorPage *page() const;

    TopologyDocument &m_document;
    TopologyInspector *m_topology;
    CheckInspector *m_check;
    ScenarioInspector *m_scenario;
    CheckComposer *m_composer;
    PastRunInspector *m_pastRun;
    DocumentSelection m_shown;
};

} // namespace labgate
