#pragma once

#include "topology/Topology.h"

namespace labgate {

/// `a` and `b` with both or neither of `a_if` and `b_if`, or else `endpoints`.
std::vector<Field> linkTargetFields();
/// `node` and `interface`.
std::vector<Field> interfaceTargetFields();

/// The one port, or the two ends of the one link, that the values pick.
Result<std::vector<const Port *>> targetPorts(const YamlNode &values, const Topology &topology);

} // namespace labgate
