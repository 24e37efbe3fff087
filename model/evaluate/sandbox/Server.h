#pragma once

#include "Wire.h"

#include <functional>
#include <span>

namespace labgate::sandbox {

/// The evaluator's whole life. The arguments are the role ("transform" or "expressions"), the limits in milliseconds
/// and bytes, and any further folders of Python modules. Its first message says whether the sandbox stands.
int runEvaluator(std::span<const std::string> arguments);

/// {"value": ...}, or {"error": ..., "invalid": ...} if the work throws.
JsonObject replyOf(const std::function<Json()> &work);

/// Answers requests about expressions until the client goes.
void superviseExpressions(Wire &client, std::chrono::milliseconds time);

} // namespace labgate::sandbox
