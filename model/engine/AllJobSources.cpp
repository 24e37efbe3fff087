#include "AllJobSources.h"

#include "compliance/PlanJob.h"

namespace labgate {

std::vector<JobSource> allJobSources()
{
    return {compliance::complianceJobs()};
}

} // namespace labgate
