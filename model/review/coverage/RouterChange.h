#pragma once

#include "PolicyChanges.h"
#include "Trial.h"
#include "review/snapshot/RouterView.h"

#include <array>

namespace labgate::review {

/// The change to one router's config, and which parts of it the labs have exercised.
class RouterChange
{
public:
    /// A part of a policy that no route has met so far.
    struct OpenClause {
        PolicyChange change;
        /// The trial route that is meant to meet it, and where.
        std::optional<IpPrefix> trial;
        const Site *site = nullptr;
    };

    RouterChange(const DeviceChange &deviceChange, const ObservedVersion &before, const ObservedVersion &after);
    RouterChange(const RouterChange &) = delete;

    const QString &node() const { return m_views[0].node(); }
    const Policies &policies(bool isAfter) const { return m_policies[isAfter]; }
    const RouterView &view(bool isAfter) const { return m_views[isAfter]; }
    std::vector<OpenClause> &openClauses() { return m_open; }

    /// Closes the clauses that the trial routes have met.
    void noteTrial(const TrialOutcome &before, const TrialOutcome &after);

    /// One difference for each cause.
    std::vector<Difference> unobserved() const;
    std::vector<Untested> untested() const;

private:
    /// A changed line whose effect is not known.
    struct Finding {
        QString subject;
        bool isAfter = false;
        QString line;
        QString reason;
        /// The lines under it.
        QStringList body;
    };

    void findLineGaps(const std::array<std::vector<Statement>, 2> &statements, const QSet<QString> &lastingNeighbors);
    void findPolicyGaps(const QSet<QString> &lastingNeighbors, const std::array<PolicyUse, 2> &uses);
    void closeWhere(const std::function<bool(const OpenClause &)> &wasMet);
    std::vector<Finding> policyFindings() const;

    std::array<RouterView, 2> m_views;
    std::array<Policies, 2> m_policies;
    std::vector<OpenClause> m_open;
    std::vector<Finding> m_lineFindings;
    /// Those that no route could close.
    std::vector<Finding> m_policyFindings;
};

} // namespace labgate::review
