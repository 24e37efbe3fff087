#pragma once

#include "review/steps/Commands.h"

namespace labgate::review {

class RouterView;
struct Policies;
struct PolicyChange;

/// A clause that the change adds, edits or removes, and of whose effect the lab shows nothing.
struct Untested {
    QString node;
    QString clause;
    QString reason;
};

/// What FRR has counted of a router's policy clauses, by "route-map NAME 10" or "ip prefix-list NAME 5".
struct PolicyUse {
    QHash<QString, qint64> hits;
    /// FRR counts these whenever it tries them, matched or not.
    QSet<QString> uncertain;

    /// What has been counted since that reading.
    PolicyUse since(const PolicyUse &earlier) const;
};

Result<PolicyUse> readPolicyUse(Lab &lab, const QString &node, const RunContext &context);

/// Whether a route has matched the clause at one of its sites. All arguments are of the version that has the clause.
bool wasMatched(const PolicyChange &change, const Policies &policies, const RouterView &router, const PolicyUse &use);

} // namespace labgate::review
