#pragma once

#include "core/Result.h"

#include <QProcessEnvironment>

namespace labgate {

/// Replaces `${NAME}`, `${NAME:-text}` and `$${`, once. An error names the variable, and never quotes the text.
Result<QString> substituteVariables(const QString &text, const QProcessEnvironment &environment);

} // namespace labgate
