#pragma once

#include "Commands.h"

namespace labgate::review {

/// A clause that the change adds, edits or removes, and of whose effect the lab shows nothing.
struct Untested {
    QString node;
    QString clause;
    QString reason;
};

/// Which of a router's policy clauses the routes of a settled lab have exercised.
struct PolicyUse {
    /// By "route-map NAME 10" or "ip prefix-list NAME 5".
    QSet<QString> exercised;
    /// FRR counts these whenever it tries them, matched or not.
    QSet<QString> uncertain;
    /// For lists that have no counters: what the router holds and what its neighbours do.
    QSet<QString> asPaths;
    QSet<QString> communities;
    QSet<QString> prefixes;
};

Result<PolicyUse> readPolicyUse(Lab &lab, const QString &node, const Snapshot &state, const RunContext &context);

/// `after` must come from routers that have known only the new config.
std::vector<Untested> untestedClauses(const Shipment &shipment, const PolicyUse &before, const PolicyUse &after);

} // namespace labgate::review
