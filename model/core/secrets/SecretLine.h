#pragma once

#include <string_view>

namespace labgate {

/// RouterOS breaks a long line with a backslash, even inside a value. Returns the size of such a break, or 0.
size_t continuationAt(std::string_view rest);
/// The size of the line break at the start, which is escaped in quoted text, or 0.
size_t breakSize(std::string_view text);

/// The text without these characters at its start.
inline std::string_view skipped(std::string_view text, std::string_view characters = " \t")
{
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

/// Tells where the line around a word begins and ends. A config line may be quoted in a message or in JSON, and then
/// it ends with the quote or at an escaped line break, so that masking to its end leaves the rest intact.
class SecretLine
{
public:
    explicit SecretLine(std::string_view text) : m_text(text) {}

    /// Places must be visited in order, which keeps the work linear.
    void moveTo(size_t place);
    size_t start() const { return m_start; }
    size_t end() const { return m_quote != 0 ? m_quotedEnd : m_plainEnd; }
    /// The quote that the place stands inside, or 0.
    char quote() const { return m_quote; }

private:
    size_t findEnd() const;

    std::string_view m_text;
    size_t m_place = 0;
    size_t m_start = 0;
    size_t m_plainEnd = 0;
    size_t m_quotedEnd = 0;
    char m_quote = 0;
};

} // namespace labgate
