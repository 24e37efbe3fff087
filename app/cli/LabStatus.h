#pragma once

#include "Verb.h"

namespace labgate {
class Lab;
}

namespace labgate::cli {

QList<QCommandLineOption> statusOptions();
Result<int> showStatus(Lab &lab, const CommandLine &parser, Terminal &terminal);

} // namespace labgate::cli
