#include "Polling.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <unistd.h>

#include <algorithm>
#include <array>

namespace labgate {

Result<bool> awaitEvents(std::span<pollfd> watched, Clock::time_point deadline, const std::stop_token &stop)
{
    constexpr Milliseconds betweenStopChecks{20};
    for (;;) {
        if (stop.stop_requested())
            return cancelled();
        const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now());
        if (poll(watched.data(), watched.size(), int(std::clamp(left, Milliseconds(0), betweenStopChecks).count())) > 0)
            return true;
        if (left <= Milliseconds(0))
            return false;
    }
}

Result<bool> awaitEvent(int descriptor, short events, Clock::time_point deadline, const std::stop_token &stop)
{
    pollfd watched{descriptor, events};
    return awaitEvents({&watched, 1}, deadline, stop);
}

Result<bool> readInto(QByteArray &collected, int descriptor)
{
    std::array<char, 65536> chunk;
    const ssize_t size = TEMP_FAILURE_RETRY(read(descriptor, chunk.data(), chunk.size()));
    if (size <= 0)
        return false;
    if (collected.size() + size > limits::outputBytes)
        return Error{
            Tr::tr("The output is larger than the limit of %1 MB.").arg(limits::outputBytes / limits::megabyte)};
    collected.append(chunk.data(), size);
    return true;
}

Error systemError(const QString &context)
{
    return Error{qt_error_string(errno)}.withContext(context);
}

Error timedOut(Milliseconds limit)
{
    return {Tr::tr("No answer within %1.").arg(formatDuration(limit))};
}

} // namespace labgate
