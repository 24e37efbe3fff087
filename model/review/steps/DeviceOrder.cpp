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
            const auto turn = harmOfTurn(done, device);
            LABGATE_TRY(turn);
            if (*turn == 0)
                LABGATE_TRY(take(device, harm));
            else if (*turn)
                harmful.emplace(**turn, device);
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
        const auto harm = m_harmOf(done, device);
        LABGATE_TRY(harm);
        return std::optional(m_turns[{done, device}] = *harm);
    }

    const std::vector<std::set<size_t>> &m_neighbours;
    size_t m_triesLeft;
    const HarmOfTurn &m_harmOf;
    std::vector<size_t> m_way;
    std::map<std::set<size_t>, qint64> m_leastHarmTo;
    std::map<std::pair<std::set<size_t>, size_t>, qint64> m_turns;
};

} // namespace

Result<DeviceOrder> findDeviceOrder(DeviceOrder known, const std::vector<std::set<size_t>> &neighbours, size_t tries,
                                    const HarmOfTurn &harmOf)
{
    Search search(std::move(known), neighbours, tries, harmOf);
    LABGATE_TRY(search.extend(0));
    search.best.isBest |= search.best.harm == 0;
    return search.best;
}

} // namespace labgate::review
