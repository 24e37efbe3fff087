#pragma once

#include "Suite.h"

namespace labgate {

/// The tests of one entry of `packs`: a built-in pack, `packs/<name>.yaml` beside the topology, or a YAML file's path.
/// Problems are reported at the entry.
std::vector<Check> readPack(const YamlNode &entry, const QString &topologyPath, const Validation &validation);

} // namespace labgate
