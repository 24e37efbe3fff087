#pragma once

#include "Field.h"

namespace labgate {

/// A description as JSON Schema (draft 7), for editors. It checks shapes and keys, not what values refer to.
JsonObject schemaOf(const Field &field);
JsonObject schemaOf(const std::vector<Field> &record, UnknownKeys unknownKeys);

/// Applies `then` to a mapping whose `key` has this value.
JsonObject schemaWhere(const QString &key, const QString &value, JsonObject then);

} // namespace labgate
