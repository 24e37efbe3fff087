#pragma once

#include "core/yaml/YamlNode.h"

namespace labgate {

/// A pyATS testbed with the files that it `extends` merged in and its `%{a.b}` references replaced.
/// `%ENV{}`, `%ASK{}`, `%ENC{}` and other markup stay as written. No error quotes a value.
Result<YamlNode> loadPyatsFile(const QString &path);

} // namespace labgate
