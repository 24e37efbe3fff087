#pragma once

#include "EventQueue.h"

#include <QPointer>
#include <QThreadPool>

#include <array>

namespace labgate {

enum class Lane {
    Runs,    ///< One at a time, each after the changes that were asked for before it.
    Changes, ///< One at a time, in order.
    Reads,   ///< Several at once.
};

/// Runs blocking engine calls off the window's thread, and brings back their events and results in order.
class Workers
{
public:
    Workers();
    ~Workers() { close(); }

    /// Delivers nothing more, and waits for the work, which its owner must have asked to stop.
    void close();

    EventQueue &events() { return m_events; }
    RunContext context(const std::stop_token &stop);

    void start(Lane lane, std::function<void()> work);

    /// Calls `done` with the result of `work`, on the receiver's thread, unless the receiver is gone by then.
    template <typename Work, typename Done>
    void start(Lane lane, Work work, QObject *receiver, Done done)
    {
        start(lane, [this, work = std::move(work), alive = QPointer(receiver), done = std::move(done)] {
            m_events.post([result = work(), alive, done] {
                if (alive)
                    done(result);
            });
        });
    }

private:
    QThreadPool &pool(Lane lane) { return m_pools[size_t(lane)]; }

    EventQueue m_events;
    std::array<QThreadPool, 3> m_pools;
};

} // namespace labgate
