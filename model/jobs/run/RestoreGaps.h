#pragma once

#include "RunState.h"

#include <span>

namespace labgate {

/// The IDs of the tests that restore, and that the filters left out.
QStringList filteredRestores(const Plan &plan, JobLibrary &jobs, const ScheduledScenario &scenario);

/// Why the restore that a scenario declares would not come for the changes that it plans: the filters leave it out, or
/// the targets of its `undo` leave out a device. One sentence each.
QStringList restoreGaps(RunState &run, const ScheduledScenario &scenario, std::span<const PlannedAction> actions);

} // namespace labgate
