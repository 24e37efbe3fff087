#pragma once

#include "Fleet.h"
#include "results/Events.h"

namespace labgate::compliance {

/// The one marked `default`, or else the only one; null if there is neither.
const Rule *defaultDataSource(const Rules &rules);

/// Reads saved configs and outputs. `source` is the name of a declared data source, a folder or a Git URL; if it is
/// empty, each device is read from its tenant's source or else the default one. The devices are those of `inventory`,
/// or else of the source's testbed, or else those that the files tell of. A file that is missing or unreadable is an
/// error only of its own output.
Result<Fleet> readDataSource(const Rules &rules, const QString &source, std::optional<Fleet> inventory,
                             const RunContext &context);

} // namespace labgate::compliance
