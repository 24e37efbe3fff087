#pragma once

#include "BuiltInKinds.h"
#include "checks/Observer.h"
#include "topology/devices/Devices.h"

namespace labgate {

/// The node that a check runs on, under `key` or any of its other spellings.
Field nodeField(const QString &key, const QStringList &types = {});
/// `node`, which must be a router, a stub or an external device.
Field routerField();
Field prefixField();
/// `vrf`, which the runner hands to the observer.
Field vrfField();
/// The same, which may also name a BGP view.
Field bgpInstanceField();

/// The topology knows only some of such a device's interfaces.
bool isExternal(const QString &node, const Topology &topology);

/// "ipv4 unicast" or "ipv6 unicast", as fits the prefix.
QString unicastFamily(const QString &prefix);

/// The peer node as a BGP neighbour of the node, under every name that it could have there.
NamedObject peerAsNeighbor(const QString &node, const QString &peer, const Topology &topology);

using BgpPeers = std::vector<state::BgpPeer>;

/// The neighbours, as objects that the node has.
std::vector<NamedObject> objectsIn(const BgpPeers &peers, const QString &node);

/// The names under which the node knows the peer node as a neighbour.
QStringList neighborsOf(const QString &node, const QString &peer, const BgpPeers &peers, const Topology &topology);

/// Why the node's BGP session is down, as far as can be told; empty if not known.
QString sessionFailure(Observer &observer, const QString &node, const QString &neighbor);

/// Opens the port on the node that is named, or that owns the address.
Result<> listenOn(Lab &lab, const QString &nodeOrAddress, const IpAddress &address, quint16 port);

} // namespace labgate
