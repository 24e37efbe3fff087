#pragma once

#include "core/Result.h"
#include "core/system/Descriptor.h"

namespace labgate {

/// Both work for paths of any length, although a socket address holds only 108 bytes.
Result<Descriptor> connectUnix(const QString &path, int type);
Result<Descriptor> listenUnix(const QString &path, int type);

} // namespace labgate
