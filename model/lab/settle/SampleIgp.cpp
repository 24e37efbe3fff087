#include "Sample.h"

#include "core/Tr.h"
#include "state/Frr.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

using std::chrono::seconds;

/// The largest number that follows a keyword in a config.
seconds largestSetting(const QString &config, const QString &keyword, int stock)
{
    int largest = config.contains(keyword) ? 0 : stock;
    for (const auto &match : QRegularExpression(keyword + R"((?: level-\d)? (\d+))").globalMatch(config))
        largest = std::max(largest, match.captured(1).toInt());
    return seconds(largest);
}

/// Reads "1d2h3m4s", as isisd writes a duration. It writes "-" for none.
seconds isisDuration(const QString &text)
{
    static const QHash<QString, qint64> units{{"Y", 31'556'926}, {"M", 2'628'000}, {"w", 604'800}, {"d", 86'400},
                                              {"h", 3600},       {"m", 60},        {"s", 1}};
    static const QRegularExpression part(R"((\d+)([YMwdhms]))");
    seconds total(0);
    for (const auto &match : part.globalMatch(text))
        total += seconds(match.captured(1).toLongLong() * units[match.captured(2)]);
    return total;
}

/// Fills in the rest of the session from the neighbour.
void addAdjacency(Sampling &sampling, SampledSession session, const state::OspfNeighbor &neighbor, const QString &title,
                  JsonView deadSeconds)
{
    session.neighbor = neighbor.routerId;
    session.interface = neighbor.interface;
    session.address = neighbor.address;
    session.heartbeat = sampling.expiringIn(neighbor.deadIn.value_or(Milliseconds(0)));
    session.identity = QStringList{session.neighbor, session.interface, session.address}.join(' ');
    session.up = neighbor.isUp();
    sampling.sample.progress += ' ' + session.neighbor + session.state;
    // With a wrong MTU, or hellos that pass only one way, it stays like this for ever.
    if (!session.up && neighbor.state != u"Down")
        sampling.sample.holdFor(seconds(deadSeconds.integer().value_or(40) + 6),
                                Tr::tr("%1 neighbour %2 is in state %3").arg(title, session.neighbor, neighbor.state));
    sampling.addSession(std::move(session));
}

Result<> addOspfNeighbor(Sampling &sampling, const state::OspfNeighbor &neighbor, JsonView interface)
{
    if (!neighbor.pendingLsas)
        return missingField("retransmitCounter");
    // The age is left out while no dead timer runs: for a neighbour that is down, or that is being helped to restart.
    if (!neighbor.age && neighbor.deadIn)
        return missingField("upTimeInMsec");
    if (*neighbor.pendingLsas > 0)
        sampling.sample.moving << Tr::tr("flooding OSPF updates to %1").arg(neighbor.routerId);
    const QString role = neighbor.role.isEmpty() ? QString() : '/' + neighbor.role;
    SampledSession session{{.protocol = "ospf", .vrf = neighbor.vrf, .state = neighbor.state + role}};
    session.uptime = neighbor.age ? sampling.upFor(*neighbor.age, Milliseconds(2)) : sampling.upFor({}, {});
    addAdjacency(sampling, std::move(session), neighbor, "OSPF", interface["timerDeadSecs"]);
    return {};
}

Result<> sampleOspf6In(Sampling &sampling, const QString &vrf)
{
    const QString command = "show ipv6 ospf6" + (vrf.isEmpty() ? QString() : " vrf " + vrf);
    const auto interfaces = LABGATE_GET(sampling.vty.json(command + " interface json"));
    const auto neighbors = LABGATE_GET(sampling.vty.json(command + " neighbor json"));
    if (!JsonView(neighbors)["neighbors"].isArray())
        return missingField("neighbors");
    QHash<QString, int> full;
    const auto adjacencies = LABGATE_GET(state::frr::ospf6Neighbors(JsonView(neighbors)));
    for (const state::OspfNeighbor &one : adjacencies) {
        const bool amongOthers = one.ownRole == u"DROther" && one.role == u"DROther";
        full[one.interface] += one.state == u"Full" || amongOthers ? 1 : 0;
        if (!one.age)
            return missingField("duration");
        SampledSession session{{.protocol = "ospf6", .vrf = vrf, .state = one.state}};
        // The age is rounded down to a second.
        session.uptime = sampling.upFor(*one.age + Milliseconds(500), Milliseconds(502));
        addAdjacency(sampling, std::move(session), one, "OSPFv3",
                     JsonView(interfaces)[one.interface]["timerIntervalsConfigDead"]);
    }
    for (const auto &[name, interface] : JsonView(interfaces).members()) {
        if (interface["status"].text() != u"up" || !interface["attachedToArea"].isTrue())
            continue;
        const auto hello = interface["timerIntervalsConfigHello"].integer();
        const auto dead = interface["timerIntervalsConfigDead"].integer();
        if (!hello || !dead)
            return missingField(hello ? QString("timerIntervalsConfigDead") : QString("timerIntervalsConfigHello"));
        sampling.sample.progress += ' ' + name + interface["ospf6InterfaceState"].text();
        if (interface["ospf6InterfaceState"].text() == u"Down")
            continue;
        sampling.sample.noteTimer(seconds(std::max(*hello, *dead)));
        sampling.waitForHello("OSPFv3", name, full.value(name), seconds(*hello), seconds(*dead));
    }
    return {};
}

} // namespace

