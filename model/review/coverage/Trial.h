#pragma once

#include "PolicyUse.h"
#include "core/system/Waiting.h"
#include "review/compare/Differences.h"
#include "topology/Routes.h"

#include <QStringList>

namespace labgate::review {

struct Clause;

/// One version of the network: a settled lab, and what was seen in it.
struct ObservedVersion {
    /// Trial routes leave it unfit for anything else. Null if it no longer runs this version.
    Lab *lab = nullptr;
    /// With the lines that the lab leaves out.
    const Topology &written;
    const Snapshot &state;
    const QHash<QString, PolicyUse> &policies;
};

/// Routes by the node that is to announce them.
using TrialPlan = std::map<QString, Routes>;

/// What became of trial routes in one version.
struct TrialOutcome {
    /// The sessions, and the facts about the trial's prefixes.
    Snapshot state;
    /// What the given routers counted meanwhile.
    QHash<QString, PolicyUse> policies;
};

/// Announces the routes and settles. Fails if that brings a session down or up, since the routes would then have met
/// another network than the one under review.
Result<TrialOutcome> runTrial(const ObservedVersion &version, const TrialPlan &plan, const QStringList &routers,
                              std::optional<Milliseconds> settleTimeout, const RunContext &context);

/// How the fate of the trial routes differs, without what differs in just that way when there is no trial.
/// `purposes` names what each prefix was announced for.
std::vector<Difference> compareTrials(const Snapshot &before, const Snapshot &after, Snapshot triedBefore,
                                      Snapshot triedAfter, const std::map<IpPrefix, QString> &purposes);

/// A few texts that an entry of a list of AS paths or communities matches. There may be none.
QStringList examplesOf(const Clause &entry);

} // namespace labgate::review
