#pragma once

#include "LabLimit.h"
#include "topology/Topology.h"

#include <stop_token>

namespace labgate {

class Lab;
class LabHost;

/// Makes the node's devices and runs its `setup`, and returns the commands that the kernel refused.
Result<LabLimits> runSetup(LabHost &host, const Node &node, const Topology &topology, const std::stop_token &stop);

/// The `ip` lines that follow the loading of a node's config.
QString commandsAfterConfig(const Node &node, const Topology &topology);

/// The kernel times LACP, STP and the news of a carrier, so they cannot be fast-forwarded. This waits for them in
/// real time. A port that never comes to forward is waited for only once.
Result<> awaitDevices(Lab &lab, const std::stop_token &stop);

/// Real servers talk, and so their switches know them. This has those of a lab with bridges say where they are.
Result<> announceServers(Lab &lab, const std::stop_token &stop);

} // namespace labgate
