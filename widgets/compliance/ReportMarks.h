#pragma once

#include "compliance/reports/Report.h"
#include "widgets/graph/GraphMarks.h"

namespace labgate::compliance {

/// Each device's worst result, of one test or, if that is empty, of all.
GraphMarks marksOf(const Report &report, const QString &test, const QSet<QString> &staleTests);

} // namespace labgate::compliance
