#pragma once

#include "Fleet.h"
#include "device/Device.h"
#include "results/Events.h"

namespace labgate::compliance {

/// Sends one read-only command to a device. Called on several threads, but on one for each device.
using CommandReader = std::function<Result<Reply>(const QString &device, const QString &command)>;

CommandReader readerOf(DeviceSet &devices, const RunContext &context);

/// Collects the config and the output of each command from these devices of the fleet, in parallel. What fails is
/// recorded with its device, so the only Error is a cancellation.
Result<> poll(const Rules &rules, Fleet &fleet, const QStringList &names, const CommandReader &read,
              const RunContext &context);

/// Where `compliance poll` saves by default.
QString savedStateFolder(const QString &projectFolder);

/// Saves what the named devices gave, for their owner's eyes only and ignored by git, and keeps what an earlier poll
/// saved of the fleet's other devices. Refuses a folder that holds anything but an earlier poll.
Result<> saveState(const Fleet &fleet, const QStringList &polled, const QString &folder);
/// What saveState() would say of the folder.
Result<> checkStateFolder(const QString &folder);

bool holdsSavedState(const QString &folder);
Result<Fleet> loadState(const QString &folder);

/// The one marked `default`, or else the only one; null if there is neither.
const Rule *defaultDataSource(const Rules &rules);

/// Reads saved configs and outputs. `source` is the name of a declared data source, a folder or a Git URL; if it is
/// empty, each device is read from its tenant's source or else the default one. The devices are those of `inventory`,
/// or else of the source's testbed, or else those that the files tell of. A file that is missing or unreadable is an
/// error only of its own output.
Result<Fleet> readDataSource(const Rules &rules, const QString &source, std::optional<Fleet> inventory,
                             const RunContext &context);

} // namespace labgate::compliance
