#include "ProjectActions.h"

#include "Examples.h"
#include "NewProjectDialog.h"
#include "control/configs/NodeConfigFiles.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "widgets/import/ImportActions.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QFileInfo>
#include <QSettings>
#include <QUndoStack>

namespace labgate {
namespace {

using theme::FileChoice;
using theme::newAction;

constexpr int mostRecent = 8;

} // namespace

ProjectActions::ProjectActions(Workspace &workspace, QWidget *window)
    : QObject(window), newProject(newAction(this, "file.new", tr("&New project…"), "new", QKeySequence::New)),
      openFile(newAction(this, "file.open", tr("&Open file…"), "file", QKeySequence::Open)),
      openFolder(
          newAction(this, "file.openFolder", tr("Open &project folder…"), "open", Qt::CTRL | Qt::SHIFT | Qt::Key_O)),
      save(newAction(this, "file.save", tr("&Save"), "save", QKeySequence::Save)),
      saveAs(newAction(this, "file.saveAs", tr("Save the topology &as…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      close(newAction(this, "file.close", tr("&Close project"), {}, Qt::CTRL | Qt::Key_W)),
      undo(newAction(this, "edit.undo", tr("&Undo"), "undo", QKeySequence::Undo)),
      redo(newAction(this, "edit.redo", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z)),
      imports(new ImportActions(workspace, projectsFolder(), window)), m_workspace(workspace),
      m_document(workspace.topology()), m_window(window)
{
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto choose = [this](FileChoice choice, const QAction *action,
                               const std::function<void(const QString &)> &chosen) {
        const QString start = m_workspace.folder().isEmpty() ? projectsFolder()
                              : choice == FileChoice::Save   ? m_document.path()
                                                             : m_workspace.folder();
        theme::chooseFile(m_window, choice, action->iconText(), start,
                          choice == FileChoice::Folder ? QString()
                                                       : tr("Project files (*.yaml *.yml *.json);;All files (*)"),
                          chosen);
    };
    connect(newProject, &QAction::triggered, this, [this] { confirmLeaving([this] { askForNewProject(); }); });
    connect(openFile, &QAction::triggered, this,
            [=, this] { choose(FileChoice::Open, openFile, [this](const QString &path) { open(path); }); });
    connect(openFolder, &QAction::triggered, this,
            [=, this] { choose(FileChoice::Folder, openFolder, [this](const QString &path) { open(path); }); });
    connect(save, &QAction::triggered, &workspace, &Workspace::saveAll);
    // Saving it elsewhere leaves the project.
    connect(saveAs, &QAction::triggered, this, [=, this] {
        const auto saveTo = [this](const QString &path) { succeeded(m_document.saveAs(path)); };
        confirmLeaving([=, this] { choose(FileChoice::Save, saveAs, saveTo); }, &m_document);
    });
    connect(close, &QAction::triggered, this, [this] { confirmLeaving([this] { m_workspace.close(); }); });
    connect(undo, &QAction::triggered, this, [this] {
        m_workspace.commit();
        m_undoStack->undo();
    });
    connect(redo, &QAction::triggered, this, [this] { m_undoStack->redo(); });
    connect(&workspace, &Workspace::openingRequested, this, &ProjectActions::open);
    connect(&workspace, &Workspace::projectChanged, this, &ProjectActions::remember);
    connect(&workspace, &Workspace::projectChanged, this, &ProjectActions::updateActions);
    updateActions();
}

void ProjectActions::setUndoStack(QUndoStack *stack)
{
    if (m_undoStack)
        m_undoStack->disconnect(this);
    m_undoStack = stack;
    if (stack)
        connect(stack, &QUndoStack::indexChanged, this, &ProjectActions::updateActions);
    updateActions();
}

QStringList ProjectActions::recentPaths()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void ProjectActions::remember()
{
    if (m_workspace.folder().isEmpty())
        return;
    QStringList paths = distinct(QStringList(m_workspace.openedPath()) + recentPaths());
    QSettings().setValue("recent", paths.mid(0, mostRecent));
}

bool ProjectActions::succeeded(const Result<> &result)
{
    if (!result)
        m_workspace.notices().postError(result.error().message);
    return bool(result);
}

void ProjectActions::open(const QString &path)
{
    if (!imports->open(path))
        confirmLeaving([this, path] { succeeded(m_workspace.open(path)); });
}

void ProjectActions::openExample(const QString &name)
{
    confirmLeaving([this, name] {
        const auto copy = copyExample(name);
        succeeded(copy ? m_workspace.open(*copy) : copy.error());
    });
}

void ProjectActions::askForNewProject()
{
    (new NewProjectDialog([this](const QString &folder) { return m_document.createProject(folder); }, m_window))
        ->open();
}

void ProjectActions::confirmLeaving(const std::function<void()> &proceed, const TextDocument *staying)
{
    if (m_workspace.controller().isChanging()) {
        return m_workspace.notices().post(
            "error", theme::Tone::Error,
            tr("A run is changing devices. Let it end, or stop it so that it can restore them."),
            {{tr("Stop the run"), [this] { m_workspace.controller().stop(); }}});
    }
    if (NodeConfigFiles &files = m_workspace.configFiles(); !files.unkeptNodes().isEmpty()) {
        const auto keep = [=, this, &files] {
            if (std::ranges::all_of(files.unkeptNodes(),
                                    [&](const QString &node) { return succeeded(files.keep(node)); }))
                confirmLeaving(proceed, staying);
        };
        const auto discard = [=, this, &files] {
            files.forgetUnkept();
            confirmLeaving(proceed, staying);
        };
        return theme::ask(m_window, tr("Keep what was typed on %1?").arg(someOf(files.unkeptNodes())),
                          tr("It is not in the project yet, and is lost if you do not."),
                          {{tr("Keep"), keep}, {tr("Discard"), discard}});
    }
    m_workspace.commit();
    QList<TextDocument *> unsaved = m_workspace.unsaved();
    unsaved.removeAll(staying);
    if (unsaved.isEmpty())
        return proceed();
    QStringList names;
    for (const TextDocument *document : std::as_const(unsaved))
        names << QFileInfo(document->path()).fileName();
    const auto saveFirst = [this, proceed, staying] {
        const auto isSaved = [&](TextDocument *document) { return document == staying || m_workspace.save(*document); };
        if (std::ranges::all_of(m_workspace.unsaved(), isSaved))
            proceed();
    };
    theme::ask(m_window, tr("Save the changes to %1?").arg(QLocale().createSeparatedList(names)),
               tr("They are lost if you do not."), {{tr("Save"), saveFirst}, {tr("Discard"), proceed}});
}

void ProjectActions::updateActions()
{
    for (QAction *action : {save, close})
        action->setEnabled(!m_workspace.folder().isEmpty());
    saveAs->setEnabled(m_document.isOpen());
    const QUndoStack none;
    const QUndoStack &stack = m_undoStack ? *m_undoStack : none;
    undo->setEnabled(stack.canUndo());
    redo->setEnabled(stack.canRedo());
    undo->setText(tr("&Undo %1").arg(stack.undoText().replace('&', "&&")).trimmed());
    redo->setText(tr("&Redo %1").arg(stack.redoText().replace('&', "&&")).trimmed());
}

} // namespace labgate
