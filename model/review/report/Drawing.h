#pragma once

#include "results/Html.h"
#include "review/compare/Differences.h"

namespace labgate::review {

/// What a node or link stands out for.
struct Highlight {
    Effect effect = Effect::Changed;
    /// "routes", "BGP", "traffic", ...
    QString label;
    /// The summaries of the differences that touch it.
    QStringList details;
};

struct Highlights {
    QHash<QString, Highlight> nodes;
    /// By one end: "r1:eth1".
    QHash<QString, Highlight> links;
};

enum class Side { Before, After, Both };

/// Where differences lie in a topology. For one side, it is the links that carry the traffic in question then.
Highlights highlightsOf(const std::vector<const Difference *> &differences, const Topology &topology, Side side);

/// A picture of the topology for a page.
Html drawTopology(const Topology &topology, const Highlights &highlights);

} // namespace labgate::review
