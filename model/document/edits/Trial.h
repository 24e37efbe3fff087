#pragma once

#include "checks/Suite.h"
#include "core/yaml/YamlPatch.h"

namespace labgate {

/// The network as it would be after some edits.
struct Trial {
    Topology topology;
    Diagnostics problems;

    Trial(const GateFile &file, const YamlEdits &edits);
};

} // namespace labgate
