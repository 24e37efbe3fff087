#pragma once

#include "Policies.h"

#include <QSet>

namespace labgate::review {

/// A route map's clause that leads to another policy.
struct Caller {
    const Policy *map = nullptr;
    const Clause *clause = nullptr;
    const Reference *reference = nullptr;
};

/// A part of a policy in use that only one version has. Some route must meet it for its effect to be seen.
/// It points into the Policies of both versions.
struct PolicyChange {
    enum class Kind {
        Clause, ///< A route must match the clause.
        Moved,  ///< The same, but either version will do, since one of them may hide it behind another.
        Miss,   ///< A route must fail the test that only this version makes: that of the clause or, if null, of all.
    };

    Kind kind = Kind::Clause;
    bool isAfter = false;
    const Policy *policy = nullptr;
    const Clause *clause = nullptr;
    /// The clause in its place in the other version. A route that both match shows nothing.
    const Clause *counterpart = nullptr;
    /// Outermost first.
    std::vector<Caller> callers;
    /// The lines that use it in this way.
    std::vector<const Site *> sites;

    QString heading() const;
    /// Whether it is the route's own prefix that the list is asked about.
    bool testsPrefix() const;
};

/// Compares what each line that uses a policy does to a route. Names, numbers, and the order of entries with one action
/// do not count, nor does a policy that nothing uses. The two halves of a moved clause follow each other.
std::vector<PolicyChange> policyChanges(const Policies &before, const Policies &after,
                                        const QSet<QString> &lastingNeighbors);

/// Tells apart the neighbours of all BGP instances; empty if the line configures none.
QString neighborKey(const Statement &statement);

/// The references of policies in use to names that nothing defines, which FRR takes without a word.
QStringList undefinedReferences(const Policies &policies);

} // namespace labgate::review
