#include "TopologyDocument.h"

#include "Recovery.h"
#include "Selecting.h"
#include "StoredPositions.h"
#include "UndoStep.h"
#include "Written.h"
#include "core/Files.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>

namespace labgate {
namespace {

constexpr Milliseconds typingPause{150};
constexpr Milliseconds storingDelay{500};
/// Other programs write a file in several steps.
constexpr Milliseconds diskDelay{100};

} // namespace

class TopologyDocument::Private final : public UndoStep::Target
{
public:
    Private(TopologyDocument &document, const Kinds &known, const QString &recoveryFolder)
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

    const QString &presentText() const override { return text; }

    void take(const StepEffect &effect) override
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

    void push(const QString &description, StepEffect forward, const QString &mergeKey = {})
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

    void read()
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

    void announce()
    {
        announcing.stop();
        read();
        watch();
        emit q.changed();
        announceSelection();
    }

    void announceSelection()
    {
        if (std::exchange(announcedSelection, selection) != selection)
            emit q.selectionChanged();
    }

    void noteModification()
    {
        if (!storing.isActive() && (q.isModified() || wasModified || positionsToStore))
            storing.start();
        if (std::exchange(wasModified, q.isModified()) != q.isModified())
            emit q.modifiedChanged(wasModified);
    }

    void warnOf(const Result<> &outcome)
    {
        if (!outcome && std::exchange(lastWarning, outcome.error().message) != outcome.error().message)
            emit q.warned(lastWarning);
    }

    /// Until the text is saved, nodes that it no longer has may still come back.
    NodePositions positionsWorthKeeping() const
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

    void store()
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

    /// A file that is replaced drops out of the watcher, so its folder is watched too.
    void watch()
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

    void inspectDisk()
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

    void markSaved(const QString &saved)
    {
        savedText = saved;
        lastSeenOnDisk = saved;
    }

    void load(const QString &newPath, const QString &newText)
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

    Result<> saveTo(const QString &target)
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

