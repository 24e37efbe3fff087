#pragma once

#include "core/Result.h"

#include <QObject>
#include <QPointer>

#include <functional>

class QAction;
class QUndoStack;

namespace labgate {

class ImportActions;
class TextDocument;
class TopologyDocument;
class Workspace;

/// Opens, creates, saves and closes projects, asking before anything could be lost.
class ProjectActions : public QObject
{
    Q_OBJECT

public:
    ProjectActions(Workspace &workspace, QWidget *window);

    QAction *const newProject;
    QAction *const openFile;
    QAction *const openFolder;
    QAction *const save;
    QAction *const saveAs;
    QAction *const close;
    QAction *const undo;
    QAction *const redo;
    ImportActions *const imports;

    /// Undo and Redo act on what is in view. May be null.
    void setUndoStack(QUndoStack *stack);
    void open(const QString &path);
    void openExample(const QString &name);
    /// Calls `proceed` at once if nothing is unsaved, and otherwise once the user has saved or given it up.
    /// `staying` is not asked about.
    void confirmLeaving(const std::function<void()> &proceed, const TextDocument *staying = nullptr);
    /// Files that still exist, newest first.
    static QStringList recentPaths();

private:
    void askForNewProject();
    bool succeeded(const Result<> &result);
    void remember();
    void updateActions();

    Workspace &m_workspace;
    TopologyDocument &m_document;
    QWidget *m_window;
    QPointer<QUndoStack> m_undoStack;
};

} // namespace labgate
