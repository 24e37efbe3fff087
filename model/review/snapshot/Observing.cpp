#include "Observing.h"

#include "checks/KnownNames.h"
#include "checks/Suite.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "lab/faults/Faults.h"
#include "topology/configs/Exclusions.h"

#include <QRegularExpression>

#include <set>

namespace labgate::review {
namespace {

const QString byRouterId = "bgp bestpath compare-routerid";

} // namespace

Result<> TieBreak::configure(const QString &node, const QString &instance, const QString &line,
                             const RunContext &context)
{
    auto bgpd = (*m_lab.node(node))->vty("bgpd", context.stop);
    LABGATE_TRY(bgpd);
    for (const QString &command : QStringList{"configure terminal", instance, line, "end"})
        LABGATE_TRY(bgpd->text(command));
    return {};
}

Result<> TieBreak::hold(const RunContext &context)
{
    static const QRegularExpression instances(R"(^(router bgp .*)\n((?: .*\n|!\n)*))",
                                              QRegularExpression::MultilineOption);
    for (const Node &node : m_lab.topology().nodes) {
        if (!node.readTools().vtysh || !m_lab.faults().checkRunning(node.name))
            continue;
        auto bgpd = (*m_lab.node(node.name))->vty("bgpd", context.stop);
        LABGATE_TRY(bgpd);
        const auto config = bgpd->text("show running-config");
        LABGATE_TRY(config);
        for (const auto &instance : instances.globalMatch(*config)) {
            if (instance.captured(2).contains(byRouterId))
                continue;
            LABGATE_TRY(configure(node.name, instance.captured(1), byRouterId, context));
            m_held.emplace_back(node.name, instance.captured(1));
        }
    }
    return {};
}

Result<> TieBreak::letGo(const RunContext &context)
{
    for (const auto &[node, instance] : std::exchange(m_held, {}))
        LABGATE_TRY(configure(node, instance, "no " + byRouterId, context));
    return {};
}

Result<> TieBreak::settle(const RunContext &context)
{
    LABGATE_TRY(hold(context));
    LABGATE_TRY(m_lab.settle(context, m_timeout));
    return {};
}

Result<> TieBreak::release(const RunContext &context)
{
    LABGATE_TRY(letGo(context));
    LABGATE_TRY(m_lab.settle(context, m_timeout, Settling::Quiet));
    return {};
}

std::vector<Subject> labSubjectsOf(const Topology &topology)
{
    std::vector<Subject> subjects = subjectsOf(topology);
    for (Subject &subject : subjects)
        subject.knownConfig = labConfigOf(*topology.node(subject.node), topology).text;
    return subjects;
}

Result<Snapshot> takeLabSnapshot(Lab &lab, const std::vector<Subject> &subjects, const RunContext &context)
{
    auto state = takeSnapshot(lab, subjects, context);
    LABGATE_TRY(state);
    std::set<std::pair<QString, QString>> halfOpen;
    for (auto &[key, fact] : state->facts) {
        if (key.area != Area::Session || key.qualifier != u"BGP" || fact.values[attribute::state] != u"up")
            continue;
        const QString neighbor = key.subject.section(' ', 0, 0);
        const auto isHalfOpen = lab.isHalfOpen(key.node, neighbor, context);
        LABGATE_TRY(isHalfOpen);
        if (*isHalfOpen) {
            fact.values = {{attribute::state, "down"}};
            halfOpen.emplace(key.node, neighbor);
        }
    }
    std::erase_if(state->facts, [&](const auto &entry) {
        return entry.first.area == Area::Advertisement && halfOpen.contains({entry.first.node, entry.first.qualifier});
    });
    return state;
}

std::vector<ResultNode> judgeChecks(const GateFile &file, const Topology &baseline, Lab &lab, bool isPatient,
                                    const RunContext &context)
{
    // Most of a failing probe's time is waiting.
    constexpr size_t checksAtOnce = 16;
    KnownNames names(baseline);
    Target target = Target::of(lab);
    target.names = &names;
    std::vector<ResultNode> results(file.checks.size());
    // Those that want no listener go first, so that they never meet another check's.
    for (const bool mayListen : {false, true}) {
        (void)forEachParallel(results.size(), checksAtOnce, [&](size_t i) {
            const Check &check = file.checks[i];
            if (check.values["listener"].boolean(true) != mayListen)
                return Result<>();
            if (!lab.faults().checkRunning(check.node()) || !lab.faults().checkRunning(check.values["dst"].text()))
                results[i] = notRun(check);
            else if (isPatient && check.values["timeout_s"].exists())
                results[i] = runCheck(check, target, LabMotion::Settled, context);
            else
                results[i] = observeOnce(check, target, context);
            return Result<>();
        });
    }
    for (const Node &node : lab.topology().nodes)
        (*lab.node(node.name))->closeListeners();
    return results;
}

} // namespace labgate::review
