#include "Frr.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate::state::frr {
namespace {

Error stateIsMissing(const QString &neighbor)
{
    return {Tr::tr("The answer does not give the state of the neighbour %1.").arg(neighbor)};
}

std::optional<Milliseconds> milliseconds(JsonView count)
{
    return count.integer() ? std::optional(Milliseconds(*count.integer())) : std::nullopt;
}

/// Reads "1d02:03:04", as ospf6d writes a duration.
std::optional<Milliseconds> ospf6Duration(JsonView text)
{
    static const QRegularExpression form(R"(\A(?:(\d+)d)?(\d+):(\d+):(\d+)\z)");
    const auto match = form.match(text.text());
    if (!match.hasMatch())
        return {};
    const auto part = [&](int group) { return match.captured(group).toLongLong(); };
    return std::chrono::seconds(((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4));
}

OspfNeighbor ospfNeighbor(const QString &vrf, const QString &routerId, JsonView entry)
{
    const QString stateAndRole = either(entry, "nbrState", "state").text();
    const auto unacknowledged = either(entry, "linkStateRetransmissionListCounter", "retransmitCounter").integer();
    const auto requested = either(entry, "linkStateRequestListCounter", "requestCounter").integer();
    return {.vrf = vrf,
            .routerId = routerId,
            .interface = entry["ifaceName"].text().section(':', 0, 0),
            .address = either(entry, "ifaceAddress", "address").text(),
            .state = stateAndRole.section('/', 0, 0),
            .role = stateAndRole.section('/', 1),
            .age = milliseconds(entry["upTimeInMsec"]),
            .deadIn = milliseconds(either(entry, "routerDeadIntervalTimerDueMsec", "deadTimeMsecs")),
            .pendingLsas = unacknowledged && requested ? std::optional(*unacknowledged + *requested) : std::nullopt};
}

/// An answer about one VRF or family has its table at the top, and an answer about all has one under each name.
std::vector<std::pair<QString, JsonView>> tablesIn(JsonView answer, const QString &key, const QString &onlyName)
{
    if (answer[key].isObject() && !answer[key][key].exists())
        return {{onlyName, answer[key]}};
    std::vector<std::pair<QString, JsonView>> tables;
    for (const auto &[name, part] : answer.members())
        tables.emplace_back(name, part[key]);
    return tables;
}

} // namespace

Result<std::vector<OspfNeighbor>> ospfNeighbors(JsonView answer)
{
    std::vector<OspfNeighbor> neighbors;
    for (const auto &[vrf, table] : tablesIn(answer, "neighbors", "default")) {
        for (const auto &[routerId, entries] : table.members()) {
            for (const JsonView entry : entries.items()) {
                if (neighbors.emplace_back(ospfNeighbor(vrf, routerId, entry)).state.isEmpty())
                    return stateIsMissing(routerId);
            }
        }
    }
    return neighbors;
}

Result<std::vector<OspfNeighbor>> ospf6Neighbors(JsonView answer)
{
    std::vector<OspfNeighbor> neighbors;
    for (const JsonView entry : answer["neighbors"].items()) {
        const OspfNeighbor neighbor{.routerId = entry["neighborId"].text(),
                                    .interface = entry["interfaceName"].text(),
                                    .state = entry["state"].text(),
                                    .role = entry["ifState"].text(),
                                    .ownRole = entry["interfaceState"].text(),
                                    .age = ospf6Duration(entry["duration"]),
                                    .deadIn = ospf6Duration(entry["deadTime"])};
        if (neighbor.state.isEmpty())
            return stateIsMissing(neighbor.routerId);
        // A hello sent while the config was still loading has no router id yet, and leaves a neighbour that is none.
        if (neighbor.routerId != u"0.0.0.0")
            neighbors.push_back(neighbor);
    }
    return neighbors;
}

Result<std::vector<BgpPeer>> bgpPeers(JsonView answer)
{
    std::vector<BgpPeer> peers;
    for (const auto &[family, table] : tablesIn(answer, "peers", {})) {
        for (const auto &[neighbor, entry] : table.members()) {
            if (entry["state"].text().isEmpty())
                return stateIsMissing(neighbor);
            peers.push_back({.neighbor = neighbor,
                             .state = entry["state"].text(),
                             .isIpv4Unicast = family == u"ipv4Unicast",
                             .lacksPolicy = entry["peerState"].text() == u"Policy"});
        }
    }
    return peers;
}

QString lastBgpFailure(JsonView neighbor)
{
    return either(neighbor, "lastNotificationReason", "lastResetDueTo").text();
}

QStringList ospf6Vrfs(const QString &config)
{
    static const QRegularExpression instance(R"(^ *router ospf6(?: vrf (\S+))?)", QRegularExpression::MultilineOption);
    QStringList vrfs;
    for (const QRegularExpressionMatch &match : instance.globalMatch(config))
        vrfs << (match.captured(1) == u"default" ? QString() : match.captured(1));
    return distinct(vrfs);
}

} // namespace labgate::state::frr
