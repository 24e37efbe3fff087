#pragma once

#include "Presence.h"
#include "Timeline.h"

namespace labgate::review {

/// What the steps do that neither version of the network does: one difference for each step that causes some.
std::vector<Difference> findHarm(const std::vector<Frame> &frames, const Agreement &agreement, Direction direction);

/// How much harm the steps bring about, as a number for choosing between two ways. It does not depend on timing.
qint64 weighHarm(const std::vector<Frame> &frames, const Agreement &agreement);

} // namespace labgate::review
