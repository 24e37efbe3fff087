#pragma once

#include "Topology.h"

namespace labgate {

/// A router's frr.conf or a firewall's ruleset: the user's own, or else generated. Empty for other nodes.
ConfigText configOf(const Node &node, const Topology &topology);

/// What the kernel of a node needs once its interfaces exist, as input for `ip -batch`.
QString setupCommands(const Node &node, const Topology &topology);

/// Makes an EVPN host ask for its gateway, from which its leaf learns the MAC. Empty for other nodes.
QString announceCommands(const Node &node, const Topology &topology);

} // namespace labgate
