#pragma once

#include "core/Result.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace labgate {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

inline Milliseconds since(Clock::time_point start)
{
    return std::chrono::duration_cast<Milliseconds>(Clock::now() - start);
}

inline Milliseconds fromSeconds(double seconds)
{
    return Milliseconds(qRound64(seconds * 1000));
}

/// "40 ms" or "1.3 s"
QString formatDuration(Milliseconds duration);

Error cancelled();

/// Sleeps, waking at once with an error if a stop is requested.
Result<> pause(Milliseconds duration, const std::stop_token &stop);

/// Calls work(0) to work(count - 1) on at most `width` threads. Starts no more after an error, and returns the
/// error of the lowest index.
Result<> forEachParallel(size_t count, size_t width, const std::function<Result<>(size_t)> &work);

} // namespace labgate
