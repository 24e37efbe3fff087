#pragma once

#include "checks/Observation.h"
#include "checks/Observer.h"
#include "state/Bgp.h"

/// What the built-in checks read on a vendor's device, through its platform's reader.
namespace labgate::vendor {

/// The prefix's routes, as the checks on routes report them.
Result<Observation> observeRoute(Observer &observer, const QString &node, const QString &prefix, bool wanted);
Result<Observation> observeInterface(Observer &observer, const QString &node, const QString &interface, bool wantsUp);

/// The paths to a prefix. Fails if the communities are needed and only a table without them can be had.
Result<std::vector<state::BgpPath>> bgpPaths(Observer &observer, const QString &node, const QString &prefix,
                                             bool needsCommunities);
/// The prefixes of this one's family that are sent to the neighbour.
Result<QStringList> advertised(Observer &observer, const QString &node, const QString &neighbor, const QString &prefix);

/// The neighbour's record, or null if it cannot be read.
Json bgpSession(Observer &observer, const QString &node, const QString &neighbor);

} // namespace labgate::vendor
