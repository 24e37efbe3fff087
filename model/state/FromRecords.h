#pragma once

#include "Bgp.h"
#include "Neighbors.h"

/// A reader's records as the types that FRR's answers also give.
namespace labgate::state {

/// What a session is called: its neighbour's address or, if that is link-local, the interface.
QString neighborName(JsonView session);

/// Where a record of `routes` sends packets: its next hop or its VTEP. Empty if it has neither.
QString gatewayOf(JsonView route);

/// From `bgp_neighbors`. With a family such as "ipv6 unicast", those that are known not to speak it are left out.
std::vector<BgpPeer> bgpPeersIn(const JsonArray &records, const QString &family);
/// From `bgp_paths` or `bgp_prefix`.
BgpPath bgpPathIn(JsonView record);
/// From `ospf_neighbors`.
std::vector<OspfNeighbor> ospfNeighborsIn(const JsonArray &records);

} // namespace labgate::state
