#include "Hops.h"

#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "topology/devices/Devices.h"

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

std::shared_ptr<LinkLayer> linkLayerOf(Lab &lab)
{
    if (!hasStackedDevices(lab.topology()))
        return nullptr;
    return std::make_shared<LinkLayer>(
        lab.topology(), [&lab](const QString &node, const QString &command) -> Result<Json> {
            return parseJson(LABGATE_GET(lab.host().mustRun(node, command.split(' '), {}, {})));
        });
}

Result<Arrival> Hops::neighborAt(const QString &node, const NextHop &hop, const Packet &packet)
{
    const Topology &topology = m_lab.topology();
    const IpAddress wanted = hop.gateway.value_or(packet.target);
    const auto own = m_layer ? m_layer->devicesOf(node) : Error{};
    // A route that is leaked from another VRF leads to that VRF's device.
    if (own && state::vrfOf(**own, hop.interface) == hop.interface)
        return Arrival{node, hop.interface, hop.interface};
    if (const auto crossings = own ? m_layer->cross(node, hop.interface, wanted) : own.error()) {
        if (crossings->empty())
            return Arrival();
        const Crossing &crossing = crossings->front();
        Arrival arrival{crossing.node, crossing.interface, crossing.vrf};
        for (const Crossing::Leg &leg : crossing.legs) {
            if (leg.tunnel)
                arrival.tunnels.push_back(*leg.tunnel);
        }
        return arrival;
    }
    const Link *link = topology.linkAt(node, hop.interface);
    std::vector<Arrival> candidates;
    for (const Port &port : link ? link->ports : std::vector<Port>())
        candidates.push_back({port.node, port.interface});
    // A device whose frames cannot be followed can lead to any node.
    for (size_t i = 0; !link && i < topology.nodes.size(); ++i)
        candidates.push_back({topology.nodes[i].name});
    std::erase_if(candidates, [&](const Arrival &other) { return other.node == node; });
    if (link && candidates.size() == 1)
        return candidates.front();
    for (const Arrival &other : candidates) {
        const auto socket = LABGATE_GET(socketOf(other.node));
        const auto source = link && !wanted.isIpv6() ? packet.source : std::nullopt;
        if (socket->lookUp({source, wanted}, link ? Origin::Arriving : Origin::Own, other.interface).isLocal)
            return other;
    }
    return Arrival();
}

} // namespace labgate
