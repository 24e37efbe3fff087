#pragma once

#include "FieldEditor.h"

namespace labgate {

FieldEditor *makeScalarEditor(const Field &field, const YamlNode &written, const FormPlace &place);
/// Any value, as YAML text.
FieldEditor *makeYamlEditor(const Field &field, const YamlNode &written, const FormPlace &place);

} // namespace labgate
