#pragma once

#include "YamlNode.h"

namespace labgate {

/// A key of a mapping, or a position in a list.
struct YamlStep {
    QString key;
    /// -1 for a key.
    int index = -1;

    YamlStep(QString name) : key(std::move(name)) {}
    template <size_t Size>
    YamlStep(const char (&name)[Size]) : key(name)
    {
    }
    YamlStep(int position) : index(position) {}

    bool operator==(const YamlStep &) const = default;
};

/// From the root down: `{"nodes", 2, "asn"}`.
using YamlPath = QList<YamlStep>;

/// Missing if the path leads nowhere.
YamlNode yamlAt(const YamlNode &root, const YamlPath &path);

struct YamlEdit {
    enum class Kind { Set, Remove, Insert, Move, RenameKey };

    Kind kind = Kind::Set;
    YamlPath path;
    YamlNode value;
    /// For Insert and Move; -1 is the end.
    int position = -1;

    /// Creates the mappings on the way. Parts that already have the wanted value keep their text.
    static YamlEdit set(YamlPath path, const Json &value);
    static YamlEdit set(YamlPath path, YamlNode value);
    /// A mapping's entry or a list's item. Removing what is absent changes nothing.
    static YamlEdit remove(YamlPath path);
    /// Before the item at `position`. Creates the list if needed.
    static YamlEdit insert(YamlPath list, int position, const Json &value);
    static YamlEdit append(YamlPath list, const Json &value);
    static YamlEdit append(YamlPath list, YamlNode value);
    /// Puts an item, with its comments, before the item at `before`, or last if that is the list's size.
    static YamlEdit move(YamlPath list, int from, int before);
    static YamlEdit renameKey(YamlPath path, const QString &key);
};

/// A batch. Every path and position in it refers to the text before the batch; below a value that the batch sets,
/// to that value.
using YamlEdits = std::vector<YamlEdit>;

struct PatchedYaml {
    QString text;
    YamlNode root;
};

/// Applies the edits to the text that `root` was parsed from, changing only their own spans. Other users of an
/// anchor keep their values. The result is parsed again, and refused unless it means exactly what was asked for.
Result<PatchedYaml> patchYaml(const QString &text, const YamlNode &root, const YamlEdits &edits);
Result<PatchedYaml> patchYaml(const QString &text, const YamlEdits &edits);

} // namespace labgate
