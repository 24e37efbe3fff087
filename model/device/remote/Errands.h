#pragma once

#include "device/Device.h"

namespace labgate {

/// One command for one device, as `labgate plan execute` takes it.
struct Errand {
    QString device;
    QString command;

    /// `broker` is ssh, http or netconf; for http the command may be a bare path.
    static Result<Errand> through(const QString &broker, const QString &device, const QString &command);
};

/// A YAML list of `{device, command or path, broker}`. Fails with every problem, formatted.
Result<std::vector<Errand>> loadErrands(const QString &path);

/// Whether a command that is not read-only may be sent. Called on worker threads.
using Approval = std::function<bool(const Errand &)>;

/// Devices work in parallel, each through its own errands in order. After a change that failed or was not approved,
/// a device gets no further change. Returns an outcome for each errand.
std::vector<Result<Reply>> runErrands(const std::vector<Errand> &errands, DeviceSet &devices, const Approval &approve,
                                      const RunContext &context);

} // namespace labgate
