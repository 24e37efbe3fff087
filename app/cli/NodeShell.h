#pragma once

#include "core/Result.h"

#include <QStringList>

#include <stop_token>

namespace labgate {
class LabHost;
}

namespace labgate::cli {

/// Runs a program inside a node on this process's standard streams, and returns its exit status. No words mean a shell.
Result<int> runInNode(LabHost &host, const QString &node, const QStringList &words, const std::stop_token &stop);

} // namespace labgate::cli
