#include "Differences.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <tuple>

namespace labgate::review {
namespace {

/// With add-path, a path is known by its attributes. So one that went and one that came from the same neighbour are
/// the same path: first those that are equal, then the others in order.
void pairPaths(std::vector<Row> &rows)
{
    std::map<FactKey, std::vector<Row *>> lost;
    const auto originOf = [](const Row &row) {
        return FactKey{row.key.area, row.key.node, row.key.subject, row.key.qualifier.section(' ', 0, 0)};
    };
    for (Row &row : rows) {
        if (row.key.area == Area::BgpPath && !row.after && !row.before->peer.isEmpty())
            lost[originOf(row)].push_back(&row);
    }
    for (const bool mustBeEqual : {true, false}) {
        for (Row &row : rows) {
            const auto rivals = row.before || !row.after ? lost.end() : lost.find(originOf(row));
            if (rivals == lost.end())
                continue;
            const auto same = std::ranges::find_if(rivals->second, [&](const Row *old) {
                return !old->after && (!mustBeEqual || old->before->values == row.after->values);
            });
            if (same != rivals->second.end())
                (*same)->after = std::exchange(row.after, std::nullopt);
        }
    }
    std::erase_if(rows, [](const Row &row) {
        return row.before ? row.after && row.before->values == row.after->values : !row.after;
    });
}

std::vector<Row> differingRows(const Snapshot &before, const Snapshot &after)
{
    std::vector<Row> rows;
    for (const auto &[key, fact] : before.facts) {
        const Fact *now = after.find(key);
        // An advertisement of several paths has no attributes to compare.
        const bool isUnknown =
            now && key.area == Area::Advertisement && (now->values.isEmpty() || fact.values.isEmpty());
        if (!now || (now->values != fact.values && !isUnknown))
            rows.push_back({key, fact, now ? std::optional(*now) : std::nullopt});
    }
    for (const auto &[key, fact] : after.facts) {
        if (!before.find(key))
            rows.push_back({key, std::nullopt, fact});
    }
    pairPaths(rows);
    // Traffic that did not arrive and now is not even tried, or the other way round, is no news.
    std::erase_if(rows, [](const Row &row) { return row.key.area == Area::Reachability && row.changed().isEmpty(); });
    std::ranges::sort(rows, [](const Row &one, const Row &other) { return one.key < other.key; });
    return rows;
}

bool onlyAmong(const QStringList &keys, const QStringList &allowed)
{
    return std::ranges::all_of(keys, [&](const QString &key) { return allowed.contains(key); });
}

/// Finds for each row the one that it merely follows from, or itself.
class Echoes
{
public:
    Echoes(const std::vector<Row> &rows, const Snapshot &before, const Snapshot &after)
        : m_rows(rows), m_before(before), m_after(after), m_causes(rows.size())
    {
        std::iota(m_causes.begin(), m_causes.end(), 0);
        for (size_t i = 0; i < rows.size(); ++i) {
            const FactKey &key = rows[i].key;
            const bool moved =
                key.area == Area::Route && key.qualifier.isEmpty() && rows[i].effect() != Effect::Changed;
            if (moved || key.area == Area::Reachability)
                m_moved[{key.node, key.subject}] = i;
            else if (key.area == Area::Advertisement)
                m_sentBy.insert({key.node, key.subject}, i);
            else if (key.area == Area::BgpPath)
                m_receivedFrom.insert({rows[i].fact().peer, key.subject}, i);
            else if (key.area == Area::Session && rows[i].effect() != Effect::Changed)
                m_sessions[{key.node, rows[i].fact().peer}] = i;
        }
        followRoutes();
        for (size_t i = 0; i < rows.size(); ++i) {
            if (m_causes[i] == i)
                m_causes[i] = nearCause(i);
        }
    }

    size_t causeOf(size_t row) const { return m_causes[row] == row ? row : causeOf(m_causes[row]); }

private:
    using Place = std::pair<QString, QString>;

    /// A change of attributes other than these is somebody's policy at work.
    static bool isMerelyPassedOn(const Row &row)
    {
        return !row.before || !row.after ||
               onlyAmong(row.changed(), {attribute::asPath, attribute::nextHop, attribute::selected, attribute::med});
    }

    /// A new advertisement could be a leak, unless its receiver was seen to take it or must discard it.
    bool mayBeLeak(const Row &advertisement) const
    {
        const Fact &sent = advertisement.fact();
        const QString peerAs = m_after.speakers[sent.peer].asNumber;
        if (advertisement.before || (!peerAs.isEmpty() && sent.values[attribute::asPath].split(' ').contains(peerAs)))
            return false;
        const Place sender{advertisement.key.node, advertisement.key.subject};
        return m_before.find({Area::Route, sender.first, sender.second}) ||
               std::ranges::none_of(m_receivedFrom.values(sender),
                                    [&](size_t row) { return m_rows[row].key.node == sent.peer; });
    }

