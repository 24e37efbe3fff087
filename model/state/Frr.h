#pragma once

#include "Bgp.h"
#include "Neighbors.h"
#include "core/json/Json.h"

/// Reads FRR's JSON, under the names that its releases give the fields. A state that is missing is an error.
namespace labgate::state::frr {

/// From `show ip ospf neighbor json`, with or without `vrf all`.
Result<std::vector<OspfNeighbor>> ospfNeighbors(JsonView answer);
/// From `show ipv6 ospf6 neighbor json`.
Result<std::vector<OspfNeighbor>> ospf6Neighbors(JsonView answer);
/// The VRFs in which a running config has OSPFv3, which has to be asked about each. The default one is empty.
QStringList ospf6Vrfs(const QString &config);
/// From `show bgp summary json`, of one family or of all.
Result<std::vector<BgpPeer>> bgpPeers(JsonView answer);
/// Why a session last went down, from a neighbour's entry in `show bgp neighbors json`.
QString lastBgpFailure(JsonView neighbor);

/// "IGP", "EGP" or "incomplete", from a path in any BGP table.
std::optional<QString> bgpOrigin(JsonView path);
/// From `show bgp vrf all neighbors json`, which must outlive the sessions.
Result<std::vector<BgpSession>> bgpSessions(JsonView answer);
/// From `show bgp FAMILY PREFIX json`.
std::vector<BgpPath> bgpPaths(JsonView answer);
enum class TableForm { Brief, Detail };
/// From `show bgp FAMILY json`, with or without `detail`.
Result<BgpTable> bgpTable(JsonView answer, TableForm form);
enum class RouteList { Advertised, Received };
/// From `show bgp FAMILY neighbors PEER advertised-routes json`, or `received-routes`.
Result<BgpTable> neighborRoutes(JsonView answer, RouteList list);
/// From `show bgp l2vpn evpn route json`, with or without `detail`.
Result<std::vector<BgpPath>> evpnPaths(JsonView answer);

/// From `show bgp ipv4 vpn json detail`, or `ipv6`. Each has its route distinguisher.
std::vector<BgpPath> vpnPaths(JsonView answer);
/// From `show bgp ipv4 vpn PREFIX json`. FRR 8 shows route targets and communities nowhere else.
std::vector<BgpPath> vpnPathsOfPrefix(JsonView answer);

/// What `show ip route vrf all json` printed, or `ipv6`.
Result<Json> parseRouteTables(const QByteArray &output);
/// Every entry in those tables.
std::vector<JsonView> routesIn(JsonView tables);

/// A field that releases name differently.
inline JsonView either(JsonView object, const QString &key, const QString &otherKey)
{
    return object[key].exists() ? object[key] : object[otherKey];
}

/// What one of FRR's `show ... json` commands printed.
Result<Json> parseAnswer(const QByteArray &output);

enum class Absence { None, Instance, Daemon };
/// Whether FRR refused a command because the protocol is not configured, or because its daemon does not run.
Absence absenceIn(const QString &refusal);

} // namespace labgate::state::frr
