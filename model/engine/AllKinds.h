#pragma once

#include "checks/Kinds.h"
#include "core/json/Json.h"
#include "jobs/Job.h"

namespace labgate {

/// The one list that registers every kind.
const Kinds &allKinds();

/// The one list of jobs that are not files of Labgate's own format. The job `checks` reads `topologyPath`, if given.
std::vector<JobSource> allJobSources(const QString &topologyPath = {});

/// "topology", "testbed", "plan", "job" and "compliance".
QStringList schemaKinds();

/// The JSON Schema of that kind of file.
Json fileSchema(const QString &kind);

} // namespace labgate
