#pragma once

#include "device/testbed/Profile.h"

namespace labgate {

/// Reads what a command line has shown since something was typed: the echo, the answer, and the prompt after it.
/// The profile and the text must outlive it.
class Transcript
{
public:
    struct Line {
        QString text;
        qsizetype begin = 0;
    };

    Transcript(const Profile &profile, QByteArrayView text) : m_profile(profile), m_text(text) {}

    /// The line at which the device may be waiting: the unfinished one, or one that only log messages follow.
    std::optional<Line> waitingLine() const;
    /// The nearest line above this offset that is not blank, a log message or a decoration.
    std::optional<Line> lineAbove(qsizetype offset) const;

    /// Where the answer begins, if the command has been echoed before `end`: whole, wrapped, scrolled or cut short.
    std::optional<qsizetype> echoEnd(const QString &command, const QString &prompt, qsizetype end) const;

    struct Answer {
        QByteArray output;
        bool wasInterrupted = false;
    };
    enum class Logs { Keep, Remove };
    /// The text between two offsets, without the decorations at its ends.
    Answer answer(qsizetype begin, qsizetype end, Logs logs) const;

private:
    qsizetype lineStart(qsizetype offset) const;
    /// Empty for a decoration. A log message is cut off, and noted.
    QString meaningOf(qsizetype begin, qsizetype end, bool *hasLog = nullptr) const;
    bool isDecoration(QByteArrayView line) const;

    const Profile &m_profile;
    QByteArrayView m_text;
};

} // namespace labgate
