#include "Faults.h"

#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "lab/boot/KernelSetup.h"
#include "lab/boot/StubFeed.h"
#include "topology/configs/NodeConfigs.h"

#include <algorithm>

namespace labgate {
namespace {

using Lock = std::lock_guard<std::recursive_mutex>;

QString downSlot(const Port &port)
{
    return "down " + port.endpoint();
}

QString nodeSlot(const QString &node)
{
    return "node " + node;
}

QString daemonSlot(const QString &node, const QString &daemon)
{
    return "daemon " + node + ' ' + daemon;
}

/// The commands that put back the routes which the kernel drops with the interface. FRR restores its own.
Result<QStringList> gatewayRoutes(LabHost &host, const Port &port, const std::stop_token &stop)
{
    QStringList commands;
    for (const QString &family : QStringList{"-4", "-6"}) {
        const auto listing = LABGATE_GET(
            host.mustRun(port.node, {"ip", family, "-j", "route", "show", "dev", port.interface}, {}, stop));
        const auto routes = parseJson(listing);
        for (const JsonView route : (routes ? JsonView(*routes) : JsonView()).items()) {
            if (route["gateway"].exists() && !route["protocol"].exists()) {
                const QString metric = route["metric"].exists() ? " metric " + route["metric"].text() : QString();
                commands << "route replace " + route["dst"].text() + " via " + route["gateway"].text() + " dev " +
                                port.interface + metric + '\n';
            }
        }
    }
    return commands;
}

/// A bridge forgets the hosts on a port that goes down, and lab hosts send nothing by themselves.
Result<> announceHosts(Lab &lab, const Link &link, const std::stop_token &stop)
{
    for (const Port &port : link.ports) {
        LabNode &node = **lab.node(port.node);
        if (!lab.faults().isDown(port))
            LABGATE_TRY(node.ip(announceCommands(node.node(), lab.topology()), stop));
    }
    return announceServers(lab, stop);
}

Result<> withoutValue(const Result<int> &result)
{
    LABGATE_TRY(result);
    return {};
}

} // namespace

bool Faults::holds(const QString &slot) const
{
    const Lock lock(m_mutex);
    return std::ranges::find(m_entries, slot, &Entry::slot) != m_entries.end();
}

bool Faults::hasRandomLoss() const
{
    const Lock lock(m_mutex);
    return std::ranges::any_of(m_entries, &Entry::isRandomLoss);
}

void Faults::record(Entry entry, const RunContext &context)
{
    m_entries.push_back(std::move(entry));
    m_lab.noteChange();
    context.report(event::FaultsChanged{active()});
}

Result<int> Faults::lift(const QString &slot, const RunContext &context)
{
    const Lock lock(m_mutex);
    const auto found = std::ranges::find(m_entries, slot, &Entry::slot);
    if (found == m_entries.end())
        return 0;
    Entry entry = std::move(*found);
    m_entries.erase(found);
    // Once begun, mending is not stopped half-way.
    const auto undone = entry.undo({{}, context.listener});
    if (!undone)
        m_entries.push_back(std::move(entry));
    m_lab.noteChange();
    context.report(event::FaultsChanged{active()});
    return undone;
}

Result<> Faults::checkRunning(const QString &node) const
{
    if (holds(nodeSlot(node)))
        return Error{Tr::tr("The node %1 is stopped.").arg(node)};
    return {};
}

bool Faults::isDown(const Port &port) const
{
    return holds(downSlot(port)) || holds(nodeSlot(port.node));
}

std::vector<ActiveFault> Faults::active() const
{
    const Lock lock(m_mutex);
    return mapped<std::vector<ActiveFault>>(m_entries, &Entry::fault);
}

/// After a port has come up. The daemons learn of a carrier from the kernel, which may take a moment to notice.
Result<> Faults::awaitCarriers(const Port &port, const RunContext &context)
{
    const Link &link = *m_lab.topology().linkAt(port.node, port.interface);
    for (const Port &end : link.ports) {
        const auto flags = LABGATE_GET(
            m_lab.host().mustRun(end.node, {"ip", "-o", "link", "show", "dev", end.interface}, {}, context.stop));
        LABGATE_TRY((*m_lab.node(end.node))->awaitCarrier(end.interface, flags.contains("LOWER_UP"), context.stop));
    }
    return awaitDevices(m_lab, context.stop);
}

Result<Faults::Undo> Faults::takeDown(const Port &port, const RunContext &context)
{
    const Link *link = m_lab.topology().linkAt(port.node, port.interface);
    if (!link)
        return Error{Tr::tr("%1 is on no link of the running lab.").arg(port.endpoint())};
    LabNode *node = *m_lab.node(port.node);
    const auto before = LABGATE_GET(
        m_lab.host().mustRun(port.node, {"ip", "link", "show", "dev", port.interface, "up"}, {}, context.stop));
    const auto routes = LABGATE_GET(gatewayRoutes(m_lab.host(), port, context.stop));
    LABGATE_TRY(node->ip("link set dev " + port.interface + " down\n", {}));
    LABGATE_TRY(awaitCarriers(port, {}));
    // An interface that its config had shut stays shut.
    const QString commands =
        before.isEmpty() ? QString() : "link set dev " + port.interface + " up\n" + routes.join("");
    return Undo([=, this, count = int(routes.size())](const RunContext &later) -> Result<int> {
        LABGATE_TRY(node->ip(commands, later.stop));
        LABGATE_TRY(awaitCarriers(port, later));
        LABGATE_TRY(announceHosts(m_lab, *link, later.stop));
        return count;
    });
}

Result<> Faults::setDown(const Port &port, const RunContext &context)
{
    const Lock lock(m_mutex);
    LABGATE_TRY(checkRunning(port.node));
    if (holds(downSlot(port)))
        return {};
    const auto undo = LABGATE_GET(takeDown(port, context));
    record({{"interface_down", port.node, port.interface, Tr::tr("down")}, downSlot(port), undo}, context);
    return {};
}

Result<int> Faults::setUp(const Port &port, const RunContext &context)
{
    const Lock lock(m_mutex);
    LABGATE_TRY(checkRunning(port.node));
    if (holds(downSlot(port)))
        return lift(downSlot(port), context);
    // No fault took it down, but a config may have.
    const auto node = LABGATE_GET(m_lab.node(port.node));
    const auto wasUp = LABGATE_GET(
        m_lab.host().mustRun(port.node, {"ip", "link", "show", "dev", port.interface, "up"}, {}, context.stop));
    if (!wasUp.isEmpty())
        return 0;
    const auto setTo = [this, port, node](const QString &state) -> Result<int> {
        LABGATE_TRY(node->ip("link set dev " + port.interface + ' ' + state + '\n', {}));
        LABGATE_TRY(awaitCarriers(port, {}));
        return 0;
    };
    LABGATE_TRY(setTo("up"));
    record({{"interface_up", port.node, port.interface, Tr::tr("forced up")},
            "up " + port.endpoint(),
            [=](const RunContext &) { return setTo("down"); }},
           context);
    return 0;
}

Result<> Faults::shape(const Port &port, Shaping shaping, int amount, const RunContext &context)
{
    const Lock lock(m_mutex);
    const QString slot = "shaping " + port.endpoint();
    LABGATE_TRY(lift(slot, context));
    if (amount == 0)
        return {};
    // The kernel times delays and rates, and TCP's recovery from a loss. Where all is lost, there is nothing to time.
    const bool isRandomLoss = shaping == Shaping::Loss && amount < 100;
    // Even at the lowest rate, a queue lets a jumbo frame through in this time.
    constexpr Milliseconds longestFrame{75};
    Result<Descriptor> realTime = Descriptor();
    if (isRandomLoss)
        realTime = m_lab.clock().keepRealTime();
    else if (shaping != Shaping::Loss)
        realTime = m_lab.clock().keepRealTime(shaping == Shaping::Latency ? Milliseconds(amount) : longestFrame);
    LABGATE_TRY(realTime);
    const auto remove = LABGATE_GET(applyShaping(m_lab, port, shaping, amount));
    const QString action = QStringList{"packet_loss", "latency", "bandwidth_cap"}.at(int(shaping));
    const QString label =
        QStringList{Tr::tr("%1% loss"), Tr::tr("+%1 ms"), Tr::tr("%1 Mbit/s")}.at(int(shaping)).arg(amount);
    const Undo undo = [remove,
                       kept = std::make_shared<Descriptor>(*std::move(realTime))](const RunContext &) -> Result<int> {
        LABGATE_TRY(remove());
        return 0;
    };
    record({{action, port.node, port.interface, label}, slot, undo, isRandomLoss}, context);
    return {};
}

Result<> Faults::blackhole(const QString &node, const IpPrefix &prefix, const RunContext &context)
{
    const Lock lock(m_mutex);
    const QString slot = "blackhole " + node + ' ' + prefix.toString();
    const auto target = LABGATE_GET(m_lab.node(node));
    if (holds(slot))
        return {};
    // It goes before the existing route instead of replacing it, so that removing it is all the undoing there is.
    // IPv6 reads a metric of 0 as 1024.
    const QString route =
        " blackhole " + prefix.toString() + (prefix.address.isIpv6() ? QString(" metric 1\n") : QString("\n"));
    LABGATE_TRY(target->ip("route prepend" + route, {}));
    const Undo undo = [target, route](const RunContext &) -> Result<int> {
        LABGATE_TRY(target->ip("route del" + route, {}));
        return 0;
    };
    record({{"prefix_blackhole", node, {}, Tr::tr("drops %1").arg(prefix.toString())}, slot, undo}, context);
    return {};
}

Result<Faults::Undo> Faults::killDaemons(const QString &node, const QString &onlyDaemon, const RunContext &context)
{
    auto daemons = LABGATE_GET((*m_lab.node(node))->daemons());
    if (!onlyDaemon.isEmpty() && !daemons.contains(onlyDaemon))
        return Error{Tr::tr("%1 is not running on %2.").arg(onlyDaemon, node)};
    if (daemons.isEmpty())
        return Undo([](const RunContext &) { return 0; });
    if (!onlyDaemon.isEmpty())
        daemons = QStringList{onlyDaemon};

    const auto config = LABGATE_GET((*m_lab.node(node))->runningConfig(context.stop));
    // zebra goes last, so that it still withdraws the others' routes.
    for (const QString &daemon : QStringList(daemons.rbegin(), daemons.rend()))
        LABGATE_TRY(m_lab.host().killDaemon(node, daemon));
    return Undo([&lab = m_lab, target = *m_lab.node(node), daemons, config,
                 onlyDaemon](const RunContext &later) -> Result<int> {
        LABGATE_TRY(target->startDaemons(daemons, later.stop));
        if (target->node().stub)
            lab.noteChange();
        LABGATE_TRY(target->node().stub ? loadStub(lab, *target, later.stop)
                                        : target->loadConfig(config, later.stop, onlyDaemon));
        return 0;
    });
}

Result<> Faults::stopNode(const QString &node, const RunContext &context)
{
    const Lock lock(m_mutex);
    const auto target = LABGATE_GET(m_lab.node(node));
    if (holds(nodeSlot(node)))
        return {};
    const auto restart = LABGATE_GET(killDaemons(node, {}, context));
    std::vector<Undo> steps;
    for (const Port *port : m_lab.topology().ports(target->node())) {
        const auto undo = LABGATE_GET(takeDown(*port, {}));
        steps.push_back(undo);
    }
    steps.push_back(restart);
    const Undo undo = [steps, node](const RunContext &later) -> Result<int> {
        later.report(event::NodeChanged{node, NodeState::Starting});
        for (const Undo &step : steps)
            LABGATE_TRY(step(later));
        later.report(event::NodeChanged{node, NodeState::Running});
        return 0;
    };
    context.report(event::NodeChanged{node, NodeState::Stopped});
    record({{"node_stop", node, {}, Tr::tr("stopped")}, nodeSlot(node), undo}, context);
    return {};
}

Result<> Faults::startNode(const QString &node, const RunContext &context)
{
    return withoutValue(lift(nodeSlot(node), context));
}

Result<> Faults::stopDaemon(const QString &node, const QString &daemon, const RunContext &context)
{
    const Lock lock(m_mutex);
    if (holds(daemonSlot(node, daemon)))
        return {};
    const auto restart = LABGATE_GET(killDaemons(node, daemon, context));
    record({{"daemon_stop", node, {}, Tr::tr("%1 stopped").arg(daemon)}, daemonSlot(node, daemon), restart}, context);
    return {};
}

Result<> Faults::startDaemon(const QString &node, const QString &daemon, const RunContext &context)
{
    LABGATE_TRY(checkRunning(node));
    return withoutValue(lift(daemonSlot(node, daemon), context));
}

Result<> Faults::restore(const RunContext &context)
{
    const Lock lock(m_mutex);
    while (!m_entries.empty())
        LABGATE_TRY(lift(QString(m_entries.back().slot), context));
    return {};
}

} // namespace labgate
