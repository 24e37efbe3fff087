#pragma once

#include "Result.h"

namespace labgate {

/// Fails, naming the cause, unless the pattern is a regular expression in Python's syntax.
Result<> checkRegex(const QString &pattern);

struct Matches {
    qint64 count = 0;
    /// The byte offset of the first.
    qsizetype first = 0;
};

/// Finds matches without overlap, counting no further than `enough`.
/// A match that gives up on its limits is an error, never "no match".
Result<Matches> findMatches(const QString &pattern, QByteArrayView subject, qint64 enough);

} // namespace labgate
