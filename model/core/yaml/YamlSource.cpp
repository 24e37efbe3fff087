#include "YamlSource.h"

namespace labgate {
namespace {

bool isBreak(QChar character)
{
    return character == '\n' || character == '\r';
}

bool isSpace(QChar character)
{
    return character == ' ' || character == '\t';
}

} // namespace

QString YamlSource::lineBreak() const
{
    const int end = lineEnd(0);
    return end == size() ? QString('\n') : between(end, nextLineBegin(end)).toString();
}

int YamlSource::lineBegin(int offset) const
{
    const int first = at(0) == QChar::ByteOrderMark ? 1 : 0;
    while (offset > first && !isBreak(at(offset - 1)))
        --offset;
    return offset;
}

int YamlSource::lineEnd(int offset) const
{
    while (offset < size() && !isBreak(at(offset)))
        ++offset;
    return offset;
}

int YamlSource::previousLineEnd(int offset) const
{
    const int last = lineBegin(offset) - 1;
    if (!isBreak(at(last)))
        return -1;
    return at(last) == '\n' && at(last - 1) == '\r' ? last - 1 : last;
}

int YamlSource::nextLineBegin(int offset) const
{
    const int end = lineEnd(offset);
    if (end == size())
        return -1;
    return at(end) == '\r' && at(end + 1) == '\n' ? end + 2 : end + 1;
}

bool YamlSource::startsLine(int offset) const
{
    while (isSpace(at(offset - 1)))
        --offset;
    return offset == 0 || isBreak(at(offset - 1)) || at(offset - 1) == QChar::ByteOrderMark;
}

bool YamlSource::endsLine(int offset) const
{
    const int next = skipSpaces(offset);
    return next == size() || isBreak(at(next)) || at(next) == '#';
}

bool YamlSource::isBlankLine(int offset) const
{
    return offset >= 0 && isBreak(at(skipSpaces(lineBegin(offset))));
}

int YamlSource::skipSpaces(int offset) const
{
    while (isSpace(at(offset)))
        ++offset;
    return offset;
}

int YamlSource::nextToken(int offset) const
{
    while (isSpace(at(offset)) || isBreak(at(offset)) || at(offset) == '#')
        offset = at(offset) == '#' ? lineEnd(offset) : offset + 1;
    return offset;
}

std::vector<SourceSpan> YamlSource::propertiesOf(const YamlNode &node) const
{
    // In `&a key: value` the anchor is the key's.
    const bool startsWithKey = node.style() == YamlNode::Style::Block && !node.entries().empty();
    const int limit = startsWithKey ? node.entries().front().key.span().begin : node.span().end;
    std::vector<SourceSpan> properties;
    for (int begin = node.span().begin; begin < limit && (at(begin) == '&' || at(begin) == '!');) {
        int end = begin;
        while (end < limit && !at(end).isSpace() && at(end) != '[' && at(end) != '{')
            ++end;
        properties.push_back({begin, end});
        begin = nextToken(end);
    }
    return properties;
}

int YamlSource::contentBegin(const YamlNode &node) const
{
    const std::vector<SourceSpan> properties = propertiesOf(node);
    return properties.empty() ? node.span().begin : std::min(nextToken(properties.back().end), node.span().end);
}

int YamlSource::contentEnd(const YamlNode &node) const
{
    int end = node.span().end;
    while (end > node.span().begin && (isSpace(at(end - 1)) || isBreak(at(end - 1))))
        --end;
    return end;
}

QString YamlSource::anchorOf(const YamlNode &node) const
{
    for (const SourceSpan &property : propertiesOf(node)) {
        if (at(property.begin) == '&')
            return between(property.begin + 1, property.end).toString();
    }
    return {};
}

} // namespace labgate
