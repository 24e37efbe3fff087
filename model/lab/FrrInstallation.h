#pragma once

#include "core/Result.h"

namespace labgate {

/// The path of an installed FRR daemon.
Result<QString> frrProgram(const QString &daemon);

/// The script that works out the commands between two configs.
Result<QString> frrReloadScript();

/// FRR 9 and later configure some daemons through mgmtd.
bool frrHasManager();

} // namespace labgate
