#pragma once

#include "changes/Transaction.h"

namespace labgate {

/// One command for one device, as `labgate plan execute` takes it.
struct DeviceCommand {
    QString device;
    QString command;
    /// As in Change.
    QStringList questions;
    RollbackChoice rollback;

    /// `broker` is ssh, http or netconf; for http the command may be a bare path.
    static Result<DeviceCommand> through(const QString &broker, const QString &device, const QString &command);
};

/// A YAML list of `{device, command or path, broker, answers}`. Fails with every problem, formatted.
Result<std::vector<DeviceCommand>> loadCommands(const QString &path);

/// Whether a command that is not read-only may be sent. Called on worker threads. Empty if none may be.
using Approval = std::function<bool(const Preview &)>;

/// Devices work in parallel, each through its own commands in order. After a change that failed or was not approved,
/// a device gets no further change. Returns an outcome for each command.
std::vector<Result<Reply>> runCommands(const std::vector<DeviceCommand> &commands, const ChangeSession &session,
                                       const Approval &approve);

} // namespace labgate
