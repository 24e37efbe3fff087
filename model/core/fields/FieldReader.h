#pragma once

#include "Field.h"
#include "core/yaml/YamlNode.h"

#include <QHash>
#include <QSet>

namespace labgate {

/// What names in a file may refer to.
struct FieldScope {
    QHash<QString, QString> nodeTypes;
    QSet<QString> tests;
};

/// Checks a written value against its description and returns it in normal form, still with its spans:
/// keys instead of aliases, defaults filled in, scalars in their canonical spelling. Whatever is wrong is reported
/// and left out; a value that is wrong as a whole gives a missing node.
YamlNode readField(const YamlNode &written, const Field &field, const FieldScope &scope, Diagnostics &problems);

/// The same for a mapping of these fields.
YamlNode readRecord(const YamlNode &written, const std::vector<Field> &fields, UnknownKeys unknownKeys,
                    const FieldScope &scope, Diagnostics &problems);

/// The canonical spelling of one scalar, or what is wrong with it.
Result<QString> readScalar(const QString &text, const Field &field, const FieldScope &scope);

/// A description as JSON Schema (draft 7), for editors. It checks shapes and keys, not what values refer to.
JsonObject schemaOf(const Field &field);
JsonObject schemaOf(const std::vector<Field> &record, UnknownKeys unknownKeys);

/// Applies `then` to a mapping whose `key` has this value.
JsonObject schemaWhere(const QString &key, const QString &value, JsonObject then);

} // namespace labgate
