#pragma once

#include "core/fields/Field.h"
#include "core/yaml/YamlNode.h"

// The `path` of an assertion as one line, as in `peers."10.0.0.1".state` or `nexthops[0].ip`.

namespace labgate {

inline bool isJsonPath(const Field &field)
{
    return field.type == FieldType::Scalar && field.shape == FieldShape::List && field.key == u"path";
}

QString jsonPathText(const YamlNode &steps);

/// The steps as a file has them, each with this span.
Result<YamlNode> parseJsonPath(const QString &text, const SourceSpan &span = {});

/// The whole paths, one step further, that the typed one could become in this document.
QStringList jsonPathCompletions(JsonView document, const QString &typed);

} // namespace labgate
