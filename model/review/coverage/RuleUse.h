#pragma once

#include "Trial.h"
#include "review/snapshot/Traffic.h"

namespace labgate::review {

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
