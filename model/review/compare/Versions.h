#pragma once

#include "Differences.h"
#include "checks/gate/Candidates.h"
#include "review/steps/Commands.h"

namespace labgate::review {

/// Gives a node another config, and leaves its neighbours as they are, as a change to a running router does.
/// Returns whether that takes away an address that the topology would otherwise set.
bool reconfigure(Topology &topology, const QString &nodeName, const ConfigText &config);

/// A stub is made to fit its routers' configs, but the peer that it stands for will not follow their change. So where
/// the wiring allows it, the changed version gets the baseline's stubs.
void keepStubs(const Topology &before, Topology &after);

/// Whether commands to its routers and firewalls can turn the one into the other.
bool differOnlyInConfigs(const Topology &before, const Topology &after);

/// The routers and firewalls of both versions whose configs differ, with only their names and roles.
std::vector<DeviceChange> changedNodes(const Topology &before, const Topology &after);

enum class ExcludedForm {
    Heads, ///< Without the lines inside an excluded block, which other blocks may have too.
    Paths, ///< Each after the lines that it stands under.
};

/// The lines that the topology keeps out of its labs.
QStringList excludedLinesOf(const Node &node, const Topology &topology, ExcludedForm form);

/// Lines whose effect is unknown, so that a person must mark them.
Difference unobservedDifference(const QString &node, const QString &subject, const QString &old, const QString &now,
                                const QString &reason = {});

/// What the change touches that no lab runs or no snapshot holds. findGaps() covers the routers' running configs.
std::vector<Difference> unobservedChanges(const Topology &before, const Topology &after,
                                          const std::vector<DeviceChange> &deviceChanges);

/// The subject of the rows of editsWithoutEffect().
inline const QString discardedEntriesSubject = "repeated prefix-list entries";

/// What the change says but does not do, so that no difference in behaviour would be a misleading answer. `merged` is
/// added to the configs of `after`.
std::vector<Difference> editsWithoutEffect(const Topology &before, const Topology &after, const Candidates &merged,
                                           const std::vector<DeviceChange> &deviceChanges);

} // namespace labgate::review
