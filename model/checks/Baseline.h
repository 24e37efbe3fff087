#pragma once

#include "Suite.h"

namespace labgate {

struct ProposedCheck {
    /// "BGP sessions", "Routes", ...
    QString group;
    QString summary;
    /// Ready to append to `tests`, with a name that the file does not use.
    JsonObject test;
};

/// Checks that hold on the lab as it is now and that the file does not have yet. Settles the lab first.
Result<std::vector<ProposedCheck>> proposeBaseline(const GateFile &file, Lab &lab, const Kinds &kinds,
                                                   const RunContext &context);

} // namespace labgate
