#pragma once

#include "Sample.h"

namespace labgate {

/// One full round of a quiet lab's timers, in which no session and no route may move. It goes by the daemons' counters
/// and uptimes, so that it also sees what came and went between two looks.
class Round
{
public:
    /// There is one sample for each node of the topology. The count is of the changes made to the lab so far.
    Round(const Topology &topology, std::vector<Sample> quiet, Clock::time_point start, qint64 changeCount);

    /// The longest hold or dead timer in the lab, and a moment for its end to show.
    Milliseconds length() const;
    /// The nodes on which an adjacency could come and go without a trace, and how often to look at them.
    std::vector<size_t> watchedNodes() const;
    Milliseconds watchEvery() const;

    /// Notes what has moved on a node since the round began.
    void compare(size_t node, const Sample &sample);
    /// In words, with sessions before the routes that follow from them.
    QStringList moved() const { return m_movedSessions + m_movedRoutes; }

    /// What to keep of a round in which nothing moved.
    QByteArray proof() const;
    /// Whether nothing has moved or been changed between the round of that proof and the start of this one.
    bool isCoveredBy(const QByteArray &proof) const;

private:
    QByteArray digest() const;

    const Topology &m_topology;
    std::vector<Sample> m_quiet;
    Clock::time_point m_start;
    qint64 m_changeCount;
    QStringList m_movedSessions;
    QStringList m_movedRoutes;
};

} // namespace labgate
