#pragma once

#include "config/Settings.h"

namespace labgate::config {

/// One setting that two versions of a section do not have alike. Either side may be null.
struct Pairing {
    const ConfigNode *from = nullptr;
    const ConfigNode *to = nullptr;
    /// That of `from`, if it is there.
    Setting setting;

    /// The line stays, and only what stands under it may differ.
    bool keepsLine() const { return from && to && from->line == to->line; }
};

/// Those that `to` has come first, in its order. A section is listed even if only the order of its lines differs.
std::vector<Pairing> pairSettings(ConfigSyntax syntax, const ConfigNode &from, const ConfigNode &to);

/// The lines of the children whose order has a meaning.
QStringList orderedLines(ConfigSyntax syntax, const ConfigNode &section);
ConfigNodes orderedChildren(ConfigSyntax syntax, const ConfigNode &section);

/// Whether two sections hold the same, whatever the order of lines where that has no meaning.
bool holdSame(ConfigSyntax syntax, const ConfigNode &one, const ConfigNode &other);

/// The section without its children.
inline ConfigNode emptied(const ConfigNode &section)
{
    return {section.line, section.kind};
}

inline ConfigNode rootOf(const ConfigTree &tree)
{
    return {{}, ConfigNode::Kind::Section, tree.nodes};
}

} // namespace labgate::config
