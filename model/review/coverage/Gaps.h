#pragma once

#include "Trial.h"
#include "review/snapshot/Traffic.h"

namespace labgate::review {

/// What the labs' own routes, sessions and probes did not show of a change to configs.
struct Gaps {
    /// What trial routes showed of it, and what is still not observed.
    std::vector<Difference> differences;
    /// The policy clauses among the latter.
    std::vector<Untested> untested;
    QStringList limits;
};

/// Goes through every changed line of the nodes. Where no route has met a changed clause, it announces trial routes
/// in both labs. `after` must be of routers that have known only the new config. Fails only if it is stopped.
Result<Gaps> findGaps(const std::vector<DeviceChange> &deviceChanges, const ObservedVersion &before,
                      const ObservedVersion &after, const TrafficPlan &plan, std::optional<Milliseconds> settleTimeout,
                      const RunContext &context);

/// A firewall's rule that only one version has, for one element of each of its sets.
struct UnmetRule {
    QString node;
    /// "chain inet filter forward"
    QString chain;
    QString rule;
};

/// The rules of this version's firewalls that the other lacks, and that no probe matches. To find out, it puts counters
/// into the lab's chains for good, and probes again. A rule that cannot be counted is not met.
std::vector<UnmetRule> unmetRules(const ObservedVersion &version, const Snapshot &other, const QStringList &firewalls,
                                  const TrafficPlan &plan, const RunContext &context);

} // namespace labgate::review
