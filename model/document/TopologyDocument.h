#pragma once

#include "DocumentSelection.h"
#include "TextDocument.h"
#include "checks/Suite.h"
#include "core/yaml/YamlPatch.h"

namespace labgate {

/// One undoable step. document/TopologyEdits.h makes those that need more than a path and a value.
struct DocumentChange {
    /// As the Undo action shows it: "Add node r3".
    QString description;
    YamlEdits edits;
    /// Nodes to place or move.
    NodePositions positions;
    /// What to select afterwards. Without it, whatever still exists stays selected.
    std::optional<DocumentSelection> selection;
    /// Successive changes with the same key, unless empty, undo as one: typing in one field of a form.
    QString mergeKey;
};

/// The open topology file, which every view edits through its one undo stack. It lives as long as its window.
class TopologyDocument : public TextDocument
{
    Q_OBJECT

public:
    /// Unsaved text is kept in `recoveryFolder`: see defaultRecoveryFolder() in document/Recovery.h.
    TopologyDocument(const Kinds &kinds, const QString &recoveryFolder, QObject *parent = nullptr);

    /// Also takes a folder, for its topology.yaml.
    Result<> open(const QString &path) override;
    /// Writes an empty topology.yaml, named after the folder, and opens it. Never replaces a file.
    Result<> createProject(const QString &folder);

    const Kinds &kinds() const;

    /// The present text as read, with its problems. References into it last until the next change.
    const GateFile &file() const;
    /// The same, to keep or to hand to another thread.
    std::shared_ptr<const GateFile> snapshot() const;
    /// The latest reading of text that was a YAML mapping: what views show while the present text is not.
    const GateFile &lastGoodFile() const;
    /// Whether the present text is a YAML mapping. While it is not, only editText() can change it.
    bool isParsed() const;
    std::vector<Diagnostic> problems() const override;

    /// A change that alters nothing succeeds and leaves no undo step. On an error nothing has changed.
    Result<> apply(const DocumentChange &change);
    /// Passes the error on, so that `apply(renameNode(...))` needs one test.
    Result<> apply(const Result<DocumentChange> &change);

    const DocumentSelection &selection() const;
    void select(const DocumentSelection &selection);

    /// Only of nodes that were placed; the graph lays out the others. They are stored as they change.
    const NodePositions &positions() const;
    /// Remembers where the graph put nodes by itself. No undo step, and nothing is written until something else is.
    void adoptPositions(const NodePositions &positions);

signals:
    void selectionChanged();
    void positionsChanged();

private:
    class State;
    State &state() const;
};

} // namespace labgate
