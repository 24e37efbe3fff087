#pragma once

#include "Report.h"
#include "compliance/inventory/Fleet.h"

namespace labgate::compliance {

/// Masks the secrets of the devices' configs wherever the report cites them without the lines that give them away: in
/// a test's own text, or in a line that only its section shows to be a secret.
void maskDeviceSecrets(Report &report, const Rules &rules, const Fleet &fleet);

} // namespace labgate::compliance
