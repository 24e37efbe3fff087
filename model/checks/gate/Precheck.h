#pragma once

#include "checks/Suite.h"

namespace labgate {

/// Judges the BGP sessions of a settled lab. A session that is shut down, or that a test expects down, is exempt.
ResultNode precheckSessions(const GateFile &file, const std::vector<Session> &sessions);

} // namespace labgate
