#include "Flows.h"

#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/Polling.h"
#include "lab/probes/SocketAddress.h"

#include <netinet/icmp6.h>
#include <netinet/ip_icmp.h>

#include <algorithm>
#include <array>
#include <map>

namespace labgate::review {
namespace {

/// Several labs probe at once, within the usual limit of 1,024 descriptors.
constexpr size_t probesAtOnce = 96;
constexpr Milliseconds betweenTries{100};
constexpr Milliseconds shortestWait{20};

template <typename Value>
void setOption(const Descriptor &socket, int level, int name, const Value &value)
{
    setsockopt(socket.get(), level, name, &value, sizeof value);
}

/// One try of flows that are under way at the same time, so that those which are dropped share one wait.
class Volley
{
public:
    Volley(Lab &lab, std::span<Flow *> flows) : m_lab(lab), m_flows(flows), m_senders(flows.size()) {}

    Result<> run(Milliseconds wait, const std::stop_token &stop)
    {
        for (size_t i = 0; i < m_flows.size(); ++i) {
            LABGATE_TRY(openReceiver(*m_flows[i]));
            LABGATE_TRY(send(i));
        }
        return collect(Clock::now() + wait, stop);
    }

private:
    Result<> openReceiver(const Flow &flow)
    {
        const auto key = std::tuple(flow.to, flow.protocol, flow.port);
        if (flow.protocol == IPPROTO_ICMP || m_receivers.contains(key))
            return {};
        auto socket = LABGATE_GET(m_lab.host().socket(flow.to->node, flow.family(), flow.socketType(), 0));
        setOption(socket, SOL_SOCKET, SO_REUSEADDR, 1);
        const SocketAddress address(flow.to->address, flow.port);
        const bool bound = bind(socket.get(), address.get(), address.size()) == 0;
        if (!bound && errno != EADDRNOTAVAIL && errno != EADDRINUSE)
            return systemError(Tr::tr("Cannot listen on %1").arg(flow.to->node));
        if (bound && flow.protocol == IPPROTO_TCP)
            listen(socket.get(), SOMAXCONN);
        m_receivers[key] = std::move(socket);
        return {};
    }

    Result<> send(size_t index)
    {
        Flow &flow = *m_flows[index];
        const bool isIpv6 = flow.to->address.isIpv6();
        auto socket =
            LABGATE_GET(m_lab.host().socket(flow.from->node, flow.family(), flow.socketType(),
                                            flow.protocol == IPPROTO_ICMP && isIpv6 ? IPPROTO_ICMPV6 : flow.protocol));
        const int level = isIpv6 ? IPPROTO_IPV6 : IPPROTO_IP;
        setOption(socket, level, isIpv6 ? IPV6_RECVERR : IP_RECVERR, 1);
        // This ignores what the kernel has learned of the path's MTU, which would outlast the change.
        setOption(socket, level, isIpv6 ? IPV6_MTU_DISCOVER : IP_MTU_DISCOVER, int(IP_PMTUDISC_PROBE));
        setOption(socket, SOL_SOCKET, SO_LINGER, linger{1, 0});

        QByteArray packet(flow.isFullSize ? flow.from->mtu - (isIpv6 ? 40 : 20) : 16, 0);
        if (flow.protocol == IPPROTO_ICMP)
            packet[0] = char(isIpv6 ? ICMP6_ECHO_REQUEST : ICMP_ECHO);
        else
            packet = QByteArray::number(flow.number);
        const SocketAddress source(flow.from->address, 0);
        const SocketAddress target(flow.to->address, flow.port);
        const int number = socket.get();
        const bool sent =
            (!flow.from->isRouter || bind(number, source.get(), source.size()) == 0) &&
            (flow.protocol == IPPROTO_TCP
                 ? ::connect(number, target.get(), target.size()) == 0 || errno == EINPROGRESS
                 : sendto(number, packet.data(), size_t(packet.size()), 0, target.get(), target.size()) >= 0);
        static constexpr std::array networkCauses{ENETUNREACH, EHOSTUNREACH, EHOSTDOWN, ENETDOWN, EADDRNOTAVAIL, EINVAL,
                                                  EACCES,      EPERM,        ENOBUFS,   EMSGSIZE, ECONNREFUSED};
        if (!sent && std::ranges::count(networkCauses, errno) == 0)
            return systemError(Tr::tr("Cannot probe from %1").arg(flow.from->node));
        if (!sent)
            flow.tries = 0;
        m_senders[index] = sent ? std::move(socket) : Descriptor();
        return {};
    }

