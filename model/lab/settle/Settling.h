#pragma once

#include "core/system/Waiting.h"
#include "results/Events.h"

namespace labgate {

enum class Settling {
    Quiet, ///< Nothing is moving now.
    Stays, ///< And nothing moves for a full round of the longest hold or dead timer.
};

struct UpSession {
    Session session;
    /// The lab time at which it last came up, to about a second. Every reading from one Lab object gives exactly the
    /// same value until the session is reset, and a later one after that.
    Clock::time_point since;
};

} // namespace labgate
