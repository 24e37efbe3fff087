#pragma once

#include "core/Address.h"
#include "core/json/Json.h"

#include <array>
#include <map>

namespace labgate {

struct AsSegment {
    bool isSet = false;
    std::vector<quint32> numbers;

    auto operator<=>(const AsSegment &) const = default;
};

struct RouteAttributes {
    std::vector<AsSegment> asPath;
    std::vector<quint32> communities;
    std::vector<std::array<quint32, 3>> largeCommunities;
    std::optional<quint32> med;
    std::optional<quint32> localPreference;
    /// As BGP numbers it: IGP, EGP, incomplete.
    quint8 origin = 0;

    /// "64500 64501 {64502,64503}". A confederation's part, in brackets, is dropped.
    Result<> setAsPath(const QString &text);
    /// Standard, well-known or large, separated by spaces.
    Result<> addCommunities(const QString &text);

    auto operator<=>(const RouteAttributes &) const = default;
};

using Routes = std::map<IpPrefix, RouteAttributes>;

/// A well-known community has a number, a name in configs, and another spelling of that in FRR's JSON.
/// This gives the name, in lower case, and leaves any other community as it is.
QString canonicalCommunity(const QString &community);
QString communityText(quint32 community);

struct SavedRoutes {
    Routes routes;
    /// The table says that the routes came from the peer that was asked for.
    bool isFromPeer = false;
};

/// The unicast routes in the output of `show bgp ... json`: those learned from one of the addresses or, if there are
/// none, every prefix's best path.
Result<SavedRoutes> routesInTable(JsonView table, const std::vector<IpAddress> &peer);

/// Reads a file of up to limits::outputBytes.
Result<Json> loadTable(const QString &path);

} // namespace labgate
