#pragma once

#include "core/fields/Field.h"

namespace labgate {

/// The keys of one scenario. Each step is described by its kind.
std::vector<Field> scenarioFields();

} // namespace labgate
