#pragma once

#include "Json.h"

namespace labgate {

/// JSON as a person saves it, under the limits on files. Fails with "line:column: message", also on a key that stands
/// twice.
Result<Json> parseJsonFile(const QByteArray &bytes);

/// The same, and the message starts with the path.
Result<Json> readJsonFile(const QString &path);

/// A file that Labgate has written, which may be larger than the limit on users' files.
Result<Json> readOwnJsonFile(const QString &path);

/// Boost.JSON may be one bit off on a fraction of more than 15 digits. This reads those again from the text that
/// `value` was parsed from, for data that must come back as it was.
void makeNumbersExact(Json &value, QByteArrayView text);

} // namespace labgate
