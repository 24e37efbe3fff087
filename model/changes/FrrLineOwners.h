#pragma once

#include "topology/configs/FrrConfigScan.h"

namespace labgate {

/// The daemons that keep this line of a config, and of which one must run for FRR to print it. It is empty for zebra's
/// lines, and for those that most daemons share. An OSPF instance is named as watchfrr names it: "ospfd-2".
QStringList frrOwnersOf(ConfigLine line);

} // namespace labgate
