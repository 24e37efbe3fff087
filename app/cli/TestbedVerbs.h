#pragma once

#include "Verb.h"
#include "checks/Gate.h"

namespace labgate::cli {

std::vector<Verb> testbedVerbs();

/// For `validate --kind testbed`.
QString validateTestbed(const QString &text, const QString &path, Diagnostics &problems);

/// For `test --testbed`: the gate on the devices that have the nodes' names.
Result<GateReport> runGateOnTestbed(const QCommandLineParser &parser, const GateFile &file, const GateOptions &options,
                                    Terminal &terminal);

} // namespace labgate::cli
