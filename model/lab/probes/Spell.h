#pragma once

#include "core/system/Waiting.h"

namespace labgate {

/// Something that was otherwise for a while, and then was as before.
struct Spell {
    enum class Kind { TrafficLost, RouteMissing, RoutePresent };

    Kind kind = Kind::TrafficLost;
    /// The sender of the traffic, or the node with the route.
    QString node;
    /// The receiver, or the prefix.
    QString subject;
    /// In lab time, added up if it happened more than once.
    Milliseconds length{0};
};

} // namespace labgate
