#pragma once

#include "core/Result.h"

namespace labgate {

/// The path of an installed FRR daemon.
Result<QString> frrProgram(const QString &daemon);

/// FRR 9 and later configure some daemons through mgmtd.
bool frrHasManager();

} // namespace labgate
