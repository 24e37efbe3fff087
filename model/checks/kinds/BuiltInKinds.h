#pragma once

#include "checks/Kinds.h"

namespace labgate {

std::vector<CheckKind> execChecks();
std::vector<CheckKind> probeChecks();
std::vector<CheckKind> bgpSessionChecks();
std::vector<CheckKind> bgpRouteChecks();
std::vector<CheckKind> receivedRouteChecks();
std::vector<CheckKind> routingChecks();
std::vector<CheckKind> evpnChecks();
std::vector<CheckKind> wholeLabChecks();

std::vector<FaultKind> builtInFaults();

std::vector<StepKind> actionSteps();
std::vector<StepKind> waitSteps();
std::vector<StepKind> captureSteps();

} // namespace labgate
