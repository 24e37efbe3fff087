#pragma once

#include "checks/Suite.h"

namespace labgate {

/// `stem`, or the first of `stem_2`, `stem_3`, ... that is not taken.
QString freeName(const QString &stem, const QStringList &taken);

/// A name that is made from the test's values and that the file does not use.
QString nameFor(const JsonObject &test, const GateFile &file);

/// An exec test that the JSON output has this scalar at this path of keys and list positions.
JsonObject checkOfValue(const QString &node, const QString &command, const JsonArray &path, const Json &value);
/// An exec test that the output contains the text.
JsonObject checkOfText(const QString &node, const QString &command, const QString &text);

} // namespace labgate