    /// A router whose route has changed tells its neighbours, and those that use it tell theirs.
    void followRoutes()
    {
        QHash<Place, size_t> reached = m_moved;
        std::deque<Place> pending;
        for (const Row &row : m_rows) {
            if (row.key.area == Area::Route && m_moved.contains({row.key.node, row.key.subject}))
                pending.emplace_back(row.key.node, row.key.subject);
        }
        for (; !pending.empty(); pending.pop_front()) {
            const Place place = pending.front();
            const size_t cause = reached[place];
            for (const size_t i : m_sentBy.values(place)) {
                if (isMerelyPassedOn(m_rows[i]) && !mayBeLeak(m_rows[i]))
                    m_causes[i] = cause;
            }
            for (const size_t i : m_receivedFrom.values(place)) {
                const Place receiver{m_rows[i].key.node, place.second};
                if (!isMerelyPassedOn(m_rows[i]))
                    continue;
                m_causes[i] = m_moved.value(receiver, cause);
                if (m_rows[i].fact().isBest && !reached.contains(receiver)) {
                    reached[receiver] = cause;
                    pending.push_back(receiver);
                }
            }
        }
    }

    size_t nearCause(size_t index) const
    {
        const Row &row = m_rows[index];
        const Place place{row.key.node, row.key.subject};
        const bool cameOrWent = !row.before || !row.after;
        if (row.key.area == Area::Path)
            return cameOrWent ? m_moved.value(place, index) : index;
        if (row.key.area == Area::Route && !row.key.qualifier.isEmpty())
            return m_moved.value(place, index);
        if (row.key.area != Area::BgpPath && row.key.area != Area::Advertisement)
            return index;
        if (!row.after && m_sessions.contains({row.key.node, row.fact().peer}))
            return m_sessions[{row.key.node, row.fact().peer}];
        if (row.key.area == Area::Advertisement) {
            const bool loops = row.fact().values[attribute::asPath].split(' ').contains(
                m_after.speakers.value(row.fact().peer, {"?"}).asNumber);
            return cameOrWent && loops ? m_sessions.value({row.key.node, row.fact().peer}, index) : index;
        }
        // What one router sends and the next receives is one event.
        for (const size_t i : m_sentBy.values({row.fact().peer, row.key.subject})) {
            QStringList received = row.changed();
            received.removeAll(attribute::selected);
            const Row &sent = m_rows[i];
            if (sent.fact().peer == row.key.node && sent.effect() == row.effect() &&
                (cameOrWent || onlyAmong(received, sent.changed())))
                return i;
        }
        const size_t route = m_moved.value(place, index);
        return row.changed() == QStringList{attribute::selected} ||
                       (cameOrWent && m_rows[route].effect() == row.effect())
                   ? route
                   : index;
    }

