#pragma once

#include "compliance/reports/Report.h"
#include "compliance/rules/Rules.h"
#include "widgets/theme/Icons.h"

class QBoxLayout;

namespace labgate::compliance {

theme::Tone toneOf(Status status);
/// A waived failure has a shape of its own.
QIcon iconOf(Status status, bool isStale = false);
QIcon iconOf(Section section);
/// "Test", "Selector", ...
QString singularOf(Section section);

/// A row of controls above a view.
QBoxLayout *addToolRow(QBoxLayout *column);

} // namespace labgate::compliance
