#pragma once

#include "ConfigTree.h"

namespace labgate {

/// A person's FRR config with what has changed between two running configs of the router. All other lines stay as
/// they are written, comments too.
QString withChangesOf(const QString &written, const ConfigTree &before, const ConfigTree &after);

} // namespace labgate