Result<> sampleOspf(Sampling &sampling)
{
    static const QRegularExpression timers(
        "spf_calculate|ase_calculate|abr_task|distribute_list_update|default_routemap|nssa_redist|"
        "ospf_wait_timer|stub_router|external_aggr|grace");
    sampling.waitForTimers(timers, "ospfd");

    const auto interfaces = LABGATE_GET(sampling.vty.json("show ip ospf vrf all interface json"));
    const auto neighbors = LABGATE_GET(sampling.vty.json("show ip ospf vrf all neighbor json"));
    for (const auto &[vrf, instance] : JsonView(interfaces).members()) {
        for (const auto &[name, interface] : instance["interfaces"].members()) {
            if (!interface["ifUp"].isTrue() || !interface["ospfEnabled"].isTrue() ||
                interface["timerPassiveIface"].isTrue())
                continue;
            if (!interface["state"].exists() || !interface["timerMsecs"].integer())
                return missingField("timerMsecs");
            sampling.sample.progress += ' ' + name + interface["state"].text();
            const Milliseconds hello(*interface["timerMsecs"].integer());
            // An election's outcome reaches the others with the next hello, and more adjacencies may follow from it.
            const qint64 heard = interface["nbrCount"].integer().value_or(0);
            const qint64 due = interface["state"].text() == u"DROther" ? std::min<qint64>(heard, 2) : heard;
            const bool complete = interface["nbrAdjacentCount"].integer() >= due;
            if (!interface["timerDeadSecs"].integer())
                return missingField("timerDeadSecs");
            const Milliseconds dead = seconds(*interface["timerDeadSecs"].integer());
            sampling.sample.noteTimer(std::max(dead, hello));
            sampling.waitForHello("OSPF", name, complete ? heard : 0, hello, dead);
        }
    }
    const auto adjacencies = LABGATE_GET(state::frr::ospfNeighbors(JsonView(neighbors)));
    for (const state::OspfNeighbor &one : adjacencies)
        LABGATE_TRY(addOspfNeighbor(sampling, one, JsonView(interfaces)[one.vrf]["interfaces"][one.interface]));
    return {};
}

Result<> sampleOspf6(Sampling &sampling)
{
    static const QRegularExpression timers(
        "spf_calculation|ase_calculate|abr_task|routemap_update|wait_timer|lsreq_send|"
        "lsupdate_send|lsa_originate|summary_process|stub_router|grace");
    sampling.waitForTimers(timers, "ospf6d");

    const auto config = LABGATE_GET(sampling.config());

    for (const QString &vrf : state::frr::ospf6Vrfs(config))
        LABGATE_TRY(sampleOspf6In(sampling, vrf));
    return {};
}

