#pragma once

#include "VerdictBook.h"

namespace labgate {

/// "Gate failed in 1.4 s", and then, if there are any, the counts: "1 failed, 11 passed".
QStringList summaryOfRun(const Verdict &run);
/// "Failed on the warm lab in 40 ms"
QString summaryOfVerdict(const Verdict &verdict);
/// Why the verdict is stale or exploratory, or nothing if it is neither.
QString caveatOf(const Verdict &verdict);

} // namespace labgate
