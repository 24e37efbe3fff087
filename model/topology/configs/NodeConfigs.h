#pragma once

#include "topology/Topology.h"

// A protocol without a router id of its own takes the first one that zebra offers, and keeps it. While a config is
// being loaded, zebra's offer changes with each address, so the lab gives zebra all that decides the id beforehand.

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

/// Checks the EVPN fabric, if the file enables one, and marks the leaves' ports to hosts.
void readEvpnFabric(const YamlNode &root, Topology &topology, Diagnostics &problems);

bool isSpine(const Node &node, const Topology &topology);
bool isLeaf(const Node &node, const Topology &topology);

/// The far ends of a spine's or leaf's links across the fabric.
std::vector<const Port *> evpnPeers(const Node &node, const Topology &topology);

struct RouterIdSources {
    /// For `ip -batch`: the IPv4 addresses that the config gives to the node's interfaces.
    QString addressCommands;
    /// The config's `ip router-id` line, if it comes after a protocol that needs it.
    QString lateRouterId;
};

/// Empty if every protocol in the config has a router id of its own.
RouterIdSources routerIdSources(const QString &config, const Node &node, const Topology &topology);

} // namespace labgate
