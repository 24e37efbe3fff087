#include "SessionMap.h"

#include "core/Tr.h"
#include "topology/devices/Devices.h"

#include <QSet>

#include <algorithm>

namespace labgate {
namespace {

QString asMismatch(const SampledSession &expecting, const SampledSession &actual)
{
    if (expecting.remoteAs == 0 || expecting.remoteAs == actual.localAs)
        return {};
    return Tr::tr("%1 expects AS %2, %3 is %4")
        .arg(expecting.node, QString::number(expecting.remoteAs), actual.node, QString::number(actual.localAs));
}

/// Once its input queue was full, bgpd of FRR 10 leaves the last updates unread, and shows them nowhere, until the next
/// keepalive. The counts also differ after a session was cut, so this is a time to wait and not work in hand.
void awaitUnreadUpdates(Sample &sample, const SampledSession &session, const Sample &peer)
{
    constexpr qint64 inputQueueLimit = 10'000;
    for (const SampledSession &back : peer.sessions) {
        if (back.updatesSent >= inputQueueLimit && back.updatesSent > session.updatesReceived &&
            back.heartbeat.farAddress == session.heartbeat.localAddress &&
            back.heartbeat.localAddress == session.heartbeat.farAddress)
            sample.holdFor(back.keepalive + std::chrono::seconds(1),
                           Tr::tr("exchanging BGP updates with %1").arg(session.neighbor));
    }
}

/// The one router that the cables under a VLAN or a bond lead to, if there is one.
QString routerBehind(const Node &node, const QString &interface, const Topology &topology)
{
    QStringList far;
    for (const QString &port : state::exitsOf(devicesMadeBy(setupOf(node)), interface)) {
        const Link *link = topology.linkAt(node.name, port);
        far << (link ? mapped(link->ports, &Port::node) : QStringList{{}});
    }
    far = without(distinct(far), {node.name});
    return far.size() == 1 && topology.node(far.front()) && topology.node(far.front())->runsFrr() ? far.front()
                                                                                                  : QString();
}

bool leadsBack(const SampledSession &candidate, const SampledSession &session)
{
    return candidate.protocol == u"bgp" && candidate.peerNode == session.node &&
           candidate.neighbor.contains(':') == session.neighbor.contains(':');
}

/// With `ttl-security` at one end, the other is Established for one hold time after another, and never gets a route.
/// A session that has routes stays up until it times out, since they go with it.
void noteHalfOpen(Sample &sample, SampledSession &session)
{
    session.up = false;
    session.uptime.serial = session.timesUp;
    session.reason = Tr::tr("only on %1, not on %2").arg(session.node, session.peerNode);
    sample.noteOpening(session);
}

} // namespace

SessionMap::SessionMap(const Topology &topology) : m_topology(topology)
{
    for (const Node &node : topology.nodes) {
        for (const IpAddress &address : topology.allAddressesOf(node))
            m_owners.emplace(address, node.name);
    }
}

void SessionMap::place(std::vector<Sample> &samples) const
{
    QSet<std::pair<QString, QString>> connections;
    for (Sample &sample : samples) {
        for (SampledSession &session : sample.sessions) {
            locate(session);
            connections.insert({session.heartbeat.localAddress, session.heartbeat.farAddress});
        }
    }
    for (Sample &sample : samples) {
        for (SampledSession &session : sample.sessions) {
            if (session.protocol != u"bgp" || session.shutDown || session.peerNode.isEmpty())
                continue;
            const Sample &peer = samples[m_topology.nodePositions[session.peerNode]];
            if (const SampledSession *far = farEnd(session, peer)) {
                session.timesUpAtFarEnd = far->timesUp;
                if (session.up && !far->up && !session.hasRoutes &&
                    !connections.contains({session.heartbeat.farAddress, session.heartbeat.localAddress}))
                    noteHalfOpen(sample, session);
            }
            if (session.up)
                awaitUnreadUpdates(sample, session, peer);
            else
                explain(session, peer);
        }
    }
}

void SessionMap::locate(SampledSession &session) const
{
    const auto address = IpAddress::parse(session.address.isEmpty() ? session.neighbor : session.address);
    if (!address && session.protocol == u"bgp")
        session.interface = session.neighbor;
    for (const size_t position : m_topology.node(session.node)->links) {
        const Link &link = m_topology.links[position];
        const Port *own = link.portOf(session.node);
        for (const Port &far : link.ports) {
            const auto farAddress = address ? far.address(address->isIpv6()) : std::nullopt;
            const bool onThisCable = own->interface == session.interface && link.ports.size() == 2;
            if (&far != own && (onThisCable || (farAddress && farAddress->address == address))) {
                session.peerNode = far.node;
                session.interface = own->interface;
                return;
            }
        }
    }
    if (const auto owner = address ? m_owners.find(*address) : m_owners.end(); owner != m_owners.end())
        session.peerNode = owner->second;
    else if (m_topology.node(session.neighbor))
        session.peerNode = session.neighbor;
    else if (!session.interface.isEmpty())
        session.peerNode = routerBehind(*m_topology.node(session.node), session.interface, m_topology);
}

bool SessionMap::shareLink(const SampledSession &one, const SampledSession &other) const
{
    return m_topology.linkAt(one.node, one.interface) == m_topology.linkAt(other.node, other.interface);
}

const SampledSession *SessionMap::farEnd(const SampledSession &session, const Sample &peer) const
{
    const auto fits = [&](const SampledSession &candidate) {
        return &candidate != &session && leadsBack(candidate, session) && shareLink(candidate, session);
    };
    return std::ranges::count_if(peer.sessions, fits) == 1 ? &*std::ranges::find_if(peer.sessions, fits) : nullptr;
}

void SessionMap::explain(SampledSession &session, const Sample &peer) const
{
    const SampledSession *back = nullptr;
    for (const SampledSession &candidate : peer.sessions) {
        if (leadsBack(candidate, session) && (!back || (shareLink(candidate, session) && !candidate.up)))
            back = &candidate;
    }
    QString cause;
    if (!back) {
        cause = Tr::tr("%1 has no BGP neighbour for %2").arg(session.peerNode, session.node);
    } else if (back->shutDown) {
        session.shutDown = true;
        cause = Tr::tr("shut down on %1").arg(session.peerNode);
    } else {
        cause = asMismatch(session, *back);
        cause = cause.isEmpty() ? asMismatch(*back, session) : cause;
    }
    if (!cause.isEmpty())
        session.reason = session.reason.isEmpty() ? cause : QString("%1 (%2)").arg(cause, session.reason);
}

} // namespace labgate
