#include "AllKinds.h"

#include "checks/kinds/BuiltInKinds.h"
#include "compliance/Run.h"
#include "jobs/archetypes/CheckJob.h"
#include "jobs/python/PythonJobs.h"

namespace labgate {
namespace {

template <typename Kind>
std::vector<Kind> joined(std::initializer_list<std::vector<Kind>> groups)
{
    std::vector<Kind> all;
    for (const std::vector<Kind> &group : groups)
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

} // namespace

const Kinds &allKinds()
{
    static const Kinds kinds{
        .checks = joined({execChecks(),
                          probeChecks(),
                          bgpSessionChecks(),
                          bgpRouteChecks(),
                          receivedRouteChecks(),
                          routingChecks(),
                          evpnChecks(),
                          wholeLabChecks(),
                          {compliance::complianceCheck()}}),
        .faults = builtInFaults(),
        .steps = joined({actionSteps(), waitSteps(), captureSteps()}),
    };
    return kinds;
}

std::vector<JobSource> allJobSources(const QString &topologyPath)
{
    return {compliance::complianceJobs(), checkJobs(allKinds(), topologyPath), python::pythonJobs()};
}

} // namespace labgate
