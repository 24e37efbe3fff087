#pragma once

#include "SecretLine.h"

#include <vector>

namespace labgate {

/// A field of JSON, YAML or XML inside any text. It reads ahead of the scan, so it has a line of its own.
class SecretField
{
public:
    /// `name` is a part of `text`, and `line` has not moved past it.
    SecretField(std::string_view text, std::string_view name, const SecretLine &line);

    /// Where the object, list, block or element under this name ends. Without one, that is where the name ends.
    size_t end() const { return m_end; }
    /// The lines of a YAML text block, or the plain items of a list.
    const std::vector<std::string_view> &items() const { return m_items; }
    /// The keys directly inside it that have a record under them.
    const std::vector<std::string_view> &recordKeys() const { return m_recordKeys; }

private:
    size_t startOf(std::string_view part) const { return size_t(part.data() - m_text.data()); }
    void readElement(std::string_view tag);
    void readBrackets(std::string_view rest);
    void readBlock(size_t column, bool isText);

    const std::string_view m_text;
    SecretLine m_line;
    size_t m_end;
    std::vector<std::string_view> m_items;
    std::vector<std::string_view> m_recordKeys;
};

} // namespace labgate
