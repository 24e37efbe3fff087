#pragma once

#include "Topology.h"

namespace labgate {

/// Fills in the topology's scope and nodes, and loads their own configs.
void readNodes(Topology &topology, const QString &path, Diagnostics &problems);

/// Checks what a router's generator fields mean together and on its links.
void checkRouterFields(const Node &router, const Topology &topology, Diagnostics &problems);

} // namespace labgate
