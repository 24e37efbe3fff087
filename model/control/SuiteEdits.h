#pragma once

#include "checks/gate/Gate.h"
#include "document/TopologyDocument.h"

// As in document/TopologyEdits.h, each function only describes a change to `file`.

namespace labgate {

/// Selects the first of them.
DocumentChange addChecks(const std::vector<JsonObject> &tests);
/// With one step, since a scenario needs one: all tests or, in a file without any, a wait.
DocumentChange addScenario(const GateFile &file);
/// Each copy stands after its original, under a free name.
DocumentChange duplicate(const GateFile &file, const Selection &selection);

struct SuiteRemoval {
    /// Also removes the steps that run a removed test, and the scenarios that have no other.
    DocumentChange change;
    /// The scenarios that have such steps.
    QStringList scenarios;
};

SuiteRemoval planSuiteRemoval(const GateFile &file, const Selection &selection);

} // namespace labgate
