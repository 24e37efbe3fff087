#include "Traffic.h"

#include "core/Tr.h"
#include "lab/Faults.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/Polling.h"
#include "lab/SocketAddress.h"
#include "topology/NodeConfigs.h"
#include "topology/Stub.h"

#include <QRegularExpression>

#include <netdb.h>
#include <netinet/icmp6.h>
#include <netinet/ip_icmp.h>

#include <algorithm>
#include <array>

namespace labgate::review {
namespace {

constexpr qsizetype mostPorts = 24;
/// Several labs probe at once, within the usual limit of 1,024 descriptors.
constexpr size_t probesAtOnce = 96;
// The kernel forwards a packet in microseconds. Only a neighbour that was just found missing takes a second.
// Waiting is counted in tries, so that a process that was held up still sends as often.
constexpr Milliseconds betweenTries{100};
constexpr Milliseconds shortestWait{20};
constexpr int usualTries = 4;
constexpr int patientTries = 14;

struct End {
    QString node;
    IpAddress address;
    /// What tells this address from the node's first, in the names of services.
    QString suffix;
    /// A router has many addresses, and must be told which to send from.
    bool isRouter = false;
    int mtu = 0;
};

/// A stub answers at the prefixes that it lists. One of each family, which no other stub lists, stands for it.
void addStubEnds(const Node &stub, const Topology &topology, std::vector<End> &ends)
{
    std::array<bool, 2> isTaken{};
    for (const auto &route : stub.stub->listed) {
        const IpPrefix &prefix = route.first;
        const auto lists = [&](const Node &node) { return node.stub && node.stub->listed.contains(prefix); };
        const bool isIpv6 = prefix.address.isIpv6();
        if (prefix.length == 0 || std::ranges::count_if(topology.nodes, lists) > 1 ||
            std::exchange(isTaken[isIpv6], true))
            continue;
        QByteArray bytes = prefix.address.bytes().toByteArray();
        bytes.back() = char(bytes.back() | (prefix.length < prefix.address.bits() ? 1 : 0));
        ends.push_back({stub.name, IpAddress::fromBytes(bytes), isIpv6 ? QString(" over IPv6") : QString(), true});
    }
}

std::vector<End> endsOf(const Snapshot &state, const Topology &topology, const TrafficPlan &plan)
{
    std::vector<End> ends;
    for (const Node &node : topology.nodes) {
        const bool isRouter = node.type != NodeType::Host;
        if (node.stub)
            addStubEnds(node, topology, ends);
        if (node.stub || (isRouter && (!plan.includesRouters || node.type == NodeType::Firewall)))
            continue;
        QStringList interfaces = isRouter ? QStringList{"lo"} : QStringList();
        int mtu = 0;
        for (const Port *port : topology.ports(node)) {
            interfaces << port->interface;
            if (const Fact *fact = state.find({Area::Interface, node.name, port->interface}))
                mtu = std::max(mtu, fact->values["MTU"].toInt());
        }
        std::array<int, 2> counts{};
        for (const QString &interface : interfaces) {
            const Fact *fact = state.find({Area::Interface, node.name, interface});
            for (const QString &text : fact ? fact->values[attribute::addresses].split(", ") : QStringList()) {
                const auto prefix = IpPrefix::parse(text);
                const bool isIpv6 = prefix && prefix->address.isIpv6();
                if (!prefix || (++counts[isIpv6] > 1 && isRouter))
                    continue;
                const QString suffix = counts[isIpv6] > 1 ? " to " + prefix->address.toString()
                                       : isIpv6           ? QString(" over IPv6")
                                                          : QString();
                ends.push_back({node.name, prefix->address, suffix, isRouter, mtu});
            }
        }
    }
    return ends;
}

/// Calls back with each pair of an end and the first address of its family on another node.
void forEachPair(const std::vector<End> &ends, const std::function<void(const End &from, const End &to)> &visit)
{
    for (const End &to : ends) {
        for (const End &from : ends) {
            if (from.node != to.node && from.address.isIpv6() == to.address.isIpv6() && !from.suffix.startsWith(" to"))
                visit(from, to);
        }
    }
}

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
        auto socket = m_lab.host().socket(flow.to->node, flow.family(), flow.socketType(), 0);
        LABGATE_TRY(socket);
        setOption(*socket, SOL_SOCKET, SO_REUSEADDR, 1);
        const SocketAddress address(flow.to->address, flow.port);
        const bool bound = bind(socket->get(), address.get(), address.size()) == 0;
        if (!bound && errno != EADDRNOTAVAIL && errno != EADDRINUSE)
            return systemError(Tr::tr("Cannot listen on %1").arg(flow.to->node));
        if (bound && flow.protocol == IPPROTO_TCP)
            listen(socket->get(), SOMAXCONN);
        m_receivers[key] = *std::move(socket);
        return {};
    }

