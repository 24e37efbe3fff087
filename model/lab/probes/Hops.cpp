#include "Hops.h"

#include "lab/Lab.h"

#include <netinet/in.h>

#include <algorithm>

namespace labgate {

using Origin = RouteSocket::Origin;

Result<std::shared_ptr<RouteSocket>> Hops::socketOf(const QString &node)
{
    if (!m_sockets.contains(node)) {
        if (m_sockets.size() == m_mostOpen)
            m_sockets.clear();
        auto opened = LABGATE_GET(RouteSocket::open(m_lab.host(), node));
        m_sockets.emplace(node, std::make_shared<RouteSocket>(std::move(opened)));
    }
    return m_sockets.at(node);
}

const Node *Hops::leafOf(const Node &host) const
{
    return m_lab.topology().evpn ? m_lab.topology().node(host.values["attach"].text()) : nullptr;
}

std::pair<QString, Packet> Hops::routedPart(const QString &node, const Packet &packet) const
{
    const Topology &topology = m_lab.topology();
    const Node *near = leafOf(*topology.node(node));
    const auto endOf = [](const Node *leaf) { return IpAddress::parse(leaf->values["router_id"].text()); };
    for (size_t i = 0; near && i < topology.nodes.size(); ++i) {
        const Node *far = leafOf(topology.nodes[i]);
        if (far && topology.nodes[i].values["vlan"].text() == topology.node(node)->values["vlan"].text() &&
            std::ranges::count(topology.allAddressesOf(topology.nodes[i]), packet.target) > 0)
            return {near->name, {endOf(near), *endOf(far), IPPROTO_UDP}};
    }
    return {node, packet};
}

Result<Arrival> Hops::neighborAt(const QString &node, const NextHop &hop, const Packet &packet)
{
    const Topology &topology = m_lab.topology();
    const Link *link = topology.linkAt(node, hop.interface);
    std::vector<Arrival> candidates;
    for (const Port &port : link ? link->ports : std::vector<Port>())
        candidates.push_back({port.node, port.interface});
    // A bridge, a bond or a tunnel can lead to any node.
    for (size_t i = 0; !link && i < topology.nodes.size(); ++i)
        candidates.push_back({topology.nodes[i].name});
    std::erase_if(candidates, [&](const Arrival &other) { return other.node == node; });
    if (link && candidates.size() == 1)
        return candidates.front();
    const IpAddress wanted = hop.gateway.value_or(packet.target);
    for (const Arrival &other : candidates) {
        const auto socket = LABGATE_GET(socketOf(other.node));
        const auto source = link && !wanted.isIpv6() ? packet.source : std::nullopt;
        if (socket->lookUp({source, wanted}, link ? Origin::Arriving : Origin::Own, other.interface).isLocal)
            return other;
    }
    return Arrival();
}

} // namespace labgate