Result<> sampleIsis(Sampling &sampling)
{
    const auto config = LABGATE_GET(sampling.config());
    if (!config.contains("router isis"))
        return {};
    static const QRegularExpression timers("run_spf|isis_run_dr|verify_routes|overload");
    sampling.waitForTimers(timers, "isisd");
    if (std::ranges::any_of(sampling.timers, [](const auto &timer) { return timer.first.contains(u"tx_queue_send"); }))
        sampling.sample.moving << Tr::tr(
            "IS-IS repeats LSPs that are not acknowledged, as it does for ever if passwords differ");
    // One timer both refreshes an LSP every quarter of an hour and, sooner, regenerates it after a change.
    static const QRegularExpression regeneration("lsp_refresh|refresh_pseudo");
    sampling.waitForTimers(regeneration, "isisd", largestSetting(config, "lsp-gen-interval", 30) + seconds(1));

    // The JSON form of these keeps only one neighbour on each circuit.
    const auto neighbors = LABGATE_GET(sampling.vty.text("show isis vrf all neighbor detail"));
    const auto circuits = LABGATE_GET(sampling.vty.text("show isis vrf all interface"));
    if (!circuits.contains("CircId"))
        return missingField("CircId");
    static const QRegularExpression neighborRow(
        R"(^ +(?<name>\S+) *\n +Interface: (?<interface>\S+), Level: (?<level>\d), State: (?<state>\w+))"
        R"((?:, Expires in (?<left>\S+))?.*\n +Adjacency flaps: (?<flaps>\d+), Last: (?<age>\S+) ago)"
        R"((?s:.*?)SNPA: (?<snpa>[\w.]+))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression circuitRow(R"(^ +(\S+) +0x\w+ +Up +(lan|p2p) )",
                                               QRegularExpression::MultilineOption);
    QHash<QString, QSet<QString>> heard;
    qsizetype unread = neighbors.count(", Level: ");
    for (const auto &row : neighborRow.globalMatch(neighbors)) {
        SampledSession session{{.protocol = "isis",
                                .neighbor = row.captured("name"),
                                .interface = row.captured("interface"),
                                .state = row.captured("state"),
                                .up = row.captured("state") == u"Up"}};
        if (session.up)
            heard[session.interface] << session.neighbor;
        // The name turns from a system id into a host name once the neighbour's LSP has come.
        session.identity = QStringList{session.interface, row.captured("level"), row.captured("snpa")}.join(' ');
        session.heartbeat = sampling.expiringIn(isisDuration(row.captured("left")));
        session.uptime = sampling.upFor(isisDuration(row.captured("age")), seconds(1),
                                        session.up ? row.captured("flaps") : QString());
        sampling.addSession(std::move(session));
        --unread;
    }
    if (unread != 0)
        return missingField("Adjacency flaps");
    const seconds hello = std::max(largestSetting(config, "hello-interval", 3), seconds(3));
    const seconds holdTime = hello * std::max(largestSetting(config, "hello-multiplier", 10), seconds(10)).count();
    for (const auto &row : circuitRow.globalMatch(circuits)) {
        const qsizetype count = heard.value(row.captured(1)).size();
        sampling.sample.noteTimer(holdTime);
        sampling.waitForHello("IS-IS", row.captured(1), count, 2 * hello, 2 * hello);
        // On a LAN nothing is acknowledged: a missed LSP is noticed only in the next periodic summary.
        if (row.captured(2) == u"lan" && count > 0)
            sampling.sample.holdFor(largestSetting(config, "csnp-interval", 10) + seconds(3),
                                    Tr::tr("comparing IS-IS databases on %1").arg(row.captured(1)));
    }
    return {};
}

Result<> sampleBfd(Sampling &sampling)
{
    const auto peers = LABGATE_GET(sampling.vty.json("show bfd peers json"));
    if (JsonView(peers).items().empty())
        return {};
    const auto counters = LABGATE_GET(sampling.vty.json("show bfd peers counters json"));
    const auto identityOf = [](JsonView peer) {
        return QStringList{peer["peer"].text(), peer["local"].text(), peer["vrf"].text(), peer["interface"].text(),
                           peer["multihop"].text()}
            .join(' ');
    };
    QHash<QString, QString> timesUp;
    for (const JsonView peer : JsonView(counters).items()) {
        if (!peer["session-up"].integer())
            return missingField("session-up");
        timesUp[identityOf(peer)] = peer["session-up"].text();
    }
    for (const JsonView peer : JsonView(peers).items()) {
        const QString state = peer["status"].text();
        if (state.isEmpty())
            return missingField("status");
        // A session that is not up sends once a second, and needs three packets to come up.
        if (state != u"up" && state != u"shutdown")
            sampling.sample.holdFor(seconds(3),
                                    Tr::tr("the BFD session with %1 is %2").arg(peer["peer"].text(), state));
        SampledSession session{{.protocol = "bfd",
                                .neighbor = peer["peer"].text(),
                                .vrf = peer["vrf"].text(),
                                .interface = peer["interface"].text(),
                                .state = state,
                                .up = state == u"up",
                                .shutDown = state == u"shutdown",
                                .reason = peer["diagnostic"].text()}};
        const qint64 interval =
            std::max(peer["receive-interval"].integer(), peer["remote-transmit-interval"].integer()).value_or(1000);
        session.heartbeat.detection =
            Milliseconds(interval * (peer["remote-detect-multiplier"].integer().value_or(3) + 1));
        if (session.up && !peer["uptime"].integer())
            return missingField("uptime");
        session.identity = identityOf(peer);
        session.uptime = sampling.upFor(seconds(peer["uptime"].integer().value_or(0)), seconds(1),
                                        peer["id"].text() + ' ' + timesUp.value(session.identity));
        if (!session.shutDown)
            sampling.sample.noteTimer(session.heartbeat.detection);
        sampling.addSession(std::move(session));
    }
    return {};
}

} // namespace labgate
