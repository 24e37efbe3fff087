#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>

namespace labgate::host {

using Nanoseconds = std::chrono::nanoseconds;

/// The clock of a fast-forwarded lab, in a file that its host, its daemons and Labgate all map. Only the host's
/// Timekeeper sets it. Times count from the same origin as CLOCK_MONOTONIC.
struct SharedClock {
    /// Inside the lab's folder. A lab that runs in real time has none.
    static constexpr auto fileName = ".clock";
    /// Ends a sleep whose lab time has come before its real time. FRR has no use for it.
    static constexpr int wakeSignal = SIGURG;
    static constexpr Nanoseconds never = Nanoseconds::max();

    /// One thread of a daemon, on a cache line of its own.
    struct alignas(64) Thread {
        /// Zero for a free place. A thread claims one by its id, and the host frees it.
        std::atomic<pid_t> id;
        /// Set last, when the rest is valid.
        std::atomic<pid_t> process;
        /// It has slept in a way that the clock knows of.
        std::atomic<bool> hasSlept;
        /// How far it may fall behind before a neighbour could take it for dead.
        std::atomic<Nanoseconds> tolerance;
        /// It has dealt with whatever came in or fell due before this time.
        std::atomic<Nanoseconds> caughtUp;
        /// When its present sleep ends, and how much later will do, so that one skip can serve several sleepers.
        std::atomic<Nanoseconds> due;
        std::atomic<Nanoseconds> slack;
        /// The real time at which it sent something that TCP has yet to deliver, if that is overdue.
        std::atomic<Nanoseconds> lostSince;
    };

    int speed;
    Nanoseconds wallClockLead;
    /// The clock runs at the real rate, this far ahead, and stands still at the horizon.
    std::atomic<Nanoseconds> lead;
    std::atomic<Nanoseconds> horizon;
    /// The real time at which a route, a link or a filter last changed.
    std::atomic<Nanoseconds> changedAt;
    /// Rises whenever a thread falls asleep or wakes.
    alignas(64) std::atomic<unsigned> activity;
    std::atomic<size_t> threadsUsed;
    std::array<Thread, 32768> threads;

    /// The host writes the lead before the horizon, so this order of reading never sees time run backwards.
    template <typename RealNow>
    Nanoseconds now(RealNow realNow) const
    {
        const Nanoseconds limit = horizon;
        const Nanoseconds ahead = lead;
        return std::min<Nanoseconds>(realNow() + ahead, limit);
    }
};

inline timespec toTimespec(Nanoseconds time)
{
    return {time_t(time.count() / std::nano::den), long(time.count() % std::nano::den)};
}

} // namespace labgate::host