    const std::vector<Row> &m_rows;
    const Snapshot &m_before;
    const Snapshot &m_after;
    std::vector<size_t> m_causes;
    /// Rows by node and subject.
    QHash<Place, size_t> m_moved;
    QMultiHash<Place, size_t> m_sentBy;
    QMultiHash<Place, size_t> m_receivedFrom;
    /// Rows by node and peer.
    QHash<Place, size_t> m_sessions;
};

/// What happened to a row, in terms that other rows can share.
QString happening(const Row &row)
{
    QStringList words{areaKey(row.key.area), effectKey(row.effect())};
    // Where even ping is affected, the cause lies in routing, and the other services go with it.
    if (row.key.area == Area::Reachability && row.effect() != Effect::Changed && row.changed().contains("ping"))
        return words.join('\n');
    const bool isPair = row.key.area == Area::Reachability;
    if (row.key.area == Area::Session && row.effect() != Effect::Changed)
        return words.join('\n');
    if (row.key.area == Area::Path && row.effect() == Effect::Rerouted)
        words << row.nodesOnlyOn(Version::Before).join(' ') << row.nodesOnlyOn(Version::After).join(' ');
    if (row.key.area == Area::Route)
        words << (row.key.qualifier.isEmpty() ? QString() : QString("standby"));
    if (row.key.area == Area::Route && row.effect() == Effect::Rerouted)
        return (words << row.before->values[attribute::via] << row.after->values[attribute::via]).join('\n');
    for (const QString &key : isPair || (row.before && row.after) ? row.changed() : QStringList()) {
        words << key;
        const bool variesByRow = key == attribute::asPath || key == attribute::path || key == u"metric";
        if (key == attribute::selected && row.changed().size() > 1)
            words.removeLast();
        else if (!variesByRow)
            words << (row.before ? row.before->values[key] : QString())
                  << (row.after ? row.after->values[key] : QString());
    }
    return words.join('\n');
}

/// Where it happened. Rows of one happening in one place are one difference.
QString placeOf(const Row &row)
{
    const FactKey &key = row.key;
    switch (key.area) {
    case Area::Reachability:
    case Area::Path:
        return {};
    case Area::Session:
        // Both ends of a session.
        return std::min(key.node, row.fact().peer) + '\n' + std::max(key.node, row.fact().peer) + '\n' +
               key.qualifier.section(' ', 0, 0);
    case Area::Route:
        return key.node;
    case Area::BgpPath:
    case Area::Advertisement:
        return key.node + '\n' + (row.fact().peer.isEmpty() ? key.qualifier : key.qualifier.section(' ', 0, 0));
    default:
        return key.node + '\n' + key.subject;
    }
}

/// Groups the rows that follow from no other: first by place, and then the places where the same prefixes fared alike.
std::map<QString, std::vector<size_t>> groupsOf(const std::vector<Row> &rows, const Echoes &echoes)
{
    std::map<std::pair<QString, QString>, std::vector<size_t>> byPlace;
    for (size_t i = 0; i < rows.size(); ++i) {
        if (echoes.causeOf(i) == i)
            byPlace[{happening(rows[i]), placeOf(rows[i])}].push_back(i);
    }
    std::map<QString, std::vector<size_t>> groups;
    for (const auto &[key, members] : byPlace) {
        const Area area = rows[members.front()].key.area;
        QStringList identity{key.first};
        if (area != Area::Route && area != Area::BgpPath && area != Area::Advertisement)
            identity << key.second;
        else
            for (const size_t i : members)
                identity << rows[i].key.subject;
        std::ranges::copy(members, std::back_inserter(groups[identity.join('\n')]));
    }
    return groups;
}

} // namespace

QStringList Row::changed() const
{
    const Values old = before ? before->values : Values();
    const Values now = after ? after->values : Values();
    QStringList keys = old.keys() + now.keys();
    keys.sort();
    keys.removeDuplicates();
    keys.removeIf([&](const QString &name) {
        return key.area == Area::Reachability ? old.value(name, "no") == now.value(name, "no") : old[name] == now[name];
    });
    return keys;
}

bool Row::hasLost(const QString &service) const
{
    return (before && before->values[service] == u"yes") || !after || after->values.value(service, "no") == u"no";
}

QStringList Row::nodesOnlyOn(Version version) const
{
    const bool isAfter = version == Version::After;
    const auto forwarders = [](const std::optional<Fact> &side) {
        return distinct(mapped(side ? side->hops : Fact().hops, [](const auto &hop) { return hop.first; }));
    };
    QStringList nodes = forwarders(isAfter ? after : before);
    const QStringList others = forwarders(isAfter ? before : after);
    nodes.removeIf([&](const QString &node) { return others.contains(node); });
    nodes.sort();
    return nodes;
}

Effect Row::effect() const
{
    if (key.area == Area::Reachability) {
        const auto wasLost = [&](const QString &service) { return hasLost(service); };
        const QStringList services = changed();
        const auto lost = std::ranges::count_if(services, wasLost);
        return lost == services.size() ? Effect::Lost : lost == 0 ? Effect::Gained : Effect::Changed;
    }
    if (key.area == Area::Resilience)
        return after->values[attribute::state] == u"affected" ? Effect::Lost : Effect::Gained;
    if (key.area == Area::Session || key.area == Area::Interface) {
        const bool wasUp = before && before->values[attribute::state] == u"up";
        const bool isUp = after && after->values[attribute::state] == u"up";
        if (wasUp != isUp)
            return isUp ? Effect::Gained : Effect::Lost;
        if (key.area == Area::Session)
            return Effect::Changed;
    }
    if (!before || !after)
        return after ? Effect::Gained : Effect::Lost;
    const bool moved =
        key.area == Area::Route && before->values[attribute::nextHop] != after->values[attribute::nextHop];
    return moved || key.area == Area::Path ? Effect::Rerouted : Effect::Changed;
}

void sortDifferences(std::vector<Difference> &differences)
{
    std::ranges::sort(differences, {}, [](const Difference &one) {
        return std::make_tuple(one.moment, one.cause ? one.cause->step : 0, one.area, one.effect,
                               std::cref(one.summary), std::cref(one.id));
    });
}

std::vector<Difference> compareSnapshots(const Snapshot &before, const Snapshot &after, Moment moment)
{
    std::vector<Row> rows = differingRows(before, after);
    removeTies(rows, before, after);
    const Echoes echoes(rows, before, after);
    std::vector<std::vector<size_t>> followers(rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
        if (const size_t cause = echoes.causeOf(i); cause != i)
            followers[cause].push_back(i);
    }
    std::vector<Difference> differences;
    for (const auto &[identity, members] : groupsOf(rows, echoes)) {
        auto group = mapped<std::vector<Row>>(members, [&](const size_t i) { return rows[i]; });
        for (const size_t i : members) {
            for (const size_t follower : followers[i])
                group.emplace_back(rows[follower]).follows = true;
        }
        differences.push_back(differenceOf(std::move(group), moment));
    }
    sortDifferences(differences);
    return differences;
}

} // namespace labgate::review
