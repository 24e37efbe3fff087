#include "ProjectActions.h"

#include "Examples.h"
#include "NewProjectDialog.h"
#include "NoticeArea.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QFileInfo>
#include <QSettings>
#include <QUndoStack>

namespace labgate {
namespace {

using Overwrite = TopologyDocument::Overwrite;
using theme::FileChoice;
using theme::newAction;

constexpr int mostRecent = 8;

} // namespace

ProjectActions::ProjectActions(TopologyDocument &document, NoticeArea &notices, QWidget *window)
    : QObject(window), newProject(newAction(this, "file.new", tr("&New project…"), "new", QKeySequence::New)),
      openFile(newAction(this, "file.open", tr("&Open file…"), "file", QKeySequence::Open)),
      openFolder(
          newAction(this, "file.openFolder", tr("Open &project folder…"), "open", Qt::CTRL | Qt::SHIFT | Qt::Key_O)),
      save(newAction(this, "file.save", tr("&Save"), "save", QKeySequence::Save)),
      saveAs(newAction(this, "file.saveAs", tr("Save &as…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      close(newAction(this, "file.close", tr("&Close project"), {}, Qt::CTRL | Qt::Key_W)),
      undo(newAction(this, "edit.undo", tr("&Undo"), "undo", QKeySequence::Undo)),
      redo(newAction(this, "edit.redo", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z)), m_document(document),
      m_notices(notices), m_window(window)
{
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto choose = [this](FileChoice choice, const QAction *action,
                               const std::function<void(const QString &)> &chosen) {
        const QString start = !m_document.isOpen()         ? projectsFolder()
                              : choice == FileChoice::Save ? m_document.path()
                                                           : m_document.folder();
        theme::chooseFile(m_window, choice, action->iconText(), start,
                          choice == FileChoice::Folder ? QString() : tr("Topologies (*.yaml *.yml);;All files (*)"),
                          chosen);
    };
    connect(newProject, &QAction::triggered, this, [this] { confirmLeaving([this] { askForNewProject(); }); });
    connect(openFile, &QAction::triggered, this,
            [=, this] { choose(FileChoice::Open, openFile, [this](const QString &path) { open(path); }); });
    connect(openFolder, &QAction::triggered, this,
            [=, this] { choose(FileChoice::Folder, openFolder, [this](const QString &path) { open(path); }); });
    connect(save, &QAction::triggered, this, [this] { saveNow(Overwrite::Refuse); });
    connect(saveAs, &QAction::triggered, this, [=, this] {
        emit aboutToRead();
        choose(FileChoice::Save, saveAs, [this](const QString &path) { succeeded(m_document.saveAs(path)); });
    });
    connect(close, &QAction::triggered, this, [this] { confirmLeaving([this] { m_document.close(); }); });
    connect(undo, &QAction::triggered, this, [this] {
        emit aboutToRead();
        m_undoStack->undo();
    });
    connect(redo, &QAction::triggered, this, [this] { m_undoStack->redo(); });
    connect(&document, &TopologyDocument::opened, this, &ProjectActions::greetProject);
    connect(&document, &TopologyDocument::pathChanged, this, &ProjectActions::remember);
    connect(&document, &TopologyDocument::changedOnDisk, this, &ProjectActions::showConflict);
    connect(&document, &TopologyDocument::warned, this,
            [this](const QString &message) { m_notices.post("warning", theme::Tone::Error, message); });
    setUndoStack(document.undoStack());
}

void ProjectActions::setUndoStack(QUndoStack *stack)
{
    m_undoStack = stack;
    connect(stack, &QUndoStack::indexChanged, this, &ProjectActions::updateActions, Qt::UniqueConnection);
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
    if (!m_document.isOpen())
        return;
    QStringList paths = QStringList(m_document.path()) + recentPaths();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostRecent));
}

bool ProjectActions::succeeded(const Result<> &result)
{
    if (!result)
        m_notices.postError(result.error().message);
    return bool(result);
}

void ProjectActions::open(const QString &path)
{
    confirmLeaving([this, path] { succeeded(m_document.open(path)); });
}

void ProjectActions::openExample(const QString &name)
{
    confirmLeaving([this, name] {
        const auto copy = copyExample(name);
        succeeded(copy ? m_document.open(*copy) : copy.error());
    });
}

void ProjectActions::askForNewProject()
{
    (new NewProjectDialog([this](const QString &folder) { return m_document.createProject(folder); }, m_window))
        ->open();
}

void ProjectActions::confirmLeaving(const std::function<void()> &proceed)
{
    emit aboutToRead();
    if (!m_document.isOpen() || !m_document.isModified())
        return proceed();
    const auto saveFirst = [this, proceed] {
        if (saveNow(Overwrite::Refuse))
            proceed();
    };
    theme::ask(m_window, tr("Save the changes to %1?").arg(QFileInfo(m_document.path()).fileName()),
               tr("They are lost if you do not."), {{tr("Save"), saveFirst}, {tr("Discard"), proceed}});
}

bool ProjectActions::saveNow(Overwrite overwrite)
{
    emit aboutToRead();
    const Result<> saved = m_document.save(overwrite);
    if (!saved && overwrite == Overwrite::Refuse && m_document.isChangedOnDisk())
        showConflict();
    else if (succeeded(saved))
        m_notices.withdraw("disk");
    return bool(saved);
}

void ProjectActions::showConflict()
{
    m_notices.post(
        "disk", theme::Tone::Error,
        tr("%1 has changed on disk, and you have changes of your own.").arg(QFileInfo(m_document.path()).fileName()),
        {{tr("Take the file's text"), [this] { succeeded(m_document.reload()); }},
         {tr("Save mine over it"), [this] { saveNow(Overwrite::Allow); }}});
}

void ProjectActions::greetProject()
{
    m_notices.withdrawAll();
    remember();
    updateActions();
    if (m_document.isOpen() && m_document.hasRecovery())
        m_notices.post("recovery", theme::Tone::Accent,
                       tr("Labgate ended last time with unsaved changes to this file."),
                       {{tr("Bring them back"), [this] { m_document.recover(); }},
                        {tr("Discard them"), [this] { m_document.discardRecovery(); }}});
}

void ProjectActions::updateActions()
{
    for (QAction *action : {save, saveAs, close})
        action->setEnabled(m_document.isOpen());
    const QUndoStack &stack = *m_undoStack;
    undo->setEnabled(stack.canUndo());
    redo->setEnabled(stack.canRedo());
    undo->setText(tr("&Undo %1").arg(stack.undoText().replace('&', "&&")).trimmed());
    redo->setText(tr("&Redo %1").arg(stack.redoText().replace('&', "&&")).trimmed());
}

} // namespace labgate
