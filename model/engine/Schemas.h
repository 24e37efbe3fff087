#pragma once

#include "core/json/Json.h"

namespace labgate {

/// "topology", "testbed", "plan", "job" and "compliance".
QStringList schemaKinds();

/// The JSON Schema of that kind of file.
Json fileSchema(const QString &kind);

} // namespace labgate
