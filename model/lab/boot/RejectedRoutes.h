#pragma once

#include "core/Address.h"
#include "core/Result.h"

#include <stop_token>
#include <vector>

namespace labgate {

class Lab;

/// A route that FRR chose and the kernel would not take, so that the lab does not forward by it.
struct RejectedRoute {
    QString node;
    IpPrefix prefix;
};

/// Of the routers whose zebra is running.
Result<std::vector<RejectedRoute>> rejectedRoutes(Lab &lab, const std::stop_token &stop);

} // namespace labgate
