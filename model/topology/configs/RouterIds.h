#pragma once

#include "topology/Topology.h"

// A protocol without a router id of its own takes the first one that zebra offers, and keeps it. While a config is
// being loaded, zebra's offer changes with each address, so the lab gives zebra all that decides the id beforehand.

namespace labgate {

struct RouterIdSources {
    /// For `ip -batch`: the IPv4 addresses that the config gives to the node's interfaces.
    QString addressCommands;
    /// The config's `ip router-id` line, if it comes after a protocol that needs it.
    QString lateRouterId;
};

/// Empty if every protocol in the config has a router id of its own.
RouterIdSources routerIdSources(const QString &config, const Node &node, const Topology &topology);

} // namespace labgate
