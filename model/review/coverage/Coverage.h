#pragma once

#include "Statements.h"

#include <optional>

// What a review knows about the lines of a router's config. A line is harmless, or its effect shows in a snapshot
// once the lab has something for it to act on. Any other line is not understood, and a change to it is not observed.

namespace labgate::review {

class RouterView;

/// It changes nothing that a packet or a neighbour could notice.
bool isHarmless(const Statement &statement);
bool isUnderstood(const Statement &statement);
/// For a line inside a route map's clause: whether a snapshot shows what it does to a route.
bool isObservedAction(const QString &line);

struct Gap {
    /// What the line configures: "VNI 100". It is part of an id, and so is never translated.
    QString subject;
    QString reason;
};

/// Why the lab shows nothing of a line that only one version has; nothing if it does, or if the line is harmless.
/// What a route map or list does is judged elsewhere, by its clauses.
std::optional<Gap> gapAt(const Statement &statement, const RouterView &before, const RouterView &after);

} // namespace labgate::review
