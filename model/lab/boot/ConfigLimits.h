#pragma once

#include "topology/Topology.h"

#include <stop_token>

namespace labgate {

class FrrInstallation;
class LabHost;

/// The installed modules that bgpd must be started with for this config.
QStringList bgpModulesFor(const QString &config, const FrrInstallation &frr);

/// The reason by line number, for lines that FRR would accept but that would mean nothing, or something else, on this
/// node.
Result<std::map<int, QString>> linesWithoutEffect(LabHost &host, const QString &node, const QString &config,
                                                  const std::stop_token &stop);

} // namespace labgate
