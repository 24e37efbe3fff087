#include "Sample.h"

#include "core/Tr.h"

#include <QRegularExpression>
#include <QTime>

#include <algorithm>

namespace labgate {
namespace {

using std::chrono::seconds;

/// FRR has renamed several fields between releases.
JsonView either(JsonView object, const QString &key, const QString &otherKey)
{
    return object[key].exists() ? object[key] : object[otherKey];
}

/// The largest number that follows a keyword in a config.
seconds largestSetting(const QString &config, const QString &keyword, int stock)
{
    int largest = config.contains(keyword) ? 0 : stock;
    for (const auto &match : QRegularExpression(keyword + R"((?: level-\d)? (\d+))").globalMatch(config))
        largest = std::max(largest, match.captured(1).toInt());
    return seconds(largest);
}

/// `state` is "Full/DR", "2-Way/DROther" and so on.
void addAdjacency(Sampling &sampling, SampledSession session, const QString &protocol, Milliseconds deadInterval,
                  Milliseconds deadIn)
{
    session.heartbeat = sampling.expiringIn(deadIn);
    const QString state = session.state.section('/', 0, 0);
    session.up = state == u"Full" || state == u"2-Way" || state == u"Twoway";
    sampling.sample.progress += ' ' + session.neighbor + session.state;
    // With a wrong MTU, or hellos that pass only one way, it stays like this for ever.
    if (!session.up && state != u"Down")
        sampling.sample.holdFor(deadInterval + seconds(6),
                                Tr::tr("%1 neighbour %2 is in state %3").arg(protocol, session.neighbor, state));
    sampling.addSession(std::move(session));
}

} // namespace

Result<> sampleOspf(Sampling &sampling)
{
    static const QRegularExpression timers(
        "spf_calculate|ase_calculate|abr_task|distribute_list_update|default_routemap|nssa_redist|"
        "ospf_wait_timer|stub_router|external_aggr|grace");
    sampling.waitForTimers(timers, "ospfd");

    const auto interfaces = sampling.vty.json("show ip ospf vrf all interface json");
    const auto neighbors = sampling.vty.json("show ip ospf vrf all neighbor json");
    LABGATE_TRY(interfaces);
    LABGATE_TRY(neighbors);
    for (const auto &[vrf, instance] : JsonView(*interfaces).members()) {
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
            sampling.waitForHello("OSPF", name, complete ? heard : 0, hello);
        }
        for (const auto &[id, adjacencies] : JsonView(*neighbors)[vrf]["neighbors"].members()) {
            for (const JsonView adjacency : adjacencies.items()) {
                const auto unacknowledged =
                    either(adjacency, "linkStateRetransmissionListCounter", "retransmitCounter").integer();
                const auto requested = either(adjacency, "linkStateRequestListCounter", "requestCounter").integer();
                if (!unacknowledged || !requested)
                    return missingField("retransmitCounter");
                if (*unacknowledged > 0 || *requested > 0)
                    sampling.sample.moving << Tr::tr("flooding OSPF updates to %1").arg(id);
                const QString interface = adjacency["ifaceName"].text().section(':', 0, 0);
                addAdjacency(
                    sampling,
                    {{.protocol = "ospf",
                      .neighbor = id,
                      .vrf = vrf,
                      .interface = interface,
                      .state = either(adjacency, "nbrState", "state").text()},
                     either(adjacency, "ifaceAddress", "address").text()},
                    "OSPF", seconds(instance["interfaces"][interface]["timerDeadSecs"].integer().value_or(40)),
                    Milliseconds(
                        either(adjacency, "routerDeadIntervalTimerDueMsec", "deadTimeMsecs").integer().value_or(0)));
            }
        }
    }
    return {};
}

