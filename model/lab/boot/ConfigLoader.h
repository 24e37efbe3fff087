#pragma once

#include "LabLimit.h"
#include "topology/Topology.h"

#include <stop_token>

namespace labgate {

class LabHost;

/// These load what they can, and return the rest.
Result<LabLimits> loadFrrConfig(LabHost &host, const QString &node, const ConfigText &config, const QString &onlyDaemon,
                                const std::stop_token &stop);
Result<LabLimits> loadRuleset(LabHost &host, const QString &node, const ConfigText &config,
                              const std::stop_token &stop);

} // namespace labgate
