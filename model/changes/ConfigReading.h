#pragma once

#include "ChangeStep.h"
#include "config/commands/ConfigCommands.h"

namespace labgate {

struct ConfigReading {
    /// Nothing if the device answered, but not with a config.
    std::optional<ConfigTree> tree;
    /// What it printed, or why there is no tree.
    QString text;
    /// The profile has a command for it, which the device refused or answered with something else.
    bool hasFailed = false;
};

/// An Error means that no answer came.
Result<ConfigReading> readConfig(Device &device, const RunContext &context);
/// The same for a device whose config has been read before, so that anything else is an error.
Result<ConfigTree> readConfigAgain(Device &device, const RunContext &context);

/// FRR prints nothing of the config of a daemon that is down. Empty for other platforms, and if it cannot be told.
QStringList runningDaemons(Device &device, const RunContext &context);
/// Fails unless all of these run.
Result<> checkDaemons(Device &device, QStringList needed, const RunContext &context);

/// Fails for config lines that would have no way back only because this reading has failed.
Result<> checkWayBack(const ChangeStep &step, const ConfigReading &reading);

/// What it took to bring a device to a config.
struct Convergence {
    /// Those that the device took, in order.
    ConfigCommands sent;
    /// Those that are still needed; empty if the device has the config.
    ConfigCommands missing;
    /// The device's words for the first command that it refused.
    QString refusal;
};

/// Sends the commands from `now` to `wanted`, reads the config back, and mends what is still different: a removal can
/// take other lines with it. A command that is refused is passed over, so that as much as possible is done.
Result<Convergence> bringTo(Device &device, ConfigTree now, const ConfigTree &wanted,
                            const std::function<Result<Reply>(const Change &)> &send, const RunContext &context);

} // namespace labgate
