#pragma once

#include "Verb.h"
#include "checks/gate/Gate.h"
#include "core/Result.h"
#include "lab/Lab.h"

#include <QStringList>
#include <stop_token>

namespace labgate {
class LabHost;
}

namespace labgate {
class Lab;
}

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

/// For a verb whose own input is sound, so that a config which the lab refuses ends it with 1 and not with 2.
Result<std::unique_ptr<Lab>> bootPrivateLab(const Topology &topology, Terminal &terminal,
                                            int speed = LabClock::defaultSpeed);

/// A run that ended before it began.
GateReport brokenRun(const QString &lab, const QString &phase, const Error &error);

/// Saves a finished run below the current folder, prints its verdict, and returns its exit code.
Result<int> conclude(const GateReport &report, const FileSet &files, Terminal &terminal);

QList<QCommandLineOption> statusOptions();
Result<int> showStatus(Lab &lab, const CommandLine &parser, Terminal &terminal);

/// Runs a program inside a node on this process's standard streams, and returns its exit status. No words mean a shell.
Result<int> runInNode(LabHost &host, const QString &node, const QStringList &words, const std::stop_token &stop);

} // namespace labgate::cli
