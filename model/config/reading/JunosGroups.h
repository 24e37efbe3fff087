#pragma once

#include "SavedConfig.h"

namespace labgate::config {

/// Adds to a whole Junos config what it inherits through `apply-groups`. The definitions stay under `groups`.
/// It fails if a group is applied that the text does not hold.
Result<> applyJunosGroups(SavedConfig &config);

} // namespace labgate::config
