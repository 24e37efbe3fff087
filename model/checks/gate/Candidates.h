#pragma once

#include "results/Events.h"
#include "results/History.h"
#include "topology/Topology.h"

namespace labgate {

class Lab;

/// A proposed config by node name.
using Candidates = std::map<QString, ConfigText>;

enum class CandidateMode {
    Unsaid,  ///< They are merged in, unless one is a whole config that lacks lines.
    Merge,   ///< They are added to the running nodes, whatever they lack.
    Replace, ///< They are whole configs, in place of the nodes' own.
};

/// Reads `frr/<node>.conf` and `nft/<node>.nft` or `.ruleset`, and refuses a folder that holds anything else.
Result<Candidates> readCandidates(const QString &folder, const Topology &topology);

/// Refuses a copy of a config, or of a part, that lacks lines, since merging it in would not test their loss.
Result<> checkMergeable(const Candidates &candidates, const Topology &topology);

/// False if one is only a part of its node's config, so that replacing would remove all the rest.
bool areWholeConfigs(const Candidates &candidates, const Topology &topology);

/// readCandidates(), and checkMergeable() if the mode was left unsaid.
Result<Candidates> readCandidates(const QString &folder, const Topology &topology, CandidateMode mode);

/// Adds each to its running node, in name order, and logs that under `artifacts/apply/`. Stops at the first failure.
ResultNode applyCandidates(const Candidates &candidates, Lab &lab, const RunContext &context, FileSet &artifacts);

} // namespace labgate
