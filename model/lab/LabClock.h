#pragma once

#include "core/system/Descriptor.h"
#include "core/system/Waiting.h"

#include <mutex>
#include <optional>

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
    /// Stands for a speed that the user has not chosen. Such a lab is fast-forwarded while Labgate waits for its
    /// daemons, and keeps real time otherwise. A chosen speed holds throughout, and 1 is real time.
    static constexpr int defaultSpeed = 0;

    /// Gives a host its clock, before any daemon starts.
    static Result<> install(LabHost &host, int speed);
    /// The clock of that host's lab. Starts out held.
    static Result<std::unique_ptr<LabClock>> of(LabHost &host);
    static const LabClock &realTime();
    ~LabClock();

    /// The lab runs at most this many times as fast as real time.
    int speed() const;
    /// The speed that the lab was booted with, which may be `defaultSpeed`.
    int chosenSpeed() const;
    /// What a result says of the speed; empty if real time was chosen.
    QString statement() const;
    Clock::time_point now() const;
    Milliseconds since(Clock::time_point start) const;

    /// At the default speed, has the lab run in real time from now on, and say why. At a chosen speed, returns the
    /// error.
    Result<> fallBackToRealTime(const Error &reason);
    /// Why a lab at the default speed runs in real time; empty if it does not.
    QString fallbackReason() const;

    /// Lets this much lab time pass. Fails on a stop, and if the clock stands still for a daemon that does not run.
    Result<> pause(Milliseconds duration, const std::stop_token &stop) const;
    /// The same, but true as soon as one of the poll() events happens.
    Result<bool> await(int descriptor, short events, Clock::time_point deadline, const std::stop_token &stop) const;
    /// A pause that the user has asked for, perhaps for a timer of the kernel. Only a chosen speed shortens it.
    Result<> pauseAsWritten(Milliseconds duration, const std::stop_token &stop) const;
    /// A pause in which nothing is expected to happen, and which the speed of a fast-forwarded lab does not limit.
    Result<> skip(Milliseconds duration, const std::stop_token &stop) const;
    /// Lets the lab run as fast as it can, until either time has passed.
    Result<> fastForward(Milliseconds realTime, Milliseconds labTime, const std::stop_token &stop) const;

    /// A held clock skips only during the calls above, so that no time is lost between a fault and the look that
    /// follows it. One that is not held skips whenever it can, if its speed was chosen.
    void setHeld(bool held);

    /// For what the kernel has to time, such as a delay. Nothing is skipped until the returned socket is closed.
    /// If all that the kernel does is hold packets back for at most `packetDelay`, skip() still leaves out the times
    /// in which none can be on its way.
    Result<Descriptor> keepRealTime(std::optional<Milliseconds> packetDelay = {}) const;
    /// Until the returned socket is closed, nothing is skipped while the descriptor is readable. So whoever reads it
    /// knows the lab time of what it reports.
    Result<Descriptor> awaitReader(int descriptor) const;
    /// Gives the kernel time to follow a change of the network.
    void noteChange() const;

private:
    enum class Pace { AtSpeed, Unlimited };

    Result<bool> wait(int descriptor, short events, Clock::time_point deadline, Clock::time_point realDeadline,
                      const std::stop_token &stop, Pace pace = Pace::AtSpeed) const;

    LabHost *m_host = nullptr;
    const host::SharedClock *m_shared = nullptr;
    bool m_isDefault = false;
    mutable std::mutex m_mutex;
    QString m_fallbackReason;
    Descriptor m_hold;
};

} // namespace labgate
