#include "Lab.h"

#include "LabHost.h"
#include "LabNode.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/yaml/YamlWriter.h"
#include "lab/boot/Boot.h"
#include "lab/faults/Faults.h"
#include "lab/settle/Settler.h"

#include <QFile>

namespace labgate {

Lab::Lab(std::unique_ptr<LabHost> host, std::unique_ptr<LabClock> clock, Topology topology)
    : m_host(std::move(host)), m_clock(std::move(clock)), m_frr(FrrInstallation::of(*m_host)),
      m_topology(std::move(topology)), m_settler(std::make_unique<Settler>(*this)),
      m_faults(std::make_unique<Faults>(*this))
{
    for (const Node &node : m_topology.nodes)
        m_nodes.push_back(std::make_unique<LabNode>(*this, node));
}

Lab::~Lab() = default;

Result<std::unique_ptr<Lab>> Lab::startEmpty(const Topology &topology, int speed)
{
    const auto frr = LABGATE_GET(FrrInstallation::chosen());
    auto host = LabHost::start();
    if (!host)
        return Error{
            Tr::tr("The lab cannot start: %1. 'labgate doctor' says what is missing.").arg(host.error().message)};
    LABGATE_TRY(frr.installIn(**host));
    LABGATE_TRY(LabClock::install(**host, speed));
    return attach(*std::move(host), topology);
}

Result<std::unique_ptr<Lab>> Lab::boot(const Topology &topology, const RunContext &context, int speed)
{
    auto lab = LABGATE_GET(startEmpty(topology, speed));
    const auto limits = LABGATE_GET(bootNodes(*lab, context));
    if (const auto refused = refuseLimits(limits); !refused) {
        const QStringList names = exclusionNames(limits);
        const QString way = Tr::tr("To run without these lines, add to the topology: exclude: %1")
                                .arg(flowYaml(json(topology.values["exclude"].texts() + names)));
        return badInput(refused.error().message + (names.isEmpty() ? QString() : '\n' + way));
    }
    lab->m_settler->noteBooted();
    return lab;
}

Result<LabLimits> Lab::findLimits(const Topology &topology, const RunContext &context)
{
    const auto lab = LABGATE_GET(startEmpty(topology, 1));
    return bootNodes(*lab, context);
}

Result<std::unique_ptr<Lab>> Lab::attach(std::unique_ptr<LabHost> host, const Topology &topology)
{
    auto clock = LABGATE_GET(LabClock::of(*host));
    return std::unique_ptr<Lab>(new Lab(std::move(host), std::move(clock), topology));
}

Result<Device *> Lab::device(const QString &name)
{
    return LABGATE_GET(node(name));
}

Result<LabNode *> Lab::node(const QString &name)
{
    const auto position = m_topology.nodePositions.constFind(name);
    if (position == m_topology.nodePositions.constEnd())
        return badInput(Tr::tr("The lab has no node '%1'.").arg(name) +
                        didYouMean(name, m_topology.nodePositions.keys()));
    return m_nodes[*position].get();
}

/// Long enough for BGP's stock hold time of 180 s to run out.
Milliseconds Lab::usualSettleTimeout() const
{
    return std::chrono::seconds(240) + Milliseconds(250) * qint64(m_nodes.size());
}

Result<std::vector<Session>> Lab::settle(const RunContext &context, std::optional<Milliseconds> timeout,
                                         Settling settling)
{
    const auto verdict = LABGATE_GET(m_settler->settle(context, timeout.value_or(usualSettleTimeout()), settling));
    if (verdict.unsettled)
        return Error{*verdict.unsettled};
    return verdict.sessions;
}

Result<std::optional<QString>> Lab::trySettle(const RunContext &context, std::optional<Milliseconds> timeout,
                                              Settling settling)
{
    const auto verdict = LABGATE_GET(m_settler->settle(context, timeout.value_or(usualSettleTimeout()), settling));
    return verdict.unsettled;
}

Result<std::vector<UpSession>> Lab::upSessions(const RunContext &context)
{
    return m_settler->upSessions(context);
}

Result<bool> Lab::isHalfOpen(const QString &node, const QString &neighbor, const RunContext &context)
{
    return m_settler->isHalfOpen(node, neighbor, context);
}

Result<std::vector<Session>> Lab::sessions(const RunContext &context)
{
    return m_settler->sessions(context);
}

void Lab::noteChange()
{
    m_settler->noteChange();
    m_clock->noteChange();
}

Result<> Lab::checkAlive()
{
    const auto dead = LABGATE_GET(m_host->deadDaemons());
    if (dead.isEmpty())
        return {};
    const QStringList facts = dead.front().split(' ');
    const QString lastWords = QString::fromUtf8(maskSecrets(log(facts[0]).right(300))).trimmed().section('\n', -1);
    return Error{Tr::tr("%1 on %2 has died with status %3. The node's log ends: %4")
                     .arg(facts[1], facts[0], facts[2], lastWords)};
}

QByteArray Lab::log(const QString &node, qint64 offset)
{
    const auto found = this->node(node);
    QFile file(found ? (*found)->logFile() : QString());
    return found && file.open(QIODevice::ReadOnly) && file.seek(offset) ? file.readAll() : QByteArray();
}

Result<QStringList> Lab::showCommands(const QString &node, const RunContext &context)
{
    const auto listing = LABGATE_GET(m_host->mustRun(node, {"vtysh", "-c", "list"}, {}, context.stop));
    QStringList commands;
    for (const QString &line : QString::fromUtf8(listing).split('\n')) {
        if (line.trimmed().startsWith("show "))
            commands << line.simplified();
    }
    return commands;
}

} // namespace labgate
