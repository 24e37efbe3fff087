#include "Boot.h"

#include "ConfigLoader.h"
#include "KernelSetup.h"
#include "StubFeed.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "topology/configs/Exclusions.h"
#include "topology/configs/NodeConfigs.h"

#include <QFile>
#include <QThread>

#include <algorithm>
#include <array>

namespace labgate {
namespace {

QStringList sysctlsOf(const Node &node)
{
    const QString forwards = QString::number(node.type == NodeType::Host || node.type == NodeType::External ? 0 : 1);
    return {"net/ipv4/ip_forward=" + forwards, "-net/ipv6/conf/all/forwarding=" + forwards,
            "net/ipv4/conf/all/rp_filter=0", "net/ipv4/conf/default/rp_filter=0",
            // OSPF joins two groups on each interface, and the default allows 20 in all.
            "net/ipv4/igmp_max_memberships=4096",
            // Probes use ICMP sockets, and each should hear "unreachable" however fast they come.
            "net/ipv4/ping_group_range=0 0", "net/ipv4/icmp_ratelimit=0", "-net/ipv6/icmp/ratelimit=0",
            // Duplicate address detection would hold every IPv6 address back for a second or two.
            "-net/ipv6/conf/all/accept_dad=0", "-net/ipv6/conf/default/accept_dad=0",
            "-net/ipv6/conf/default/disable_ipv6=0", "-net/ipv6/conf/default/keep_addr_on_down=1"};
}

/// One end of a veth pair. The kernel reports a carrier up to a second late if both ends have the same index.
/// Fixed MAC addresses keep link-local addresses equal between runs.
QString vethEnd(const QString &name, const QString &network, int number)
{
    const QByteArray mac = QByteArray::fromHex(QByteArray::number(0x1024c47000000LL + number, 16).mid(1)).toHex(':');
    return "name " + name + QString(" index %1 address ").arg(number) + QString::fromLatin1(mac) +
           (network.isEmpty() ? QString() : " netns " + network);
}

QStringList linkCommands(const Topology &topology, const QHash<QString, QString> &networks)
{
    QStringList commands;
    int number = 10'000; // Above what the kernel hands out by itself.
    const auto endAt = [&](const Port &port) { return vethEnd(port.interface, networks[port.node], ++number); };
    for (const Link &link : topology.links) {
        if (link.segment.isEmpty()) {
            const QString near = endAt(link.ports[0]);
            commands << "link add " + near + " type veth peer " + endAt(link.ports[1]);
            continue;
        }
        const QString bridge = QString("switch%1").arg(link.index);
        commands << "link add name " + bridge + QString(" index %1").arg(++number) + " up type bridge mcast_snooping 0";
        const QString mtu = QString(" mtu %1").arg(std::max(largestMtu(link), 1500));
        for (const Port &port : link.ports) {
            const QString switchPort = vethEnd(switchPortName(link, port), {}, ++number);
            commands << "link add " + switchPort + mtu + " master " + bridge + " up type veth peer " + endAt(port);
        }
    }
    return commands;
}

/// A node's name stands for the address that checks probe. Its other addresses have names such as `r1.eth2`.
QString hostsFile(const Topology &topology)
{
    QString lines = "127.0.0.1 localhost\n::1 localhost\n";
    for (const Node &node : topology.nodes) {
        if (const auto address = topology.addressOf(node.name))
            lines += address->toString() + ' ' + node.name + '\n';
        if (node.values["router_id"].exists())
            lines += node.values["router_id"].text() + ' ' + node.name + ".lo\n";
        for (const Port *port : topology.ports(node)) {
            for (const auto &address : {port->ipv4, port->ipv6})
                lines +=
                    address ? address->address.toString() + ' ' + node.name + '.' + port->interface + '\n' : QString();
        }
    }
    return lines;
}

Result<> createNetworks(Lab &lab, const RunContext &context)
{
    LABGATE_TRY(lab.host().putFile(".hosts", hostsFile(lab.topology())));
    QHash<QString, QString> networks;
    for (const Node &node : lab.topology().nodes) {
        const auto network = LABGATE_GET(lab.host().addNode(node.name, sysctlsOf(node)));
        networks[node.name] = network;
    }
    // ip keeps every namespace that it has opened, and may have only 1,024 descriptors.
    constexpr qsizetype linksPerBatch = 400;
    const QStringList commands = linkCommands(lab.topology(), networks);
    for (qsizetype start = 0; start < commands.size(); start += linksPerBatch) {
        const QString batch = commands.mid(start, linksPerBatch).join('\n') + '\n';
        LABGATE_TRY(lab.host().mustRun({}, {"ip", "-batch", "-"}, batch.toUtf8(), context.stop));
    }
    return {};
}

/// In a fast-forwarded lab, ARP and neighbour discovery ask again as much sooner as the lab is faster. They ask as much
/// more often too, so that a link with a real delay still has its three seconds.
QString neighborTimers(Lab &lab, const Node &node)
{
    const int speed = std::min(lab.clock().speed(), 100);
    QString commands;
    if (speed == 1)
        return commands;
    const QStringList tables =
        QFile::exists("/proc/net/if_inet6") ? QStringList{"arp_cache", "ndisc_cache"} : QStringList{"arp_cache"};
    for (const Port *port : lab.topology().ports(node)) {
        for (const QString &table : tables) {
            commands += QString("ntable change name %1 dev %2 retrans %3 mcast_probes %4 ucast_probes %4\n")
                            .arg(table, port->interface, QString::number(1000 / speed), QString::number(3 * speed));
        }
    }
    return commands;
}

/// Before any config is loaded, since a config may shut interfaces.
Result<> awaitLinks(Lab &lab, LabNode &node, const RunContext &context)
{
    for (const Port *port : lab.topology().ports(node.node()))
        LABGATE_TRY(node.awaitCarrier(port->interface, true, context.stop));
    return {};
}

/// What a node boots with, and what it could not honour.
struct Booting {
    ConfigText config;
    QStringList daemons;
    LabLimits limits;

