#pragma once

#include "config/ConfigTree.h"

namespace labgate {

/// A line to send in configuration mode.
struct ConfigCommand {
    /// The lines that enter its section.
    QStringList context;
    QString line;
    /// It enters a section itself.
    bool opens = false;

    bool operator==(const ConfigCommand &other) const { return line == other.line && context == other.context; }
};

using ConfigCommands = std::vector<ConfigCommand>;

/// The commands that turn one config into the other, make before break: a list or route map is defined before it is
/// used and removed after its last use, and a new value is entered over the old one where the device allows that.
/// One that cannot be edited safely while it is in use is replaced by a temporary copy for that time.
ConfigCommands commandsBetween(const ConfigTree &from, const ConfigTree &to);

/// The config as it would be if commands that broke off had not left it with temporary lists and route maps.
ConfigTree withoutTemporaryPolicies(ConfigTree config);

/// The lines to type, entering each section once for the commands that share it. `owners` gets the position of each
/// line's command.
QString scriptOf(const ConfigCommands &commands, std::vector<size_t> *owners = nullptr);

namespace config {

inline void append(ConfigCommands &commands, const ConfigCommands &more)
{
    commands.insert(commands.end(), more.begin(), more.end());
}

/// The commands for FRR and IOS syntax in the order of their parts, without regard for what a filter lets pass.
struct StagedCommands {
    ConfigCommands definitions;
    ConfigCommands additions;
    ConfigCommands removals;
    /// These remove definitions.
    ConfigCommands cleanUp;

    ConfigCommands all() const;
};

StagedCommands stagedCommands(const ConfigTree &from, const ConfigTree &to);
ConfigCommands commandLineCommands(const ConfigTree &from, const ConfigTree &to);
ConfigCommands junosCommands(const ConfigTree &from, const ConfigTree &to);
ConfigCommands routerOsCommands(const ConfigTree &from, const ConfigTree &to);

} // namespace config
} // namespace labgate
