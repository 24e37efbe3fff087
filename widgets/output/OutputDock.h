#pragma once

#include "core/Diagnostic.h"
#include "results/Events.h"
#include "results/History.h"
#include "widgets/theme/Theme.h"

#include <QPointer>
#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace labgate {

class Console;
class HistoryPane;
class LabActions;
class LabController;
class NodePane;
class OutputPage;
class PacketPane;
class ProblemsPane;
class RunPane;

/// Run, Problems, History, Packets once there is a capture, and a tab for each node. In a large lab a node gets its tab
/// when it is asked for.
class OutputDock : public QWidget
{
    Q_OBJECT

public:
    OutputDock(LabController &controller, Console &console, LabActions &lab, QWidget *parent = nullptr);

    /// Adds a line to the Run tab.
    void note(const QString &message, theme::Tone tone = theme::Tone::Text);
    void setProjectFolder(const QString &folder);
    /// In place of the topology's, while there are any.
    void setModeProblems(const std::optional<std::vector<ListedProblem>> &problems);
    /// Those of the nodes' config files, which are listed with the topology's.
    void setConfigProblems(const std::vector<ListedProblem> &problems);
    void showProblems();
    void showHistory();
    /// Opens the node's terminal or, if a command is given, asks that.
    void showConsole(const QString &node, const QString &command = {});

signals:
    /// `file` is empty for the topology.
    void placeRequested(const QString &file, int line, int column);
    void definitionRequested(labgate::ResultRole role, const QString &name);
    void testRequested(labgate::RunKind kind, const QString &name);
    void runOpened(const labgate::HistoryEntry &entry, const labgate::ResultNode &run);
    void checkProposed(const labgate::JsonObject &test);
    void failed(const QString &message);

private:
    enum Tab { Run, Problems, History, Packets, FirstNode };

    QWidget *buildTools();
    void listProblems();
    void followDocument();
    void follow(const Event &event);
    void showTab(int tab);
    /// Null for a node without a tab.
    NodePane *paneOf(const QString &node);
    OutputPage *currentPage() const;
    void save();
    void setBeside(NodePane *pane);

    LabController &m_controller;
    Console &m_console;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    /// The console that stays in view beside the others, and its place.
    QPointer<NodePane> m_beside;
    QStackedWidget *m_side;
    QAction *m_split = nullptr;
    QWidget *m_tools;
    RunPane *m_run;
    ProblemsPane *m_problems;
    HistoryPane *m_history;
    PacketPane *m_packets;
    QString m_folder;
    std::vector<ListedProblem> m_configProblems;
    std::optional<std::vector<ListedProblem>> m_modeProblems;
    /// In the order of their tabs. A pane is made when it is first needed.
    QStringList m_nodes;
    QHash<QString, NodePane *> m_panes;
};

} // namespace labgate
