#pragma once

#include "Routes.h"
#include "Topology.h"
#include "topology/configs/FrrOutline.h"

// A stub is an FRR router whose config is made from the routers' own: it answers each of their neighbours that points
// at it. Its routes do not stand in that config, where a large table would take minutes to load. The lab sends them
// over a BGP session inside the node, the feed.

namespace labgate {

/// The feed's two ends. Both lie on the stub's loopback, in the range kept for IETF protocol assignments.
constexpr auto stubOwnAddress = "192.0.0.1";
constexpr auto stubFeedAddress = "192.0.0.2";
/// In the discard range.
constexpr auto stubOwnAddress6 = "100::1";
constexpr auto stubFeedAddress6 = "100::2";
/// The far end of a feed that is added to a running stub or router.
constexpr auto laterFeedAddress = "192.0.0.6";

/// The stub's end of a session.
struct StubSession {
    QString router;
    /// The router's address or, for an unnumbered session, the stub's own interface.
    QString neighbor;
    /// The router's end.
    OutlinedNeighbor far;
};

struct Stub {
    qint64 asn = 0;
    IpAddress routerId;
    std::vector<IpAddress> addresses;
    std::vector<StubSession> sessions;
    /// Its links' subnets, from which it accepts any other eBGP session.
    std::vector<IpPrefix> subnets;
    Routes listed;
    /// An absolute path, or nothing. Its size and time make the stamp.
    QString table;
    QString tableStamp;
    /// For `ip -batch`: the way back to routers' loopbacks, and the listed prefixes, at which the stub answers.
    QStringList kernelRoutes;
};

/// Fills in Node::stub. Tables are found, but not read.
void readStubs(Topology &topology, const QString &path, Diagnostics &problems);

/// Reads the table, and gives every route as the stub itself holds it: without its own AS in front, and with
/// stand-ins for the communities that would keep it from passing the route on.
Result<Routes> loadStubRoutes(const Stub &stub);

/// Replaces the communities that would keep a stub from passing the route on. It restores them as it sends the route.
void useStandIns(RouteAttributes &attributes);

/// For the lab. Equal texts announce equal routes.
QString fedStubConfig(const Stub &stub);
/// For a plain FRR, with the routes in it.
QString standaloneStubConfig(const Stub &stub, const Routes &routes);

} // namespace labgate
