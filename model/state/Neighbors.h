#pragma once

#include "core/system/Waiting.h"

#include <optional>

/// What a router says of its neighbours, in words that belong to no platform.
namespace labgate::state {

/// One adjacency of OSPF or OSPFv3. A neighbour has one for each link to it.
struct OspfNeighbor {
    QString vrf;
    QString routerId;
    QString interface;
    /// Empty for OSPFv3.
    QString address;
    /// "Full", "2-Way", "ExStart" and so on.
    QString state;
    /// The neighbour's and this router's part on the link: "DR", "DROther" and so on. Either may be empty.
    QString role;
    QString ownRole;
    /// The time since the adjacency's last step forward, and until its dead timer runs out.
    std::optional<Milliseconds> age;
    std::optional<Milliseconds> deadIn;
    /// LSAs that wait to be acknowledged or sent, if the router tells.
    std::optional<qint64> pendingLsas;

    /// Which routers of a segment stop at 2-Way depends on who won the election.
    bool isUp() const { return state == u"Full" || state == u"2-Way" || state == u"Twoway"; }
};

/// A BGP neighbour in one address family.
struct BgpPeer {
    /// An address, or the interface of an unnumbered neighbour.
    QString neighbor;
    QString state;
    bool isIpv4Unicast = false;
    /// The session is up, but exchanges no routes for want of a policy.
    bool lacksPolicy = false;

    bool isEstablished() const { return state == u"Established"; }
};

} // namespace labgate::state
