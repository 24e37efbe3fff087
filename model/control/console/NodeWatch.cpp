#include "NodeWatch.h"

#include "config/RulesetPatch.h"
#include "core/Lists.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"

namespace labgate {

Result<QString> NodeWatch::readConfig(Lab &lab, const QString &node, const std::stop_token &stop)
{
    LabNode *running = LABGATE_GET(lab.node(node));
    if (running->node().runsFrr())
        return LABGATE_GET(running->runningConfig(stop)).text;
    if (running->node().type != NodeType::Firewall)
        return QString();
    return withoutLearnedElements(
        QString::fromUtf8(LABGATE_GET(lab.host().mustRun(node, {"nft", "-s", "list", "ruleset"}, {}, stop))));
}

Result<NodeWatch::State> NodeWatch::read(Lab &lab, const QString &node, const std::stop_token &stop)
{
    // Left out is what moves by itself: carriers, lifetimes, counters, and the routes of the kernel and of FRR.
    static const QString script = R"sh(
        ip -o link | sed -E 's/ state [A-Z]+//; s/,?(NO-CARRIER|LOWER_UP|M-DOWN),?//g'
        ip -o address show scope global | cut -d '\' -f 1
        for family in -4 -6; do
            ip $family -N -o route show table all | grep -Ev 'proto (2|9|11|42|18[6-9]|19[0-9]) ' | sed 's/ linkdown//'
            ip $family rule
        done
        ip neighbor show nud permanent
        tc qdisc
        nft -s list ruleset
        grep -rs '' /proc/sys/net/ipv?/conf /proc/sys/net/ipv4/icmp_* /proc/sys/net/ipv4/fib_*)sh";
    const QString config = LABGATE_GET(readConfig(lab, node, stop));
    const Reply kernel = LABGATE_GET(lab.host().run(node, {"sh", "-c", script}, {}, stop));
    return State{config, withoutLearnedElements(QString::fromUtf8(kernel.output)),
                 setOf(LABGATE_GET((*lab.node(node))->daemons()))};
}

Result<> NodeWatch::follow(Lab &lab, const QString &node, const std::stop_token &stop)
{
    if (const std::lock_guard lock(m_mutex); m_first.contains(node))
        return {};
    LABGATE_TRY(LABGATE_GET(lab.node(node))->checkRunnable());
    State state = LABGATE_GET(read(lab, node, stop));
    const std::lock_guard lock(m_mutex);
    m_first.try_emplace(node, std::move(state));
    return {};
}

void NodeWatch::accept(const QString &node, const QString &config)
{
    const std::lock_guard lock(m_mutex);
    if (m_first.contains(node))
        m_first[node].config = config;
}

bool NodeWatch::isCurrent(const ConfigDrift &drift)
{
    const std::lock_guard lock(m_mutex);
    return m_first[drift.node].config == drift.before;
}

NodeWatch::Finding NodeWatch::look(Lab &lab, const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    const std::map<QString, State> first = m_first;
    lock.unlock();
    Finding finding;
    for (const auto &[node, was] : first) {
        const Result<State> now = read(lab, node, stop);
        // A node that cannot be read is not known to be as it was.
        finding.isChanged |=
            now ? now->config != was.config || now->kernel != was.kernel || !now->daemons.contains(was.daemons)
                : !stop.stop_requested();
        if (now)
            finding.configs.push_back({node, was.config, now->config});
    }
    if (finding.isChanged)
        lab.noteChange();
    return finding;
}

} // namespace labgate
