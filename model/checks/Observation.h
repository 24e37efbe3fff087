#pragma once

#include "core/Json.h"

namespace labgate {

/// What one look at the network showed, before `expect` is applied.
struct Observation {
    bool holds = false;
    /// The condition and the finding, in words: "local preference 300", "local preference 120".
    QString expected;
    QString observed;
    QString cause;
    /// The result file's `observed_state` and `meta`.
    JsonObject state;
    JsonObject meta;
    /// Byte offset of the deciding text in the first answer, so that shortened evidence still shows it.
    qsizetype focus = 0;
};

} // namespace labgate
