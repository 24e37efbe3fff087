#pragma once

#include "Wire.h"

/// Each of these throws a Problem. A serializer is {"method", "template", "jq", "drop_attributes"}.
namespace labgate::sandbox {

Json serialize(std::string_view text, const JsonObject &serializer, const boost::json::storage_ptr &storage = {});
void checkSerializer(const JsonObject &serializer);

/// The two below take text whose lines end in LF.
Json parseIndentedConfig(std::string_view text, const boost::json::storage_ptr &storage);
Json parseRouterOsExport(std::string_view text);

/// Hands out a text's lines, and blames the last one.
class Lines
{
public:
    explicit Lines(std::string_view text) : m_rest(text) {}

    std::optional<std::string_view> next()
    {
        if (m_rest.empty())
            return std::nullopt;
        const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
        m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
        ++m_number;
        return line;
    }

    Problem problem(const std::string &message) const
    {
        return Problem("line " + std::to_string(m_number) + ": " + message);
    }

private:
    std::string_view m_rest;
    int m_number = 0;
};

inline bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

inline std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace labgate::sandbox
