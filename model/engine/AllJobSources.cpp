#include "AllJobSources.h"

#include "compliance/PlanJob.h"
#include "jobs/python/PythonJobs.h"

namespace labgate {

std::vector<JobSource> allJobSources()
{
    return {compliance::complianceJobs(), python::pythonJobs()};
}

} // namespace labgate
