#include "TopologyDocument.h"

#include "DocumentState.h"
#include "Selecting.h"
#include "Written.h"
#include "core/Files.h"

#include <QDir>

namespace labgate {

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
