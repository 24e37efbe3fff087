#include "DocumentState.h"

#include "Selecting.h"
#include "StoredPositions.h"
#include "Written.h"
#include "core/Files.h"

#include <QDir>
#include <QElapsedTimer>

namespace labgate {
namespace {

constexpr Milliseconds typingPause{150};
constexpr Milliseconds storingDelay{500};
/// Other programs write a file in several steps.
constexpr Milliseconds diskDelay{100};

} // namespace

TopologyDocument::Private::Private(TopologyDocument &document, const Kinds &known, const QString &recoveryFolder)
    : q(document), kinds(known), recovery(recoveryFolder)
{
    const auto prepare = [this](QTimer &timer, Milliseconds interval, void (Private::*slot)()) {
        timer.setSingleShot(true);
        timer.setInterval(interval);
        timer.callOnTimeout(&q, [this, slot] { (this->*slot)(); });
    };
    prepare(announcing, typingPause, &Private::announce);
    prepare(storing, storingDelay, &Private::store);
    prepare(inspecting, diskDelay, &Private::inspectDisk);
    connect(&watcher, &QFileSystemWatcher::directoryChanged, &inspecting, qOverload<>(&QTimer::start));
    connect(&watcher, &QFileSystemWatcher::fileChanged, &q, [this](const QString &file) {
        configsChanged = configsChanged || file != path;
        inspecting.start();
    });
}

void TopologyDocument::Private::take(const StepEffect &effect)
{
    if (!effect.positions.isEmpty()) {
        positions.insert(effect.positions);
        positionsToStore = true;
    }
    if (!effect.text.isEmpty()) {
        text = effect.text.appliedTo(text);
        isRead = false;
        emit q.textEdited(effect.text.begin, int(effect.text.removed.size()), int(effect.text.added.size()));
    }
    if (effect.selection) {
        read();
        selection = confinedTo(*lastGood, *effect.selection);
    }
    if (effect.isKeystroke)
        announcing.start();
    else if (!effect.text.isEmpty())
        announce();
    if (!effect.positions.isEmpty())
        emit q.positionsChanged();
    if (!effect.isKeystroke)
        announceSelection();
    noteModification();
}

void TopologyDocument::Private::push(const QString &description, StepEffect forward, const QString &mergeKey)
{
    StepEffect backward{forward.text.reversed()};
    for (const QString &node : forward.positions.keys()) {
        if (positions.contains(node))
            backward.positions.insert(node, positions[node]);
    }
    if (forward.selection)
        backward.selection = selection;
    if (!forward.text.isEmpty() || forward.positions != backward.positions)
        undoStack.push(new UndoStep(*this, description, std::move(forward), std::move(backward), mergeKey));
}

void TopologyDocument::Private::read()
{
    if (std::exchange(isRead, true))
        return;
    QElapsedTimer clock;
    clock.start();
    file = std::make_shared<GateFile>(path.isEmpty() ? GateFile() : readGateFile(text, path, kinds));
    // A large file waits for a longer pause, so that reading it does not get between keystrokes.
    announcing.setInterval(std::max(typingPause, Milliseconds(3 * clock.elapsed())));
    if (!file->root.isMap())
        return;
    selection.links = followLinks(*lastGood, *file, selection.links);
    selection = confinedTo(*file, selection);
    lastGood = file;
}

void TopologyDocument::Private::announce()
{
    announcing.stop();
    read();
    watch();
    emit q.changed();
    announceSelection();
}

void TopologyDocument::Private::announceSelection()
{
    if (std::exchange(announcedSelection, selection) != selection)
        emit q.selectionChanged();
}

void TopologyDocument::Private::noteModification()
{
    if (!storing.isActive() && (q.isModified() || wasModified || positionsToStore))
        storing.start();
    if (std::exchange(wasModified, q.isModified()) != q.isModified())
        emit q.modifiedChanged(wasModified);
}

void TopologyDocument::Private::warnOf(const Result<> &outcome)
{
    if (!outcome && std::exchange(lastWarning, outcome.error().message) != outcome.error().message)
        emit q.warned(lastWarning);
}

NodePositions TopologyDocument::Private::positionsWorthKeeping() const
{
    if (q.isModified() || !file->root.isMap())
        return positions;
    QStringList keys = NamedSection::nodes().namesIn(file->root);
    for (const Link &link : file->topology.links)
        keys << segmentKey(link.segment);
    NodePositions kept;
    for (const QString &key : keys) {
        if (positions.contains(key))
            kept.insert(key, positions[key]);
    }
    return kept;
}

void TopologyDocument::Private::store()
{
    storing.stop();
    if (path.isEmpty())
        return;
    if (std::exchange(positionsToStore, false))
        warnOf(storePositions(path, positionsWorthKeeping()));
    if (q.isModified() || recoverable)
        warnOf(recovery.keep(path, q.isModified() ? text : *recoverable));
    else
        recovery.discard(path);
}

void TopologyDocument::Private::watch()
{
    QSet<QString> wanted;
    if (!path.isEmpty())
        wanted = {path, q.folder()};
    for (const Node &node : file->topology.nodes) {
        if (node.config && !node.config->file.isEmpty())
            wanted << QDir(q.folder()).absoluteFilePath(node.config->file);
    }
    for (const QString &watched : watcher.files() + watcher.directories()) {
        if (!wanted.remove(watched))
            watcher.removePath(watched);
    }
    for (const QString &place : std::as_const(wanted)) {
        if (QFileInfo::exists(place))
            watcher.addPath(place);
    }
}

void TopologyDocument::Private::inspectDisk()
{
    if (path.isEmpty())
        return;
    // A file that the text names, and that was missing, may have come.
    const bool isMended = file->problems.hasErrors() && isRead &&
                          readGateFile(text, path, kinds).problems.errorCount() != file->problems.errorCount();
    if (std::exchange(configsChanged, false) || isMended) {
        isRead = false;
        announce();
    }
    watch();
    const auto found = readText(path);
    const std::optional<QString> onDisk = found ? std::optional(*found) : std::nullopt;
    if (std::exchange(lastSeenOnDisk, onDisk) == onDisk)
        return;
    if (onDisk == savedText) {
        noteModification();
    } else if (onDisk && (text == savedText || text == *onDisk)) {
        warnOf(q.reload());
    } else {
        noteModification();
        emit q.changedOnDisk();
    }
}

void TopologyDocument::Private::markSaved(const QString &saved)
{
    savedText = saved;
    lastSeenOnDisk = saved;
}

void TopologyDocument::Private::load(const QString &newPath, const QString &newText)
{
    // What is unsaved is given up; what was never recovered is offered again next time.
    markSaved(text);
    store();

    path = newPath;
    text = newText;
    markSaved(text);
    undoStack.clear();
    selection = {};
    lastGood = std::make_shared<GateFile>(GateFile{.path = path});
    isRead = false;
    recoverable = path.isEmpty() ? std::nullopt : recovery.textOf(path);
    if (recoverable == text)
        recoverable.reset();
    const auto stored = path.isEmpty() ? NodePositions() : loadPositions(path);
    positions = stored ? *stored : NodePositions();
    read();

    emit q.opened();
    emit q.pathChanged();
    announce();
    noteModification();
    lastWarning.clear();
    if (!stored)
        warnOf(stored.error());
}

Result<> TopologyDocument::Private::saveTo(const QString &target)
{
    LABGATE_TRY(writeFile(target, text.toUtf8()));
    markSaved(text);
    undoStack.setClean();
    positionsToStore = positionsToStore || (!positions.isEmpty() && target != path);
    if (target != path) {
        recovery.discard(std::exchange(path, target));
        recoverable.reset();
        isRead = false;
        emit q.pathChanged();
        announce();
    }
    store();
    watch();
    noteModification();
    return {};
}

} // namespace labgate
