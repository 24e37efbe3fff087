#pragma once

#include "checks/CheckRunner.h"
#include "results/History.h"

namespace labgate {

QStringList stateProfileNames();

/// The output of each profile's commands on every node that they fit, as "<node>/<command>.txt", with secrets masked.
/// No profile means all. A command that fails leaves its error in the file.
FileSet captureState(const Target &target, const QStringList &profileNames, const RunContext &context);

/// The lines that appeared and vanished in each file, leaving out uptimes.
JsonObject stateDifference(const FileSet &before, const FileSet &after);

/// The same files below a folder.
FileSet below(const QString &folder, const FileSet &files);

} // namespace labgate
