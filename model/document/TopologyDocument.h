#pragma once

#include "checks/Suite.h"
#include "core/YamlPatch.h"

#include <QObject>
#include <QPointF>

class QUndoStack;

namespace labgate {

/// What the graph, the lists, the forms and the YAML editor all show as selected.
struct DocumentSelection {
    QStringList nodes;
    /// Positions in Topology::links.
    QList<size_t> links;
    QString check;
    QString scenario;
    /// Position in the scenario's written `steps`, or -1.
    int step = -1;

    bool operator==(const DocumentSelection &) const = default;
};

/// The centres of nodes on the graph, by name.
using NodePositions = QHash<QString, QPointF>;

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

/// The open topology file. Its text is the truth, and every view edits it through the one undo stack here.
/// One document lives as long as its window and opens one file after another.
class TopologyDocument : public QObject
{
    Q_OBJECT

public:
    enum class Overwrite { Refuse, Allow };

    /// Unsaved text is kept in `recoveryFolder`: see defaultRecoveryFolder() in document/Recovery.h.
    TopologyDocument(const Kinds &kinds, const QString &recoveryFolder, QObject *parent = nullptr);
    /// Unsaved text stays recoverable unless close() was called.
    ~TopologyDocument() override;

    /// Opens a file, or a folder's topology.yaml, in place of the present one, whose unsaved text is dropped.
    /// A file with problems opens too. Writes nothing.
    Result<> open(const QString &path);
    /// Writes an empty topology.yaml, named after the folder, and opens it. Never replaces a file.
    Result<> createProject(const QString &folder);
    /// Drops unsaved text for good.
    void close();

    bool isOpen() const;
    /// Absolute.
    QString path() const;
    /// The file's folder, where `.labgate/` and `labs/` are.
    QString folder() const;
    const Kinds &kinds() const;

    /// With the file's own byte order mark and line ends.
    const QString &text() const;
    /// The present text as read, with its problems. References into it last until the next change.
    const GateFile &file() const;
    /// The same, to keep or to hand to another thread.
    std::shared_ptr<const GateFile> snapshot() const;
    /// The latest reading of text that was a YAML mapping: what views show while the present text is not.
    const GateFile &lastGoodFile() const;
    /// Whether the present text is a YAML mapping. While it is not, only editText() can change it.
    bool isParsed() const;

    QUndoStack *undoStack() const;
    /// A change that alters nothing succeeds and leaves no undo step. On an error nothing has changed.
    Result<> apply(const DocumentChange &change);
    /// Passes the error on, so that `apply(renameNode(...))` needs one test.
    Result<> apply(const Result<DocumentChange> &change);
    /// Typing: replaces a stretch of text(). Neighbouring keystrokes undo as one.
    void editText(int begin, int length, const QString &replacement);

    const DocumentSelection &selection() const;
    void select(const DocumentSelection &selection);

    /// Only of nodes that were placed; the graph lays out the others.
    const NodePositions &positions() const;
    /// Remembers where the graph put nodes by itself. No undo step, and nothing is written until something else is.
    void adoptPositions(const NodePositions &positions);

    /// Whether the text differs from what was opened or last saved. Positions are stored as they change.
    bool isModified() const;
    /// Atomic. Refuses to replace a file that someone else changed, unless allowed.
    Result<> save(Overwrite overwrite = Overwrite::Refuse);
    Result<> saveAs(const QString &path);
    /// Whether the file no longer holds what was opened or last saved. Reads it.
    bool isChangedOnDisk() const;
    /// Takes the file's present text, as a step that can be undone.
    Result<> reload();

    /// Whether an earlier run of the program left unsaved text for this file.
    bool hasRecovery() const;
    /// Takes that text, as a step that can be undone.
    void recover();
    void discardRecovery();

signals:
    /// Another file is open, or none. changed() follows.
    void opened();
    /// text() changed: `removed` characters at `begin` gave way to `added` ones.
    void textEdited(int begin, int removed, int added);
    /// file() and perhaps lastGoodFile() changed. At once after apply(), undo and redo; after a pause in typing.
    void changed();
    void selectionChanged();
    void positionsChanged();
    void modifiedChanged(bool modified);
    void pathChanged();
    /// Someone else changed or removed the file while there is unsaved text. Without any, it is reloaded instead.
    void changedOnDisk();
    /// Positions or recovery text could not be stored, or a changed file could not be read.
    void warned(const QString &message);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace labgate
