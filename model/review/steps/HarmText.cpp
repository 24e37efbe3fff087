#include "HarmText.h"

#include "core/Tr.h"

#include <algorithm>

namespace labgate::review {
namespace {

/// In the order in which a summary names them.
enum class Kind {
    Unsettled,
    Reset,
    SessionDown,
    SessionUp,
    Loop,
    TrafficLost,
    TrafficLetThrough,
    Announced,
    Withdrawn,
    Accepted,
    Rejected,
    /// As when a backup path takes over, which is no leak.
    AnnouncedInside,
    RouteLost,
    RouteGained,
};

using RowsByKind = std::map<Kind, std::vector<const Row *>>;

Kind kindOf(const Row &row)
{
    const bool isLost = row.effect() == Effect::Lost;
    if (!isLost && row.fact().values[attribute::source] == u"internal")
        return Kind::AnnouncedInside;
    switch (row.key.area) {
    case Area::Session:
        return row.key.subject == unsettledSubject ? Kind::Unsettled
               : row.before && row.after           ? Kind::Reset
               : isLost                            ? Kind::SessionDown
                                                   : Kind::SessionUp;
    case Area::Path:
        return Kind::Loop;
    case Area::Reachability:
        return isLost ? Kind::TrafficLost : Kind::TrafficLetThrough;
    case Area::Advertisement:
        return isLost ? Kind::Withdrawn : Kind::Announced;
    case Area::BgpPath:
        return isLost ? Kind::Rejected : Kind::Accepted;
    default:
        return isLost ? Kind::RouteLost : Kind::RouteGained;
    }
}

QStringList each(const std::vector<const Row *> &rows, const std::function<QString(const Row &)> &part)
{
    return distinct(mapped(rows, [&](const Row *row) { return part(*row); }));
}

QString sessionOf(const Row &row)
{
    const auto [one, other] = std::minmax(row.key.node, row.fact().peer);
    return row.key.qualifier.section(' ', 0, 0) + ' ' + one + " – " + other;
}

QString pairOf(const Row &row)
{
    return row.key.node + " → " + row.key.subject;
}

QString subjectOf(const Row &row)
{
    return row.key.subject;
}

/// Nothing where even ping is affected, since all else goes with that.
QString servicesOf(const std::vector<const Row *> &rows)
{
    QStringList services = each(rows, [](const Row &row) { return row.changed().join('\n'); }).join('\n').split('\n');
    services.removeDuplicates();
    const bool isAll = std::ranges::any_of(
        services, [](const QString &service) { return service.startsWith("ping") || service == u"packets"; });
    return isAll ? QString() : " (" + fewOf(services) + ')';
}

QString clauseOf(Kind kind, const std::vector<const Row *> &rows)
{
    const QStringList subjects = each(rows, subjectOf);
    const QString prefixes = subjects.size() > 2 ? Tr::tr("%1 prefixes").arg(subjects.size()) : fewOf(subjects);
    const QString nodes = fewOf(each(rows, [](const Row &row) { return row.key.node; }));
    const QString peers = fewOf(each(rows, [](const Row &row) { return row.fact().peer; }));
    const auto pairs = [&] { return fewOf(each(rows, pairOf), 2) + servicesOf(rows); };
    switch (kind) {
    case Kind::Unsettled:
        return Tr::tr("the network does not settle");
    case Kind::Reset:
        return Tr::tr("sessions reset: %1").arg(fewOf(each(rows, sessionOf)));
    case Kind::SessionDown:
        return Tr::tr("sessions are down: %1").arg(fewOf(each(rows, sessionOf)));
    case Kind::SessionUp:
        return Tr::tr("sessions that neither version has are up: %1").arg(fewOf(each(rows, sessionOf)));
    case Kind::Loop:
        return Tr::tr("traffic to %1 loops (%2)").arg(prefixes, rows.front()->fact().values[attribute::path]);
    case Kind::TrafficLost:
        return Tr::tr("traffic is lost for %1").arg(pairs());
    case Kind::TrafficLetThrough:
        return Tr::tr("traffic is let through for %1").arg(pairs());
    case Kind::Announced:
        return Tr::tr("%1 leaked by %2 to %3").arg(prefixes, nodes, peers);
    case Kind::Withdrawn:
        return Tr::tr("%1 withdrawn by %2 from %3").arg(prefixes, nodes, peers);
    case Kind::Accepted:
        return Tr::tr("%1 accepted by %2 from %3").arg(prefixes, nodes, peers);
    case Kind::Rejected:
        return Tr::tr("%1 not accepted by %2 from %3").arg(prefixes, nodes, peers);
    case Kind::AnnouncedInside:
        return Tr::tr("%1 passed between %2 and %3, inside their AS").arg(prefixes, nodes, peers);
    case Kind::RouteLost:
        return Tr::tr("no route to %1 on %2").arg(prefixes, nodes);
    case Kind::RouteGained:
        break;
    }
    return Tr::tr("a route to %1 that neither version has on %2").arg(prefixes, nodes);
}

/// The longest that traffic which both versions carry was lost while routing moved.
Milliseconds longestGap(const std::vector<Frame> &frames, const Agreement &agreement)
{
    Milliseconds longest{0};
    for (const Frame &frame : frames) {
        for (const Spell &spell : frame.spells) {
            if (spell.kind == Spell::Kind::TrafficLost && agreement.bothCarry(spell.node, spell.subject))
                longest = std::max(longest, spell.length);
        }
    }
    return longest;
}

} // namespace

QString describeHarm(const std::vector<Row> &rows)
{
    constexpr qsizetype mostClauses = 3;
    RowsByKind kinds;
    for (const Row &row : rows) {
        if (!row.follows)
            kinds[kindOf(row)].push_back(&row);
    }
    // The routes that come and go with an announcement or a session are no further news.
    if (kinds.begin()->first < Kind::RouteLost)
        kinds.erase(kinds.lower_bound(Kind::RouteLost), kinds.end());
    QStringList clauses;
    QString said;
    for (const auto &[kind, some] : kinds) {
        if (clauses.size() == mostClauses)
            break;
        clauses << clauseOf(kind, some);
        const QString &lasting = some.front()->lasting;
        if (!lasting.isEmpty() && std::exchange(said, lasting) != lasting)
            clauses.back() += ", " + lasting;
    }
    return clauses.join("; ");
}

QString headlineOf(const std::vector<Frame> &frames, const std::vector<Difference> &harm, const Agreement &agreement,
                   Direction direction)
{
    RowsByKind kinds;
    for (const Difference &difference : harm) {
        for (const Row &row : difference.rows)
            kinds[kindOf(row)].push_back(&row);
    }
    const auto count = [&](const std::vector<Kind> &some, const std::function<QString(const Row &)> &part) {
        std::vector<const Row *> rows;
        for (const Kind kind : some)
            std::ranges::copy(kinds[kind], std::back_inserter(rows));
        return each(rows, part).size();
    };
    QStringList parts;
    const auto add = [&](const QString &text, qsizetype number) {
        if (number > 0)
            parts << text.arg(number);
        return number > 0;
    };
    const bool isChange = direction == Direction::Change;
    if (!add(Tr::tr("sessions that reset: %1"), count({Kind::Reset, Kind::SessionDown}, sessionOf)) &&
        kinds[Kind::Unsettled].empty()) {
        parts << (agreement.loses(Area::Session, isChange) ? Tr::tr("no session resets except those that stay down")
                                                           : Tr::tr("no session resets"));
    }
    if (!add(Tr::tr("pairs of ends that lose traffic: %1"), count({Kind::TrafficLost}, pairOf)) &&
        kinds[Kind::Unsettled].empty()) {
        const Milliseconds gap = longestGap(frames, agreement);
        parts << (gap > Milliseconds(0)
                      ? Tr::tr("traffic pauses for up to %1 while routes move").arg(formatDuration(gap))
                  : agreement.loses(Area::Reachability, isChange)
                      ? Tr::tr("no packet lost except traffic that stays cut off")
                  : agreement.hasTraffic() ? Tr::tr("no packet lost")
                                           : Tr::tr("no traffic to watch"));
    }
    add(Tr::tr("steps after which the network does not settle: %1"), qsizetype(kinds[Kind::Unsettled].size()));
    add(Tr::tr("pairs of ends let through: %1"), count({Kind::TrafficLetThrough}, pairOf));
    add(Tr::tr("prefixes that loop: %1"), count({Kind::Loop}, subjectOf));
    add(Tr::tr("prefixes leaked: %1"), count({Kind::Announced, Kind::Accepted, Kind::RouteGained}, subjectOf));
    add(Tr::tr("prefixes passed on inside an AS: %1"), count({Kind::AnnouncedInside}, subjectOf));
    add(Tr::tr("prefixes withdrawn: %1"), count({Kind::Withdrawn, Kind::Rejected, Kind::RouteLost}, subjectOf));
    return parts.join("; ");
}

} // namespace labgate::review
