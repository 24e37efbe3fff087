#pragma once

#include "compliance/reports/Report.h"
#include "compliance/rules/Rules.h"
#include "widgets/graph/GraphMarks.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"

namespace labgate::compliance {

theme::Tone toneOf(Status status);
/// A waived failure has a shape of its own.
QIcon iconOf(Status status, bool isStale = false);
QIcon iconOf(Section section);
/// "Test", "Selector", ...
QString singularOf(Section section);

inline constexpr theme::Box toolRow{.margins = {12, 6, 8, 6}, .spacing = 8};

/// Each device's worst result, of one test or, if that is empty, of all.
GraphMarks marksOf(const Report &report, const QString &test, const QSet<QString> &staleTests);

} // namespace labgate::compliance
