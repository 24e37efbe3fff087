#pragma once

#include "YamlPatch.h"

#include <QHash>

// A draft is the tree that a patched text must read as. Its nodes carry the spans of the written nodes that they
// stand for; those that are new have none.

namespace labgate {

/// Ignores the order of keys, and quoting that makes no difference.
bool sameMeaning(const YamlNode &a, const YamlNode &b);

Result<YamlNode> draftOf(const YamlNode &root, const YamlEdits &edits);

/// `value` as a draft for the place where `written` stands.
YamlNode draftOver(const YamlNode &written, const YamlNode &value);

/// Finds a mapping's entries in constant time, however large it is.
class YamlIndex
{
public:
    explicit YamlIndex(const YamlNode &map);

    const YamlEntry *find(const QString &key) const;

private:
    std::span<const YamlEntry> m_entries;
    QHash<QString, const YamlEntry *> m_hashed;
};

} // namespace labgate
