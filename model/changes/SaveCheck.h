#pragma once

#include "ChangeNetwork.h"
#include "ChangeStep.h"
#include "Transaction.h"
#include "topology/configs/FrrConfigScan.h"

namespace labgate {

/// FRR saves only the config of the daemons that answer. This fails if the step holds a save that would erase the saved
/// config of another daemon or miss a change of this run, and also if that cannot be told. It only reads, and it passes
/// every step for a lab or another platform.
Result<> checkSave(const ChangeSession &session, const ChangeStep &step);

/// The daemons that keep this line of a config, and of which one must run for FRR to print it. It is empty for zebra's
/// lines, and for those that most daemons share. An OSPF instance is named as watchfrr names it: "ospfd-2".
QStringList frrOwnersOf(ConfigLine line);

/// A block that holds `write memory` is saved only once all of it is taken and its rollback timer is stopped. Otherwise
/// a restart would bring back a change that was undone, or that locked everybody out.
Result<ChangeSteps> withSavesApart(const ChangeSteps &steps, ChangeNetwork &network);

} // namespace labgate
