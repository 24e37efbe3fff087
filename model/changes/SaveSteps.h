#pragma once

#include "ChangeNetwork.h"
#include "ChangeStep.h"

namespace labgate {

/// A block that holds `write memory` is saved only once all of it is taken and its rollback timer is stopped. Otherwise
/// a restart would bring back a change that was undone, or that locked everybody out.
Result<ChangeSteps> withSavesApart(const ChangeSteps &steps, ChangeNetwork &network);

} // namespace labgate
