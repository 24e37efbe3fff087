#pragma once

#include "config/ConfigChange.h"

#include <QSet>

namespace labgate {

/// The sections and top-level lines of a config that typed lines may alter. It errs on the wide side, and needs no
/// knowledge of what a line does. Outside FRR and IOS syntax it is the whole config.
class ConfigScope
{
public:
    ConfigScope(const QString &lines, const ConfigTree &config);

    ConfigTree partOf(ConfigTree config) const;
    /// The part of the change that the lines can have made, and the rest.
    std::pair<ConfigChange, ConfigChange> split(const ConfigChange &change) const;

private:
    bool covers(const ConfigNode &node) const;

    bool m_isWhole = false;
    /// The first word or two of each line's outermost section, or of the line itself at the top.
    QSet<QString> m_heads;
    /// Every name that was typed. `vrf red` at the end of a route, for one, puts that route in the VRF's section.
    QSet<QString> m_names;
    /// The names in removals at the top, which take with them whatever refers to those names.
    QSet<QString> m_removedNames;
};

} // namespace labgate
