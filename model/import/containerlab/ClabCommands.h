#pragma once

#include <QMap>
#include <QStringList>

namespace labgate {

struct ClabFile;
struct ClabNode;

/// What a containerlab node is given and told to do, as far as a lab can follow it.
struct ClabStartup {
    /// Paths on this machine.
    QStringList frrConfigs;
    QString daemonsFile;
    QString ruleset;
    /// `ip` commands.
    QStringList setup;
    QMap<QString, QString> sysctls;
    QStringList unusedBinds;
    QStringList unusedCommands;
};

/// Reads the node's binds, `exec` and `cmd`, and the plain shell scripts that they call.
ClabStartup startupOf(const ClabNode &node, const ClabFile &file);

} // namespace labgate
