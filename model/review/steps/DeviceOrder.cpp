#include "DeviceOrder.h"

#include <algorithm>
#include <map>

namespace labgate::review {
namespace {

/// Goes depth first, takes a harmless turn at once, and gives up a way as soon as it is no better than the best.
class Search
{
public:
    Search(DeviceOrder known, const std::vector<std::set<size_t>> &neighbours, size_t tries, const HarmOfTurn &harmOf)
        : best(std::move(known)), m_neighbours(neighbours), m_triesLeft(tries), m_harmOf(harmOf)
    {
    }

    Result<> extend(qint64 harm)
    {
        const std::set<size_t> done(m_way.begin(), m_way.end());
        const auto [least, isNew] = m_leastHarmTo.try_emplace(done, harm);
        if (harm >= best.harm || (!isNew && least->second <= harm))
            return {};
        least->second = harm;
        if (m_way.size() == m_neighbours.size()) {
            best.devices = m_way;
            best.harm = harm;
            return {};
        }
        std::multimap<qint64, size_t> harmful;
        for (const size_t device : candidatesAfter(done)) {
            if (harm >= best.harm)
                return {};
            const auto turn = LABGATE_GET(harmOfTurn(done, device));
            if (turn == 0)
                LABGATE_TRY(take(device, harm));
            else if (turn)
                harmful.emplace(*turn, device);
        }
        for (const auto &[more, device] : harmful)
            LABGATE_TRY(take(device, harm + more));
        return {};
    }

    DeviceOrder best;

private:
    Result<> take(size_t device, qint64 harm)
    {
        m_way.push_back(device);
        LABGATE_TRY(extend(harm));
        m_way.pop_back();
        return {};
    }

    /// A change that is safe in one order only mostly has to travel from neighbour to neighbour.
    std::vector<size_t> candidatesAfter(const std::set<size_t> &done) const
    {
        std::vector<size_t> devices;
        for (size_t device = 0; device < m_neighbours.size(); ++device) {
            if (!done.contains(device))
                devices.push_back(device);
        }
        std::ranges::stable_partition(
            devices, [&](size_t device) { return !m_way.empty() && m_neighbours[m_way.back()].contains(device); });
        return devices;
    }

    /// Nothing if the tries have run out.
    Result<std::optional<qint64>> harmOfTurn(const std::set<size_t> &done, size_t device)
    {
        if (const auto known = m_turns.find({done, device}); known != m_turns.end())
            return std::optional(known->second);
        if (m_triesLeft == 0) {
            best.isBest = false;
            return std::optional<qint64>();
        }
        --m_triesLeft;
        const auto harm = LABGATE_GET(m_harmOf(done, device));
        return std::optional(m_turns[{done, device}] = harm);
    }

    const std::vector<std::set<size_t>> &m_neighbours;
    size_t m_triesLeft;
    const HarmOfTurn &m_harmOf;
    std::vector<size_t> m_way;
    std::map<std::set<size_t>, qint64> m_leastHarmTo;
    std::map<std::pair<std::set<size_t>, size_t>, qint64> m_turns;
};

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

Result<DeviceOrder> findDeviceOrder(DeviceOrder known, const std::vector<std::set<size_t>> &neighbours, size_t tries,
                                    const HarmOfTurn &harmOf)
{
    Search search(std::move(known), neighbours, tries, harmOf);
    LABGATE_TRY(search.extend(0));
    search.best.isBest |= search.best.harm == 0;
    return search.best;
}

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
