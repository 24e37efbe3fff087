#pragma once

#include "RouteSocket.h"

#include <map>
#include <memory>

namespace labgate {

class Lab;
struct Node;

/// Where a packet enters a node. At its sender, the interface is the one that it is bound to. It may be empty.
struct Arrival {
    QString node;
    QString interface;
};

/// Follows packets from one node's kernel to the next. For one thread at a time.
class Hops
{
public:
    /// Keeps at most this many sockets open.
    Hops(Lab &lab, size_t mostOpen) : m_lab(lab), m_mostOpen(mostOpen) {}

    Result<std::shared_ptr<RouteSocket>> socketOf(const QString &node);
    /// Between two hosts of one EVPN VLAN, it is the tunnel between their leaves that is routed.
    std::pair<QString, Packet> routedPart(const QString &node, const Packet &packet) const;
    /// Has no node if none has the hop's address.
    Result<Arrival> neighborAt(const QString &node, const NextHop &hop, const Packet &packet);

private:
    /// The leaf that bridges the host into the EVPN fabric, or null.
    const Node *leafOf(const Node &host) const;

    Lab &m_lab;
    const size_t m_mostOpen;
    std::map<QString, std::shared_ptr<RouteSocket>> m_sockets;
};

} // namespace labgate
