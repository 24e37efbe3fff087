#pragma once

#include "topology/Topology.h"

namespace labgate {

class Lab;

/// How the lab differs from the network that it stands for, for its results: `frr_version`, `config_versions`,
/// `excluded`, `discarded`, `not_run`, `rejected_routes`, and `statement`, which says it all in lines for people.
/// `added` holds the configs that were loaded on top of the nodes' own.
JsonObject labFidelity(Lab &lab, const std::map<QString, ConfigText> &added = {});

} // namespace labgate
