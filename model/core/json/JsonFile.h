#pragma once

#include "Json.h"

namespace labgate {

/// JSON as a person saves it, under the limits on files. Fails with "line:column: message", also on a key that stands
/// twice.
Result<Json> parseJsonFile(const QByteArray &bytes);

/// The same, and the message starts with the path.
Result<Json> readJsonFile(const QString &path);

} // namespace labgate
