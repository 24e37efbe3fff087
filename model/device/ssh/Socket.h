#pragma once

#include "Deadline.h"
#include "core/Descriptor.h"

namespace labgate {

/// Tries each of the host's addresses; libssh by itself would stop at the first.
Result<Descriptor> connectTcp(const QString &host, int port, const Deadline &deadline);

} // namespace labgate
