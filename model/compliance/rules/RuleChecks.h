#pragma once

#include "Rules.h"

namespace labgate::compliance {

/// Reports the keys and values that name a part of Validity that Labgate leaves out, and returns the rest.
YamlNode withoutRefused(const YamlNode &written, Diagnostics &problems);

/// What single fields cannot tell of an entry.
void checkRule(const Rule &rule, Diagnostics &problems);

/// Repeated names, and names that refer to nothing.
void checkReferences(Rules &rules);

} // namespace labgate::compliance
