#pragma once

#include "checks/Kinds.h"

namespace labgate {

/// The one list that registers every kind.
const Kinds &allKinds();

} // namespace labgate
