#pragma once

#include "ResultNode.h"
#include "core/Tr.h"

#include <QHash>

namespace labgate {

/// Worst news first.
enum class Trend {
    Regressed,
    Changed,
    RuleChanged, ///< It passes now, but under other rules.
    Added,
    Fixed,
    Removed,
    Same,
};

/// "regressed", "no longer tested"
QString trendLabel(Trend trend);

/// One result in two runs, which must outlive it. A side is null where that run does not have the result.
template <typename Item>
struct Compared {
    const Item *before = nullptr;
    const Item *after = nullptr;
    Trend trend = Trend::Same;

    const Item &latest() const { return after ? *after : *before; }
};

/// Pairs the results that have equal keys, in the later run's order and then the earlier one's. Those that have no
/// partner are Added or Removed.
template <typename Item>
std::vector<Compared<Item>> pairResults(const std::vector<Item> &before, const std::vector<Item> &after,
                                        const auto &keyOf)
{
    QHash<QString, QList<const Item *>> earlier;
    for (const Item &item : before)
        earlier[std::invoke(keyOf, item)] << &item;
    std::vector<Compared<Item>> pairs;
    pairs.reserve(after.size());
    for (const Item &item : after) {
        QList<const Item *> &alike = earlier[std::invoke(keyOf, item)];
        pairs.push_back(alike.isEmpty() ? Compared<Item>{nullptr, &item, Trend::Added}
                                        : Compared<Item>{alike.takeFirst(), &item});
    }
    for (const Item &item : before) {
        if (earlier[std::invoke(keyOf, item)].removeOne(&item))
            pairs.push_back({&item, nullptr, Trend::Removed});
    }
    return pairs;
}

/// The same, with `trendOf(before, after)` for each pair, and sorted by trend.
template <typename Item>
std::vector<Compared<Item>> compareResults(const std::vector<Item> &before, const std::vector<Item> &after,
                                           const auto &keyOf, const auto &trendOf)
{
    std::vector<Compared<Item>> pairs = pairResults(before, after, keyOf);
    for (Compared<Item> &pair : pairs)
        pair.trend = pair.before && pair.after ? trendOf(*pair.before, *pair.after) : pair.trend;
    // The results of one trend all point into one run, whose order they keep.
    std::ranges::sort(pairs, {}, [](const Compared<Item> &pair) { return std::pair(pair.trend, &pair.latest()); });
    return pairs;
}

/// "2 regressed, 1 fixed", or that nothing differs. The results are sorted by trend.
template <typename Item>
QString trendSummary(const std::vector<Compared<Item>> &results)
{
    QStringList parts;
    for (auto first = results.begin(); first != results.end() && first->trend != Trend::Same;) {
        const auto last = std::ranges::upper_bound(results, first->trend, {}, &Compared<Item>::trend);
        parts << QString::number(last - first) + ' ' + trendLabel(first->trend);
        first = last;
    }
    return parts.isEmpty() ? Tr::tr("no differences") : parts.join(", ");
}

/// Compares the children of two runs that loadRun() has given.
std::vector<Compared<ResultNode>> compareRuns(const ResultNode &before, const ResultNode &after);

} // namespace labgate
