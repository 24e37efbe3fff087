#pragma once

#include "DocumentSelection.h"

#include <QUndoCommand>

#include <QString>
#include <optional>

namespace labgate {

/// One stretch of a text giving way to another.
struct TextChange {
    int begin = 0;
    QString removed;
    QString added;

    /// The shortest single change that turns one text into the other.
    static TextChange between(QStringView before, QStringView after);

    bool isEmpty() const { return removed == added; }
    TextChange reversed() const { return {begin, added, removed}; }
    QString appliedTo(QString text) const { return text.replace(begin, removed.size(), added); }
};

/// What one direction of a step does to a document.
struct StepEffect {
    TextChange text;
    NodePositions positions;
    std::optional<DocumentSelection> selection;
    /// Reading the text may wait for a pause.
    bool isKeystroke = false;
};

/// The only kind of command on a document's undo stack.
class UndoStep : public QUndoCommand
{
public:
    class Target
    {
    public:
        virtual const QString &presentText() const = 0;
        virtual void take(const StepEffect &effect) = 0;

    protected:
        ~Target() = default;
    };

    UndoStep(Target &target, const QString &description, StepEffect forward, StepEffect backward, QString mergeKey);

    void redo() override;
    void undo() override { m_target.take(m_backward); }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *other) override;

private:
    bool isContinuedBy(const UndoStep &next) const;

    Target &m_target;
    StepEffect m_forward;
    StepEffect m_backward;
    const QString m_mergeKey;
    const bool m_isTyping;
};

} // namespace labgate
