#include "SecretFields.h"

#include "SecretCommands.h"

#include <algorithm>

namespace labgate {
namespace {

using Text = std::string_view;

constexpr auto npos = Text::npos;
/// The bound on indentation and on the text around a name keeps the work linear.
constexpr size_t reach = 200;
/// The dash of a list item and the sign of a diff count as indentation.
constexpr Text margin = " +-";

/// The value after the colon that follows a name, or nothing.
std::optional<Text> valueAfter(Text rest)
{
    rest.remove_prefix(rest.starts_with("\\\"") ? 2 : rest.starts_with('"') || rest.starts_with('\'') ? 1 : 0);
    rest = skipped(rest, " ");
    return rest.starts_with(':') ? std::optional(skipped(rest.substr(1), " \t")) : std::nullopt;
}

} // namespace

SecretField::SecretField(Text text, Text name, const SecretLine &line)
    : m_text(text), m_line(line), m_end(startOf(name) + name.size())
{
    const size_t from = startOf(name);
    m_line.moveTo(from);
    const size_t column = from - std::min(from, m_line.start());
    const Text before = text.substr(from - std::min(column, reach), std::min(column, reach));
    if (const size_t open = before.find_last_of("<>/ ");
        open != npos && before[open] == '<' && (before.ends_with('<') || before.ends_with(':'))) {
        readElement(Text(before.begin() + open + 1, name.end()));
        return;
    }
    const auto value = valueAfter(text.substr(m_end));
    if (!value)
        return;
    if (value->starts_with('{') || value->starts_with('[')) {
        readBrackets(*value);
    } else if (column < reach && skipped(before, margin).empty() && startOf(*value) <= m_line.end()) {
        Text rest = value->substr(0, m_line.end() - startOf(*value));
        Text first = takeWord(rest);
        // A tag or an anchor may come first, as in `!vault |`.
        if (first.starts_with('!') || first.starts_with('&'))
            first = takeWord(rest);
        const bool isText = (first.starts_with('|') || first.starts_with('>')) && first.size() <= 3;
        if (isText || first.empty() || first.starts_with('#'))
            readBlock(column, isText);
    }
}

void SecretField::readElement(Text tag)
{
    const size_t close = m_text.find_first_of("<>", m_end);
    if (close != npos && m_text[close - 1] != '/')
        m_end = std::min(m_text.find("</" + std::string(tag) + '>', close), m_text.size());
}

void SecretField::readBrackets(Text rest)
{
    const bool isList = rest.starts_with('[');
    int depth = 0;
    do {
        const size_t size = quotedSize(rest);
        if (size == 0) {
            depth += int(rest[0] == '{' || rest[0] == '[') - int(rest[0] == '}' || rest[0] == ']');
            rest.remove_prefix(1);
            continue;
        }
        const size_t quote = rest.starts_with('\\') ? 2 : 1;
        const Text inside = rest.substr(quote, size == npos ? npos : size - 2 * quote);
        rest.remove_prefix(std::min(size, rest.size()));
        if (depth > 1)
            continue;
        // In text that is cut short the quotes may pair up wrongly, and what lies between two strings must stay.
        m_line.moveTo(startOf(inside));
        if (m_line.quote() == 0 || m_line.end() < startOf(inside))
            continue;
        const Text content = inside.substr(0, m_line.end() - startOf(inside));
        if (isList)
            m_items.push_back(content);
        else if (valueAfter(rest).value_or(Text()).starts_with('{'))
            m_recordKeys.push_back(content);
    } while (depth > 0 && !rest.empty());
    m_end = startOf(rest);
}

void SecretField::readBlock(size_t column, bool isText)
{
    size_t firstIndent = npos;
    for (size_t at = m_line.end(), size = 0; (size = breakSize(m_text.substr(at))) > 0; at = m_line.end()) {
        m_line.moveTo(at + size);
        const Text line = m_text.substr(at + size, m_line.end() - at - size);
        const size_t indent = line.find_first_not_of(margin);
        if (indent == npos || (!isText && line[indent] == '#'))
            continue;
        if (indent <= column)
            return;
        m_end = m_line.end();
        firstIndent = std::min(firstIndent, indent);
        const Text content = line.substr(indent);
        if (isText)
            m_items.push_back(skipped(line.substr(column), " "));
        else if (indent == firstIndent && content.ends_with(':'))
            m_recordKeys.push_back(content.substr(0, content.size() - 1));
        else if (indent == firstIndent && content.find(": ") == npos)
            m_items.push_back(content);
    }
}

} // namespace labgate
