#pragma once

#include "results/Events.h"

namespace labgate {

struct PingRequest {
    QString address;
    int count = 2;
    int secondsEach = 1;
    /// An address or an interface; empty leaves the choice to the device.
    QString source;
};

struct PingReply {
    QString command;
    QByteArray output;
    int received = 0;
};

/// What a Device also is if it can ping with its own command. Output that gives no count of answers is an Error.
class Pinger
{
public:
    virtual ~Pinger() = default;

    virtual Result<PingReply> ping(const PingRequest &request, const RunContext &context) = 0;
};

} // namespace labgate
