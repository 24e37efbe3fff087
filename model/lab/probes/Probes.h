#pragma once

#include "core/Address.h"
#include "core/system/Waiting.h"

namespace labgate {

class Lab;

struct Probe {
    QString node;
    IpAddress target;
    std::optional<IpAddress> sourceAddress;
    QString sourceInterface;
    /// For each packet.
    Milliseconds timeout{1000};
    /// Until this lab time silence decides nothing, since another probe will follow. A fast-forwarded lab need not wait
    /// such a silence out in real time.
    Clock::time_point repeatedUntil;
};

struct ProbeAnswer {
    enum class Kind { Answered, Refused, Unreachable, TimedOut };
    Kind kind = Kind::TimedOut;
    double milliseconds = 0;

    /// "answered", "refused", "unreachable" or "timed_out", as result files spell it.
    QString key() const;
    QString describe() const;
};

/// These send real packets from inside a node. An Error means that the probe could not be sent at all, such as from
/// a stopped node or from an address that the node does not have.
Result<ProbeAnswer> ping(Lab &lab, const Probe &probe, int count, const std::stop_token &stop);
Result<ProbeAnswer> connectTcp(Lab &lab, const Probe &probe, quint16 port, const std::stop_token &stop);

} // namespace labgate
