#pragma once

#include "RouteSocket.h"

#include <functional>

namespace labgate {

class Lab;
class LinkLayer;

/// One way for a packet and its answer through the equal-cost routes.
struct Branch {
    /// The address to send from.
    std::optional<IpAddress> source;
    /// "h1 > r1 > r3, back h2 > r4 > r2". Empty where there is only one way.
    QString label;
};

/// Calls `send` once for each branch, while the kernels send such packets and their answers that way alone, until it
/// returns false. Together the branches take every next hop, and every pairing of the firewalls on the way there with
/// those on the way back, since a firewall that tracks connections needs to see both. The packets of a tunnel on the
/// way are steered too. The layer is from linkLayerOf().
Result<> forEachBranch(Lab &lab, const QString &node, const Packet &packet,
                       const std::function<Result<bool>(const Branch &)> &send, const std::shared_ptr<LinkLayer> &layer,
                       const QString &onlyInterface = {});

} // namespace labgate
