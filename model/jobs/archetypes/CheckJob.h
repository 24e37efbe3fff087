#pragma once

#include "checks/Suite.h"
#include "jobs/Job.h"

namespace labgate {

/// The jobs `checks`, `checks:NAME_OR_TAG,...` and `check:NAME`. One that names no file runs checks of `topologyPath`
/// or, if that is empty, of the project's topology.yaml.
JobSource checkJobs(const Kinds &kinds, const QString &topologyPath);

/// Each once, in the order of the checks.
QStringList tagsIn(const GateFile &file);

/// The `job:` text for all checks of a topology file.
QString checksReference(const QString &topologyPath);
/// The same for exactly these.
QString checksReference(const GateFile &file, const QStringList &names);

} // namespace labgate
