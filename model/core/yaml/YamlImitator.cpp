#include "YamlImitator.h"

#include "YamlWriter.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

using Style = YamlNode::Style;

constexpr int usualIndent = 2;

bool hasChildren(const YamlNode &node)
{
    return !node.items().empty() || !node.entries().empty();
}

YamlNode lastItem(const YamlNode &list)
{
    return list.items().empty() ? YamlNode() : list.items().back();
}

QString newLine(int column)
{
    return '\n' + QString(column, ' ');
}

QString scalarText(const YamlNode &value, const YamlNode &example, bool isInBrackets)
{
    static const QRegularExpression breaksBrackets(R"([,\[\]{}?])");
    static const QRegularExpression endpoint(R"(\A[A-Za-z_][\w.-]*:[\w.-]+\z)");
    const QString &text = value.text();
    if (value.style() == Style::Plain && !text.contains('\n') && !(isInBrackets && text.contains(breaksBrackets)))
        return text.isEmpty() ? "null" : text;

    QString safe = yamlScalar(text);
    const bool needsNoEscape = safe == text || safe.size() == text.size() + 2;
    if (!example.isScalar() || example.isNull() || !needsNoEscape)
        return safe;
    if (example.style() == Style::Plain && endpoint.match(text).hasMatch())
        return text;
    if (example.style() == Style::SingleQuoted && !text.contains('\''))
        return '\'' + text + '\'';
    return example.style() == Style::DoubleQuoted && safe == text ? '"' + text + '"' : safe;
}

bool fitsLiteralBlock(const QString &text)
{
    return text.contains('\n') && !text.front().isSpace() && !text.endsWith("\n\n") &&
           std::ranges::all_of(text, [](QChar letter) { return letter.isPrint() || letter == '\n' || letter == '\t'; });
}

} // namespace

YamlImitator::YamlImitator(const YamlSource &source, const YamlNode &root, Lines lines)
    : m_source(source), m_lines(lines)
{
    measure(root, 0);
}

void YamlImitator::measure(const YamlNode &node, int depth)
{
    constexpr int deepEnough = 4;
    if (node.style() != Style::Block || node.isAlias() || depth > deepEnough || (m_mapIndent && m_itemIndent))
        return;
    for (const YamlEntry &entry : node.entries()) {
        const YamlNode &value = entry.value;
        if (value.style() != Style::Block || value.isAlias())
            continue;
        const int begin = m_source.contentBegin(value);
        std::optional<int> &indent = value.isMap() ? m_mapIndent : m_listIndent;
        if (!indent)
            indent = std::max(0, m_source.column(begin) - m_source.column(entry.key.span().begin));
        if (value.isList() && !m_itemIndent && !m_source.endsLine(begin + 1))
            m_itemIndent = m_source.skipSpaces(begin + 1) - begin;
        measure(value, depth + 1);
    }
    for (const YamlNode &item : node.items())
        measure(item, depth + 1);
}

QString YamlImitator::key(const YamlNode &key, const YamlNode &example)
{
    // Keys are always text, so a VLAN id needs no quotes.
    static const QRegularExpression number(R"(\A[1-9][0-9]*\z)");
    return number.match(key.text()).hasMatch() ? key.text() : scalarText(key, example, true);
}

QString YamlImitator::flow(const YamlNode &value, const YamlNode &example) const
{
    if (!value.isList() && !value.isMap())
        return scalarText(value, example, true);
    QStringList parts = mapped(value.items(), [&](const YamlNode &item) { return flow(item, lastItem(example)); });
    const YamlNode keyExample = example.entries().empty() ? YamlNode() : example.entries().front().key;
    for (const YamlEntry &entry : value.entries())
        parts << key(entry.key, keyExample) + ": " + flow(entry.value, example[entry.key.text()]);
    const bool isPadded = !parts.isEmpty() && example.style() == Style::Flow && !example.isAlias() &&
                          hasChildren(example) && m_source.at(m_source.contentBegin(example) + 1) == ' ';
    const QString inside = isPadded ? ' ' + parts.join(", ") + ' ' : parts.join(", ");
    return value.isList() ? '[' + inside + ']' : '{' + inside + '}';
}

bool YamlImitator::isBlock(const YamlNode &value, const YamlNode &example) const
{
    if (m_lines == Lines::One || !hasChildren(value))
        return false;
    if (example.type() == value.type() && hasChildren(example))
        return example.style() == Style::Block;
    return value.style() == Style::Block && (value.isMap() || std::ranges::any_of(value.items(), hasChildren));
}

QString YamlImitator::inLine(const YamlNode &value, const YamlNode &example, int column) const
{
    if (!value.isScalar())
        return flow(value, example);
    QString text = value.text();
    if (m_lines == Lines::One || !fitsLiteralBlock(text))
        return scalarText(value, example, false);
    const bool endsInBreak = text.endsWith('\n');
    text.chop(endsInBreak ? 1 : 0);
    QString literal = endsInBreak ? QString("|") : QString("|-");
    for (const QString &line : text.split('\n'))
        literal += newLine(line.isEmpty() ? 0 : column + m_mapIndent.value_or(usualIndent)) + line;
    return literal;
}

QString YamlImitator::afterKey(const YamlNode &value, const YamlNode &example, int column) const
{
    if (!isBlock(value, example))
        return ' ' + inLine(value, example, column);
    column += (value.isMap() ? m_mapIndent : m_listIndent).value_or(usualIndent);
    return newLine(column) + block(value, example, column);
}

QString YamlImitator::afterDash(const YamlNode &value, const YamlNode &example, int column) const
{
    const int indent = m_itemIndent.value_or(usualIndent);
    return QString(indent - 1, ' ') +
           (isBlock(value, example) ? block(value, example, column + indent) : inLine(value, example, column));
}

QString YamlImitator::block(const YamlNode &value, const YamlNode &example, int column) const
{
    QStringList parts;
    for (const YamlNode &item : value.items())
        parts << '-' + afterDash(item, lastItem(example), column);
    for (const YamlEntry &entry : value.entries())
        parts << key(entry.key) + ':' + afterKey(entry.value, example[entry.key.text()], column);
    return parts.join(newLine(column));
}

} // namespace labgate
