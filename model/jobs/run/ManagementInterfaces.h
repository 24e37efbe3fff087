#pragma once

#include "device/Device.h"

namespace labgate {

struct TestbedDevice;

/// The interfaces of a real device on which Labgate's own connection depends, as far as the device tells.
QStringList readManagementInterfaces(Device &device, const TestbedDevice &description, const RunContext &context);

/// The host's addresses, sorted, or the host itself if it has none.
QStringList addressesOf(const QString &host);

} // namespace labgate
