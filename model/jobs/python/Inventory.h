#pragma once

#include "core/json/Json.h"

namespace labgate {
class PlanNetwork;
}

namespace labgate::python {

/// What a job sees as `context.testbed`. It holds the secrets that the testbed gives, and none from the keychain.
Json inventoryOf(const PlanNetwork &network);

} // namespace labgate::python
