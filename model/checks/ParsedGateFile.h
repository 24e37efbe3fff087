#pragma once

#include "Suite.h"
#include "core/yaml/YamlPatch.h"

namespace labgate {

/// As readGateFile(), for text that has just been parsed without problems.
GateFile readGateFile(const PatchedYaml &parsed, const QString &path, const Kinds &kinds);

} // namespace labgate
