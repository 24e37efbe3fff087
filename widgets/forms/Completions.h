#pragma once

#include <QStringList>

namespace labgate {

class FieldEditor;
struct Field;

/// Whether the field's values are few enough to be listed before anything is typed.
bool hasListOfChoices(const Field &field);

QStringList completionsFor(const FieldEditor &editor, const QString &typed);

} // namespace labgate