    bool isAnyUnderWay() const
    {
        for (size_t i = 0; i < m_flows.size(); ++i) {
            if (m_senders[i] && !m_flows[i]->arrived)
                return true;
        }
        return false;
    }

    Result<> collect(Clock::time_point deadline, const std::stop_token &stop)
    {
        while (isAnyUnderWay()) {
            std::vector<pollfd> watched;
            for (size_t i = 0; i < m_flows.size(); ++i)
                watched.push_back({m_senders[i].get(), short(m_flows[i]->protocol == IPPROTO_TCP ? POLLOUT : POLLIN)});
            for (const auto &[key, receiver] : m_receivers) {
                if (std::get<int>(key) == IPPROTO_UDP)
                    watched.push_back({receiver.get(), POLLIN});
            }
            const auto ready = LABGATE_GET(awaitEvents(watched, deadline, stop));
            if (!ready)
                break;
            for (size_t i = 0; i < watched.size(); ++i) {
                if (watched[i].revents != 0 && i < m_flows.size())
                    noteAnswer(i, watched[i].revents);
                else if (watched[i].revents != 0)
                    noteDatagram(watched[i].fd);
            }
        }
        return {};
    }

    void noteAnswer(size_t index, short events)
    {
        int problem = 0;
        socklen_t size = sizeof problem;
        getsockopt(m_senders[index].get(), SOL_SOCKET, SO_ERROR, &problem, &size);
        Flow &flow = *m_flows[index];
        // A redirect is only advice; the packet went on.
        if (problem == EREMOTEIO) {
            std::array<char, 64> ignored{};
            recv(m_senders[index].get(), ignored.data(), ignored.size(), MSG_ERRQUEUE);
            return;
        }
        if (problem == 0 && (events & (POLLIN | POLLOUT)) && !(events & POLLHUP))
            flow.arrived = true;
        else
            flow.tries = 0;
        m_senders[index] = Descriptor();
    }

    void noteDatagram(int receiver)
    {
        std::array<char, 16> payload{};
        const ssize_t size = recv(receiver, payload.data(), payload.size(), 0);
        const size_t number = QByteArray(payload.data(), std::max<ssize_t>(size, 0)).toULong();
        if (const auto flow = std::ranges::find(m_flows, number, &Flow::number); flow != m_flows.end())
            (*flow)->arrived = true;
    }

    Lab &m_lab;
    std::span<Flow *> m_flows;
    std::vector<Descriptor> m_senders;
    std::map<std::tuple<const End *, int, quint16>, Descriptor> m_receivers;
};

} // namespace

Result<> sendFlows(Lab &lab, std::span<Flow> flows, const std::stop_token &stop)
{
    std::vector<Flow *> open;
    for (Flow &flow : flows) {
        open.push_back(&flow);
        flow.number = open.size();
    }
    while (!open.empty()) {
        const Milliseconds wait = std::max(shortestWait, betweenTries / int(1 + (open.size() - 1) / probesAtOnce));
        for (size_t start = 0; start < open.size(); start += probesAtOnce) {
            const auto some = std::span(open).subspan(start, std::min(probesAtOnce, open.size() - start));
            LABGATE_TRY(Volley(lab, some).run(wait, stop));
        }
        std::erase_if(open, [](Flow *flow) { return flow->arrived || --flow->tries <= 0; });
    }
    return {};
}

} // namespace labgate::review
