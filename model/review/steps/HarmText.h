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

} // namespace labgate::review
