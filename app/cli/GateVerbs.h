#pragma once

#include "Verb.h"
#include "checks/gate/Gate.h"

namespace labgate::cli {

/// From --candidate-merge and --candidate-replace.
Result<CandidateMode> candidateModeOf(const CommandLine &parser);
QCommandLineOption candidateMergeOption();

/// `--scenario` and `--all-scenarios`.
QList<QCommandLineOption> scenarioOptions();
Selection scenarioSelection(const CommandLine &parser);

Result<std::optional<Milliseconds>> settleTimeoutOf(const CommandLine &parser);

/// Loads a file that may be run, and prints its warnings.
Result<GateFile> loadWithWarnings(const QString &path, Terminal &terminal);

/// A run that ended before it began.
GateReport brokenRun(const QString &lab, const QString &phase, const Error &error);

/// Saves a finished run below the current folder, prints its verdict, and returns its exit code.
Result<int> conclude(const GateReport &report, const FileSet &files, Terminal &terminal);

} // namespace labgate::cli
