#pragma once

#include "Gate.h"

namespace labgate {

struct TwoRunReport {
    GateReport baseline;
    GateReport change;
    /// The change run's result files, and both runs with their differences under `two_run/`.
    FileSet files;
    QString differences;
    bool comparable = false;

    int exitCode() const { return comparable ? change.exitCode() : std::max(1, change.exitCode()); }
};

/// Runs the gate twice from clean: without the options' candidate configs, then with them.
TwoRunReport runTwice(const GateFile &file, const GateOptions &options, const RunContext &context);

/// The tests and scenarios whose verdicts differ between two `results.json`, in words.
QStringList verdictDifferences(JsonView before, JsonView after);

} // namespace labgate
