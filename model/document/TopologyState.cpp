#include "TopologyState.h"

#include "DocumentSelection.h"
#include "StoredPositions.h"
#include "checks/Suite.h"
#include "document/edits/Written.h"

#include <QDir>

namespace labgate {

TopologyDocument::State::State(TextDocument &owner, const Kinds &known, const QString &recoveryFolder)
    : TextState(owner, recoveryFolder), kinds(known)
{
}

void TopologyDocument::State::take(const StepEffect &effect)
{
    if (!effect.positions.isEmpty()) {
        positions.insert(effect.positions);
        m_hasPositionsToStore = true;
        if (!storing.isActive())
            storing.start();
    }
    takeText(effect.text);
    if (effect.selection) {
        read();
        selection = confinedTo(*lastGood, *effect.selection);
    }
    if (effect.isKeystroke)
        announcing.start();
    else if (!effect.text.isEmpty())
        announce();
    if (!effect.positions.isEmpty())
        emit topology().positionsChanged();
    if (!effect.isKeystroke)
        announceSelection();
    noteModification();
}

void TopologyDocument::State::push(const QString &description, StepEffect forward, const QString &mergeKey)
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

void TopologyDocument::State::parse()
{
    const auto parsed = std::exchange(patched, {});
    file = std::make_shared<GateFile>(path.isEmpty()                   ? GateFile()
                                      : parsed && parsed->text == text ? readGateFile(*parsed, path, kinds)
                                                                       : readGateFile(text, path, kinds));
    if (!file->root.isMap())
        return;
    selection.links = followLinks(*lastGood, *file, selection.links);
    selection = confinedTo(*file, selection);
    lastGood = file;
}

void TopologyDocument::State::announce()
{
    TextState::announce();
    announceSelection();
}

void TopologyDocument::State::announceSelection()
{
    if (std::exchange(m_announcedSelection, selection) != selection)
        emit topology().selectionChanged();
}

NodePositions TopologyDocument::State::positionsWorthKeeping() const
{
    if (document.isModified() || !file->root.isMap())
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

void TopologyDocument::State::store()
{
    if (!path.isEmpty() && std::exchange(m_hasPositionsToStore, false))
        warnOf(storePositions(path, positionsWorthKeeping()));
    TextState::store();
}

QSet<QString> TopologyDocument::State::filesNamed() const
{
    QSet<QString> configs;
    for (const Node &node : file->topology.nodes) {
        if (node.config && !node.config->file.isEmpty())
            configs << QDir(document.folder()).absoluteFilePath(node.config->file);
    }
    return configs;
}

// A file that the text names, and that was missing, may have come.
bool TopologyDocument::State::wouldReadOtherwise() const
{
    return file->problems.hasErrors() &&
           readGateFile(text, path, kinds).problems.errorCount() != file->problems.errorCount();
}

Result<> TopologyDocument::State::startAfresh()
{
    selection = {};
    lastGood = std::make_shared<GateFile>(GateFile{.path = path});
    const auto stored = path.isEmpty() ? NodePositions() : loadPositions(path);
    positions = stored ? *stored : NodePositions();
    LABGATE_TRY(stored);
    return {};
}

Result<> TopologyDocument::State::saveTo(const QString &target)
{
    const bool hadPositionsToStore = m_hasPositionsToStore;
    m_hasPositionsToStore = hadPositionsToStore || (!positions.isEmpty() && target != path);
    auto saved = TextState::saveTo(target);
    if (!saved)
        m_hasPositionsToStore = hadPositionsToStore;
    return saved;
}

} // namespace labgate
