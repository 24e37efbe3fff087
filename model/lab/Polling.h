#pragma once

#include "core/system/Waiting.h"

#include <poll.h>

#include <span>

namespace labgate {

/// Waits for events on the descriptors. False at the deadline; an error if a stop is requested.
Result<bool> awaitEvents(std::span<pollfd> watched, Clock::time_point deadline, const std::stop_token &stop);
Result<bool> awaitEvent(int descriptor, short events, Clock::time_point deadline, const std::stop_token &stop);

/// Appends what can be read now. False at the end of the stream; an error past limits::outputBytes.
Result<bool> readInto(QByteArray &collected, int descriptor);

/// The last system call's failure.
Error systemError(const QString &context);
Error timedOut(Milliseconds limit);

} // namespace labgate
