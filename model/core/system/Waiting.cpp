#include "Waiting.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <malloc.h>
#include <mutex>
#include <sys/resource.h>
#include <system_error>
#include <thread>
#include <vector>

namespace labgate {
namespace {

/// Threads that work beside the caller: as many as are wanted and to be had. The caller alone always gets through.
class Helpers
{
public:
    Helpers(size_t width, const std::function<void()> &work)
    {
        static const std::ptrdiff_t affordable = affordableThreads();
        try {
            while (m_threads.size() + 1 < width && running < affordable) {
                m_threads.emplace_back(work);
                ++running;
            }
        } catch (const std::system_error &) { // NOLINT(bugprone-empty-catch): containers limit the number of threads.
        }
    }

    ~Helpers()
    {
        for (std::thread &thread : m_threads) {
            thread.join();
            --running;
        }
    }

private:
    static inline std::atomic<std::ptrdiff_t> running = 0;
    std::vector<std::thread> m_threads;
};

rlim_t addressSpace()
{
    rlimit limit{};
    getrlimit(RLIMIT_AS, &limit);
    return limit.rlim_cur;
}

} // namespace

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
        const Helpers helpers(std::min(count, width), drain);
        drain();
    }
    for (const Result<> &result : results)
        LABGATE_TRY(result);
    return {};
}

void fitAddressSpace()
{
    if (addressSpace() != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
}

std::ptrdiff_t affordableThreads()
{
    return std::ptrdiff_t(addressSpace() / (32 * limits::megabyte));
}

} // namespace labgate
