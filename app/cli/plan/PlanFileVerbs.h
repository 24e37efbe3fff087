#pragma once

#include "app/cli/Verb.h"
#include "core/Diagnostic.h"

namespace labgate::cli {

std::vector<Verb> planFileVerbs();

/// Problems by the file that has them.
using FileProblems = std::vector<std::pair<QString, Diagnostics>>;

/// For `validate --kind plan`, which takes a folder too. Returns a few words on what the plan holds.
QString validatePlan(const QString &path, FileProblems &problems);

/// `plan validate`
Result<int> validatePlanRun(const CommandLine &parser, Terminal &terminal);

/// `plan run`, `relearn`, `undo` and `jobs`.
std::vector<Verb> planRunVerbs();

/// For `validate --kind job` and `--kind parameters`.
QString validateJob(const QString &text, const QString &path, Diagnostics &problems);
QString validateParameters(const QString &text, const QString &path, Diagnostics &problems);

} // namespace labgate::cli
