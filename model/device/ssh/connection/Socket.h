#pragma once

#include "core/system/Descriptor.h"
#include "device/ssh/Deadline.h"

namespace labgate {

/// Tries each of the host's addresses; libssh by itself would stop at the first.
Result<Descriptor> connectTcp(const QString &host, int port, const Deadline &deadline);

} // namespace labgate
