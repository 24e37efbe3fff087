#pragma once

#include "YamlSource.h"

namespace labgate {

/// Writes new values the way that a file writes its own: with its indentation, and in the style and quoting of an
/// example, which may be missing. Lines are joined by "\n", and the last has no line break.
class YamlImitator
{
public:
    enum class Lines { Many, One };

    YamlImitator(const YamlSource &source, const YamlNode &root, Lines lines = Lines::Many);

    /// On one line, fit to stand inside brackets.
    QString flow(const YamlNode &value, const YamlNode &example = {}) const;
    static QString key(const YamlNode &key, const YamlNode &example = {});
    /// What follows the colon of a key that stands in this column.
    QString afterKey(const YamlNode &value, const YamlNode &example, int column) const;
    /// What follows a dash that stands in this column.
    QString afterDash(const YamlNode &value, const YamlNode &example, int column) const;
    /// A list or mapping that starts in this column. The first line comes without its indentation.
    QString block(const YamlNode &value, const YamlNode &example, int column) const;

private:
    void measure(const YamlNode &node, int depth);
    bool isBlock(const YamlNode &value, const YamlNode &example) const;
    QString inLine(const YamlNode &value, const YamlNode &example, int column) const;

    const YamlSource &m_source;
    const Lines m_lines;
    /// How far a mapping and a list's dash stand in from their key, and an item from its dash.
    std::optional<int> m_mapIndent;
    std::optional<int> m_listIndent;
    std::optional<int> m_itemIndent;
};

} // namespace labgate
