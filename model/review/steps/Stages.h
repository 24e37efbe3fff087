#pragma once

#include "Timeline.h"

namespace labgate::review {

/// The change was watched with the network settling after each step, and a job sends faster than that. This fills in
/// each device change's `stages`, so that the job waits wherever a step takes away or moves what an earlier one has yet
/// to replace. It never waits while `harm` lasts. Returns how long a wait must be.
std::chrono::seconds planStages(std::vector<DeviceChange> &deviceChanges, const std::vector<Frame> &frames,
                                const std::vector<Difference> &harm);

} // namespace labgate::review
