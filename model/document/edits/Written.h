#pragma once

#include "core/yaml/YamlPatch.h"

// The reader takes keys in any letter case, so whatever looks into the written tree must too.

namespace labgate {

/// The path with its keys spelled as the file has them.
YamlPath respelled(const YamlNode &root, YamlPath path);
YamlEdits respelled(const YamlNode &root, YamlEdits edits);
YamlNode writtenAt(const YamlNode &root, const YamlPath &path);

/// A top-level list whose items have names.
struct NamedSection {
    QString key;
    QString nameKey;

    static NamedSection nodes() { return {"nodes", "name"}; }
    static NamedSection tests() { return {"tests", "name"}; }
    static NamedSection scenarios() { return {"scenarios", "id"}; }

    /// One for each written item, also those with errors.
    QStringList namesIn(const YamlNode &root) const;
};

} // namespace labgate