    Result<> note(const Result<LabLimits> &found)
    {
        LABGATE_TRY(found);
        limits.insert(limits.end(), found->begin(), found->end());
        return {};
    }
};

Result<> startNode(Lab &lab, LabNode &node, Booting &booting, bool hasOspf, const RunContext &context)
{
    booting.config = labConfigOf(node.node(), lab.topology());
    if (!node.node().runsFrr())
        return {};
    LABGATE_TRY(lab.host().putFile(node.name() + "/vtysh.conf", "service integrated-vtysh-config\n"));
    LABGATE_TRY(lab.host().putFile(node.name() + "/frr.conf", booting.config.text));
    booting.daemons = daemonsNeededBy(booting.config.text);
    const RouterIdSources idSources = routerIdSources(booting.config.text, node.node(), lab.topology());
    // An address that the kernel has already, or refuses, is left for the config to deal with.
    if (!idSources.addressCommands.isEmpty())
        LABGATE_TRY(lab.host().run(node.name(), {"ip", "-force", "-batch", "-"}, idSources.addressCommands.toUtf8(),
                                   context.stop));
    // The format promises this, so that a test may ask any router about OSPF.
    const bool needsOspf = hasOspf && !booting.daemons.contains("ospfd");
    LABGATE_TRY(node.startDaemons(needsOspf ? booting.daemons + QStringList{"ospfd"} : booting.daemons, context.stop));
    // If the line is refused, it is named when the whole config is loaded.
    if (!idSources.lateRouterId.isEmpty())
        LABGATE_TRY(loadFrrConfig(lab.host(), node.name(), {idSources.lateRouterId}, {}, context.stop));
    // A stub holds all its routes before any router calls, as a real peer does.
    return node.node().stub ? loadStub(lab, node, context.stop) : Result<>();
}

Result<> configure(Lab &lab, LabNode &node, Booting &booting, const RunContext &context)
{
    if (node.node().stub)
        return {};
    if (!booting.config.text.isEmpty())
        return booting.note(node.loadFirstConfig(booting.config, booting.daemons, context.stop));
    return node.ip(announceCommands(node.node(), lab.topology()), context.stop);
}

/// The nodes in a few groups, so that linked routers are in different ones wherever that is enough.
std::vector<std::vector<size_t>> wavesOf(const Topology &topology)
{
    constexpr size_t mostWaves = 4;
    std::vector<std::vector<size_t>> waves(mostWaves);
    QHash<QString, size_t> waveOfRouter;
    for (size_t i = 0; i < topology.nodes.size(); ++i) {
        const Node &node = topology.nodes[i];
        std::array<int, mostWaves> neighbors{};
        for (const size_t position : node.links) {
            for (const Port &port : topology.links[position].ports) {
                if (node.type == NodeType::Frr && waveOfRouter.contains(port.node))
                    ++neighbors[waveOfRouter[port.node]];
            }
        }
        const auto wave = size_t(std::ranges::min_element(neighbors) - neighbors.begin());
        waves[wave].push_back(i);
        if (node.type == NodeType::Frr)
            waveOfRouter[node.name] = wave;
    }
    std::erase_if(waves, [](const std::vector<size_t> &wave) { return wave.empty(); });
    return waves;
}

Result<> configureAll(Lab &lab, std::vector<Booting> &nodes, const RunContext &context)
{
    const Topology &topology = lab.topology();
    const auto configureOne = [&](size_t i) {
        const QString &name = topology.nodes[i].name;
        Result<> configured = configure(lab, **lab.node(name), nodes[i], context);
        if (configured && nodes[i].limits.empty())
            configured = (*lab.node(name))->ip(commandsAfterConfig(topology.nodes[i], topology), context.stop);
        const bool runs = configured && nodes[i].limits.empty();
        if (topology.nodes[i].type != NodeType::External)
            context.report(event::NodeChanged{name, runs ? NodeState::Running : NodeState::Failed});
        return configured;
    };
    Milliseconds gap(0);
    for (const std::vector<size_t> &wave : wavesOf(topology)) {
        LABGATE_TRY(lab.clock().pause(std::exchange(gap, bgpHeadStart), context.stop));
        LABGATE_TRY(forEachParallel(wave.size(), labParallelism(), [&](size_t i) { return configureOne(wave[i]); }));
    }
    return {};
}

} // namespace

QString switchPortName(const Link &link, const Port &port)
{
    return QString("s%1p%2").arg(link.index).arg(&port - link.ports.data());
}

size_t labParallelism()
{
    return size_t(QThread::idealThreadCount()) * 3;
}

Result<LabLimits> bootNodes(Lab &lab, const RunContext &context)
{
    const Topology &topology = lab.topology();
    std::vector<Booting> nodes(topology.nodes.size());
    const auto forEachNode = [&](const std::function<Result<>(LabNode &, Booting &)> &work) {
        return forEachParallel(nodes.size(), labParallelism(),
                               [&](size_t i) { return work(**lab.node(topology.nodes[i].name), nodes[i]); });
    };

    context.report(event::PhaseBegan{Tr::tr("Creating nodes and links")});
    LABGATE_TRY(createNetworks(lab, context));
    LABGATE_TRY(forEachNode([&](LabNode &node, Booting &) {
        return node.ip(neighborTimers(lab, node.node()) + setupCommands(node.node(), topology), context.stop);
    }));
    LABGATE_TRY(forEachNode([&](LabNode &node, Booting &) { return awaitLinks(lab, node, context); }));
    // Hosts come last, since their commands may speak to a bridge that a router's have made.
    for (const bool hosts : {false, true}) {
        LABGATE_TRY(forEachNode([&](LabNode &node, Booting &booting) {
            return (node.node().type == NodeType::Host) == hosts
                       ? booting.note(runSetup(lab.host(), node.node(), topology, context.stop))
                       : Result<>();
        }));
    }
    LABGATE_TRY(awaitDevices(lab, context.stop));

    // Routers that came up one after the other would work out every route many times over.
    context.report(event::PhaseBegan{Tr::tr("Starting daemons")});
    const bool hasOspf =
        std::ranges::any_of(topology.nodes, [](const Node &node) { return node.values["ospf"].exists(); });
    LABGATE_TRY(forEachNode([&](LabNode &node, Booting &booting) {
        if (node.node().type != NodeType::External)
            context.report(event::NodeChanged{node.name(), NodeState::Starting});
        return startNode(lab, node, booting, hasOspf, context);
    }));

    context.report(event::PhaseBegan{Tr::tr("Loading configs")});
    LABGATE_TRY(configureAll(lab, nodes, context));
    LabLimits limits;
    for (Booting &node : nodes)
        std::ranges::move(node.limits, std::back_inserter(limits));
    return limits;
}

} // namespace labgate
