#include "Sample.h"

#include "core/Tr.h"
#include "lab/LabClock.h"
#include "lab/LabNode.h"
#include "topology/configs/NodeSetup.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

using std::chrono::seconds;

Result<> readTimers(Sampling &sampling)
{
    // FRR 9 renamed threads to events.
    auto listing = sampling.vty.text("show thread timers");
    if (!listing && listing.error().kind != ErrorKind::Cancelled)
        listing = sampling.vty.text("show event timers");
    LABGATE_TRY(listing);
    if (!listing->contains("Showing timers"))
        return missingField("Showing timers");
    // An overdue timer's time is negative, or not printed as a time at all.
    static const QRegularExpression timer(R"(^ +\(?&?(\w+)\)? *(?:(\d+):(\d+):(\d+\.\d+))?)",
                                          QRegularExpression::MultilineOption);
    for (const auto &match : timer.globalMatch(*listing)) {
        const double left =
            match.captured(2).toInt() * 3600 + match.captured(3).toInt() * 60 + match.captured(4).toDouble();
        sampling.timers.emplace_back(match.captured(1), fromSeconds(left));
    }
    return {};
}

Result<> readWorkQueues(Sampling &sampling, const QString &daemon)
{
    const auto listing = LABGATE_GET(sampling.vty.text("show work-queues"));
    if (!listing.contains("Items"))
        return missingField("Items");
    static const QRegularExpression filled(R"(^[ P] +[1-9]\d* +[\d ]+(.*))", QRegularExpression::MultilineOption);
    if (const auto match = filled.match(listing); match.hasMatch())
        sampling.sample.moving << Tr::tr("%1 has routes queued").arg(daemon);
    return {};
}

Result<> sampleZebra(Sampling &sampling)
{
    const auto counters = LABGATE_GET(sampling.vty.text("show zebra dplane"));
    static const QRegularExpression depth(R"(Route updates: +(\d+)(?s:.*)queue depth: +(\d+))");
    const auto match = depth.match(counters);
    if (!match.hasMatch())
        return missingField("queue depth");
    if (match.captured(2) != u"0")
        sampling.sample.moving << Tr::tr("zebra is installing routes");
    sampling.sample.routes += match.captured(1);
    sampling.sample.routeUpdates = match.captured(1).toLongLong();
    // The neighbour counters are left out: they go on rising for as long as ARP gets no answer.
    static const QRegularExpression macUpdates(R"(MAC updates: +(\d+))");
    sampling.sample.progress += macUpdates.match(counters).captured(1);
    static const QRegularExpression timers("rib_sweep|gr_route_stale|df_delay");
    sampling.waitForTimers(timers, "zebra");

    // Any route map starts this timer, but it alters routes only where zebra itself applies one.
    static const QRegularExpression routeMapTimer("route_map_update_timer");
    static const QRegularExpression routeMapInUse("(ip|ipv6) (protocol|nht|import-table) .*route-map");
    if (std::ranges::none_of(sampling.timers, [](const auto &timer) { return timer.first.contains(routeMapTimer); }))
        return {};
    const auto config = LABGATE_GET(sampling.config());
    if (config.contains(routeMapInUse))
        sampling.waitForTimers(routeMapTimer, "zebra");
    return {};
}

/// These daemons show nothing that says "done", so the lab must be quiet for one round of their periodic messages.
Result<> sampleByPeriod(Sampling &sampling, const QString &daemon)
{
    struct Pace {
        QString inUse;
        int round;
        int timeout;
    };
    static const QHash<QString, Pace> stock{{"ripd", {"router rip", 30, 180}},
                                            {"ripngd", {"router ripng", 30, 180}},
                                            {"babeld", {"router babel", 16, 70}},
                                            {"eigrpd", {"router eigrp", 10, 15}},
                                            {"fabricd", {"router openfabric", 30, 30}},
                                            {"ldpd", {"mpls ldp", 10, 180}},
                                            {"pimd", {"ip pim", 30, 105}},
                                            {"pim6d", {"ipv6 pim", 30, 105}},
                                            {"nhrpd", {"nhrp nhs", 6, 0}},
                                            {"vrrpd", {"vrrp ", 3, 4}}};
    if (!stock.contains(daemon))
        return {};
    Pace pace = stock[daemon];
    const auto config = LABGATE_GET(sampling.config());
    if (!config.contains(pace.inUse))
        return {};
    static const QRegularExpression ripTimers(R"(timers basic (\d+) (\d+))");
    if (const auto timers = ripTimers.match(config); timers.hasMatch())
        pace = {pace.inUse, timers.captured(1).toInt(), timers.captured(2).toInt()};
    // Rounds are jittered by up to half.
    sampling.sample.holdFor(Milliseconds(1500) * pace.round,
                            Tr::tr("waiting out a round of %1's messages").arg(daemon));
    sampling.sample.trust = std::max<Milliseconds>(sampling.sample.trust, seconds(pace.timeout + 1));
    sampling.sample.noteTimer(seconds(std::max(pace.timeout, pace.round)));
    return {};
}

