#pragma once

#include "Json.h"

namespace labgate {

/// Two-space indent, keys in their own order, and no final newline.
QByteArray indentedJson(const Json &value);

} // namespace labgate
