#include "Stages.h"

#include <algorithm>

namespace labgate::review {
namespace {

bool anyMoved(const Frame &frame, const std::function<bool(const Row &)> &test)
{
    return std::ranges::any_of(frame.moved, [&](const Difference &one) { return std::ranges::any_of(one.rows, test); });
}

/// What only changes the router's own tables is done when the command returns.
bool takesTime(const Frame &frame)
{
    return !frame.resets.empty() || anyMoved(frame, [&](const Row &row) {
        const Area area = row.key.area;
        return area == Area::Session || area == Area::BgpPath || area == Area::Advertisement ||
               (area == Area::Route && row.key.node != frame.step.node);
    });
}

bool makes(const Frame &frame)
{
    return !frame.resets.empty() || anyMoved(frame, [](const Row &row) { return row.effect() != Effect::Lost; });
}

bool breaks(const Frame &frame)
{
    return !frame.resets.empty() || anyMoved(frame, [](const Row &row) { return row.effect() != Effect::Gained; });
}

QStringList stagesOf(const DeviceChange &deviceChange, const std::vector<Frame> &frames,
                     const std::vector<bool> &waitsAfter)
{
    std::vector<ConfigCommands> parts(1);
    for (size_t i = 0; i < frames.size(); ++i) {
        if (frames[i].step.node != deviceChange.node)
            continue;
        std::ranges::copy(frames[i].step.commands, std::back_inserter(parts.back()));
        if (waitsAfter[i])
            parts.emplace_back();
    }
    QStringList stages;
    for (const ConfigCommands &part : parts)
        stages << (part.empty() ? QString() : scriptOf(part) + '\n');
    if (deviceChange.role == Role::Firewall)
        stages.front() = deviceChange.commands;
    return stages;
}

} // namespace

std::chrono::seconds planStages(std::vector<DeviceChange> &deviceChanges, const std::vector<Frame> &frames,
                                const std::vector<Difference> &harm)
{
    // A real router has the delay of its route maps too, and is seldom quicker than the lab.
    constexpr std::chrono::seconds grain{5};
    std::vector<bool> waitsAfter(frames.size());
    std::chrono::seconds pause{0};
    const Frame *underWay = nullptr;
    Milliseconds longest{0};
    const auto isHarmOpenAt = [&](size_t step) {
        return std::ranges::any_of(
            harm, [&](const Difference &one) { return one.cause->step < step && step <= one.cause->lastStep; });
    };
    for (size_t i = 0; i < frames.size(); ++i) {
        const Frame &frame = frames[i];
        // The order of devices may matter for what is only added, such as routes that lead to the next one.
        const bool dependsOnIt =
            underWay && (underWay->step.node == frame.step.node ? makes(*underWay) && breaks(frame)
                                                                : !frame.moved.empty() || breaks(frame));
        if (dependsOnIt && !isHarmOpenAt(i)) {
            waitsAfter[i - 1] = true;
            pause = std::max(pause, grain * (1 + (std::exchange(longest, {}) + grain / 2) / grain));
            underWay = nullptr;
        }
        // Nobody should wait for a harm to take effect, such as a session that times out until its far end follows.
        if (takesTime(frame) && !isHarmOpenAt(i + 1)) {
            longest = std::max(longest, frame.took);
            underWay = underWay && !makes(frame) ? underWay : &frame;
        }
    }

    for (DeviceChange &deviceChange : deviceChanges)
        deviceChange.stages = stagesOf(deviceChange, frames, waitsAfter);
    return pause;
}

} // namespace labgate::review
