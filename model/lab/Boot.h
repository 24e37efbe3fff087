#pragma once

#include "results/Events.h"

namespace labgate {

class Lab;
struct Link;
struct Port;

/// Two ends of a BGP session that start in the same instant drop both connections and lose a second.
constexpr Milliseconds bgpHeadStart{10};

/// Creates the namespaces and links of an empty lab, starts each node and loads its config.
Result<> bootNodes(Lab &lab, const RunContext &context);

/// The switch's end of a segment's port, in the lab's own namespace.
QString switchPortName(const Link &link, const Port &port);

/// How many nodes are worked on at once.
size_t labParallelism();

} // namespace labgate
