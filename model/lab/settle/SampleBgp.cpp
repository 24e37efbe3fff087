#include "Sample.h"

#include "core/Tr.h"
#include "lab/LabNode.h"
#include "state/Frr.h"
#include "topology/Stub.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

using std::chrono::seconds;

Result<bool> isRoutable(Sampling &sampling, const SampledSession &session)
{
    const auto address = IpAddress::parse(session.neighbor);
    if (!address || session.neighbor.startsWith("fe80"))
        return true;
    const QString family = address->isIpv6() ? QString("ipv6") : QString("ip");
    const auto routes = LABGATE_GET(
        sampling.zebra.send(QString("show %1 route vrf %2 %3 json").arg(family, session.vrf, session.neighbor)));
    return routes.status > 1 || routes.output.contains("\"nexthops\"");
}

bool lacksEndOfRib(JsonView peer)
{
    const JsonView capabilities = peer["neighborCapabilities"];
    // Past the first moments the queues tell, and a family that never sends it must not hold the lab up.
    if (capabilities["gracefulRestart"].text() != u"advertisedAndReceived" || peer["bgpTimerUpMsec"].integer() > 10'000)
        return false;
    return std::ranges::any_of(capabilities["multiprotocolExtensions"].members(), [&](const auto &family) {
        return family.second["advertisedAndReceived"].isTrue() &&
               !peer["gracefulRestartInfo"]["endOfRibRecv"][family.first].isTrue();
    });
}

Result<> sampleEstablished(Sampling &sampling, JsonView peer, SampledSession &session)
{
    const JsonView messages = peer["messageStats"];
    for (const QString &counter : QStringList{"depthInq", "depthOutq", "updatesSent", "updatesRecv"}) {
        if (!messages[counter].integer())
            return missingField(counter);
        session.progress += ' ' + messages[counter].text();
    }
    for (const QString &field : QStringList{"bgpTimerUpMsec", "bgpTimerHoldTimeMsecs", "portLocal", "portForeign"}) {
        if (!peer[field].integer())
            return missingField(field);
    }
    // A neighbour that was deleted and made again counts from the start, but has another connection.
    session.uptime = sampling.upFor(
        Milliseconds(*peer["bgpTimerUpMsec"].integer()), seconds(1),
        QStringList{session.uptime.serial, peer["portLocal"].text(), peer["portForeign"].text()}.join(' '));
    sampling.sample.noteTimer(Milliseconds(*peer["bgpTimerHoldTimeMsecs"].integer()));
    session.progress += ' ' + session.uptime.serial;
    bool queued = messages["depthInq"].integer() != 0 || messages["depthOutq"].integer() != 0 || lacksEndOfRib(peer);
    for (const auto &[name, family] : peer["addressFamilyInfo"].members()) {
        queued |= family["packetQueueLength"].integer().value_or(0) != 0;
        session.hasRoutes |= family["acceptedPrefixCounter"].integer() != 0;
        // This timer follows every change, but alters routing only for a conditional default route.
        static const QRegularExpression defaultOriginate("default_originate_route_map");
        if (family["defaultRouteMap"].exists())
            sampling.waitForTimers(defaultOriginate, "bgpd");
        if (family["inboundEbgpRequiresPolicy"].exists())
            session.reason = Tr::tr("(Policy): it has no inbound policy, so every route is discarded");
        if (family["advertiseMap"].exists()) {
            const seconds period(peer["bgpTimerConfiguredConditionalAdvertisementsSec"].integer().value_or(60));
            sampling.sample.holdFor(period + seconds(1), Tr::tr("waiting for BGP's conditional advertisement scan"));
        }
    }
    if (queued) {
        session.work = Tr::tr("exchanging BGP updates with %1").arg(session.neighbor);
        sampling.sample.moving << session.work;
    }
    session.heartbeat = {.messages = messages["totalRecv"].integer().value_or(0),
                         .localAddress = peer["hostLocal"].text(),
                         .farAddress = peer["hostForeign"].text()};
    session.updatesSent = *messages["updatesSent"].integer();
    session.updatesReceived = *messages["updatesRecv"].integer();
    session.keepalive = Milliseconds(peer["bgpTimerKeepAliveIntervalMsecs"].integer().value_or(60'000));
    return {};
}

/// A session that is over its prefix limit may be set to start again, and then flaps at that pace.
Milliseconds restartInterval(JsonView peer)
{
    // Nobody would wait for the longest, which is 45 days.
    constexpr Milliseconds longestAwaited = std::chrono::minutes(15);
    Milliseconds longest(0);
    for (const auto &[name, family] : peer["addressFamilyInfo"].members()) {
        const Milliseconds interval(family["prefixAllowedRestartIntervalMsecs"].integer().value_or(0));
        if (peer["restartInTimerMsec"].exists() && interval > Milliseconds(0) && interval <= longestAwaited)
            longest = std::max(longest, interval + seconds(10));
    }
    return longest;
}

/// bgpd does not say which of its sessions such a timer is for.
std::optional<Milliseconds> longestOpenDelay(const Sampling &sampling)
{
    std::optional<Milliseconds> longest;
    for (const auto &[name, left] : sampling.timers) {
        if (name.contains(u"delayopen"))
            longest = std::max(longest.value_or(left), left);
    }
    return longest;
}

Result<> sampleDown(Sampling &sampling, JsonView peer, SampledSession &session)
{
    if (!session.shutDown) {
        const JsonView configured = peer["bgpTimerConfiguredHoldTimeMsecs"];
        const auto hold = (configured.exists() ? configured : peer["bgpTimerHoldTimeMsecs"]).integer();
        if (!hold)
            return missingField("bgpTimerHoldTimeMsecs");
        sampling.sample.noteTimer(std::max(Milliseconds(*hold), restartInterval(peer)));
    }
    const bool openRefused = peer["lastErrorCodeSubcode"].text().startsWith("02");
    const bool collided = peer["lastErrorCodeSubcode"].text() == u"0607";
    const auto startsIn = peer["nextStartTimerDueInMsecs"].integer();
    const bool willTry = startsIn || peer["nextConnectTimerDueInMsecs"].exists();
    const bool atPrefixLimit = peer["prefixesConfigExceedMax"].isTrue();
    const bool resting = session.state == u"Idle" || session.state == u"Active" || session.state == u"Connect";
    session.reason = state::frr::lastBgpFailure(peer);
    const auto openDelay = longestOpenDelay(sampling);
    if (session.shutDown) {
        session.reason = Tr::tr("shut down");
    } else if (!resting || openDelay ||
               (session.state == u"Idle" && startsIn && startsIn <= (collided ? 4000 : 1000) && !openRefused)) {
        session.patience = openDelay.value_or(Milliseconds(0));
        sampling.sample.noteOpening(session);
    } else if (peer["bgpNeighborAddr"].text() == u"none") {
        // An unnumbered peer is found by its router advertisements.
        sampling.waitForHello("BGP", session.neighbor, 0, seconds(10));
    } else if (willTry && !atPrefixLimit && peer["bgpStateIs"].text() != u"passive") {
        const auto routable = LABGATE_GET(isRoutable(sampling, session));
        if (routable)
            sampling.sample.downPeers.push_back({session.vrf, session.neighbor, session.state});
        else
            session.reason = Tr::tr("no route to %1").arg(session.neighbor);
    }
    return {};
}

} // namespace

Result<> sampleBgp(Sampling &sampling)
{
    static const QRegularExpression timers(
        "coalesce|announce_route|routeadv|generate_updgrp|merge_check|route_map_update_timer|bgp_config_finish|update_"
        "delay|"
        "establish_wait|maxmed_onstartup|graceful_deferral|graceful_restart_timer|graceful_stale|soft_reconfig");
    const auto instances = LABGATE_GET(sampling.vty.json("show bgp vrf all neighbors json"));
    // Loading any config starts some of these, also where there is no BGP for them to act on.
    if (!JsonView(instances).members().empty())
        sampling.waitForTimers(timers, "bgpd");
    const auto sessions = LABGATE_GET(state::frr::bgpSessions(instances));
    for (const state::BgpSession &one : sessions) {
        if (one.neighbor == QLatin1String(laterFeedAddress) ||
            (sampling.node.node().stub && one.neighbor == QLatin1String(stubFeedAddress)))
            continue;
        const JsonView peer = one.internals;
        if (!peer["connectionsEstablished"].exists())
            return missingField("connectionsEstablished");
        SampledSession session{{.protocol = "bgp",
                                .neighbor = one.neighbor,
                                .vrf = one.vrf,
                                .state = one.state,
                                .up = one.isEstablished(),
                                .shutDown = one.isShutDown}};
        session.identity = one.neighbor;
        session.uptime.serial = session.timesUp = peer["connectionsEstablished"].text();
        session.localAs = one.localAs;
        session.remoteAs = one.remoteAs;
        LABGATE_TRY(session.up ? sampleEstablished(sampling, peer, session) : sampleDown(sampling, peer, session));
        sampling.addSession(std::move(session));
    }
    return {};
}

} // namespace labgate
