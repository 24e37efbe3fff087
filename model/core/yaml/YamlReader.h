#pragma once

#include "YamlNode.h"

namespace labgate {

/// Parses one document, resolving aliases and `<<`. Text that is not YAML or is past a limit gives a missing node
/// and an error; empty text gives a null scalar. A repeated key is an error too, but the tree is still returned.
YamlNode parseYaml(const QString &text, Diagnostics &problems);

} // namespace labgate
