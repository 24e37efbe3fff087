#include "Transcript.h"

#include <algorithm>

namespace labgate {
namespace {

/// No prompt or log message is longer, and looking no further keeps the work for each packet constant.
constexpr qsizetype longestLine = 4096;
constexpr int mostLinesAround = 200;

QString squeezed(const QString &text)
{
    return text.simplified().remove(' ');
}

/// A terminal that scrolls sideways shows only one end of a long command, or a stretch between '$' signs.
bool showsPartOf(const QString &line, const QString &command)
{
    constexpr qsizetype enough = 8;
    const QString stretch = QString(line).remove('$').remove("...");
    return line.contains(command.left(enough)) || line.contains(command.right(enough)) ||
           (stretch.size() >= enough && command.contains(stretch));
}

} // namespace

qsizetype Transcript::lineStart(qsizetype offset) const
{
    const qsizetype from = std::max<qsizetype>(0, offset - longestLine);
    return from + m_text.sliced(from, offset - from).lastIndexOf('\n') + 1;
}

bool Transcript::isDecoration(QByteArrayView line) const
{
    return line.size() < longestLine && QString::fromUtf8(line).contains(m_profile.decoration);
}

QString Transcript::meaningOf(qsizetype begin, qsizetype end, bool *hasLog) const
{
    QString line = QString::fromUtf8(m_text.sliced(begin, end - begin));
    if (const qsizetype log = line.indexOf(m_profile.logMessage); log >= 0) {
        line.truncate(log);
        if (hasLog)
            *hasLog = true;
    }
    return line.contains(m_profile.decoration) ? QString() : line.trimmed();
}

std::optional<Transcript::Line> Transcript::waitingLine() const
{
    bool hasLog = false;
    qsizetype end = m_text.size();
    for (int count = 0; count < mostLinesAround && end >= 0; ++count) {
        const qsizetype begin = lineStart(end);
        if (end - begin == longestLine)
            break;
        if (QString text = meaningOf(begin, end, &hasLog); !text.isEmpty())
            return count == 0 || hasLog ? std::optional(Line{std::move(text), begin}) : std::nullopt;
        end = begin - 1;
    }
    return std::nullopt;
}

std::optional<Transcript::Line> Transcript::lineAbove(qsizetype offset) const
{
    for (int count = 0; count < mostLinesAround && offset > 0; ++count) {
        const qsizetype begin = lineStart(offset - 1);
        if (offset - 1 - begin == longestLine)
            break;
        if (QString text = meaningOf(begin, offset - 1); !text.isEmpty())
            return Line{std::move(text), begin};
        offset = begin;
    }
    return std::nullopt;
}

std::optional<qsizetype> Transcript::echoEnd(const QString &command, const QString &prompt, qsizetype end) const
{
    // The rest of a log message may come first, but further down a likeness would be part of the answer.
    int strangersLeft = 2;
    const QString wanted = squeezed(command);
    QString echoed;
    std::optional<qsizetype> firstEnd;
    for (qsizetype begin = 0; begin < end && strangersLeft >= 0;) {
        const qsizetype lineEnd = m_text.indexOf('\n', begin);
        QString line = meaningOf(std::exchange(begin, lineEnd + 1), lineEnd);
        line = squeezed(line.startsWith(prompt) ? line.sliced(prompt.size()) : line);
        if (line.isEmpty())
            continue;
        if (wanted.startsWith(echoed + line)) {
            echoed += line;
            firstEnd = firstEnd.value_or(begin);
            if (echoed == wanted)
                return begin;
        } else if (firstEnd) {
            break;
        } else if (showsPartOf(line, wanted)) {
            return begin;
        } else {
            --strangersLeft;
        }
    }
    return firstEnd;
}

Transcript::Answer Transcript::answer(qsizetype begin, qsizetype end, Logs logs) const
{
    // A decoration has a blank line between itself and the answer.
    for (qsizetype at = begin; at < end;) {
        const qsizetype lineEnd = m_text.indexOf('\n', at);
        if (isDecoration(m_text.sliced(at, lineEnd - at)))
            begin = lineEnd + 1;
        else if (lineEnd > at)
            break;
        at = lineEnd + 1;
    }
    while (end > begin &&
           (lineStart(end - 1) == end - 1 || isDecoration(m_text.sliced(lineStart(end - 1), end - lineStart(end - 1)))))
        end = lineStart(end - 1);

    const QByteArrayView text = m_text.sliced(begin, std::max<qsizetype>(0, end - begin));
    // Latin-1 has one character for each byte, so that offsets carry over and no byte is changed.
    Answer answer;
    qsizetype done = 0;
    if (logs == Logs::Remove) {
        for (const QRegularExpressionMatch &log : m_profile.logMessage.globalMatch(QString::fromLatin1(text))) {
            answer.output += text.sliced(done, log.capturedStart() - done);
            answer.wasInterrupted = true;
            done = std::min(text.size(), log.capturedEnd() + 1);
        }
    }
    answer.output += text.sliced(done);
    return answer;
}

} // namespace labgate
