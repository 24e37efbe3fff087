#include "Presence.h"

#include "review/snapshot/Forwarding.h"
#include "review/snapshot/NodeState.h"

#include <algorithm>

namespace labgate::review {
namespace {

void addTraffic(const FactKey &key, const Fact &fact, Presence &presence)
{
    for (const auto &[service, arrives] : fact.values.asKeyValueRange()) {
        const Fact item{.values = {{service, "yes"}}, .peer = fact.peer, .hops = fact.hops};
        if (arrives == u"yes")
            presence[{key.area, key.node, key.subject, service}] = item;
        if (arrives != u"no")
            presence[{key.area, key.node, key.subject, service + onAnyBranch}] = item;
    }
}

void addRoute(const FactKey &key, const Fact &fact, Presence &presence)
{
    if (!key.qualifier.isEmpty() || fact.values.contains("installed"))
        return;
    const QString qualifier = fact.hops.isEmpty() ? discardQualifier : QString();
    presence[{key.area, key.node, key.subject, qualifier}] = {
        .values = {{attribute::protocol, fact.values[attribute::protocol]}}, .hops = fact.hops};
}

/// FRR also sends a path back where it came from. The receiver must discard that, so it announces nothing.
bool loopsBack(const Fact &advertisement, const Snapshot &snapshot)
{
    const QString peerAs = snapshot.speakers.value(advertisement.peer).asNumber;
    return !peerAs.isEmpty() && advertisement.values[attribute::asPath].split(' ').contains(peerAs);
}

Fact exchangeWith(const QString &peer, const QString &node, const Snapshot &snapshot)
{
    const bool isInternal = snapshot.speakers.value(peer).asNumber == snapshot.speakers.value(node).asNumber;
    return {.values = isInternal ? Values{{attribute::source, "internal"}} : Values(), .peer = peer};
}

} // namespace

FactKey keyOf(const Session &session)
{
    const QString name = protocolLabel(session.protocol);
    // The neighbour of an IGP is the same one under a new router id, and a link-local address is new at each boot.
    const bool hasAddress = (name == u"BGP" || name == u"BFD") && !isLinkLocal(session.neighbor);
    const QString neighbor = hasAddress || session.peerNode.isEmpty() ? session.neighbor : session.peerNode;
    return {Area::Session, session.node, inVrf(neighbor, session.vrf),
            hasAddress ? name : QString(name + ' ' + session.interface).trimmed()};
}

Presence presenceOf(const Snapshot &snapshot, const std::vector<UpSession> &sessions)
{
    Presence presence = findLoops(snapshot);
    for (const auto &[session, since] : sessions) {
        presence[keyOf(session)] = {.values = {{attribute::state, "up"}},
                                    .peer = session.peerNode.isEmpty() ? session.neighbor : session.peerNode};
    }
    for (const auto &[key, fact] : snapshot.facts) {
        const bool isTaken =
            key.area == Area::BgpPath && !fact.peer.isEmpty() && fact.values[attribute::selected] != u"invalid";
        if (key.area == Area::Reachability)
            addTraffic(key, fact, presence);
        else if (key.area == Area::Route)
            addRoute(key, fact, presence);
        else if (isTaken || (key.area == Area::Advertisement && !loopsBack(fact, snapshot)))
            presence[{key.area, key.node, key.subject, fact.peer}] = exchangeWith(fact.peer, key.node, snapshot);
    }
    return presence;
}

std::vector<Row> toggledBetween(const Presence &before, const Presence &after)
{
    std::vector<Row> rows;
    for (const auto &[key, fact] : before) {
        if (!after.contains(key))
            rows.push_back({key, fact, std::nullopt});
    }
    for (const auto &[key, fact] : after) {
        if (!before.contains(key))
            rows.push_back({key, std::nullopt, fact});
    }
    return rows;
}

bool Agreement::isBrokenBy(const Row &row) const
{
    if (row.before)
        return row.key.area != Area::Path && bothHave(row.key);
    // A route that the operator types on the way is scaffolding. What it does to others shows on those.
    const QString protocol = row.after->values[attribute::protocol];
    return neitherHas(row.key) &&
           (row.key.qualifier == discardQualifier || (protocol != u"static" && protocol != u"connected"));
}

qint64 Agreement::harmIn(const Presence &state) const
{
    return std::ranges::count_if(toggledBetween(m_before, state), [this](const Row &row) { return isBrokenBy(row); });
}

bool Agreement::bothCarry(const QString &from, const QString &to) const
{
    for (auto item = m_before.lower_bound({Area::Reachability, from, to});
         item != m_before.end() && item->first.node == from && item->first.subject == to; ++item) {
        if (m_after.contains(item->first))
            return true;
    }
    return false;
}

bool Agreement::hasTraffic() const
{
    return std::ranges::any_of(m_after, [](const auto &item) { return item.first.area == Area::Reachability; });
}

bool Agreement::loses(Area area, bool byChange) const
{
    return std::ranges::any_of(byChange ? m_before : m_after,
                               [&](const auto &item) { return item.first.area == area && !bothHave(item.first); });
}

} // namespace labgate::review
