#pragma once

#include "Recovery.h"
#include "UndoStep.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>

namespace labgate {

/// What a document holds, and what keeps its text, its reading and the disk in step.
class TopologyDocument::Private final : public UndoStep::Target
{
public:
    Private(TopologyDocument &document, const Kinds &known, const QString &recoveryFolder);
    const QString &presentText() const override { return text; }
    void take(const StepEffect &effect) override;
    void push(const QString &description, StepEffect forward, const QString &mergeKey = {});
    /// Brings `file` up to date with the text, and the selection with `file`.
    void read();
    void announce();
    void announceSelection();
    void noteModification();
    void warnOf(const Result<> &outcome);
    /// Until the text is saved, nodes that it no longer has may still come back.
    NodePositions positionsWorthKeeping() const;
    /// Writes the positions and the recovery text.
    void store();
    /// A file that is replaced drops out of the watcher, so its folder is watched too.
    void watch();
    void inspectDisk();
    void markSaved(const QString &saved);
    void load(const QString &newPath, const QString &newText);
    Result<> saveTo(const QString &target);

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

} // namespace labgate
