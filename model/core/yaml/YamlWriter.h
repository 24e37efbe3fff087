#pragma once

#include "core/json/Json.h"

namespace labgate {

/// Text as a scalar that reads back as the same text anywhere, also in YAML 1.1 readers. Quoted only if needed.
QString yamlScalar(const QString &text);

/// On one line: `{name: r1, networks: [10.0.0.0/8]}`.
QString flowYaml(const Json &value);

/// As indented lines, each ending in "\n". Lists of scalars stay on one line.
QString blockYaml(const Json &value);

} // namespace labgate
