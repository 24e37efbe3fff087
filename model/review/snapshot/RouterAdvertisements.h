#pragma once

#include "Snapshot.h"

namespace labgate {
class Lab;
}

namespace labgate::review {

/// Has every node ask for router advertisements, so that its SLAAC addresses and default routes do not depend on
/// whether a periodic one has come yet. The answers are in once the lab has settled again.
Result<> solicitAdvertisements(Lab &lab);

} // namespace labgate::review