Result<> sampleOspf6(Sampling &sampling)
{
    static const QRegularExpression timers(
        "spf_calculation|ase_calculate|abr_task|routemap_update|wait_timer|lsreq_send|"
        "lsupdate_send|lsa_originate|summary_process|stub_router|grace");
    sampling.waitForTimers(timers, "ospf6d");

    const auto config = sampling.config();
    LABGATE_TRY(config);
    if (!config->contains("router ospf6"))
        return {};
    const auto interfaces = sampling.vty.json("show ipv6 ospf6 interface json");
    const auto neighbors = sampling.vty.json("show ipv6 ospf6 neighbor json");
    LABGATE_TRY(interfaces);
    LABGATE_TRY(neighbors);
    if (!JsonView(*neighbors)["neighbors"].isArray())
        return missingField("neighbors");
    QHash<QString, int> full;
    for (const JsonView neighbor : JsonView(*neighbors)["neighbors"].items()) {
        // A hello sent while the config was still loading has no router id yet, and leaves a neighbour that is none.
        if (neighbor["neighborId"].text() == u"0.0.0.0")
            continue;
        const QString interface = neighbor["interfaceName"].text();
        const bool amongOthers =
            neighbor["interfaceState"].text() == u"DROther" && neighbor["ifState"].text() == u"DROther";
        full[interface] += neighbor["state"].text() == u"Full" || amongOthers ? 1 : 0;
        addAdjacency(sampling,
                     {{.protocol = "ospf6",
                       .neighbor = neighbor["neighborId"].text(),
                       .interface = interface,
                       .state = neighbor["state"].text()}},
                     "OSPFv3",
                     seconds(JsonView(*interfaces)[interface]["timerIntervalsConfigDead"].integer().value_or(40)),
                     Milliseconds(QTime::fromString(neighbor["deadTime"].text()).msecsSinceStartOfDay()));
    }
    for (const auto &[name, interface] : JsonView(*interfaces).members()) {
        if (interface["status"].text() != u"up" || !interface["attachedToArea"].isTrue())
            continue;
        if (!interface["timerIntervalsConfigHello"].integer())
            return missingField("timerIntervalsConfigHello");
        sampling.sample.progress += ' ' + name + interface["ospf6InterfaceState"].text();
        if (interface["ospf6InterfaceState"].text() != u"Down")
            sampling.waitForHello("OSPFv3", name, full.value(name),
                                  seconds(*interface["timerIntervalsConfigHello"].integer()));
    }
    return {};
}

Result<> sampleIsis(Sampling &sampling)
{
    const auto config = sampling.config();
    LABGATE_TRY(config);
    if (!config->contains("router isis"))
        return {};
    static const QRegularExpression timers("run_spf|tx_queue_send|isis_run_dr|verify_routes|overload");
    sampling.waitForTimers(timers, "isisd");
    // One timer both refreshes an LSP every quarter of an hour and, sooner, regenerates it after a change.
    static const QRegularExpression regeneration("lsp_refresh|refresh_pseudo");
    sampling.waitForTimers(regeneration, "isisd", largestSetting(*config, "lsp-gen-interval", 30) + seconds(1));

    // The JSON form of these keeps only one neighbour on each circuit.
    const auto neighbors = sampling.vty.text("show isis vrf all neighbor");
    const auto circuits = sampling.vty.text("show isis vrf all interface");
    LABGATE_TRY(neighbors);
    LABGATE_TRY(circuits);
    if (!circuits->contains("CircId"))
        return missingField("CircId");
    static const QRegularExpression neighborRow(R"(^ +(\S+) +(\S+) +[123] +(Up|Down|Initializing) +(\d*))",
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression circuitRow(R"(^ +(\S+) +0x\w+ +Up +(lan|p2p) )",
                                               QRegularExpression::MultilineOption);
    QHash<QString, QSet<QString>> heard;
    for (const auto &row : neighborRow.globalMatch(*neighbors)) {
        const bool up = row.captured(3) == u"Up";
        if (up)
            heard[row.captured(2)] << row.captured(1);
        SampledSession session{{.protocol = "isis",
                                .neighbor = row.captured(1),
                                .interface = row.captured(2),
                                .state = row.captured(3),
                                .up = up}};
        session.heartbeat = sampling.expiringIn(seconds(row.captured(4).toInt()));
        sampling.addSession(std::move(session));
    }
    const seconds hello = std::max(largestSetting(*config, "hello-interval", 3), seconds(3));
    for (const auto &row : circuitRow.globalMatch(*circuits)) {
        const qsizetype count = heard.value(row.captured(1)).size();
        sampling.waitForHello("IS-IS", row.captured(1), count, 2 * hello);
        // On a LAN nothing is acknowledged: a missed LSP is noticed only in the next periodic summary.
        if (row.captured(2) == u"lan" && count > 0)
            sampling.sample.holdFor(largestSetting(*config, "csnp-interval", 10) + seconds(3),
                                    Tr::tr("comparing IS-IS databases on %1").arg(row.captured(1)));
    }
    return {};
}

Result<> sampleBfd(Sampling &sampling)
{
    const auto peers = sampling.vty.json("show bfd peers json");
    LABGATE_TRY(peers);
    for (const JsonView peer : JsonView(*peers).items()) {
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
        sampling.addSession(std::move(session));
    }
    return {};
}

} // namespace labgate
