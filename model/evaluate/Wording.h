#pragma once

#include "Expressions.h"

namespace labgate {

/// Turns one result of the sandbox into words, and masks its secrets. Name sets could have written any of it.
Evaluation readEvaluation(JsonView result, const SandboxLimits &limits);

SourceProblem readProblem(JsonView problem);

} // namespace labgate
