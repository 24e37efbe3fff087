#pragma once

#include "checks/Kinds.h"

namespace labgate::compliance {

/// `kind: compliance` in a topology.
CheckKind complianceCheck();

} // namespace labgate::compliance
