#pragma once

#include "Liveness.h"
#include "SessionHistory.h"
#include "SessionMap.h"
#include "Settling.h"

#include <atomic>
#include <mutex>

namespace labgate {

class Lab;
class LabClock;
class Round;

/// Decides when a lab has stopped moving: two sweeps over all daemons show no work in hand and no progress, and
/// between them every daemon was seen asleep, so that no message can still be waiting for a starved process. That
/// lab is quiet. It stays if it then gets through a Round.
class Settler
{
public:
    struct SettleReport {
        std::vector<Session> sessions;
        /// If the lab did not settle, the message that says what kept moving.
        std::optional<QString> unsettled;
    };

    explicit Settler(Lab &lab);

    Result<SettleReport> settle(const RunContext &context, Milliseconds timeout, Settling settling);
    Result<std::vector<UpSession>> upSessions(const RunContext &context);
    Result<std::vector<Session>> sessions(const RunContext &context);
    Result<bool> isHalfOpen(const QString &node, const QString &neighbor, const RunContext &context);
    void noteChange();
    /// Sessions that come up after the first configs have nothing to prove.
    void noteBooted();

private:
    using Sweep = std::vector<Sample>;

    struct Quiet {
        Sweep samples;
        /// How often the lab had been changed by then.
        qint64 changeCount = 0;
        /// What was still moving at the time-out; empty for a lab that is quiet.
        QStringList moving;
    };

    struct Opening {
        Clock::time_point since;
        Milliseconds patience{0};
    };

    Result<Quiet> awaitQuiet(const RunContext &context, Milliseconds timeout, std::optional<Sweep> sinceQuiet = {});
    bool isNeeded(const Round &round) const;
    Result<Sweep> runThrough(Round &round, const RunContext &context);
    Result<Sample> sample(size_t node, const RunContext &context);
    Result<Sweep> sweep(const RunContext &context);
    /// Takes note of the sweep, and returns whether it equals the one before.
    bool compare(const Sweep &samples);
    void giveUpOnStuckSessions(Sweep &samples);
    QStringList workInHand(const Sweep &samples) const;
    QString changeMark() const;
    QString proofFile() const;
    QString changeTally() const;
    qint64 changeCount() const;
    Result<QStringList> retryDownPeers(const Sweep &samples, const RunContext &context);
    QStringList holds(const Sweep &samples) const;
    Result<> awaitOneRouter(const Sweep &samples, Milliseconds step, Milliseconds limit, Clock::time_point start,
                            const RunContext &context);
    Result<QStringList> awaitSleep(const RunContext &context);

    Lab &m_lab;
    const LabClock &m_clock;
    SessionMap m_map;
    SessionHistory m_history;
    Liveness m_liveness;
    std::timed_mutex m_mutex;
    std::atomic<bool> m_changed = true;
    QString m_routes;
    QString m_progress;
    Clock::time_point m_unchangedSince;
    /// When each down BGP session was told to try again, since routing last changed.
    QHash<QString, Clock::time_point> m_retried;
    /// The BGP sessions that were seen opening since routing last changed.
    QHash<QString, Opening> m_opening;
};

} // namespace labgate
