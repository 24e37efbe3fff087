#pragma once

#include "jobs/Job.h"

namespace labgate {

/// The one list of jobs that are not files of Labgate's own format.
std::vector<JobSource> allJobSources();

} // namespace labgate
