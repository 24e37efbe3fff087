#pragma once

#include "core/yaml/YamlNode.h"

#include <yaml-cpp/yaml.h>

// Labgate reads YAML with libyaml. yaml-cpp shares no code with that, so it shows what other tools make of a text.

namespace labgate::test {

inline bool isSameTree(const YAML::Node &theirs, const YamlNode &ours)
{
    if (ours.isNull() || theirs.IsNull())
        return ours.isNull() && theirs.IsNull();
    if (ours.isScalar())
        return theirs.IsScalar() && theirs.Scalar() == ours.text().toStdString();
    size_t position = 0;
    if (ours.isList()) {
        return theirs.IsSequence() && theirs.size() == ours.items().size() &&
               std::ranges::all_of(ours.items(),
                                   [&](const YamlNode &item) { return isSameTree(theirs[position++], item); });
    }
    if (!theirs.IsMap())
        return false;
    // yaml-cpp does not merge, so only the entries that are written out can be compared.
    for (const auto &entry : theirs) {
        if (entry.first.Scalar() == "<<" && entry.first.Tag() == "?")
            continue;
        if (position == ours.entries().size())
            return false;
        const YamlEntry &own = ours.entries()[position++];
        if (!isSameTree(entry.first, own.key) || !isSameTree(entry.second, own.value))
            return false;
    }
    return position == ours.entries().size() || ours.entries()[position].merged;
}

/// Whether yaml-cpp finds in the text what Labgate has found.
inline bool yamlCppAgrees(const QString &text, const YamlNode &ours)
{
    try {
        return isSameTree(YAML::Load(text.toStdString()), ours);
    } catch (const YAML::Exception &) {
        return false;
    }
}

} // namespace labgate::test
