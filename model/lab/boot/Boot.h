#pragma once

#include "LabLimit.h"
#include "core/Address.h"
#include "core/Result.h"
#include "results/Events.h"
#include "topology/Topology.h"

#include <stop_token>
#include <vector>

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

/// How the lab differs from the network that it stands for, for its results: `frr_version`, `config_versions`,
/// `excluded`, `discarded`, `not_run`, `rejected_routes`, and `statement`, which says it all in lines for people.
/// `added` holds the configs that were loaded on top of the nodes' own.
JsonObject labFidelity(Lab &lab, const std::map<QString, ConfigText> &added = {});

/// A route that FRR chose and the kernel would not take, so that the lab does not forward by it.
struct RejectedRoute {
    QString node;
    IpPrefix prefix;
};

/// Of the routers whose zebra is running.
Result<std::vector<RejectedRoute>> rejectedRoutes(Lab &lab, const std::stop_token &stop);

} // namespace labgate
