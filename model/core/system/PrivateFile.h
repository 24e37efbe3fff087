#pragma once

#include "core/Result.h"

namespace labgate {

/// As writeFile(), but only the owner can read the file, at any moment.
Result<> writePrivateFile(const QString &path, const QByteArray &content);

} // namespace labgate
