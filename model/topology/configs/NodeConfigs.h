#pragma once

#include "topology/Topology.h"

namespace labgate {

/// The frr.conf of a router or stub, or a firewall's ruleset: the user's own, as written, or else generated.
/// Empty for other nodes.
ConfigText configOf(const Node &node, const Topology &topology);

/// What the kernel of a node needs once its interfaces exist, as input for `ip -batch`. Its own `setup` follows.
QString setupCommands(const Node &node, const Topology &topology);

/// 0 if the link sets none.
int mtuOf(const Link &link, const Port &port);
int largestMtu(const Link &link);

/// Makes an EVPN host ask for its gateway, from which its leaf learns the MAC. Empty for other nodes.
QString announceCommands(const Node &node, const Topology &topology);

} // namespace labgate
