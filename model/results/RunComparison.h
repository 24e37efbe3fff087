#pragma once

#include "ResultNode.h"

namespace labgate::history {

/// Worst news first.
enum class Trend { Broke, Changed, Added, Removed, Fixed, Same };

/// One test or scenario in two runs. The runs must outlive it.
struct ComparedResult {
    /// Null where the run did not have it.
    const ResultNode *before = nullptr;
    const ResultNode *after = nullptr;
    Trend trend = Trend::Same;

    const ResultNode &latest() const { return after ? *after : *before; }
};

/// Sorted by trend, and otherwise in the later run's order.
std::vector<ComparedResult> compareRuns(const ResultNode &before, const ResultNode &after);

QString trendLabel(Trend trend);

} // namespace labgate::history
