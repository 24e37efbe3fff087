#pragma once

#include "review/compare/Differences.h"
#include "review/snapshot/Traffic.h"

namespace labgate {
struct GateFile;
}

namespace labgate::review {

struct ReviewOptions;

/// Something that a failure breaks: a check, or traffic between two ends. Traffic that it lets through counts too.
struct Damage {
    /// Empty for traffic.
    QString check;
    QString from;
    QString to;
    /// The services, if they are not all that worked.
    QString services;
    bool opens = false;

    bool operator==(const Damage &) const = default;
    /// Never translated, since it is part of a difference's id.
    QString text() const;
};

/// One link, switch port or router taken down.
struct Failure {
    /// A router's name, or "r1:eth1<->r2:eth1".
    QString name;
    /// Empty for a router.
    QStringList endpoints;
    /// Nothing for a version that does not have the link or router.
    std::optional<std::vector<Damage>> before;
    std::optional<std::vector<Damage>> after;
};

struct Sweep {
    std::vector<Failure> failures;
    /// The weaknesses that the change adds and removes.
    std::vector<Difference> differences;
    int labs = 0;
};

/// Takes each link and router of both versions down in turn, on labs of its own. With `after` null, nothing changed.
/// A failure whose effect cannot be observed fails the whole.
Result<Sweep> sweepFailures(const GateFile &before, const GateFile *after, const TrafficPlan &plan,
                            const ReviewOptions &options, const RunContext &context);

} // namespace labgate::review
