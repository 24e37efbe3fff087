#pragma once

#include "Topology.h"

namespace labgate {

/// Gives every port its addresses, by the first rule that fits, and checks the routes that depend on them.
void assignAddresses(Topology &topology, Diagnostics &problems);

/// Gives a router another config. Its IPv4 addresses replace those of its ports; the other nodes keep theirs.
void replaceConfig(Topology &topology, const QString &node, const ConfigText &config);

/// The port that a host on this link uses as its gateway, if any. A host with `setup` makes its own routes.
const Port *gatewayOn(const Link &link, const Node &host, bool isIpv6, const Topology &topology);

} // namespace labgate
