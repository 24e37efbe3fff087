#pragma once

#include "Presence.h"
#include "Timeline.h"

namespace labgate::review {

/// The subject of the row that says that the network does not settle after a step.
inline const QString unsettledSubject = "routing";

/// What the rows of one step's harm show, as a sentence without its full stop.
QString describeHarm(const std::vector<Row> &rows);

/// One line for a change board. `harm` is what findHarm() gave for the frames.
QString headlineOf(const std::vector<Frame> &frames, const std::vector<Difference> &harm, const Agreement &agreement,
                   Direction direction);

/// What the steps do that neither version of the network does: one difference for each step that causes some.
std::vector<Difference> findHarm(const std::vector<Frame> &frames, const Agreement &agreement, Direction direction);

/// How much harm the steps bring about, as a number for choosing between two ways. It does not depend on timing.
qint64 weighHarm(const std::vector<Frame> &frames, const Agreement &agreement);

} // namespace labgate::review
