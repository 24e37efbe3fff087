#pragma once

#include "Verb.h"

namespace labgate {
class Lab;
}

namespace labgate::cli {

QList<QCommandLineOption> statusOptions();
Result<int> showStatus(Lab &lab, const QCommandLineParser &parser, Terminal &terminal);

} // namespace labgate::cli
