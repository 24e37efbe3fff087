#pragma once

#include "Liveness.h"
#include "SessionMap.h"

#include <atomic>
#include <mutex>

namespace labgate {

class Lab;
class LabClock;

/// Decides when a lab has stopped moving: two sweeps over all daemons show no work in hand and no progress, and
/// between them every daemon was seen asleep, so that no message can still be waiting for a starved process.
class Settler
{
public:
    explicit Settler(Lab &lab);

    Result<std::vector<Session>> settle(const RunContext &context, Milliseconds timeout);
    Result<std::vector<Session>> sessions(const RunContext &context);
    void noteChange();
    /// Sessions that come up after the first configs have nothing to prove.
    void noteBooted();

private:
    using Sweep = std::vector<Sample>;

    Result<Sweep> sweep(const RunContext &context);
    /// Takes note of the sweep, and returns whether it equals the one before.
    bool compare(const Sweep &samples);
    QStringList workInHand(const Sweep &samples) const;
    QString changeMark() const;
    Result<QStringList> retryDownPeers(const Sweep &samples, const RunContext &context);
    QStringList holds(const Sweep &samples) const;
    Result<> awaitOneRouter(const Sweep &samples, Milliseconds step, Milliseconds limit, const RunContext &context);
    Result<QStringList> awaitSleep(const RunContext &context);

    Lab &m_lab;
    const LabClock &m_clock;
    SessionMap m_map;
    Liveness m_liveness;
    std::timed_mutex m_mutex;
    std::atomic<bool> m_changed = true;
    QString m_routes;
    QString m_progress;
    Clock::time_point m_unchangedSince;
    /// When each down BGP session was told to try again, since routing last changed.
    QHash<QString, Clock::time_point> m_retried;
};

} // namespace labgate
