#include "Liveness.h"

#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/faults/Faults.h"
#include "lab/probes/Probes.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {

Liveness::Liveness(Lab &lab)
    : m_lab(lab), m_hasFirewall(std::ranges::count(lab.topology().nodes, NodeType::Firewall, &Node::type) > 0)
{
}

void Liveness::noteChange()
{
    m_watched.clear();
    m_changedAt = m_lab.clock().now();
}

void Liveness::noteNewRoutes()
{
    m_watched.removeIf([](const auto &entry) { return entry.value().first.protocol == u"bgp"; });
}

void Liveness::observe(const std::vector<Sample> &samples)
{
    for (const Sample &sample : samples) {
        for (const SampledSession &session : sample.sessions) {
            if (!session.up)
                continue;
            const auto found = m_watched.find(session.key());
            if (found == m_watched.end()) {
                m_watched.insert(session.key(), {session, m_lab.clock().now()});
                continue;
            }
            const Heartbeat &first = found->first.heartbeat;
            const Heartbeat &now = session.heartbeat;
            const bool timerRestarted =
                now.expiresAfter > first.expiresBefore || now.expiresBefore < first.expiresAfter;
            const bool outlived = now.detection > Milliseconds(0) && m_lab.clock().since(found->since) > now.detection;
            found->heard |= timerRestarted || outlived || now.messages != first.messages;
        }
    }
}

/// BGP may be a minute away from its next keepalive. Where nothing can filter by port, a ping says the same at once.
bool Liveness::answersPing(const SampledSession &session, const std::stop_token &stop)
{
    const auto own = IpAddress::parse(session.heartbeat.localAddress);
    const auto far = IpAddress::parse(session.heartbeat.farAddress);
    if (!own || !far || (m_hasFirewall && session.interface.isEmpty()))
        return false;
    Probe probe{.node = session.node, .target = *far, .timeout = Milliseconds(100)};
    if (session.heartbeat.farAddress.startsWith("fe80"))
        probe.sourceInterface = session.interface;
    else
        probe.sourceAddress = own;
    if (probe.sourceAddress && session.vrf != u"default")
        probe.sourceInterface = session.vrf;
    const auto answer = ping(m_lab, probe, 1, stop);
    return answer && answer->kind == ProbeAnswer::Kind::Answered;
}

/// On an impaired link, updates that bgpd counts as sent may still be with TCP.
Result<QStringList> Liveness::retransmitting(const std::stop_token &stop)
{
    static const QStringList shaping{"packet_loss", "latency", "bandwidth_cap"};
    static const QRegularExpression unacknowledged(R"(^\d+ +[1-9]\d* .*:179\b)", QRegularExpression::MultilineOption);
    QStringList found;
    if (std::ranges::none_of(m_lab.faults().active(),
                             [](const ActiveFault &fault) { return shaping.contains(fault.action); }))
        return found;
    for (const Node &node : m_lab.topology().nodes) {
        if (!node.runsFrr())
            continue;
        const auto sockets =
            LABGATE_GET(m_lab.host().mustRun(node.name, {"ss", "-Hnt", "state", "established"}, {}, stop));
        if (QString::fromUtf8(sockets).contains(unacknowledged))
            found << Tr::tr("%1: BGP messages are not yet acknowledged").arg(node.name);
    }
    return found;
}

Result<QStringList> Liveness::unproven(const std::vector<Sample> &samples, const std::stop_token &stop)
{
    QStringList silent;
    for (const Sample &sample : samples) {
        if (m_lab.clock().since(m_changedAt) < sample.trust)
            silent << Tr::tr("waiting %1 for silent neighbours to time out").arg(formatDuration(sample.trust));
        for (const SampledSession &session : sample.sessions) {
            if (!session.up)
                continue;
            bool &heard = m_watched[session.key()].heard;
            heard = heard || answersPing(session, stop);
            if (!heard) {
                silent << Tr::tr("%1: waiting to hear from the %2 neighbour %3, or for its session to time out")
                              .arg(session.node, session.protocol.toUpper(), session.neighbor);
            }
        }
    }
    return silent.isEmpty() ? retransmitting(stop) : silent;
}

} // namespace labgate
