#pragma once

#include <QByteArray>

namespace labgate {

/// What a terminal would show of a stream of bytes: escape sequences are dropped, and what was erased or written over
/// is gone. The result does not depend on how the stream was cut into packets.
class Screen
{
public:
    void feed(QByteArrayView bytes);

    /// Finished lines end in "\n"; the unfinished one follows them.
    const QByteArray &text() const { return m_text; }
    QByteArrayView unfinishedLine() const { return QByteArrayView(m_text).sliced(m_lineStart); }

    void eraseUnfinishedLine();
    void clear();

private:
    enum class State { Text, Escape, EscapeArgument, ControlSequence };

    void put(char byte);
    void endControlSequence(char command);

    QByteArray m_text;
    qsizetype m_lineStart = 0;
    qsizetype m_cursor = 0;
    bool m_wasOverwritten = false;
    State m_state = State::Text;
    int m_argument = 0;
};

} // namespace labgate
