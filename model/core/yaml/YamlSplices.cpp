#include "YamlSplices.h"

#include <algorithm>

// A line is taken together with the line break before it, not the one after. That way insertions and removals never
// overlap, and a file without a final line break keeps that.

namespace labgate {

using Fate = WrittenPart::Fate;

void YamlSplices::replace(int begin, int end, const QString &text)
{
    m_splices.insert({begin, end, text});
}

void YamlSplices::remove(int begin, int end, Fate fate)
{
    m_splices.insert({begin, end, {}, fate == Fate::Moves});
}

int YamlSplices::commentsBegin(int begin) const
{
    const int column = m_source.column(begin);
    while (m_source.startsLine(begin) && m_source.previousLineEnd(begin) >= 0) {
        const int above = m_source.skipSpaces(m_source.lineBegin(m_source.previousLineEnd(begin)));
        if (m_source.at(above) != '#' || m_source.column(above) != column)
            break;
        begin = above;
    }
    return begin;
}

QString YamlSplices::blockText(const WrittenPart &part) const
{
    const QString text = m_source.between(commentsBegin(part.begin), m_source.lineEnd(part.end)).toString();
    return QString(text).replace("\r\n", "\n").replace('\r', '\n');
}

void YamlSplices::removeLines(const WrittenPart &part, bool isLeading, bool isLast)
{
    int begin = m_source.previousLineEnd(part.fate == Fate::Moves ? commentsBegin(part.begin) : part.begin);
    int end = m_source.lineEnd(part.end);
    // One of the blank lines that set the part off goes with it.
    const int below = m_source.nextLineBegin(end);
    if (isLeading && !isLast && m_source.isBlankLine(below))
        end = m_source.lineEnd(below);
    else if (!isLeading && m_source.isBlankLine(begin) && (isLast || m_source.isBlankLine(below)))
        begin = std::max(0, m_source.previousLineEnd(begin));
    remove(begin, end, part.fate);
}

void YamlSplices::rearrangeBlock(const std::vector<WrittenPart> &parts, const QStringList &appended)
{
    const WrittenPart &first = parts.front();
    const bool isSpaced =
        parts.size() > 1 && m_source.isBlankLine(m_source.previousLineEnd(commentsBegin(parts.back().begin)));
    const QString newLine = '\n' + QString(m_source.column(first.begin), ' ');
    const QString separator = isSpaced ? '\n' + newLine : newLine;
    const auto addAfter = [&](const WrittenPart &part, const QStringList &texts) {
        if (!texts.isEmpty())
            insert(m_source.lineEnd(part.end), separator + texts.join(separator));
    };

    // Whatever comes first in the end takes the place of the first part, which may share a line with a dash.
    const auto staying = std::ranges::find(parts, Fate::Stays, &WrittenPart::fate);
    const QStringList leading = staying == parts.end() ? appended : staying->preceding;
    const bool ownsLine = m_source.startsLine(first.begin) &&
                          m_source.previousLineEnd(commentsBegin(first.begin)) >= 0 &&
                          m_source.previousLineEnd(first.begin) >= 0;
    if (ownsLine && !leading.isEmpty()) {
        insert(m_source.previousLineEnd(commentsBegin(first.begin)),
               newLine + leading.join(separator) + (isSpaced && staying != parts.end() ? "\n" : QString()));
    } else if (!leading.isEmpty()) {
        insert(first.begin, leading.join(separator) + (staying != parts.end() ? separator : QString()));
    }

    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const bool isLast = part + 1 == parts.end();
        if (part > staying)
            addAfter(*(part - 1), part->preceding);
        if (part->fate == Fate::Stays)
            continue;
        if (ownsLine || part > staying) {
            removeLines(*part, part < staying, isLast);
        } else {
            const int end = m_source.lineEnd(part->end);
            int next = end;
            while (!isLast && m_source.at(next).isSpace())
                ++next;
            remove(part->begin, next, part->fate);
        }
    }
    if (staying != parts.end())
        addAfter(parts.back(), appended);
}

int YamlSplices::commaEnd(int end) const
{
    const int next = m_source.nextToken(end);
    return m_source.at(next) == ',' ? next + 1 : end;
}

QString YamlSplices::flowSeparator(const WrittenPart &part) const
{
    return m_source.startsLine(part.begin) ? ",\n" + QString(m_source.column(part.begin), ' ') : QString(", ");
}

void YamlSplices::rearrangeFlow(const std::vector<WrittenPart> &parts, const QStringList &appended)
{
    const WrittenPart &last = parts.back();
    const bool hasFinalComma = commaEnd(last.end) > last.end;
    const WrittenPart *lastStaying = nullptr;
    for (const WrittenPart &part : parts) {
        const int end = commaEnd(part.end);
        if (part.fate == Fate::Stays) {
            lastStaying = &part;
            if (!part.preceding.isEmpty())
                insert(part.begin, part.preceding.join(flowSeparator(part)) + flowSeparator(part));
        } else if (&part == &last && !appended.isEmpty()) {
            remove(part.begin, part.end, part.fate);
        } else if (m_source.startsLine(part.begin) && m_source.endsLine(end)) {
            remove(m_source.previousLineEnd(part.begin), m_source.lineEnd(end), part.fate);
        } else {
            remove(part.begin, end > part.end && !m_source.endsLine(end) ? m_source.skipSpaces(end) : end, part.fate);
        }
    }

    const QString separator = flowSeparator(last);
    if (appended.isEmpty()) {
        if (lastStaying && lastStaying != &last && !hasFinalComma) {
            const int end = commaEnd(lastStaying->end);
            replace(end - 1, m_source.endsLine(end) ? end : m_source.skipSpaces(end));
        }
    } else if (lastStaying != &last) {
        insert(last.end, appended.join(separator));
    } else if (m_source.startsLine(last.begin) && m_source.endsLine(commaEnd(last.end))) {
        // A comment at the end of the last line stays with the part that it is about.
        insert(last.end, hasFinalComma ? QString() : ",");
        insert(m_source.lineEnd(commaEnd(last.end)),
               separator.mid(1) + appended.join(separator) + (hasFinalComma ? "," : QString()));
    } else {
        insert(last.end, separator + appended.join(separator));
    }
}

std::vector<SourceSpan> YamlSplices::dropped() const
{
    std::vector<SourceSpan> spans;
    for (const Splice &splice : m_splices) {
        if (splice.end > splice.begin && !splice.isMove)
            spans.push_back({splice.begin, splice.end});
    }
    return spans;
}

QString YamlSplices::result() const
{
    const QString lineBreak = m_source.lineBreak();
    QString text;
    int copied = 0;
    for (const Splice &splice : m_splices) {
        text += m_source.between(copied, std::max(copied, splice.begin));
        text += QString(splice.text).replace('\n', lineBreak);
        copied = std::max(copied, splice.end);
    }
    return text += m_source.between(copied, m_source.size());
}

} // namespace labgate
