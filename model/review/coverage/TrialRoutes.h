#pragma once

#include "PolicyChanges.h"
#include "topology/Routes.h"

#include <functional>

namespace labgate::review {

/// Where a trial route is to meet a policy.
struct TrialSetting {
    const Site &site;
    /// The version that has the change's clause, and the other one.
    const Policies &policies;
    const Policies &others;
    /// What the route's source puts in front of its AS path on the way; empty if nothing.
    QString firstAs;
    /// Lower is better. Nothing for a prefix that must not be announced.
    std::function<std::optional<int>(const IpPrefix &)> costOf;
    /// Differs from route to route, so that they do not all ask for one prefix.
    quint32 serial = 0;
};

/// A route, as its source is to hold it, that should meet the change. This is a forecast, which only FRR can confirm.
std::optional<std::pair<IpPrefix, RouteAttributes>> makeTrialRoute(const PolicyChange &change,
                                                                   const TrialSetting &setting);

} // namespace labgate::review
