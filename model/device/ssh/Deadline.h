#pragma once

#include "core/Tr.h"
#include "core/system/Waiting.h"

#include <algorithm>
#include <mutex>

namespace labgate {

/// How long something may be waited for, counted from now.
struct Deadline {
    Milliseconds limit;
    std::stop_token stop;
    Clock::time_point start = Clock::now();

    Milliseconds left() const { return std::max(limit - since(start), Milliseconds(0)); }

    Result<> check() const
    {
        if (stop.stop_requested())
            return cancelled();
        if (left().count() == 0)
            return Error{Tr::tr("No complete answer within %1.").arg(formatDuration(limit))};
        return {};
    }
};

/// How often a wait that cannot be woken looks for a stop.
constexpr Milliseconds stopCheckInterval{50};

/// The lock is not owned if a stop came first.
inline std::unique_lock<std::timed_mutex> lockUnlessStopped(std::timed_mutex &mutex, const std::stop_token &stop)
{
    std::unique_lock lock(mutex, std::defer_lock);
    while (!stop.stop_requested() && !lock.try_lock_for(stopCheckInterval)) {
    }
    return lock;
}

} // namespace labgate
