#pragma once

#include "Transaction.h"

namespace labgate {

/// FRR saves only the config of the daemons that answer. This fails if the step holds a save that would erase the saved
/// config of another daemon or miss a change of this run, and also if that cannot be told. It only reads, and it passes
/// every step for a lab or another platform.
Result<> checkSave(const ChangeSession &session, const ChangeStep &step);

} // namespace labgate
