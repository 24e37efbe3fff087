#include "Waiting.h"

#include "Tr.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace labgate {

QString formatDuration(Milliseconds duration)
{
    if (duration < std::chrono::seconds(1))
        return Tr::tr("%1 ms").arg(duration.count());
    return Tr::tr("%1 s").arg(double(duration.count()) / 1000, 0, 'f', 1);
}

Error cancelled()
{
    return {Tr::tr("Stopped."), ErrorKind::Cancelled};
}

Result<> pause(Milliseconds duration, const std::stop_token &stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    if (stop.stop_requested())
        return cancelled();
    return {};
}

Result<> forEachParallel(size_t count, size_t width, const std::function<Result<>(size_t)> &work)
{
    std::vector<Result<>> results(count);
    std::atomic<size_t> next = 0;
    const auto drain = [&] {
        for (size_t index = next++; index < count; index = next++) {
            if (!(results[index] = work(index)))
                next = count;
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (size_t i = 1; i < std::min(count, width); ++i)
            helpers.emplace_back(drain);
        drain();
    }
    for (const Result<> &result : results)
        LABGATE_TRY(result);
    return {};
}

} // namespace labgate
