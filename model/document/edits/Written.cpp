#include "Written.h"

#include <algorithm>

namespace labgate {

YamlPath respelled(const YamlNode &root, YamlPath path)
{
    YamlNode node = root;
    for (YamlStep &step : path) {
        if (step.index < 0 && !node[step.key].exists()) {
            const auto entries = node.entries();
            const auto found = std::ranges::find_if(entries, [&](const YamlEntry &entry) {
                return entry.key.text().compare(step.key, Qt::CaseInsensitive) == 0;
            });
            if (found != entries.end())
                step.key = found->key.text();
        }
        node = yamlAt(node, {step});
    }
    return path;
}

YamlEdits respelled(const YamlNode &root, YamlEdits edits)
{
    for (YamlEdit &edit : edits)
        edit.path = respelled(root, edit.path);
    return edits;
}

YamlNode writtenAt(const YamlNode &root, const YamlPath &path)
{
    return yamlAt(root, respelled(root, path));
}

QStringList NamedSection::namesIn(const YamlNode &root) const
{
    const YamlNode list = writtenAt(root, {key});
    const YamlPath name{nameKey};
    return mapped(list.items(), [&](const YamlNode &item) { return writtenAt(item, name).text(); });
}

} // namespace labgate
