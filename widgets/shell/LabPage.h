#pragma once

#include "ConfigPage.h"
#include "widgets/workspace/Mode.h"

#include <QTimer>

class QStackedWidget;
class QTabBar;

namespace labgate {

class ChecksPane;
class GraphPane;
class Inspector;
class LabActions;
class LabController;
class NoticeArea;
class OutputDock;
class RunActions;
class TopologyDocument;
class YamlPane;

/// Lab mode: the checks, the graph or its YAML, the inspector and the output, and what each asks of the others.
class LabPage : public Mode
{
    Q_OBJECT

public:
    LabPage(Workspace &workspace, const RunActions &run);

    bool hasFilesIn(const QString &folder) const override;

    ChecksPane &checks() const { return *m_checks; }
    /// For the View menu. Separators are among them.
    QList<QAction *> viewActions() const { return m_viewActions; }
    QList<QAction *> configActions() const { return {m_config->apply, m_config->keep}; }
    void showPlace(const QString &file, int line, int column) override;
    QAction *consoleAction() const { return m_openConsole; }

    void showDefinition(ResultRole role, const QString &name);

private:
    enum Editor { Graph, Yaml, Config };

    void buildLayout();
    void createActions();
    QWidget *buildEmptyState();
    void showAllPanes();
    void connectGraph(LabActions &lab);
    void connectPanes();
    void connectMessages(LabActions &lab);
    void showInspector();
    void showSource(int line, int column);
    void showSelectionInYaml();
    void showConfig(const QString &node, int line = 0);
    void showConsole(const QString &node, const QString &command = {});
    void focusNextPane();
    QString likeliestNode() const;

    LabController &m_controller;
    TopologyDocument &m_document;
    NoticeArea &m_notices;
    ChecksPane *m_checks;
    GraphPane *m_graph;
    YamlPane *m_yaml;
    ConfigPage *m_config;
    Inspector *m_inspector;
    OutputDock *m_output;
    QTabBar *m_editorTabs;
    QStackedWidget *m_editors;
    QWidget *m_outputSlot;
    QList<QAction *> m_viewActions;
    QAction *m_openConsole = nullptr;
    QTimer m_badgeDelay;
};

} // namespace labgate
