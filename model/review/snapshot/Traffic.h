#pragma once

#include "Snapshot.h"
#include "core/Address.h"

namespace labgate {
class Lab;
}

namespace labgate::review {

/// What is sent between the ends of a lab. Both versions of a change get the same plan.
struct TrafficPlan {
    /// A lab without two hosts is probed between its routers' loopback addresses too.
    bool includesRouters = false;
    QList<quint16> tcpPorts;
    QList<quint16> udpPorts;
    /// The firewalls name more ports than are probed.
    bool leavesPortsOut = false;
    /// For each prefix that a stub lists, how many nodes of the baseline have a route to it.
    std::map<IpPrefix, int> spread;
};

/// The ports are those that the rulesets name, first the ones on lines that differ, and one that none names.
TrafficPlan planTraffic(const Topology &before, const Topology &after);

/// Lets each stub take part with a prefix that the baseline accepts, and not with one that is there to be filtered.
void chooseStubEnds(TrafficPlan &plan, const Snapshot &baseline, const Topology &topology);

using Facts = std::map<FactKey, Fact>;

/// Sends real packets between every two ends, and gives a Reachability fact for each pair: "yes" or "no" by service.
/// The ends' addresses are taken from `state`. What `expected` shows as arriving is given longer to do so.
Result<Facts> probeTraffic(Lab &lab, const TrafficPlan &plan, const Snapshot &state, const Facts &expected,
                           const RunContext &context);

/// Adds a Path fact for each pair that the snapshot's forwarding tables join, and says of the others where they end.
/// A snapshot knows no bridges, tunnels or labels, so a lab with stacked devices is asked, and must not have moved.
Result<> tracePaths(Snapshot &snapshot, Lab &lab, const TrafficPlan &plan, const RunContext &context);

} // namespace labgate::review
