#pragma once

#include "Neighbors.h"
#include "core/json/Json.h"

/// Reads FRR's JSON, under the names that its releases give the fields. A state that is missing is an error.
namespace labgate::state::frr {

/// From `show ip ospf neighbor json`, with or without `vrf all`.
Result<std::vector<OspfNeighbor>> ospfNeighbors(JsonView answer);
/// From `show ipv6 ospf6 neighbor json`.
Result<std::vector<OspfNeighbor>> ospf6Neighbors(JsonView answer);
/// From `show bgp summary json`, of one family or of all.
Result<std::vector<BgpPeer>> bgpPeers(JsonView answer);
/// Why a session last went down, from a neighbour's entry in `show bgp neighbors json`.
QString lastBgpFailure(JsonView neighbor);
/// "IGP", "EGP" or "incomplete", from a path in any BGP table.
std::optional<QString> bgpOrigin(JsonView path);

} // namespace labgate::state::frr
