#pragma once

#include "Suite.h"

namespace labgate {

/// What the tests and scenarios name. Advisory: it is read from the file, not from a run.
struct Coverage {
    QSet<QString> nodes;
    /// Positions in Topology::links: those that a check or fault names, or whose two ends one check names.
    QSet<size_t> links;
    QSet<QString> faultKinds;
};

Coverage coverageOf(const GateFile &file);

/// What one test names.
Coverage coverageOf(const Check &check, const Topology &topology);

/// The report of `preflight`, and of `artifacts/coverage/coverage.json`.
JsonObject coverageReport(const GateFile &file, const Kinds &kinds);

/// What the tests name, and what is linked to that.
JsonObject blastRadiusReport(const GateFile &file);

} // namespace labgate
