#pragma once

#include "checks/Suite.h"

namespace labgate {

/// The file that the run in a result folder ran, with its sealed secrets opened.
Result<GateFile> loadRecordedGateFile(const QString &folder, const Kinds &kinds);

} // namespace labgate
