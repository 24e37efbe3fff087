#pragma once

#include "Result.h"

namespace labgate {

/// Fails, naming the cause, unless the pattern is a regular expression in Python's syntax.
Result<> checkRegex(const QString &pattern);

/// How often the pattern matches without overlap, counting no further than `enough`.
/// A match that gives up on its limits is an error, never "no match".
Result<qint64> countMatches(const QString &pattern, QByteArrayView subject, qint64 enough);

} // namespace labgate
