#pragma once

#include "GraphMarks.h"
#include "checks/PathTrace.h"
#include "results/Events.h"

#include <QWidget>

namespace labgate {

class TopologyDocument;

/// The topology as a drawing that can be edited, with its own tool bar and node palette.
/// It follows the document by itself. It only shows the lab's state and only asks for actions on the lab.
class GraphPane : public QWidget
{
    Q_OBJECT

public:
    explicit GraphPane(TopologyDocument &document, QWidget *parent = nullptr);
    ~GraphPane() override;

    /// For the menus and the command palette. Each has an object name such as "graph.fit", and its shortcut works
    /// while the focus is in this pane.
    QList<QAction *> editActions() const;
    QList<QAction *> viewActions() const;
    QList<QAction *> exportActions() const;

    /// Takes NodeChanged, SessionsSeen and FaultsChanged and ignores the rest. Call it on the GUI thread.
    void showLabEvent(const Event &event);
    /// Enables the actions on the lab. Turning it off forgets states, sessions, faults and paths.
    void setLabRunning(bool running);
    void setTargetReal(bool isReal);
    /// The latest outcome of each test, by name; badges go on the nodes that the tests run on.
    void setVerdicts(const QHash<QString, Outcome> &verdicts);
    /// While there are any, even empty ones, the graph only shows: its tool bar is hidden and nothing can be edited.
    void setModeMarks(const std::optional<GraphMarks> &marks);
    const std::optional<GraphMarks> &modeMarks() const;
    /// What runs have changed on the target. It shows in every mode.
    void setChangeMarks(const GraphMarks &marks);
    const GraphMarks &changeMarks() const;
    /// Highlights them until Escape, an edit, a fault or an empty list.
    void showPaths(const std::vector<ForwardingPath> &paths);
    /// The interfaces ("r1:eth1") being captured on.
    void setCaptures(const QStringList &endpoints);

    /// Where a node's centre is in view(), for pointing at it.
    QPoint nodeCentre(const QString &node) const;
    /// The same for the middle of the link at this position in Topology::links.
    QPoint linkCentre(size_t link) const;
    /// The widget that draws the graph and takes the mouse and keys.
    QWidget *view() const;

signals:
    // Ports come from the document, which may differ from the running lab: look them up by node and interface.
    void linkStateRequested(const std::vector<labgate::Port> &ports, bool up);
    /// 0 percent ends the loss.
    void lossRequested(const std::vector<labgate::Port> &ports, int percent);
    void captureRequested(const labgate::Port &port, bool start);
    void nodeStateRequested(const QString &node, bool running);
    void restoreRequested();
    void traceRequested(const QString &from, const QString &to);
    void consoleRequested(const QString &node);

    /// "Add check on this node".
    void checkRequested(const QString &node);
    /// Double click or Enter: show the form of what is selected.
    void propertiesRequested();
    void configRequested(const QString &node);
    /// On a node or a link, which is selected.
    void doubleClicked();
    /// "Show in YAML", or a click on the notice that the text does not parse.
    void sourceRequested();

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace labgate
