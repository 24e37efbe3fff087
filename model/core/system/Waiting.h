#pragma once

#include "core/Result.h"

#include <chrono>
#include <cstddef>
#include <functional>
#include <stop_token>

// Under `ulimit -v`, what a thread only reserves counts as used: 8 MB for its stack, and 64 MB for a heap of its own.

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

/// Under such a limit, makes threads share their heaps. Call it before any thread starts.
void fitAddressSpace();

/// How many threads may run at once and still leave most of the limit to data.
std::ptrdiff_t affordableThreads();

} // namespace labgate
