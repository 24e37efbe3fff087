#pragma once

#include "YamlNode.h"

namespace labgate {

/// Finds in YAML text what its tree does not record: lines, indicators, anchors and comments.
/// The text must outlive it.
class YamlSource
{
public:
    explicit YamlSource(QStringView text) : m_text(text) {}

    int size() const { return int(m_text.size()); }
    /// A null character outside the text.
    QChar at(int offset) const { return offset >= 0 && offset < size() ? m_text[offset] : QChar(); }
    QStringView between(int begin, int end) const { return m_text.sliced(begin, end - begin); }
    /// What ends the first line.
    QString lineBreak() const;

    int lineBegin(int offset) const;
    /// Before the line break.
    int lineEnd(int offset) const;
    /// -1 in the first line.
    int previousLineEnd(int offset) const;
    /// -1 in the last line.
    int nextLineBegin(int offset) const;
    /// From 0.
    int column(int offset) const { return offset - lineBegin(offset); }
    /// Whether only indentation precedes it.
    bool startsLine(int offset) const;
    /// Whether at most a comment follows.
    bool endsLine(int offset) const;
    bool isBlankLine(int offset) const;

    int skipSpaces(int offset) const;
    /// Past white space, line breaks and comments.
    int nextToken(int offset) const;

    /// Past the node's anchor and tag.
    int contentBegin(const YamlNode &node) const;
    /// Without the line breaks that end a block scalar.
    int contentEnd(const YamlNode &node) const;
    /// The name after the node's own `&`, or nothing.
    QString anchorOf(const YamlNode &node) const;

private:
    /// The anchor and the tag, as far as there are any.
    std::vector<SourceSpan> propertiesOf(const YamlNode &node) const;

    QStringView m_text;
};

} // namespace labgate
