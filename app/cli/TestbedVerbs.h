#pragma once

#include "Verb.h"
#include "checks/gate/Gate.h"

namespace labgate::cli {

std::vector<Verb> testbedVerbs();

/// A lab that is up, by its name or its file; or else a private one of that file.
Result<std::unique_ptr<Lab>> openLab(const QString &subject, Terminal &terminal);

/// For `validate --kind testbed`.
QString validateTestbed(const QString &text, const QString &path, Diagnostics &problems);

/// For `test --testbed`: the gate on the devices that have the nodes' names.
Result<GateReport> runGateOnTestbed(const CommandLine &parser, const GateFile &file, const GateOptions &options,
                                    Terminal &terminal);

} // namespace labgate::cli
