#pragma once

#include "core/Address.h"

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
    /// The scripts beside the file whose `docker exec` lines were read.
    QStringList outerScripts;
};

/// Reads the node's binds, `exec` and `cmd`, and the plain shell scripts that they call.
ClabStartup startupOf(const ClabNode &node, const ClabFile &file);
/// The same for a start-up script that stands alone.
ClabStartup startupOfScript(const QString &script);

/// The mask is dotted, or a length.
std::optional<IpPrefix> withNetmask(const QString &address, const QString &mask);

} // namespace labgate
