#pragma once

#include "document/TopologyDocument.h"

#include <QObject>

class QAction;

namespace labgate {

class NoticeArea;

/// Opens, creates, saves and closes projects, asking before anything could be lost.
class ProjectActions : public QObject
{
    Q_OBJECT

public:
    ProjectActions(TopologyDocument &document, NoticeArea &notices, QWidget *window);

    QAction *const newProject;
    QAction *const openFile;
    QAction *const openFolder;
    QAction *const save;
    QAction *const saveAs;
    QAction *const close;
    QAction *const undo;
    QAction *const redo;

    /// Undo and Redo act on what is in view.
    void setUndoStack(QUndoStack *stack);
    void open(const QString &path);
    void openExample(const QString &name);
    /// Calls `proceed` at once if nothing is unsaved, and otherwise once the user has saved or given it up.
    void confirmLeaving(const std::function<void()> &proceed);
    /// Files that still exist, newest first.
    static QStringList recentPaths();

signals:
    /// Pending edits should go into the document now.
    void aboutToRead();

private:
    void askForNewProject();
    bool saveNow(TopologyDocument::Overwrite overwrite);
    bool succeeded(const Result<> &result);
    void greetProject();
    void showConflict();
    void remember();
    void updateActions();

    TopologyDocument &m_document;
    NoticeArea &m_notices;
    QWidget *m_window;
    QUndoStack *m_undoStack = nullptr;
};

} // namespace labgate
