#pragma once

#include "Recovery.h"
#include "TextDocument.h"
#include "UndoStep.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>
#include <QUndoStack>

namespace labgate {

/// What a document holds, and what keeps its text, its reading and the disk in step.
/// Each kind of document derives from it to read the text in its own way.
class TextState : public UndoStep::Target
{
public:
    TextState(TextDocument &owner, const QString &recoveryFolder, QUndoStack *sharedStack = nullptr);
    virtual ~TextState() = default;

    const QString &presentText() const final { return text; }
    void take(const StepEffect &effect) override;
    virtual void push(const QString &description, StepEffect forward, const QString &mergeKey);
    /// Brings the reading up to date with the text.
    void read();
    virtual void announce();
    void noteModification();
    void warnOf(const Result<> &outcome);
    /// Writes the recovery text.
    virtual void store();
    void markSaved(const QString &saved);
    void load(const QString &newPath, const QString &newText);
    virtual Result<> saveTo(const QString &target);

    TextDocument &document;
    const Recovery recovery;
    QString path;
    QString text;
    QString savedText;
    /// Nothing while the file is gone or unreadable.
    std::optional<QString> lastSeenOnDisk = QString();
    /// It has never been on disk, so its absence is no change.
    bool isUnborn = false;
    std::optional<QString> recoverable;
    QUndoStack ownStack;
    QUndoStack &undoStack;
    QTimer announcing;
    QTimer storing;

protected:
    virtual void parse() {}
    /// Another file has been taken, and nobody has been told yet.
    virtual Result<> startAfresh() { return {}; }
    /// Other files whose content the reading depends on.
    virtual QSet<QString> filesNamed() const { return {}; }
    /// Asked whenever the file's folder has changed.
    virtual bool wouldReadOtherwise() const { return false; }
    void takeText(const TextChange &change);

private:
    /// A file that is replaced drops out of the watcher, so its folder is watched too.
    void watch();
    void inspectDisk();
    Result<QString> textOnDisk() const;

    friend class TextDocument;

    QString m_lastWarning;
    bool m_isRead = true;
    bool m_wasModified = false;
    bool m_namedFileChanged = false;
    QFileSystemWatcher m_watcher;
    QTimer m_inspecting;
};

} // namespace labgate
