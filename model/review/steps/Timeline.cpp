#include "Timeline.h"

#include "core/Tr.h"

#include <span>

namespace labgate::review {

std::vector<const Difference *> harmAt(const std::vector<Difference> &differences, Direction direction, size_t step)
{
    std::vector<const Difference *> found;
    for (const Difference &one : differences) {
        if (one.moment == momentOf(direction) &&
            (one.cause->step == step || (one.cause->step < step && step < one.cause->lastStep)))
            found.push_back(&one);
    }
    return found;
}

QString harmText(const Difference &harm, size_t step)
{
    const Cause &cause = *harm.cause;
    return cause.step == step ? cause.happening.front().toUpper() + cause.happening.mid(1)
                              : Tr::tr("Still as since step %1").arg(cause.step + 1);
}

QString movedText(const Frame &frame)
{
    constexpr size_t shown = 3;
    QStringList lines;
    if (!frame.unsettled.isEmpty())
        lines << frame.unsettled;
    if (!frame.resets.empty())
        lines << Tr::tr("Sessions go down and come back");
    for (const Difference &difference : std::span(frame.moved).first(std::min(frame.moved.size(), shown)))
        lines << difference.summary;
    if (frame.moved.size() > shown)
        lines << Tr::tr("and %1 more").arg(frame.moved.size() - shown);
    return lines.isEmpty() ? Tr::tr("nothing") : lines.join('\n');
}

} // namespace labgate::review
