#pragma once

#include "core/Diagnostic.h"

namespace labgate {

struct ListedProblem {
    /// Absolute; empty for the topology.
    QString file;
    Diagnostic diagnostic;
};

} // namespace labgate
