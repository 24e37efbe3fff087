#pragma once

#include "RunState.h"

#include <span>

namespace labgate {

/// Why the restore that a scenario declares would not come for the changes that it plans: the filters leave it out, or
/// the targets of its `undo` leave out a device. One sentence each.
QStringList restoreGaps(RunState &run, const ScheduledScenario &scenario, std::span<const PlannedAction> actions);

} // namespace labgate
