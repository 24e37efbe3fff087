#pragma once

#include "Faults.h"

namespace labgate {

/// Impairs what leaves a port, and returns how to remove that again.
Result<std::function<Result<>()>> applyShaping(Lab &lab, const Port &port, Shaping shaping, int amount);

} // namespace labgate
