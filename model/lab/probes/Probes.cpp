#include "Probes.h"

#include "SocketAddress.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "lab/Polling.h"
#include "topology/devices/Devices.h"

#include <netinet/icmp6.h>
#include <netinet/in.h>
#include <netinet/ip_icmp.h>

namespace labgate {
namespace {

using Kind = ProbeAnswer::Kind;

Result<Descriptor> openSocket(Lab &lab, const Probe &probe, int type, int protocol)
{
    const auto node = LABGATE_GET(lab.node(probe.node));
    LABGATE_TRY(node->checkRunnable());
    const bool isIpv6 = probe.target.isIpv6();
    auto socket =
        LABGATE_GET(lab.host().socket(probe.node, isIpv6 ? AF_INET6 : AF_INET, type | SOCK_NONBLOCK, protocol));
    const int yes = 1;
    setsockopt(socket.get(), isIpv6 ? IPPROTO_IPV6 : IPPROTO_IP, isIpv6 ? IPV6_RECVERR : IP_RECVERR, &yes, sizeof yes);
    const QByteArray device = probe.sourceInterface.toLatin1();
    if (!device.isEmpty() &&
        setsockopt(socket.get(), SOL_SOCKET, SO_BINDTODEVICE, device.constData(), socklen_t(device.size())) != 0)
        return Error{Tr::tr("%1 has no interface %2.").arg(probe.node, probe.sourceInterface) +
                     didYouMean(probe.sourceInterface, interfacesOf(probe.node, lab.topology()))};
    if (probe.sourceAddress) {
        const SocketAddress source(*probe.sourceAddress, 0);
        if (probe.sourceAddress->isIpv6() != isIpv6 || bind(socket.get(), source.get(), source.size()) != 0)
            return Error{Tr::tr("%1 cannot send from %2 to %3.")
                             .arg(probe.node, probe.sourceAddress->toString(), probe.target.toString())};
    }
    return socket;
}

/// Only what the network can cause is an answer.
Result<ProbeAnswer> answerFor(int problem, Clock::time_point sent, const Probe &probe)
{
    const double elapsed = std::chrono::duration<double, std::milli>(Clock::now() - sent).count();
    switch (problem) {
    case 0:
        return ProbeAnswer{Kind::Answered, elapsed};
    case ECONNREFUSED:
        return ProbeAnswer{Kind::Refused, elapsed};
    case EINVAL: // A blackhole route, or a link-local target without its interface.
        if (probe.sourceInterface.isEmpty() && IpPrefix::parse("fe80::/10")->contains(probe.target))
            return Error{Tr::tr("A link-local target needs 'src_if'.")};
        [[fallthrough]];
    case ENETUNREACH:
    case EHOSTUNREACH:
    case EHOSTDOWN:
    case ENETDOWN:
    case EADDRNOTAVAIL: // No source address for this target.
    case EACCES:        // Administratively prohibited.
    case EPERM:         // Dropped by the node's own firewall.
    case ENOBUFS:
        return ProbeAnswer{Kind::Unreachable, elapsed};
    default:
        errno = problem;
        return systemError(Tr::tr("Cannot probe from %1").arg(probe.node));
    }
}

int pendingError(int socket)
{
    int problem = 0;
    socklen_t size = sizeof problem;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, &problem, &size);
    return problem;
}

Result<bool> awaitAnswer(const LabClock &clock, int socket, short events, const Probe &probe, Clock::time_point sent,
                         const std::stop_token &stop)
{
    const auto labDeadline = clock.now() + probe.timeout - since(sent);
    if (labDeadline >= probe.repeatedUntil)
        return awaitEvent(socket, events, sent + probe.timeout, stop);
    // An answer takes microseconds, in which no time should be skipped.
    auto ready = awaitEvent(socket, events, sent + std::min(probe.timeout, Milliseconds(5)), stop);
    return ready && !*ready ? clock.await(socket, events, labDeadline, stop) : ready;
}

Result<ProbeAnswer> echo(const LabClock &clock, int socket, const Probe &probe, quint16 sequence,
                         const std::stop_token &stop)
{
    // The kernel fills in the identifier and the checksum.
    std::array<char, 64> packet{char(probe.target.isIpv6() ? ICMP6_ECHO_REQUEST : ICMP_ECHO)};
    packet[6] = char(sequence >> 8);
    packet[7] = char(sequence);
    const SocketAddress target(probe.target, 0);
    const auto sent = Clock::now();
    if (sendto(socket, packet.data(), packet.size(), 0, target.get(), target.size()) < 0)
        return answerFor(errno, sent, probe);
    for (;;) {
        const auto ready = LABGATE_GET(awaitAnswer(clock, socket, POLLIN, probe, sent, stop));
        if (!ready)
            return ProbeAnswer{};
        const int problem = recv(socket, packet.data(), packet.size(), 0) < 0 ? errno : 0;
        while (recv(socket, packet.data(), packet.size(), MSG_ERRQUEUE) >= 0) {
        }
        // A redirect is only advice; the request went on.
        if (problem != EREMOTEIO && problem != EAGAIN)
            return answerFor(problem, sent, probe);
    }
}

} // namespace

QString ProbeAnswer::key() const
{
    return QStringList{"answered", "refused", "unreachable", "timed_out"}.at(int(kind));
}

QString ProbeAnswer::describe() const
{
    return QStringList{Tr::tr("answered in %1 ms").arg(milliseconds, 0, 'f', 2), Tr::tr("refused"),
                       Tr::tr("unreachable"), Tr::tr("timed out")}
        .at(int(kind));
}

Result<ProbeAnswer> ping(Lab &lab, const Probe &probe, int count, const std::stop_token &stop)
{
    const auto socket = LABGATE_GET(
        openSocket(lab, probe, SOCK_DGRAM, probe.target.isIpv6() ? int(IPPROTO_ICMPV6) : int(IPPROTO_ICMP)));
    Result<ProbeAnswer> answer;
    for (int sequence = 1; sequence <= count && answer && answer->kind != Kind::Answered; ++sequence)
        answer = echo(lab.clock(), socket.get(), probe, quint16(sequence), stop);
    return answer;
}

Result<ProbeAnswer> connectTcp(Lab &lab, const Probe &probe, quint16 port, const std::stop_token &stop)
{
    const auto socket = LABGATE_GET(openSocket(lab, probe, SOCK_STREAM, 0));
    const SocketAddress target(probe.target, port);
    const auto sent = Clock::now();
    if (connect(socket.get(), target.get(), target.size()) != 0 && errno != EINPROGRESS)
        return answerFor(errno, sent, probe);
    const auto ready = LABGATE_GET(awaitAnswer(lab.clock(), socket.get(), POLLOUT, probe, sent, stop));
    return ready ? answerFor(pendingError(socket.get()), sent, probe) : ProbeAnswer{};
}

} // namespace labgate
