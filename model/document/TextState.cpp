#include "TextState.h"

#include "core/system/Files.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace labgate {
namespace {

constexpr std::chrono::milliseconds typingPause{150};
constexpr std::chrono::milliseconds storingDelay{500};
/// Other programs write a file in several steps.
constexpr std::chrono::milliseconds diskDelay{100};

} // namespace

TextState::TextState(TextDocument &owner, const QString &recoveryFolder, QUndoStack *sharedStack)
    : document(owner), recovery(recoveryFolder), undoStack(sharedStack ? *sharedStack : ownStack)
{
    const auto prepare = [this](QTimer &timer, std::chrono::milliseconds interval, void (TextState::*slot)()) {
        timer.setSingleShot(true);
        timer.setInterval(interval);
        timer.callOnTimeout(&document, [this, slot] { (this->*slot)(); });
    };
    prepare(announcing, typingPause, &TextState::announce);
    prepare(storing, storingDelay, &TextState::store);
    prepare(m_inspecting, diskDelay, &TextState::inspectDisk);
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_inspecting, qOverload<>(&QTimer::start));
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &document, [this](const QString &file) {
        m_namedFileChanged = m_namedFileChanged || file != path;
        m_inspecting.start();
    });
}

void TextState::takeText(const TextChange &change)
{
    if (change.isEmpty())
        return;
    text = change.appliedTo(text);
    m_isRead = false;
    emit document.textEdited(change.begin, int(change.removed.size()), int(change.added.size()));
}

void TextState::take(const StepEffect &effect)
{
    takeText(effect.text);
    if (effect.isKeystroke)
        announcing.start();
    else if (!effect.text.isEmpty())
        announce();
    noteModification();
}

void TextState::push(const QString &description, StepEffect forward, const QString &mergeKey)
{
    StepEffect backward{forward.text.reversed()};
    if (!forward.text.isEmpty())
        undoStack.push(new UndoStep(*this, description, std::move(forward), std::move(backward), mergeKey));
}

void TextState::read()
{
    if (std::exchange(m_isRead, true))
        return;
    QElapsedTimer clock;
    clock.start();
    parse();
    // A large file waits for a longer pause, so that reading it does not get between keystrokes.
    announcing.setInterval(std::max(typingPause, std::chrono::milliseconds(3 * clock.elapsed())));
}

void TextState::announce()
{
    announcing.stop();
    read();
    watch();
    emit document.changed();
}

void TextState::noteModification()
{
    const bool isModified = document.isModified();
    if (!storing.isActive() && (isModified || m_wasModified))
        storing.start();
    if (std::exchange(m_wasModified, isModified) != isModified)
        emit document.modifiedChanged(isModified);
}

void TextState::warnOf(const Result<> &outcome)
{
    if (!outcome && std::exchange(m_lastWarning, outcome.error().message) != outcome.error().message)
        emit document.warned(m_lastWarning);
}

void TextState::store()
{
    storing.stop();
    if (path.isEmpty())
        return;
    if (document.isModified() || recoverable)
        warnOf(recovery.keep(path, document.isModified() ? text : *recoverable));
    else
        recovery.discard(path);
}

void TextState::watch()
{
    QSet<QString> wanted = filesNamed();
    if (!path.isEmpty())
        wanted << path << document.folder();
    for (const QString &watched : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    }
    for (const QString &place : std::as_const(wanted)) {
        if (QFileInfo::exists(place))
            m_watcher.addPath(place);
    }
}

Result<QString> TextState::textOnDisk() const
{
    return isUnborn && !QFileInfo::exists(path) ? QString() : readText(path);
}

void TextState::inspectDisk()
{
    if (path.isEmpty())
        return;
    if (std::exchange(m_namedFileChanged, false) || (m_isRead && wouldReadOtherwise())) {
        m_isRead = false;
        announce();
    }
    watch();
    const auto found = textOnDisk();
    const std::optional<QString> onDisk = found ? std::optional(*found) : std::nullopt;
    if (std::exchange(lastSeenOnDisk, onDisk) == onDisk)
        return;
    if (onDisk == savedText) {
        noteModification();
    } else if (onDisk && (text == savedText || text == *onDisk)) {
        warnOf(document.reload());
    } else {
        noteModification();
        emit document.changedOnDisk();
    }
}

void TextState::markSaved(const QString &saved)
{
    savedText = saved;
    lastSeenOnDisk = saved;
    isUnborn = !QFileInfo::exists(path);
}

void TextState::load(const QString &newPath, const QString &newText)
{
    // What is unsaved is given up; what was never recovered is offered again next time.
    markSaved(text);
    store();

    // A shared stack has no steps of a document that had no file.
    if (!path.isEmpty() || &undoStack == &ownStack)
        undoStack.clear();
    path = newPath;
    text = newText;
    markSaved(text);
    m_isRead = false;
    recoverable = path.isEmpty() ? std::nullopt : recovery.textOf(path);
    if (recoverable == text)
        recoverable.reset();
    const Result<> started = startAfresh();
    read();

    emit document.opened();
    emit document.pathChanged();
    announce();
    noteModification();
    m_lastWarning.clear();
    warnOf(started);
}

Result<> TextState::saveTo(const QString &target)
{
    LABGATE_TRY(writeFile(target, text.toUtf8()));
    const QString former = std::exchange(path, target);
    markSaved(text);
    undoStack.setClean();
    if (target != former) {
        recovery.discard(former);
        recoverable.reset();
        m_isRead = false;
        emit document.pathChanged();
        announce();
    }
    store();
    watch();
    noteModification();
    return {};
}

} // namespace labgate
