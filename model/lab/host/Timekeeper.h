#pragma once

#include "SharedClock.h"
#include "core/system/Descriptor.h"

#include <poll.h>

#include <vector>

namespace labgate::host {

/// Fast-forwards a lab by two rules, which together keep the machine's load out of what the daemons see:
///
/// - The clock skips only while every thread of every daemon is asleep, and only to the first timer among them.
/// - Otherwise it runs at the real rate, but stands still rather than leave a starved thread behind.
///
/// The kernel's timers know nothing of this, so the clock also keeps to the real rate while one of them matters.
class Timekeeper
{
public:
    enum class Pace { AtSpeed, Unlimited };

    /// Creates the clock in the lab's folder.
    explicit Timekeeper(int speed);

    /// Each lasts until the client closes the socket. See Message.h.
    void hold(Descriptor client);
    void wait(Descriptor client, Nanoseconds until, Pace pace);
    void keepRealTime(Descriptor client, Nanoseconds packetDelay);
    void awaitReader(Descriptor client, Descriptor news);
    /// A fault or a config has changed the network.
    void noteChange();

    /// Whether the process keeps lab time, which shows once it has waited for anything.
    bool paces(pid_t process) const;
    /// The process that the clock stands still for, or 0.
    pid_t laggard() const { return m_laggard; }

    /// The sockets whose closing calls for a tick().
    void addSockets(std::vector<pollfd> &watched) const;
    /// Returns the real time after which it wants the next call.
    Nanoseconds tick();

private:
    struct Claim {
        enum class Kind { Hold, Wait, RealTime, Reader };
        Kind kind;
        Descriptor client;
        Nanoseconds until = SharedClock::never;
        Pace pace = Pace::AtSpeed;
        Descriptor news;
        /// For how long the kernel may hold a packet back; never if it times more than that.
        Nanoseconds packetDelay{0};
    };

    /// What the host knows of a thread beyond what it announces.
    struct Watch {
        Descriptor status;
        Nanoseconds seenAsleep{0};
        Nanoseconds wokenFor{0};
    };

    Nanoseconds now() const;
    bool has(Claim::Kind kind) const;
    bool hasUnreadNews() const;
    bool isAsleep(size_t place);
    bool allAsleep();
    Nanoseconds firstTimer() const;
    Nanoseconds lastRetry() const;
    Nanoseconds lastArrival() const;
    Nanoseconds trySkipping();
    Nanoseconds moveHorizon();
    void wakeSleepers();

    SharedClock &m_clock;
    std::vector<Watch> m_watches;
    std::vector<Claim> m_claims;
    /// The lab time that may still be skipped without exceeding the speed, and the real time up to which it counts.
    Nanoseconds m_allowance{0};
    Nanoseconds m_allowedAt;
    Nanoseconds m_slowUntil{0};
    Nanoseconds m_scanTakes{0};
    unsigned m_activity = 0;
    /// The real time at which that count was last seen to rise.
    Nanoseconds m_activeAt{0};
    size_t m_lastAwake = 0;
    pid_t m_laggard = 0;
};

} // namespace labgate::host
