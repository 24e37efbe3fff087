#pragma once

#include "core/system/Delay.h"
#include "jobs/run/Operator.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QWidget>

class QPushButton;

namespace labgate {

namespace theme {
class Banner;
class Table;
} // namespace theme

/// What a run is waiting for: the rows of its gates with a countdown, and its question.
class RunWatch : public QWidget
{
    Q_OBJECT

public:
    /// One of the answers that were offered or else, with a negative position, the wish for an undo.
    struct Answer {
        int position = -1;
        QList<int> entriesToUndo;
    };

    RunWatch();

    void showGate(const GateProgress &progress);
    void endGate(const QString &testId);
    /// Returns what shows the question. It ends when that is deleted.
    QWidget *ask(const QString &icon, const QString &text, const QStringList &answers,
                 const std::function<void(Answer)> &answered);
    bool isAsking() const { return m_question && !m_question->isHidden(); }
    /// The rows make room for something else, since a small window cannot hold both.
    void setCompact(bool isCompact);
    /// While a question stands.
    void undoMeanwhile(const QList<int> &entries) { answer({.entriesToUndo = entries}); }

signals:
    void askingChanged();
    /// The run is about to go on, and to read its files again.
    void answering();
    void impatient(const QStringList &testIds);

private:
    void answer(const Answer &given);
    void arrange();

    theme::Banner *m_countdown;
    theme::Table *m_table;
    QPointer<QWidget> m_question;
    std::function<void(Answer)> m_answered;
    QMap<QString, GateProgress> m_gates;
    QDeadlineTimer m_deadline;
    bool m_isCompact = false;
    /// A gate that opens at once is not shown, since the whole window would jump for it.
    bool m_isWorthShowing = false;
    Delay m_tick{500, [this] {
                     m_isWorthShowing = !m_gates.isEmpty();
                     arrange();
                 }};
};

} // namespace labgate
