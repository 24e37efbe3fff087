#pragma once

#include "core/Diagnostic.h"
#include "widgets/graph/GraphMarks.h"

#include <QWidget>

class QSplitter;
class QUndoStack;

namespace labgate {

class Workspace;
class YamlNode;

/// A page of the window, with a button on the rail. It lives as long as the window, and one project after another is
/// opened in it. What it sets below takes effect whenever it is the mode in view.
class Mode : public QWidget
{
    Q_OBJECT

public:
    struct Commands {
        /// The top bar's main button. Give it no shortcut: it has F5 while the mode is in view.
        QAction *run = nullptr;
        /// Likewise with Ctrl+R. May be null.
        QAction *runSelected = nullptr;
        /// Further buttons for the top bar, shown with their text unless their priority is low.
        QList<QAction *> tools;
        /// The mode's menu, in groups. The command palette finds these, and each turns to the mode.
        QList<QList<QAction *>> menu;
    };

    /// `id` names the icon in resources/icons and the action "mode.<id>".
    Mode(Workspace &workspace, QString id, QString title);

    Workspace &workspace() const { return m_workspace; }
    const QString &id() const { return m_id; }
    const QString &title() const { return m_title; }

    /// Whether a file that is opened alone is for this mode. `root` is missing unless the file is YAML.
    virtual bool ownsFile(const QString & /*path*/, const YamlNode & /*root*/) const { return false; }
    /// Whether a folder is a project for this mode's sake. It opens in the first mode that says so.
    virtual bool hasFilesIn(const QString & /*folder*/) const { return false; }
    /// Workspace::folder() is another one, or empty. `file` is empty unless it is one that this mode owns.
    /// Every tracked document has been closed. Write nothing, run nothing, and leave slow reading until first shown.
    virtual void openProject(const QString & /*file*/) {}
    /// What is being typed should go into its document now: a save, run, undo or close follows.
    virtual void commit() {}
    /// A row of the Problems tab was chosen.
    virtual void showPlace(const QString & /*file*/, int /*line*/, int /*column*/) {}

    const Commands &commands() const { return m_commands; }
    QUndoStack *undoStack() const { return m_undoStack; }
    const std::optional<std::vector<ListedProblem>> &problems() const { return m_problems; }
    const std::optional<GraphMarks> &graphMarks() const { return m_graphMarks; }

    /// In the constructor.
    void setCommands(Commands commands) { m_commands = std::move(commands); }
    /// What Undo and Redo act on. May be null.
    void setUndoStack(QUndoStack *stack);
    /// In place of the topology's, in the Problems tab.
    void setProblems(std::vector<ListedProblem> problems);
    /// Once this has been called, the graph cannot be edited in this mode. Its selection is the topology document's.
    void setGraphMarks(GraphMarks marks);
    /// Turns to this mode.
    void bringForward() { emit wanted(); }

    /// Two panes whose sizes are remembered under the name. The one at `growing` takes more room as the window does.
    QSplitter *split(const QString &name, Qt::Orientation orientation, QWidget *first, QWidget *second, int growing,
                     const QList<int> &sizes);
    void resetLayout();
    void saveLayout() const;

signals:
    void undoStackChanged();
    void problemsChanged();
    void graphMarksChanged();
    void wanted();

private:
    Workspace &m_workspace;
    const QString m_id;
    const QString m_title;
    Commands m_commands;
    QUndoStack *m_undoStack = nullptr;
    std::optional<std::vector<ListedProblem>> m_problems;
    std::optional<GraphMarks> m_graphMarks;
    QHash<QSplitter *, QList<int>> m_splitters;
};

} // namespace labgate
