#pragma once

#include "core/system/Descriptor.h"
#include "topology/Routes.h"

#include <stop_token>

namespace labgate {

class Lab;
class LabNode;

/// Configures a stub whose daemons have just started, and returns when its bgpd holds every route that it is to
/// announce. From there on, settling sees those routes as it sees any router's.
Result<> loadStub(Lab &lab, LabNode &node, const std::stop_token &stop);

/// Gives more routes to a running stub or router, whose BGP has that AS number. It prefers them to any others, and
/// holds them until the returned socket is closed. The session's lines and addresses stay on the node for good.
Result<Descriptor> announceFrom(Lab &lab, LabNode &node, const QString &asNumber, Routes routes,
                                const std::stop_token &stop);

} // namespace labgate
