#include "SecretLine.h"

#include <algorithm>
#include <cctype>

namespace labgate {
namespace {

bool isAlphanumeric(char c)
{
    return std::isalnum(static_cast<unsigned char>(c)) != 0;
}

/// An apostrophe opens nothing, but a quote after one of Python's prefixes does.
bool opensQuote(std::string_view text, size_t at)
{
    if (text[at] != '"' && text[at] != '\'')
        return false;
    if (at > 0 && std::string_view("brf").find(text[at - 1]) != std::string_view::npos)
        --at;
    return at == 0 || !isAlphanumeric(text[at - 1]);
}

/// A quote with more of a word behind it belongs to that word, which may be a secret.
bool closesQuote(std::string_view text, size_t at, char quote)
{
    return text[at] == quote &&
           (at + 1 == text.size() || std::string_view(" \t\r\n,:;.)]}").find(text[at + 1]) != std::string_view::npos);
}

bool isEscapedBreak(std::string_view rest)
{
    return rest.starts_with("\\n") || rest.starts_with("\\r");
}

} // namespace

size_t continuationAt(std::string_view rest)
{
    for (const std::string_view form : {"\\\n    ", "\\\r\n    ", R"(\\\n    )", R"(\\\r\n    )"}) {
        if (rest.starts_with(form))
            return form.size();
    }
    return 0;
}

size_t breakSize(std::string_view text)
{
    for (const std::string_view form : {"\r\n", "\n", "\\r\\n", "\\n"}) {
        if (text.starts_with(form))
            return form.size();
    }
    return 0;
}

void SecretLine::moveTo(size_t place)
{
    if (const size_t last = m_text.substr(m_place, place - std::min(m_place, place)).rfind('\n');
        last != std::string_view::npos) {
        m_start = m_place += last + 1;
        m_quote = 0;
    }
    for (; m_place < place; ++m_place) {
        if (m_quote == 0 && opensQuote(m_text, m_place)) {
            m_quote = m_text[m_place];
            m_start = m_place + 1;
        } else if (m_quote != 0 && m_text[m_place] == '\\') {
            m_start = isEscapedBreak(m_text.substr(m_place)) ? m_place + 2 : m_start;
            ++m_place;
        } else if (m_quote != 0 && closesQuote(m_text, m_place, m_quote)) {
            m_quote = 0;
        }
    }
    if (place >= end())
        (m_quote != 0 ? m_quotedEnd : m_plainEnd) = findEnd();
}

size_t SecretLine::findEnd() const
{
    size_t at = m_place;
    for (; at < m_text.size() && m_text[at] != '\n' && m_text[at] != '\r'; ++at) {
        if (m_text[at] == '\\') {
            const std::string_view rest = m_text.substr(at);
            if (const size_t size = continuationAt(rest); size > 0)
                at += size - 1;
            else if (m_quote != 0 && isEscapedBreak(rest))
                break;
            else if (m_quote != 0 && rest.size() > 1 && rest[1] != '\n')
                ++at;
        } else if (m_quote != 0 && closesQuote(m_text, at, m_quote)) {
            break;
        }
    }
    return at;
}

} // namespace labgate
