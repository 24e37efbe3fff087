#include "Traffic.h"

#include "Flows.h"
#include "Forwarding.h"
#include "checks/PathTrace.h"
#include "checks/SettledReads.h"
#include "lab/Lab.h"
#include "lab/faults/Faults.h"
#include "lab/probes/Branches.h"
#include "lab/probes/Hops.h"
#include "topology/Stub.h"
#include "topology/configs/NodeConfigs.h"
#include "topology/devices/Devices.h"

#include <QRegularExpression>

#include <netdb.h>

#include <algorithm>
#include <array>

namespace labgate::review {
namespace {

constexpr qsizetype mostPorts = 24;

/// A stub answers at the prefixes that it lists. Of those that no other stub lists, the one of each family that has
/// spread furthest stands for it.
void addStubEnds(const Node &stub, const Topology &topology, const TrafficPlan &plan, std::vector<End> &ends)
{
    const auto spreadOf = [&](const IpPrefix &prefix) {
        return plan.spread.contains(prefix) ? plan.spread.at(prefix) : 0;
    };
    std::map<bool, IpPrefix> chosen;
    for (const auto &route : stub.stub->listed) {
        const IpPrefix &prefix = route.first;
        const auto lists = [&](const Node &node) { return node.stub && node.stub->listed.contains(prefix); };
        if (prefix.length == 0 || std::ranges::count_if(topology.nodes, lists) > 1)
            continue;
        IpPrefix &best = chosen.try_emplace(prefix.address.isIpv6(), prefix).first->second;
        best = spreadOf(prefix) > spreadOf(best) ? prefix : best;
    }
    for (const auto &[isIpv6, prefix] : chosen) {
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
            addStubEnds(node, topology, plan, ends);
        if (node.stub || (isRouter && (!plan.includesRouters || node.type == NodeType::Firewall)))
            continue;
        QStringList interfaces = isRouter ? QStringList{"lo"} : QStringList();
        int mtu = 0;
        for (const QString &interface : interfacesOf(node.name, topology)) {
            const Fact *fact = state.find({Area::Interface, node.name, interface});
            // A router's packets start in its default VRF.
            if (fact && fact->values.contains(attribute::vrf))
                continue;
            interfaces << interface;
            if (fact && (topology.port(node.name, interface) || !isRouter))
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

/// The flows from one end to another.
struct Pair {
    std::vector<Flow> flows;
    /// For each flow, on how many of the pair's equal-cost branches it arrived.
    std::vector<int> arrivals;
    int branches = 0;

    void count(std::span<const Flow> sent)
    {
        arrivals.resize(flows.size());
        for (size_t i = 0; i < flows.size(); ++i)
            arrivals[i] += sent[i].arrived ? 1 : 0;
        ++branches;
    }
};

/// Sends nothing for a pair that has only one way.
Result<> sendOnEachBranch(Lab &lab, const std::shared_ptr<LinkLayer> &layer, Pair &pair, const std::stop_token &stop)
{
    const End &from = *pair.flows.front().from;
    const Packet packet{from.isRouter ? std::optional(from.address) : std::nullopt, pair.flows.front().to->address};
    return forEachBranch(
        lab, from.node, packet,
        [&](const Branch &branch) -> Result<bool> {
            if (branch.label.isEmpty())
                return false;
            std::vector<Flow> flows = pair.flows;
            LABGATE_TRY(sendFlows(lab, flows, stop));
            pair.count(flows);
            return true;
        },
        layer);
}

Result<> sendAll(Lab &lab, std::map<const End *, std::vector<Pair>> &pairsByTarget, const std::stop_token &stop)
{
    // Flows to one end share its ports, so only different ends are served at once. Each flow takes two descriptors.
    constexpr size_t flowsAtOnce = 48;
    const size_t flowsEach = pairsByTarget.empty() ? 1 : pairsByTarget.begin()->second.front().flows.size();
    const size_t endsAtOnce = std::clamp<size_t>(flowsAtOnce / flowsEach, 1, 4);
    const auto layer = linkLayerOf(lab);
    LABGATE_TRY(forEachParallel(pairsByTarget.size(), endsAtOnce, [&](size_t i) -> Result<> {
        for (Pair &pair : std::next(pairsByTarget.begin(), qsizetype(i))->second)
            LABGATE_TRY(sendOnEachBranch(lab, layer, pair, stop));
        return {};
    }));
    std::vector<Pair *> plain;
    std::vector<Flow> flows;
    for (auto &[target, pairs] : pairsByTarget) {
        for (Pair &pair : pairs) {
            if (pair.branches > 0)
                continue;
            plain.push_back(&pair);
            flows.insert(flows.end(), pair.flows.begin(), pair.flows.end());
        }
    }
    LABGATE_TRY(sendFlows(lab, flows, stop));
    size_t first = 0;
    for (Pair *pair : plain) {
        pair->count(std::span(flows).subspan(first));
        first += pair->flows.size();
    }
    return {};
}

Fact pathOnLab(const Target &target, const End &from, const End &to, const RunContext &context)
{
    const auto paths = tracePaths(target, from.node, to.address.toString(), context);
    if (!paths)
        return {.remark = paths.error().message};
    QMap<QString, QStringList> next;
    QStringList deadEnds;
    for (const ForwardingPath &path : *paths) {
        for (qsizetype i = 1; i < path.nodes.size(); ++i)
            next[path.nodes[i - 1]] << path.nodes[i];
        deadEnds << path.deadEnd;
    }
    Fact fact = pathFact(from.node, to.node, [&](const QString &node) { return distinct(next.value(node)); });
    if (!deadEnds.contains(QString()))
        fact = {.remark = distinct(deadEnds).join(", "), .hops = fact.hops};
    return fact;
}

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

} // namespace

TrafficPlan planTraffic(const Topology &before, const Topology &after)
{
    TrafficPlan plan{.includesRouters = std::ranges::count(before.nodes, NodeType::Host, &Node::type) < 2};
    const QStringList old = rulesetLines(before);
    const QStringList changed = rulesetLines(after);
    const QSet<QString> kept = setOf(old) & setOf(changed);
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

void chooseStubEnds(TrafficPlan &plan, const Snapshot &baseline, const Topology &topology)
{
    for (const Node &stub : topology.nodes) {
        if (!stub.stub)
            continue;
        for (const auto &route : stub.stub->listed) {
            plan.spread[route.first] = int(std::ranges::count_if(topology.nodes, [&](const Node &node) {
                return baseline.find({Area::Route, node.name, route.first.toString()});
            }));
        }
    }
}

Result<Facts> probeTraffic(Lab &lab, const TrafficPlan &plan, const Snapshot &state, const Facts &expected,
                           const RunContext &context)
{
    std::vector<End> ends = endsOf(state, lab.topology(), plan);
    std::erase_if(ends, [&](const End &end) { return !lab.faults().checkRunning(end.node); });
    const auto keyOf = [](const Flow &flow) { return FactKey{Area::Reachability, flow.from->node, flow.to->node}; };
    std::map<const End *, std::vector<Pair>> pairsByTarget;
    forEachPair(ends, [&](const End &from, const End &to) {
        std::vector<Flow> &flows = pairsByTarget[&to].emplace_back().flows;
        flows.push_back({&from, &to});
        if (from.mtu > 0)
            flows.push_back({.from = &from, .to = &to, .isFullSize = true});
        for (const quint16 port : plan.tcpPorts)
            flows.push_back({&from, &to, IPPROTO_TCP, port});
        for (const quint16 port : plan.udpPorts)
            flows.push_back({&from, &to, IPPROTO_UDP, port});
        for (Flow &flow : flows) {
            const auto known = expected.find(keyOf(flow));
            if (known != expected.end() && known->second.values[flow.service()] == u"yes")
                flow.tries = patientTries;
        }
    });
    LABGATE_TRY(sendAll(lab, pairsByTarget, context.stop));
    Facts facts;
    for (const auto &[target, pairs] : pairsByTarget) {
        for (const Pair &pair : pairs) {
            for (size_t i = 0; i < pair.flows.size(); ++i) {
                const Flow &flow = pair.flows[i];
                Fact &fact = facts[keyOf(flow)];
                fact.peer = flow.to->node;
                fact.probes[flow.service()] = {flow.from->isRouter ? flow.from->address.toString() : QString(),
                                               flow.to->address.toString()};
                fact.values[flow.service()] = pair.arrivals[i] == pair.branches ? QString("yes")
                                              : pair.arrivals[i] == 0           ? QString("no")
                                                                                : QString("on some branches");
            }
        }
    }
    return facts;
}

Result<> tracePaths(Snapshot &snapshot, Lab &lab, const TrafficPlan &plan, const RunContext &context)
{
    Forwarding forwarding(snapshot);
    SettledReads reads;
    const Target target{lab.topology(), lab, &lab, &reads};
    const bool asksLab = hasStackedDevices(lab.topology());
    const std::vector<End> ends = endsOf(snapshot, lab.topology(), plan);
    forEachPair(ends, [&](const End &from, const End &to) {
        Fact path =
            asksLab ? pathOnLab(target, from, to, context.silent()) : forwarding.follow(from.node, to.node, to.address);
        path.peer = to.node;
        const auto traffic = snapshot.facts.find({Area::Reachability, from.node, to.node});
        if (traffic != snapshot.facts.end() && traffic->second.hops.isEmpty() && traffic->second.remark.isEmpty()) {
            traffic->second.remark = path.remark;
            traffic->second.hops = path.hops;
        }
        if (!path.values.isEmpty())
            snapshot.facts[{Area::Path, from.node, to.node, to.address.toString()}] = std::move(path);
    });
    return context.stop.stop_requested() ? cancelled() : Result<>();
}

} // namespace labgate::review
