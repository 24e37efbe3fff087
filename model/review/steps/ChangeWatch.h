#pragma once

#include "Timeline.h"
#include "review/snapshot/Traffic.h"

namespace labgate::review {

struct WatchedChange {
    Timeline timeline;
    /// What happens during the change and the rollback, and what the rollback leaves behind.
    std::vector<Difference> differences;
    QStringList limits;
};

struct WatchSetting {
    /// The running baseline, and what it was seen to be.
    Lab &lab;
    const Snapshot &baseline;
    const TrafficPlan &plan;
    std::optional<Milliseconds> settleTimeout;
    /// Called whenever all commands have been sent, to settle the lab and look at it in full.
    std::function<Result<Snapshot>()> observeChanged;
    std::function<void(const QString &)> beginPhase;
};

/// Makes the change and takes it back, step by step. If that does harm, it tries Labgate's order of commands in place
/// of the user's, and other orders of the devices. The device changes end up as the best of these ways, in its order,
/// and the lab ends up rolled back.
Result<WatchedChange> watchChange(const WatchSetting &setting, std::vector<DeviceChange> &deviceChanges,
                                  const RunContext &context);

/// For commands that no lab could be sent.
std::vector<Difference> unwatchedCommands(const std::vector<DeviceChange> &deviceChanges);

} // namespace labgate::review