Result<> sampleDaemon(Sampling &sampling, const QString &daemon)
{
    static const QHash<QString, Result<> (*)(Sampling &)> rules{{"zebra", sampleZebra}, {"bgpd", sampleBgp},
                                                                {"ospfd", sampleOspf},  {"ospf6d", sampleOspf6},
                                                                {"isisd", sampleIsis},  {"bfdd", sampleBfd}};
    LABGATE_TRY(readTimers(sampling));
    LABGATE_TRY(readWorkQueues(sampling, daemon));
    static const QRegularExpression everywhere("work_queue_run|zclient_connect");
    sampling.waitForTimers(everywhere, daemon);
    const auto rule = rules.value(daemon);
    return rule ? rule(sampling) : sampleByPeriod(sampling, daemon);
}

} // namespace

QString SampledSession::key() const
{
    return QStringList{protocol, node, vrf, identity}.join(' ');
}

QString SampledSession::title() const
{
    if (protocol == u"bgp" || protocol == u"bfd")
        return Tr::tr("the %1 session with %2").arg(protocol.toUpper(), neighbor);
    return Tr::tr("the %1 adjacency with %2 on %3").arg(protocolLabel(protocol), neighbor, interface);
}

void Sample::noteTimer(Milliseconds timer)
{
    longestTimer = std::max(longestTimer, timer);
}

void Sample::noteOpening(SampledSession &session)
{
    // In this time, TCP repeats a lost message five times.
    constexpr seconds patience{32};
    moving.removeOne(session.work);
    session.work = Tr::tr("opening the BGP session with %1").arg(session.neighbor);
    session.patience += patience;
    moving << session.work;
}

void Sample::holdFor(Milliseconds duration, const QString &reason)
{
    if (duration > hold) {
        hold = duration;
        holdReason = reason;
    }
}

Result<QString> Sampling::config()
{
    auto own = vty.text("show running-config");
    if (!own || !sample.daemons.contains("mgmtd"))
        return own;
    auto manager = LABGATE_GET(node.vty("mgmtd", stop));
    const auto managed = LABGATE_GET(manager.text("show running-config"));
    return QString(*own + managed);
}

void Sampling::waitForTimers(const QRegularExpression &names, const QString &daemon, Milliseconds within)
{
    for (const auto &[name, left] : timers) {
        if (left <= within && name.contains(names))
            sample.moving << Tr::tr("%1 waits for its timer %2").arg(daemon, name);
    }
}

void Sampling::waitForHello(const QString &protocol, const QString &interface, qint64 neighbors, Milliseconds interval,
                            std::optional<Milliseconds> deadInterval)
{
    const Link *link = topology.linkAt(node.name(), interface);
    const auto isRouter = [&](const Port &port) {
        const Node &other = *topology.node(port.node);
        return protocol == u"BGP" ? other.runsFrr() : other.type == NodeType::Frr;
    };
    // Nothing says how many routers lie behind a VLAN, a bond or a tunnel, so only the first is waited for.
    if (link ? neighbors >= std::ranges::count_if(link->ports, isRouter) - 1
             : neighbors > 0 || !createsInterface(node.node(), interface))
        return;
    // Hellos are jittered, and the first one heard only starts the exchange.
    sample.holdFor(interval * 5 / 4 + seconds(1), Tr::tr("listening for %1 neighbours on %2").arg(protocol, interface));
    if (deadInterval)
        sample.watchEvery = std::min(sample.watchEvery, std::max(*deadInterval / 2, Milliseconds(500)));
}

Heartbeat Sampling::expiringIn(Milliseconds left) const
{
    constexpr Milliseconds rounding{1000};
    return {began + left, node.clock().now() + left + rounding};
}

Uptime Sampling::upFor(Milliseconds age, Milliseconds error, const QString &serial) const
{
    const auto now = node.clock().now();
    return {began - age - error, std::min(now, now - age + error), began, serial};
}

void Sampling::addSession(SampledSession session)
{
    session.node = node.name();
    sample.sessions.push_back(std::move(session));
}

Error missingField(const QString &field)
{
    return {Tr::tr("This FRR does not report '%1', so it cannot be told whether the lab has settled.").arg(field)};
}

Result<Sample> sampleRouter(LabNode &node, const QStringList &daemons, const Topology &topology,
                            const std::stop_token &stop)
{
    Sample sample{.daemons = daemons};
    if (daemons.isEmpty())
        return sample;
    auto zebra = LABGATE_GET(node.vty("zebra", stop));
    for (const QString &daemon : daemons) {
        auto own = LABGATE_GET(daemon == u"zebra" ? Result<Vty>() : node.vty(daemon, stop));
        Sampling sampling{node, topology, daemon == u"zebra" ? zebra : own, zebra, sample, stop, node.clock().now()};
        LABGATE_TRY(sampleDaemon(sampling, daemon));
    }
    return sample;
}

} // namespace labgate
