#pragma once

#include "Steps.h"
#include "lab/probes/Spell.h"
#include "review/compare/Differences.h"

namespace labgate::review {

/// One step, and what the network did between it and settling.
struct Frame {
    Step step;
    /// How the network differs from what it was before the step.
    std::vector<Difference> moved;
    /// See Presence.
    std::vector<Row> toggled;
    /// The sessions that went down and came back.
    std::vector<Row> resets;
    std::vector<Spell> spells;
    /// What kept moving, if the network did not settle. Nothing else is then known of the step.
    QString unsettled;
    /// In lab time, until the last route or session moved.
    Milliseconds took{0};
};

/// A change as a slow operator would make it and take it back.
struct Timeline {
    std::vector<Frame> change;
    std::vector<Frame> rollback;
    /// For a change board: "no session resets; no packet lost".
    QString changeHeadline;
    QString rollbackHeadline;
    /// Why the devices are changed in this order; empty if the first that was tried did no harm.
    QString orderNote;
    /// How long the change job waits between two stages.
    std::chrono::seconds pause{0};

    const std::vector<Frame> &frames(Direction direction) const
    {
        return direction == Direction::Change ? change : rollback;
    }
    const QString &headline(Direction direction) const
    {
        return direction == Direction::Change ? changeHeadline : rollbackHeadline;
    }
};

/// The subject of the row that says that a node's commands could not be watched.
inline const QString unwatchedSubject = "the commands as they are sent";

inline Moment momentOf(Direction direction)
{
    return direction == Direction::Change ? Moment::DuringChange : Moment::DuringRollback;
}

/// The differences that begin with a step, or are not over once it has settled.
std::vector<const Difference *> harmAt(const std::vector<Difference> &differences, Direction direction, size_t step);

/// One of those, in words for the line of that step.
QString harmText(const Difference &harm, size_t step);

/// What a step moves, in a few words; "nothing" if it moves nothing.
QString movedText(const Frame &frame);

} // namespace labgate::review
