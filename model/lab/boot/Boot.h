#pragma once

#include "LabLimit.h"
#include "results/Events.h"

namespace labgate {

class Lab;
struct Link;
struct Port;

/// Two ends of a BGP session that start in the same instant drop both connections and lose a second.
constexpr Milliseconds bgpHeadStart{10};

/// Creates the namespaces and links of an empty lab, starts each node and loads its config.
/// What one node cannot honour does not stop the others, so that one boot finds it all.
Result<LabLimits> bootNodes(Lab &lab, const RunContext &context);

/// The switch's end of a segment's port, in the lab's own namespace.
QString switchPortName(const Link &link, const Port &port);

/// How many nodes are worked on at once.
size_t labParallelism();

} // namespace labgate
