#pragma once

#include "Timeline.h"
#include "core/Result.h"

#include <functional>
#include <set>

namespace labgate::review {

/// The harm of changing one device when those in `done` have been changed, and of the state that this leaves.
using HarmOfTurn = std::function<Result<qint64>(const std::set<size_t> &done, size_t device)>;

struct DeviceOrder {
    std::vector<size_t> devices;
    qint64 harm = 0;
    /// False if the search ran out of tries, so that a better order may exist.
    bool isBest = true;
};

/// Searches for the order of least harm, and asks at most `tries` times, each time about something new. Of orders that
/// are equally good it keeps `known`. `neighbours` has a list for each device; those are tried first after it.
Result<DeviceOrder> findDeviceOrder(DeviceOrder known, const std::vector<std::set<size_t>> &neighbours, size_t tries,
                                    const HarmOfTurn &harmOf);

/// The change was watched with the network settling after each step, and a job sends faster than that. This fills in
/// each device change's `stages`, so that the job waits wherever a step takes away or moves what an earlier one has yet
/// to replace. It never waits while `harm` lasts. Returns how long a wait must be.
std::chrono::seconds planStages(std::vector<DeviceChange> &deviceChanges, const std::vector<Frame> &frames,
                                const std::vector<Difference> &harm);

} // namespace labgate::review
