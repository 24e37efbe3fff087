#pragma once

#include "LinkLayer.h"
#include "RouteSocket.h"

#include <map>
#include <memory>

namespace labgate {

class Lab;

/// Where a packet enters a node. At its sender, the interface is the one that it is bound to. It may be empty.
struct Arrival {
    QString node;
    QString interface;
    /// That of the interface, in a lab with stacked devices.
    QString vrf;
    /// Those that the packet has come through since the node before.
    std::vector<Tunnel> tunnels;
};

/// For Hops, which may share it. Null for a lab in which every hop is a link.
std::shared_ptr<LinkLayer> linkLayerOf(Lab &lab);

/// Follows packets from one node's kernel to the next. For one thread at a time.
class Hops
{
public:
    /// Keeps at most this many sockets open.
    Hops(Lab &lab, size_t mostOpen, std::shared_ptr<LinkLayer> layer)
        : m_lab(lab), m_mostOpen(mostOpen), m_layer(std::move(layer))
    {
    }

    Result<std::shared_ptr<RouteSocket>> socketOf(const QString &node);
    /// Has no node if none has the hop's address.
    Result<Arrival> neighborAt(const QString &node, const NextHop &hop, const Packet &packet);

private:
    Lab &m_lab;
    const size_t m_mostOpen;
    const std::shared_ptr<LinkLayer> m_layer;
    std::map<QString, std::shared_ptr<RouteSocket>> m_sockets;
};

} // namespace labgate
