#pragma once

#include "core/json/Json.h"

namespace labgate {

/// What one of FRR's `show ... json` commands printed.
Result<Json> parseFrrJson(const QByteArray &output);

} // namespace labgate
