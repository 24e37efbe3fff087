#pragma once

#include "FieldEditor.h"

namespace labgate {

FieldEditor *makeListEditor(const Field &field, const YamlNode &written, const FormPlace &place);
FieldEditor *makeTableEditor(const Field &field, const YamlNode &written, const FormPlace &place);

} // namespace labgate
