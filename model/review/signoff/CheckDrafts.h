#pragma once

#include "core/yaml/YamlPatch.h"
#include "review/compare/Differences.h"

namespace labgate {
struct GateFile;
}

namespace labgate::review {

/// Additions to a topology file that hold the network to one side of a difference: checks or, for a weakness, a
/// scenario. They cover its first few rows, and leave out what the file has already. Empty if no check can say it.
YamlEdits checksFor(const Difference &difference, bool keepsAfter, const GateFile &file);

} // namespace labgate::review
