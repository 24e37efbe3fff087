#pragma once

#include "core/Result.h"

#include <stop_token>

namespace labgate {

class Lab;
class LabNode;

/// Configures a stub whose daemons have just started, and returns when its bgpd holds every route that it is to
/// announce. From there on, settling sees those routes as it sees any router's.
Result<> loadStub(Lab &lab, LabNode &node, const std::stop_token &stop);

} // namespace labgate
