#pragma once

#include "core/json/Json.h"

/// What a router says of its BGP sessions and tables, in words that belong to no platform.
namespace labgate::state {

struct BgpSession {
    /// An address family that both ends speak.
    struct Family {
        bool sendsSeveralPaths = false;
        std::optional<qint64> prefixLimit;
        std::optional<qint64> sentPrefixes;
    };

    QString vrf;
    /// An address, or the interface of an unnumbered neighbour.
    QString neighbor;
    /// Empty until an unnumbered neighbour has been found.
    QString address;
    QString state;
    bool isShutDown = false;
    bool isAuthenticated = false;
    /// Why it last went down.
    QString lastFailure;
    qint64 localAs = 0;
    qint64 remoteAs = 0;
    qint64 holdSeconds = 0;
    /// By names such as "ipv4Unicast", in the router's order.
    std::vector<std::pair<QString, Family>> families;
    /// The platform's own record, for the queues and timers by which a lab is judged to have settled.
    JsonView internals;

    bool isEstablished() const { return state == u"Established"; }
};

/// One way to a prefix. What the router does not show is empty.
struct BgpPath {
    QString prefix;
    /// The neighbour's address and, if it is unnumbered, its interface. Both are empty for the router's own route.
    QString peer;
    QString peerInterface;
    /// "internal", "external" and so on; empty for the router's own route.
    QString peerType;
    bool isValid = false;
    bool isBest = false;
    bool isMultipath = false;
    /// The neighbour sends several paths to the prefix.
    bool isAddPath = false;
    /// It has come into its VRF from a VPN table.
    bool isImported = false;
    /// As the router writes it, and as its bare numbers.
    QString asPath;
    QStringList asNumbers;
    /// "IGP", "EGP" or "incomplete".
    QString origin;
    std::optional<qint64> localPreference;
    std::optional<qint64> med;
    std::optional<qint64> weight;
    QString nextHop;
    std::optional<qint64> igpMetric;
    QString communities;
    QStringList communityList;
    QString largeCommunities;
    QString extendedCommunities;
    /// For a VPN or EVPN route.
    QString distinguisher;
    /// For EVPN.
    QString mac;
    qint64 vni = 0;
};

struct BgpTable {
    QString localAs;
    /// That of the paths which have none.
    std::optional<qint64> defaultLocalPreference;
    std::vector<BgpPath> paths;
    /// In a list of advertised routes, the default route that is made up for this neighbour.
    QString originatedDefault;
};

} // namespace labgate::state
