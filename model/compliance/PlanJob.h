#pragma once

#include "jobs/Job.h"

namespace labgate::compliance {

/// `job: compliance:<test>` in a plan.
JobSource complianceJobs();

} // namespace labgate::compliance
