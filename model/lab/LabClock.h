#pragma once

#include "core/Descriptor.h"
#include "core/Waiting.h"

#include <mutex>

namespace labgate {

class LabHost;
namespace host {
struct SharedClock;
}

/// The time that a lab's daemons live in. A fast-forwarded lab skips the moments in which all of them only wait; any
/// other lab, and a real network, is in real time. Safe to use from several threads.
class LabClock
{
public:
    static constexpr int highestSpeed = 1000;

    /// The clock of that host's lab. Starts out held.
    static Result<std::unique_ptr<LabClock>> of(LabHost &host);
    static const LabClock &realTime();
    ~LabClock();

    /// The lab runs at most this many times as fast as real time.
    int speed() const;
    /// What a result says of that; empty in real time.
    QString statement() const;
    Clock::time_point now() const;
    Milliseconds since(Clock::time_point start) const;

    /// Lets this much lab time pass. Fails on a stop, and if the clock stands still for a daemon that does not run.
    Result<> pause(Milliseconds duration, const std::stop_token &stop) const;
    /// The same, but true as soon as one of the poll() events happens.
    Result<bool> await(int descriptor, short events, Clock::time_point deadline, const std::stop_token &stop) const;
    /// Lets the lab run as fast as it can for at most this much real time.
    Result<> fastForward(Milliseconds realTime, const std::stop_token &stop) const;

    /// A held clock skips only during the three calls above, so that no time is lost between a fault and the look that
    /// follows it. One that is not held skips whenever it can.
    void setHeld(bool held);

    /// For what the kernel has to time, such as a delay. Nothing is skipped until the returned socket is closed.
    Result<Descriptor> keepRealTime() const;
    /// Gives the kernel time to follow a change of the network.
    void noteChange() const;

private:
    Result<bool> wait(int descriptor, short events, Clock::time_point deadline, Clock::time_point realDeadline,
                      const std::stop_token &stop) const;

    LabHost *m_host = nullptr;
    const host::SharedClock *m_shared = nullptr;
    std::mutex m_mutex;
    Descriptor m_hold;
};

} // namespace labgate
