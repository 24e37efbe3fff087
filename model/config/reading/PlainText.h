#pragma once

#include <QString>

namespace labgate {

/// The text as a terminal would have given it. Tabs and odd spaces become spaces, typographic quotes and dashes become
/// plain ones, accents join their letters, and invisible characters go. Lines keep their numbers.
QString plainText(const QString &text);
/// The same, also for typographic quotes inside a quoted value, which plainText() leaves.
QString plainTextInQuotes(const QString &text);

} // namespace labgate
