#pragma once

#include "results/ResultNode.h"

#include <QTimer>
#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace labgate {

class ChecksPane;
class Console;
class GraphPane;
class Inspector;
class LabActions;
class LabController;
class NoticeArea;
class OutputDock;
class TopologyDocument;
class YamlPane;

/// Lab mode: the checks, the graph or its YAML, the inspector and the output, and what each asks of the others.
class LabPage : public QWidget
{
    Q_OBJECT

public:
    LabPage(LabController &controller, LabActions &lab, Console &console, NoticeArea &notices,
            QWidget *parent = nullptr);

    ChecksPane &checks() const { return *m_checks; }
    GraphPane &graph() const { return *m_graph; }
    /// For the View menu. Separators are among them.
    QList<QAction *> viewActions() const { return m_viewActions; }
    QAction *consoleAction() const { return m_openConsole; }

    void showDefinition(ResultRole role, const QString &name);
    void saveLayout() const;

private:
    enum Editor { Graph, Yaml };

    void buildLayout();
    void createActions();
    void resetLayout();
    void connectGraph(LabActions &lab);
    void connectPanes();
    void connectMessages(LabActions &lab);
    void showSource(int line, int column);
    void showSelectionInYaml();
    void showConsole(const QString &node, const QString &command = {});
    void focusNextPane();
    QString likeliestNode() const;

    LabController &m_controller;
    TopologyDocument &m_document;
    NoticeArea &m_notices;
    ChecksPane *m_checks;
    GraphPane *m_graph;
    YamlPane *m_yaml;
    Inspector *m_inspector;
    OutputDock *m_output;
    QTabBar *m_editorTabs;
    QStackedWidget *m_editors;
    QSplitter *m_beside;
    QSplitter *m_above;
    QSplitter *m_outer;
    QList<QAction *> m_viewActions;
    QAction *m_openConsole = nullptr;
    QTimer m_badgeDelay;
};

} // namespace labgate
