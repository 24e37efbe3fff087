#pragma once

#include "Differences.h"

namespace labgate::review {

/// Removes the rows that come only from a router having broken a tie between two eBGP paths the other way.
void removeTies(std::vector<Row> &rows, const Snapshot &before, const Snapshot &after);

} // namespace labgate::review
