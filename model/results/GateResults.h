#pragma once

#include "ResultNode.h"

#include <QDateTime>

namespace labgate {

/// A run as Cassian Gate's `results.json`, with the extra top-level keys and a checksum over it all.
Json gateResults(const ResultNode &run, const QDateTime &started, int exitCode, const JsonObject &extra);

/// The SHA-256 of the results without their times and paths. It has no key, so it shows accidents, not forgery.
QString resultsChecksum(Json results);

/// The text of `results.summary.txt`. Scripts read it, so it is never translated.
QString gateSummary(JsonView results);

} // namespace labgate
