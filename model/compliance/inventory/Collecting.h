#pragma once

#include "Fleet.h"
#include "device/Device.h"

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

} // namespace labgate::compliance
