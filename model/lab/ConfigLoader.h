#pragma once

#include "topology/Topology.h"

#include <stop_token>

namespace labgate {

class LabHost;

/// Rejected lines are an error of the kind Invalid, one "node: file:line: reason" for each.
Result<> loadFrrConfig(LabHost &host, const QString &node, const ConfigText &config, const QString &onlyDaemon,
                       const std::stop_token &stop);
Result<> loadRuleset(LabHost &host, const QString &node, const ConfigText &config, const std::stop_token &stop);

} // namespace labgate
