#pragma once

#include "app/cli/Verb.h"
#include "core/Diagnostic.h"

namespace labgate::cli {

/// `plan run`, `relearn`, `undo` and `jobs`.
std::vector<Verb> planRunVerbs();

/// For `validate --kind job` and `--kind parameters`.
QString validateJob(const QString &text, const QString &path, Diagnostics &problems);
QString validateParameters(const QString &text, const QString &path, Diagnostics &problems);

} // namespace labgate::cli
