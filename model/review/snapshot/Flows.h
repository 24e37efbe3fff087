#pragma once

#include "core/Address.h"
#include "core/Result.h"

#include <netinet/in.h>

#include <span>
#include <stop_token>

namespace labgate {
class Lab;
}

namespace labgate::review {

// The kernel forwards a packet in microseconds. Only a neighbour that was just found missing takes a second.
// Waiting is counted in tries, so that a process that was held up still sends as often.
constexpr int usualTries = 4;
constexpr int patientTries = 14;

/// An address of a node, between which and others packets are sent.
struct End {
    QString node;
    IpAddress address;
    /// What tells this address from the node's first, in the names of services.
    QString suffix;
    /// A router has many addresses, and must be told which to send from.
    bool isRouter = false;
    int mtu = 0;
};

struct Flow {
    const End *from = nullptr;
    const End *to = nullptr;
    int protocol = IPPROTO_ICMP;
    quint16 port = 0;
    /// As large as the sender's link allows, and not to be fragmented.
    bool isFullSize = false;
    /// From 1.
    size_t number = 0;
    /// How many are left.
    int tries = usualTries;
    bool arrived = false;

    QString service() const
    {
        if (protocol == IPPROTO_ICMP)
            return (isFullSize ? QString("full-size ping") : QString("ping")) + to->suffix;
        return (protocol == IPPROTO_TCP ? QString("tcp ") : QString("udp ")) + QString::number(port) + to->suffix;
    }
    int family() const { return to->address.isIpv6() ? AF_INET6 : AF_INET; }
    int socketType() const { return (protocol == IPPROTO_TCP ? SOCK_STREAM : SOCK_DGRAM) | SOCK_NONBLOCK; }
};

/// Sends real packets until each flow has arrived, is refused or is out of tries.
Result<> sendFlows(Lab &lab, std::span<Flow> flows, const std::stop_token &stop);

} // namespace labgate::review
