#pragma once

#include "config/ConfigTree.h"

namespace labgate::config {

/// The Junos config, in its normal form, as it is expected to be once these lines are typed.
ConfigTree withJunosLines(const ConfigTree &config, const QString &lines);

} // namespace labgate::config
