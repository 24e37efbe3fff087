#include "Alignment.h"

#include <QHash>

namespace labgate::config {
namespace {

/// Equal entries are matched in their turn. The common ends go first, so that a repeated entry keeps its own place.
QList<qsizetype> sourcesOf(const QStringList &old, const QStringList &fresh)
{
    QList<qsizetype> sources(fresh.size(), -1);
    qsizetype first = 0;
    qsizetype oldEnd = old.size();
    qsizetype freshEnd = fresh.size();
    for (; first < std::min(oldEnd, freshEnd) && old[first] == fresh[first]; ++first)
        sources[first] = first;
    while (first < std::min(oldEnd, freshEnd) && old[oldEnd - 1] == fresh[freshEnd - 1])
        sources[--freshEnd] = --oldEnd;
    QHash<QString, QList<qsizetype>> positions;
    for (qsizetype i = first; i < oldEnd; ++i)
        positions[old[i]] << i;
    for (qsizetype i = first; i < freshEnd; ++i) {
        if (QList<qsizetype> &unused = positions[fresh[i]]; !unused.isEmpty())
            sources[i] = unused.takeFirst();
    }
    return sources;
}

} // namespace

Alignment::Alignment(const QStringList &old, const QStringList &fresh)
    : source(sourcesOf(old, fresh)), target(old.size(), -1), anchor(fresh.size(), -1)
{
    // The entries that stay are the longest rising subsequence of the old positions.
    std::vector<qsizetype> ends;
    QList<qsizetype> previous(fresh.size(), -1);
    for (qsizetype i = 0; i < fresh.size(); ++i) {
        if (source[i] < 0)
            continue;
        target[source[i]] = i;
        const auto end = std::ranges::lower_bound(ends, source[i], {}, [&](qsizetype one) { return source[one]; });
        previous[i] = end == ends.begin() ? -1 : *std::prev(end);
        if (end == ends.end())
            ends.push_back(i);
        else
            *end = i;
    }
    for (qsizetype i = ends.empty() ? -1 : ends.back(); i >= 0; i = previous[i])
        std::fill(anchor.begin() + previous[i] + 1, anchor.begin() + i + 1, i);
}

} // namespace labgate::config
