#pragma once

#include "Expressions.h"

#include <QSet>

namespace labgate {

/// The words that stand as secrets in a device's state. An expression can cut them out of the lines that mark them.
using SecretWords = QSet<QByteArray>;
SecretWords wordsOf(const QByteArrayList &secrets);

/// Turns one result of the sandbox into words, and masks its secrets. Name sets could have written any of it.
Evaluation readEvaluation(JsonView result, const SecretWords &secrets, const SandboxLimits &limits);

SourceProblem readProblem(JsonView problem);

} // namespace labgate
