#pragma once

#include "topology/Topology.h"

namespace labgate {

/// Checks the EVPN fabric, if the file enables one, and marks the leaves' ports to hosts.
void readEvpnFabric(const YamlNode &root, Topology &topology, Diagnostics &problems);

bool isSpine(const Node &node, const Topology &topology);
bool isLeaf(const Node &node, const Topology &topology);

/// The far ends of a spine's or leaf's links across the fabric.
std::vector<const Port *> evpnPeers(const Node &node, const Topology &topology);

} // namespace labgate
