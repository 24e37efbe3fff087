#include "Observing.h"

#include "checks/KnownNames.h"
#include "checks/Suite.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"
#include "lab/faults/Faults.h"
#include "lab/probes/SocketAddress.h"
#include "topology/configs/Exclusions.h"

#include <QRegularExpression>

#include <QFile>
#include <netinet/icmp6.h>
#include <set>

namespace labgate::review {
namespace {

const QString byRouterId = "bgp bestpath compare-routerid";

} // namespace

Result<> TieBreak::configure(const QString &node, const QString &instance, const QString &line,
                             const RunContext &context)
{
    auto bgpd = LABGATE_GET((*m_lab.node(node))->vty("bgpd", context.stop));
    for (const QString &command : QStringList{"configure terminal", instance, line, "end"})
        LABGATE_TRY(bgpd.text(command));
    return {};
}

Result<> TieBreak::hold(const RunContext &context)
{
    static const QRegularExpression instances(R"(^(router bgp .*)\n((?: .*\n|!\n)*))",
                                              QRegularExpression::MultilineOption);
    for (const Node &node : m_lab.topology().nodes) {
        if (!node.readTools().vtysh || !m_lab.faults().checkRunning(node.name))
            continue;
        auto bgpd = LABGATE_GET((*m_lab.node(node.name))->vty("bgpd", context.stop));
        const auto config = LABGATE_GET(bgpd.text("show running-config"));
        for (const auto &instance : instances.globalMatch(config)) {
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
    auto state = LABGATE_GET(takeSnapshot(lab, subjects, context));
    std::set<std::pair<QString, QString>> halfOpen;
    for (auto &[key, fact] : state.facts) {
        if (key.area != Area::Session || key.qualifier != u"BGP" || fact.values[attribute::state] != u"up")
            continue;
        const QString neighbor = key.subject.section(' ', 0, 0);
        const auto isHalfOpen = LABGATE_GET(lab.isHalfOpen(key.node, neighbor, context));
        if (isHalfOpen) {
            fact.values = {{attribute::state, "down"}};
            halfOpen.emplace(key.node, neighbor);
        }
    }
    std::erase_if(state.facts, [&](const auto &entry) {
        return entry.first.area == Area::Advertisement && halfOpen.contains({entry.first.node, entry.first.qualifier});
    });
    return state;
}

std::vector<ResultNode> judgeChecks(const GateFile &file, const Topology &baseline, Lab &lab, Retrying retrying,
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
            Check check = file.checks[i];
            if (check.values["listener"].boolean(true) != mayListen)
                return Result<>();
            const auto isStopped = [&](const Check &part) { return !lab.faults().checkRunning(part.node()); };
            const bool hasNoNode = std::ranges::all_of(check.parts(), isStopped);
            std::erase_if(check.members, isStopped);
            if (hasNoNode || !lab.faults().checkRunning(check.values["dst"].text()))
                results[i] = notRun(check);
            else if (retrying == Retrying::AsWritten && check.values["timeout_s"].exists())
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

Result<> solicitAdvertisements(Lab &lab)
{
    if (!QFile::exists("/proc/net/if_inet6"))
        return {};
    // A router ignores a solicitation with any other hop limit.
    constexpr int hopLimit = 255;
    const SocketAddress allRouters(*IpAddress::parse("ff02::2"), 0);
    nd_router_solicit solicitation{};
    solicitation.nd_rs_type = ND_ROUTER_SOLICIT;
    for (const Node &node : lab.topology().nodes) {
        if (node.type == NodeType::External)
            continue;
        const auto socket =
            LABGATE_GET(lab.host().socket(node.name, AF_INET6, SOCK_RAW | SOCK_NONBLOCK, IPPROTO_ICMPV6));
        setsockopt(socket.get(), IPPROTO_IPV6, IPV6_MULTICAST_HOPS, &hopLimit, sizeof hopLimit);
        for (const Port *port : lab.topology().ports(node)) {
            const QByteArray name = port->interface.toLatin1();
            // Sending fails on a port that is down or has no IPv6, where no advertisement would come either.
            if (setsockopt(socket.get(), SOL_SOCKET, SO_BINDTODEVICE, name.constData(), socklen_t(name.size())) == 0)
                sendto(socket.get(), &solicitation, sizeof solicitation, 0, allRouters.get(), allRouters.size());
        }
    }
    return {};
}

} // namespace labgate::review