    TopologyDocument &q;
    const Kinds &kinds;
    const Recovery recovery;
    QString path;
    QString text;
    QString savedText;
    /// Nothing while the file is gone or unreadable.
    std::optional<QString> lastSeenOnDisk = QString();
    std::optional<QString> recoverable;
    std::shared_ptr<const GateFile> file = std::make_shared<GateFile>();
    std::shared_ptr<const GateFile> lastGood = file;
    DocumentSelection selection;
    DocumentSelection announcedSelection;
    NodePositions positions;
    QString lastWarning;
    bool isRead = true;
    bool wasModified = false;
    bool positionsToStore = false;
    bool configsChanged = false;
    QUndoStack undoStack;
    QFileSystemWatcher watcher;
    QTimer announcing;
    QTimer storing;
    QTimer inspecting;
};

TopologyDocument::TopologyDocument(const Kinds &kinds, const QString &recoveryFolder, QObject *parent)
    : QObject(parent), m_private(std::make_unique<Private>(*this, kinds, recoveryFolder))
{
}

TopologyDocument::~TopologyDocument()
{
    blockSignals(true);
    m_private->undoStack.blockSignals(true);
    if (m_private->storing.isActive())
        m_private->store();
}

Result<> TopologyDocument::open(const QString &path)
{
    const QString file = QFileInfo(path).isDir() ? path + "/topology.yaml" : path;
    const auto text = readText(file);
    LABGATE_TRY(text);
    m_private->load(QDir::cleanPath(QFileInfo(file).absoluteFilePath()), *text);
    return {};
}

Result<> TopologyDocument::createProject(const QString &folder)
{
    const QString file = folder + "/topology.yaml";
    if (QFileInfo::exists(file))
        return Error{tr("%1 already exists. Open it, or choose another folder.").arg(file), ErrorKind::Invalid};
    const auto name = readScalar(safeFileName(QDir(folder).dirName()), Field("name", FieldType::Name), {});
    const auto empty = patchYaml("name: lab\n\nnodes: []\n\nlinks: []\n",
                                 {YamlEdit::set({"name"}, json(name ? *name : QString("lab")))});
    LABGATE_TRY(empty);
    LABGATE_TRY(writeFile(file, empty->text.toUtf8()));
    return open(file);
}

void TopologyDocument::close()
{
    m_private->load({}, {});
}

bool TopologyDocument::isOpen() const
{
    return !m_private->path.isEmpty();
}

QString TopologyDocument::path() const
{
    return m_private->path;
}

QString TopologyDocument::folder() const
{
    return isOpen() ? QFileInfo(path()).path() : QString();
}

const Kinds &TopologyDocument::kinds() const
{
    return m_private->kinds;
}

const QString &TopologyDocument::text() const
{
    return m_private->text;
}

const GateFile &TopologyDocument::file() const
{
    return *snapshot();
}

std::shared_ptr<const GateFile> TopologyDocument::snapshot() const
{
    m_private->read();
    return m_private->file;
}

const GateFile &TopologyDocument::lastGoodFile() const
{
    m_private->read();
    return *m_private->lastGood;
}

bool TopologyDocument::isParsed() const
{
    return file().root.isMap();
}

QUndoStack *TopologyDocument::undoStack() const
{
    return &m_private->undoStack;
}

Result<> TopologyDocument::apply(const DocumentChange &change)
{
    StepEffect effect{{}, change.positions, change.selection};
    if (!change.edits.empty()) {
        if (!isParsed())
            return Error{tr("The YAML text has an error. Correct it first."), ErrorKind::Invalid};
        const auto patched = patchYaml(text(), file().root, respelled(file().root, change.edits));
        LABGATE_TRY(patched);
        effect.text = TextChange::between(text(), patched->text);
    }
    m_private->push(change.description, std::move(effect), change.mergeKey);
    return {};
}

Result<> TopologyDocument::apply(const Result<DocumentChange> &change)
{
    LABGATE_TRY(change);
    return apply(*change);
}

void TopologyDocument::editText(int begin, int length, const QString &replacement)
{
    m_private->push(tr("Typing"), {.text = {begin, text().mid(begin, length), replacement}, .isKeystroke = true});
}

const DocumentSelection &TopologyDocument::selection() const
{
    return m_private->selection;
}

void TopologyDocument::select(const DocumentSelection &selection)
{
    // Views must know the file that the selection speaks of.
    const DocumentSelection wanted = confinedTo(lastGoodFile(), selection);
    if (m_private->announcing.isActive())
        m_private->announce();
    m_private->selection = wanted;
    m_private->announceSelection();
}

const NodePositions &TopologyDocument::positions() const
{
    return m_private->positions;
}

void TopologyDocument::adoptPositions(const NodePositions &positions)
{
    m_private->positions.insert(positions);
}

bool TopologyDocument::isModified() const
{
    return m_private->text != m_private->savedText || !m_private->lastSeenOnDisk;
}

Result<> TopologyDocument::save(Overwrite overwrite)
{
    if (overwrite == Overwrite::Refuse && isChangedOnDisk() && QFileInfo::exists(path()))
        return Error{tr("%1 was changed by another program since it was opened.").arg(path())};
    return m_private->saveTo(path());
}

Result<> TopologyDocument::saveAs(const QString &path)
{
    return m_private->saveTo(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
}

bool TopologyDocument::isChangedOnDisk() const
{
    const auto onDisk = readText(path());
    return isOpen() && (!onDisk || *onDisk != m_private->savedText);
}

Result<> TopologyDocument::reload()
{
    const auto onDisk = readText(path());
    LABGATE_TRY(onDisk);
    m_private->markSaved(*onDisk);
    m_private->push(tr("Reload"), {TextChange::between(text(), *onDisk)});
    m_private->undoStack.setClean();
    m_private->noteModification();
    return {};
}

bool TopologyDocument::hasRecovery() const
{
    return m_private->recoverable.has_value();
}

void TopologyDocument::recover()
{
    if (const auto recovered = std::exchange(m_private->recoverable, std::nullopt))
        m_private->push(tr("Recover unsaved changes"), {TextChange::between(text(), *recovered)});
}

void TopologyDocument::discardRecovery()
{
    m_private->recoverable.reset();
    m_private->store();
}

} // namespace labgate
