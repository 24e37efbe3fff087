#pragma once

#include "Plan.h"

namespace labgate {

/// `test_cases.BGP`, or `test_cases["2.1.0"]` for a key with dots.
QString keyPath(const QString &parent, const QString &key);

/// Fills in the rest of a plan from its parsed files.
void readPlanFiles(Plan &plan);

/// Fills in every group's members. Names that the plan lacks are passed over.
void flattenGroups(Plan &plan, const std::function<void(const PlanGroup &, const QString &)> &reportError);

} // namespace labgate