    Result<> send(size_t index)
    {
        Flow &flow = *m_flows[index];
        const bool isIpv6 = flow.to->address.isIpv6();
        auto socket = m_lab.host().socket(flow.from->node, flow.family(), flow.socketType(),
                                          flow.protocol == IPPROTO_ICMP && isIpv6 ? IPPROTO_ICMPV6 : flow.protocol);
        LABGATE_TRY(socket);
        const int level = isIpv6 ? IPPROTO_IPV6 : IPPROTO_IP;
        setOption(*socket, level, isIpv6 ? IPV6_RECVERR : IP_RECVERR, 1);
        // This ignores what the kernel has learned of the path's MTU, which would outlast the change.
        setOption(*socket, level, isIpv6 ? IPV6_MTU_DISCOVER : IP_MTU_DISCOVER, int(IP_PMTUDISC_PROBE));
        setOption(*socket, SOL_SOCKET, SO_LINGER, linger{1, 0});

        QByteArray packet(flow.isFullSize ? flow.from->mtu - (isIpv6 ? 40 : 20) : 16, 0);
        if (flow.protocol == IPPROTO_ICMP)
            packet[0] = char(isIpv6 ? ICMP6_ECHO_REQUEST : ICMP_ECHO);
        else
            packet = QByteArray::number(flow.number);
        const SocketAddress source(flow.from->address, 0);
        const SocketAddress target(flow.to->address, flow.port);
        const int number = socket->get();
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
        m_senders[index] = sent ? *std::move(socket) : Descriptor();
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
            const auto ready = awaitEvents(watched, deadline, stop);
            LABGATE_TRY(ready);
            if (!*ready)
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

QStringList rulesetLines(const Topology &topology)
{
    QStringList lines;
    for (const Node &node : topology.nodes) {
        if (node.type == NodeType::Firewall)
            lines += configOf(node, topology).text.split('\n');
    }
    return lines;
}

void addPortsOf(const QString &line, TrafficPlan &plan)
{
    static const QRegularExpression ports(
        R"((?:\b(tcp|udp|th) dport(?: !=| vmap)?|\belements =|\bdefine \w+ =) *(\{[^}]*|[\w-]+))");
    static const QRegularExpression word(R"((?<![\w.:/$])(?:\d+|[a-z][a-z0-9-]*)(?![\w./]))");
    for (const auto &match : ports.globalMatch(line.section('#', 0, 0))) {
        for (const auto &item : word.globalMatch(match.captured(2))) {
            quint16 port = item.captured().toUShort();
            std::array<char, 1024> buffer{};
            servent entry{};
            servent *found = nullptr;
            if (port == 0)
                getservbyname_r(qPrintable(item.captured()), nullptr, &entry, buffer.data(), buffer.size(), &found);
            port = found ? ntohs(quint16(found->s_port)) : port;
            // Connecting to a router's BGP port could disturb its sessions.
            if (port == 0 || (port == 179 && plan.includesRouters))
                continue;
            if (match.captured(1) != u"udp" && !plan.tcpPorts.contains(port))
                plan.tcpPorts << port;
            if (match.captured(1) != u"tcp" && !plan.udpPorts.contains(port))
                plan.udpPorts << port;
        }
    }
}

/// The forwarding tables of all nodes, followed toward one address at a time.
class Forwarding
{
public:
    explicit Forwarding(const Snapshot &snapshot)
    {
        for (const auto &[key, fact] : snapshot.facts) {
            const auto prefix = key.area == Area::Route ? IpPrefix::parse(key.subject) : std::nullopt;
            if (prefix && key.qualifier.isEmpty())
                m_tables[key.node].emplace(*prefix, &fact);
        }
    }

    /// Has no path among its values unless some branch arrives.
    Fact follow(const QString &from, const End &to)
    {
        Fact path;
        QStringList layers;
        QStringList deadEnds;
        QSet<QString> visited{from};
        for (QStringList layer{from}; !layer.isEmpty();) {
            layers << (layer.size() == 1 ? layer.front() : '{' + layer.join(", ") + '}');
            QStringList next;
            for (const QString &node : layer) {
                const QStringList hops = node == to.node ? QStringList() : nextHops(node, to);
                if (hops.isEmpty() && node != to.node)
                    deadEnds << node;
                for (const QString &hop : hops) {
                    path.hops << std::pair(node, hop);
                    if (!visited.contains(hop))
                        next << hop;
                    visited << hop;
                }
            }
            next.sort();
            layer = next;
        }
        if (visited.contains(to.node))
            path.values[attribute::path] = layers.join(" > ");
        if (visited.contains(to.node) && !deadEnds.isEmpty())
            path.values["dead ends"] = deadEnds.join(", ");
        if (!visited.contains(to.node))
            path.remark = deadEnds.isEmpty() ? Tr::tr("it loops: %1").arg(layers.join(" > "))
                                             : Tr::tr("no route on %1").arg(deadEnds.join(", "));
        return path;
    }

private:
    QStringList nextHops(const QString &node, const End &to)
    {
        const auto [known, isNew] = m_decisions.try_emplace({node, &to});
        const auto &table = m_tables[node];
        for (int length = to.address.bits(); isNew && length >= 0; --length) {
            const auto route = table.find({to.address.masked(length), length});
            if (route == table.end())
                continue;
            for (const auto &hop : route->second->hops)
                known->second << (hop.second.isEmpty() ? to.node : hop.second);
            known->second.removeDuplicates();
            break;
        }
        return known->second;
    }

    QHash<QString, std::map<IpPrefix, const Fact *>> m_tables;
    std::map<std::pair<QString, const End *>, QStringList> m_decisions;
};

} // namespace

TrafficPlan planTraffic(const Topology &before, const Topology &after)
{
    TrafficPlan plan{.includesRouters = std::ranges::count(before.nodes, NodeType::Host, &Node::type) < 2};
    const QStringList old = rulesetLines(before);
    const QStringList changed = rulesetLines(after);
    const QSet<QString> kept = QSet(old.begin(), old.end()) & QSet(changed.begin(), changed.end());
    const QStringList lines = changed + old;
    for (const bool isKept : {false, true}) {
        for (const QString &line : lines) {
            if (kept.contains(line) == isKept)
                addPortsOf(line, plan);
        }
    }
    for (QList<quint16> *ports : {&plan.tcpPorts, &plan.udpPorts}) {
        quint16 unnamed = 9999;
        while (ports->contains(unnamed))
            ++unnamed;
        plan.leavesPortsOut |= ports->size() > mostPorts;
        *ports = ports->mid(0, mostPorts);
        if (!lines.isEmpty())
            *ports << unnamed;
    }
    return plan;
}

Result<Facts> probeTraffic(Lab &lab, const TrafficPlan &plan, const Snapshot &state, const Facts &expected,
                           const RunContext &context)
{
    std::vector<End> ends = endsOf(state, lab.topology(), plan);
    std::erase_if(ends, [&](const End &end) { return !lab.faults().checkRunning(end.node); });
    std::vector<Flow> flows;
    forEachPair(ends, [&](const End &from, const End &to) {
        flows.push_back({&from, &to});
        if (from.mtu > 0)
            flows.push_back({.from = &from, .to = &to, .isFullSize = true});
        for (const quint16 port : plan.tcpPorts)
            flows.push_back({&from, &to, IPPROTO_TCP, port});
        for (const quint16 port : plan.udpPorts)
            flows.push_back({&from, &to, IPPROTO_UDP, port});
    });
    const auto keyOf = [](const Flow &flow) { return FactKey{Area::Reachability, flow.from->node, flow.to->node}; };
    std::vector<Flow *> open;
    for (Flow &flow : flows) {
        const auto known = expected.find(keyOf(flow));
        if (known != expected.end() && known->second.values[flow.service()] == u"yes")
            flow.tries = patientTries;
        flow.number = open.size() + 1;
        open.push_back(&flow);
    }
    while (!open.empty()) {
        const Milliseconds wait = std::max(shortestWait, betweenTries / int(1 + (open.size() - 1) / probesAtOnce));
        for (size_t start = 0; start < open.size(); start += probesAtOnce) {
            const auto some = std::span(open).subspan(start, std::min(probesAtOnce, open.size() - start));
            LABGATE_TRY(Volley(lab, some).run(wait, context.stop));
        }
        std::erase_if(open, [](Flow *flow) { return flow->arrived || --flow->tries <= 0; });
    }
    Facts facts;
    for (const Flow &flow : flows) {
        Fact &fact = facts[keyOf(flow)];
        fact.peer = flow.to->node;
        fact.probes[flow.service()] = {flow.from->isRouter ? flow.from->address.toString() : QString(),
                                       flow.to->address.toString()};
        fact.values[flow.service()] = flow.arrived ? QString("yes") : QString("no");
    }
    return facts;
}

void tracePaths(Snapshot &snapshot, const Topology &topology, const TrafficPlan &plan)
{
    Forwarding forwarding(snapshot);
    const std::vector<End> ends = endsOf(snapshot, topology, plan);
    forEachPair(ends, [&](const End &from, const End &to) {
        Fact path = forwarding.follow(from.node, to);
        path.peer = to.node;
        const auto traffic = snapshot.facts.find({Area::Reachability, from.node, to.node});
        if (traffic != snapshot.facts.end() && traffic->second.hops.isEmpty() && traffic->second.remark.isEmpty()) {
            traffic->second.remark = path.remark;
            traffic->second.hops = path.hops;
        }
        if (!path.values.isEmpty())
            snapshot.facts[{Area::Path, from.node, to.node, to.address.toString()}] = std::move(path);
    });
}

} // namespace labgate::review
