#pragma once

#include "document/TopologyDocument.h"
#include "widgets/graph/GraphMarks.h"

#include <QTemporaryDir>
#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace labgate {

class GraphPane;
class PlanRunner;

namespace state {
struct Survey;
}
namespace theme {
class Label;
}

/// The picture of a testbed that has no topology file, drawn from what its devices tell. It reads them only when
/// asked, and from then on after each run.
class TestbedGraph : public QWidget
{
    Q_OBJECT

public:
    TestbedGraph(const Kinds &kinds, PlanRunner &runner);
    ~TestbedGraph() override;

    /// What the plan says about the devices. It shows along with their state.
    void setMarks(const GraphMarks &marks);
    /// For when the testbed has changed.
    void forget();

private:
    void read();
    Result<> draw(const state::Survey &survey);
    void showMarks();

    PlanRunner &m_runner;
    /// The graph shows a document, which is kept out of the project.
    QTemporaryDir m_folder;
    TopologyDocument m_document;
    /// Null until there is something to draw.
    GraphPane *m_graph = nullptr;
    QStackedWidget *m_pages;
    theme::Label *m_status;
    QPushButton *m_read;
    GraphMarks m_planMarks;
    GraphMarks m_stateMarks;
    /// An answer to an earlier request is dropped.
    int m_request = 0;
};

} // namespace labgate
