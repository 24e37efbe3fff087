#pragma once

#include "results/Events.h"
#include "results/History.h"
#include "topology/Topology.h"

namespace labgate {

class Lab;

/// A proposed config by node name.
using Candidates = std::map<QString, ConfigText>;

/// Reads `frr/<node>.conf` and `nft/<node>.nft` or `.ruleset`, and refuses a folder that holds anything else.
Result<Candidates> readCandidates(const QString &folder, const Topology &topology);

/// Adds each to its running node, in name order, and logs that under `artifacts/apply/`. Stops at the first failure.
ResultNode applyCandidates(const Candidates &candidates, Lab &lab, const RunContext &context, FileSet &artifacts);

} // namespace labgate
