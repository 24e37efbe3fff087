#pragma once

#include "core/Json.h"

namespace labgate {

/// The objects that `listed` names and that are in `current`, each as its path. A name that matches nothing counts as
/// gone, so names match in any letter case, addresses in any spelling, and interfaces also when abbreviated.
QList<QStringList> stillPresent(JsonView listed, JsonView current);

} // namespace labgate
