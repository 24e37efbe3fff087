#pragma once

#include "core/Address.h"

namespace labgate::config {

/// The prefixes that an entry of a prefix list or access list matches.
struct PrefixRange {
    IpPrefix network;
    int shortest = 0;
    int longest = 0;

    /// From what follows the entry's action. Nothing for an address with a wildcard mask, or a filter of packets.
    static std::optional<PrefixRange> of(const QString &list, const QString &condition);

    bool matches(const IpPrefix &prefix) const;
    bool covers(const PrefixRange &other) const;
    bool overlaps(const PrefixRange &other) const;
};

} // namespace labgate::config
