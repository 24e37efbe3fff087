#pragma once

#include "Preview.h"

namespace labgate {

class PlanNetwork;

/// The interfaces of a real device on which Labgate's own connection depends, as far as the device tells.
QStringList lifelineInterfaces(PlanNetwork &network, const QString &device, const RunContext &context);

/// Warns if the action names one of them.
void warnOfLifeline(PlannedAction &action, const QStringList &interfaces);

} // namespace labgate
