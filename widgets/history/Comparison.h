#pragma once

#include "results/ResultNode.h"

namespace labgate::history {

/// Worst news first.
enum class Difference { Broke, Changed, Added, Removed, Fixed, Same };

/// One test or scenario in two runs. The runs must outlive it.
struct ComparedResult {
    /// Null where the run did not have it.
    const ResultNode *before = nullptr;
    const ResultNode *after = nullptr;
    Difference difference = Difference::Same;

    const ResultNode &latest() const { return after ? *after : *before; }
};

/// Sorted by difference, and otherwise in the later run's order.
std::vector<ComparedResult> compareRuns(const ResultNode &before, const ResultNode &after);

QString differenceLabel(Difference difference);

} // namespace labgate::history
