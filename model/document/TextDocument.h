#pragma once

#include "core/Diagnostic.h"
#include "core/Result.h"

#include <QObject>

#include <functional>
#include <memory>

class QUndoStack;

namespace labgate {

class TextState;

/// An open file whose text is the truth: undo, atomic saving, notice of changes on disk, and recovery after a crash.
/// One document may open one file after another.
class TextDocument : public QObject
{
    Q_OBJECT

public:
    enum class Overwrite { Refuse, Allow };

    /// Documents that are edited together can share an undo stack, which must outlive them. It is cleared when any of
    /// them gives up its file; close() a document before deleting it, if the stack stays in use.
    explicit TextDocument(QUndoStack *sharedStack = nullptr, QObject *parent = nullptr);
    /// Unsaved text stays recoverable unless close() was called.
    ~TextDocument() override;

    /// In place of the present file, whose unsaved text is dropped. A file with problems opens too. Writes nothing.
    virtual Result<> open(const QString &path);
    /// The same, but a file that does not exist opens as empty text, and comes into being when it is saved.
    Result<> openOrStart(const QString &path);
    /// Drops unsaved text for good.
    void close();

    bool isOpen() const;
    /// Absolute.
    QString path() const;
    QString folder() const;

    /// With the file's own byte order mark and line ends.
    const QString &text() const;
    /// Of the present text, in file order.
    virtual std::vector<Diagnostic> problems() const { return {}; }

    QUndoStack *undoStack() const;
    /// Typing: replaces a stretch of text(). Neighbouring keystrokes undo as one.
    void editText(int begin, int length, const QString &replacement);
    /// One undo step, unless nothing changes. Successive steps with the same key, unless empty, undo as one.
    void replaceText(const QString &description, const QString &text, const QString &mergeKey = {});

    /// Whether the text differs from what was opened or last saved.
    bool isModified() const;
    /// Atomic. Refuses to replace a file that someone else changed, unless allowed.
    Result<> save(Overwrite overwrite = Overwrite::Refuse);
    Result<> saveAs(const QString &path);
    /// Whether the file no longer holds what was opened or last saved. Reads it.
    bool isChangedOnDisk() const;
    /// Takes the file's present text, as a step that can be undone.
    Result<> reload();

    /// For a caller that has just written a file which the text names, and cannot wait until that is noticed.
    void readNamedFilesAgain();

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
    /// What the text means may have changed. At once after an edit, undo and redo; after a pause in typing.
    void changed();
    /// problems() changed though the text did not.
    void problemsChanged();
    void modifiedChanged(bool modified);
    void pathChanged();
    /// Someone else changed or removed the file while there is unsaved text. Without any, it is reloaded instead.
    void changedOnDisk();
    /// Something could not be stored, or a changed file could not be read.
    void warned(const QString &message);

protected:
    /// Makes the state, which is given the document that it belongs to.
    TextDocument(const std::function<TextState *(TextDocument &)> &makeState, QObject *parent);

    /// The state, with the present text read.
    template <typename State>
    State &current() const
    {
        return static_cast<State &>(readState());
    }

    const std::unique_ptr<TextState> m_state;

private:
    TextState &readState() const;
};

} // namespace labgate
