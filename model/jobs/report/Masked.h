#pragma once

#include "PlanResult.h"

namespace labgate {

/// With its secrets masked. IDs and device names stay, since later verbs look them up.
PlanTestResult masked(PlanTestResult test);

/// Masked, and with a warning in the reason where a command cannot be pasted for that.
NotRestored masked(NotRestored left);

Json notRestoredJson(const PlanResult &run);

} // namespace labgate
