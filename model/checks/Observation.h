#pragma once

#include "NamedObject.h"
#include "core/json/Json.h"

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
    /// What the check names and the look did not find. It passes by that only if the run knows each of them.
    std::vector<NamedObject> missing;
    /// What the look found, and so may be found missing later.
    std::vector<NamedObject> present;
};

} // namespace labgate
