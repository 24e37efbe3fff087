#pragma once

#include "Topology.h"

namespace labgate {

/// Reads and checks everything but the tests and scenarios. Config files are found relative to `path`'s folder.
Topology readTopology(const YamlNode &root, const QString &path, Diagnostics &problems);

} // namespace labgate
