#include "Differences.h"

#include "Versions.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "review/snapshot/Forwarding.h"
#include "review/steps/Presence.h"
#include "review/steps/Timeline.h"

namespace labgate::review {
namespace {

/// The rows that a summary speaks of.
class Leaders
{
public:
    explicit Leaders(const std::vector<Row> &rows) : first(rows.front())
    {
        for (const Row &row : rows) {
            if (row.follows)
                break;
            all.push_back(&row);
        }
    }

    QStringList each(const std::function<QString(const Row &)> &part) const
    {
        return distinct(mapped(all, [&](const Row *row) { return part(*row); }));
    }

    QString nodes() const
    {
        return fewOf(each([](const Row &row) { return row.key.node; }));
    }

    QString peers() const
    {
        return fewOf(
            each([](const Row &row) { return row.fact().peer.isEmpty() ? Tr::tr("itself") : row.fact().peer; }));
    }

    QString prefixes() const
    {
        const QStringList subjects = each([](const Row &row) { return row.key.subject; });
        return subjects.size() > 2 ? Tr::tr("%1 prefixes").arg(subjects.size()) : fewOf(subjects);
    }

    QString pairs() const
    {
        const QStringList pairs = each([](const Row &row) { return row.key.node + " → " + row.key.subject; });
        return pairs.size() > 2 ? Tr::tr("%1 pairs, such as %2").arg(QString::number(pairs.size()), pairs.front())
                                : fewOf(pairs);
    }

    /// "local preference 100 → 200", naming only the attribute where the rows differ in its values.
    QString changes() const
    {
        QStringList parts;
        QStringList keys = first.changed();
        if (keys.size() > 1)
            keys.removeAll(attribute::selected);
        for (const QString &key : keys) {
            const QStringList steps = each([&](const Row &row) {
                const auto shown = [&](const std::optional<Fact> &side) {
                    return side && !side->values[key].isEmpty() ? side->values[key] : Tr::tr("none");
                };
                return shown(row.before) + " → " + shown(row.after);
            });
            parts << (steps.size() == 1 ? key + ' ' + steps.front() : Tr::tr("another %1").arg(key));
        }
        return parts.join("; ");
    }

    const Row &first;
    std::vector<const Row *> all;
};

QString withRemark(const QString &text, const Leaders &rows)
{
    QStringList remarks = rows.each([](const Row &row) { return row.after ? row.after->remark : QString(); });
    remarks.removeIf([&](const QString &remark) { return remark.isEmpty() || text.endsWith(' ' + remark); });
    return remarks.isEmpty() ? text : text + " (" + remarks.mid(0, 2).join("; ") + ')';
}

QString reachabilitySummary(const Leaders &rows)
{
    QStringList services = rows.each([](const Row &row) { return row.changed().join('\n'); }).join('\n').split('\n');
    services.removeDuplicates();
    if (services.contains("ping"))
        services.removeAll("full-size ping");
    switch (rows.first.effect()) {
    case Effect::Lost:
        return withRemark(Tr::tr("Lost %1 for %2").arg(fewOf(services), rows.pairs()), rows);
    case Effect::Gained:
        return Tr::tr("Opened %1 for %2").arg(fewOf(services), rows.pairs());
    default:
        return Tr::tr("Other traffic arrives for %1: %2").arg(rows.pairs(), rows.changes());
    }
}

QStringList linesOnlyIn(const Fact &one, const Fact &other)
{
    const QSet<QString> known = setOf(other.values[attribute::rules].split('\n'));
    QStringList lines = one.values[attribute::rules].split('\n', Qt::SkipEmptyParts);
    lines.removeIf([&](const QString &line) { return known.contains(line); });
    return lines;
}

QString unobservedSummary(const Row &row)
{
    const QString firstLine = row.fact().values[attribute::rules].section('\n', 0, 0);
    if (row.key.subject == unwatchedSubject)
        return Tr::tr("What happens while the commands are sent to %1 cannot be observed, since the wiring changes too")
            .arg(row.key.node);
    if (row.key.subject == discardedEntriesSubject)
        return Tr::tr("FRR on %1 discards an entry that repeats another of its list: %2").arg(row.key.node, firstLine);
    if (row.fact().remark.isEmpty())
        return Tr::tr("The effect of a change to %1 on %2 cannot be observed").arg(row.key.subject, row.key.node);
    const QStringList added = linesOnlyIn(*row.after, *row.before);
    QStringList lines = added.isEmpty() ? linesOnlyIn(*row.before, *row.after) : added;
    for (QString &line : lines)
        line = '\'' + line.section(" > ", -1).trimmed() + '\'';
    return Tr::tr("Not observed on %1, %2: %3 (%4)")
        .arg(row.key.node, row.key.subject,
             lines.isEmpty()   ? Tr::tr("another order")
             : added.isEmpty() ? Tr::tr("without %1").arg(fewOf(lines, 1))
                               : fewOf(lines, 1),
             row.fact().remark);
}

QString sessionSummary(const Leaders &rows)
{
    const Row &row = rows.first;
    const QString session = Tr::tr("The %1 session between %2 and %3")
                                .arg(row.key.qualifier.section(' ', 0, 0), row.key.node, row.fact().peer);
    if (row.effect() == Effect::Lost)
        return withRemark(Tr::tr("%1 is down").arg(session), rows);
    if (row.effect() == Effect::Gained)
        return Tr::tr("%1 is up").arg(session);
    if (!row.before)
        return withRemark(Tr::tr("%1 is new, and is down").arg(session), rows);
    return row.after ? Tr::tr("%1 has %2").arg(session, rows.changes())
                     : Tr::tr("%1, which was down, is gone").arg(session);
}

QString routeSummary(const Leaders &rows)
{
    const Row &row = rows.first;
    const QString prefixes =
        row.key.qualifier.isEmpty() ? rows.prefixes() : Tr::tr("%1 (standby)").arg(rows.prefixes());
    const auto way = [&](const Fact &side) {
        const bool sameNodes = row.before->values[attribute::via] == row.after->values[attribute::via];
        return side.values[sameNodes || !side.values.contains(attribute::via) ? attribute::nextHop : attribute::via];
    };
    switch (row.effect()) {
    case Effect::Lost:
        return Tr::tr("%1 lost the route to %2").arg(rows.nodes(), prefixes);
    case Effect::Gained:
        return Tr::tr("%1 gained a route to %2").arg(rows.nodes(), prefixes);
    case Effect::Rerouted:
        return Tr::tr("%1 on %2 moved from %3 to %4").arg(prefixes, rows.nodes(), way(*row.before), way(*row.after));
    default:
        return Tr::tr("%1 on %2: %3").arg(prefixes, rows.nodes(), rows.changes());
    }
}

QString pathSummary(const Leaders &rows)
{
    const Row &row = rows.first;
    if (!row.before || !row.after)
        return (row.after ? Tr::tr("The routes now lead through for %1")
                          : Tr::tr("The routes no longer lead through for %1"))
            .arg(rows.pairs());
    const QString left = fewOf(row.nodesOnlyOn(Version::Before));
    const QString joined = fewOf(row.nodesOnlyOn(Version::After));
    if (left.isEmpty() && joined.isEmpty())
        return Tr::tr("Traffic takes another path: %1").arg(rows.pairs());
    if (left.isEmpty() || joined.isEmpty())
        return (left.isEmpty() ? Tr::tr("Traffic now also passes %1: %2") : Tr::tr("Traffic no longer passes %1: %2"))
            .arg(left + joined, rows.pairs());
    return Tr::tr("Traffic passes %1 instead of %2: %3").arg(joined, left, rows.pairs());
}

QString bgpSummary(const Leaders &rows)
{
    const bool isSent = rows.first.key.area == Area::Advertisement;
    const QStringList sessions =
        rows.each([](const Row &row) { return row.key.node + ' ' + row.key.qualifier.section(' ', 0, 0); });
    const bool isOneToMany = rows.each([](const Row &row) { return row.key.node; }).size() == 1 ||
                             rows.each([](const Row &row) { return row.fact().peer; }).size() == 1;
    const QString peers = isOneToMany ? rows.peers() : Tr::tr("neighbours (%1 sessions)").arg(sessions.size());
    const bool isOwn = !isSent && isOneToMany && rows.first.fact().peer.isEmpty() && rows.peers() == Tr::tr("itself");
    switch (rows.first.effect()) {
    case Effect::Lost:
        if (isOwn)
            return Tr::tr("No longer originated by %1: %2").arg(rows.nodes(), rows.prefixes());
        return (isSent ? Tr::tr("No longer advertised by %1 to %2: %3") : Tr::tr("No longer learned by %1 from %2: %3"))
            .arg(rows.nodes(), peers, rows.prefixes());
    case Effect::Gained:
        if (isOwn)
            return Tr::tr("Now originated by %1: %2").arg(rows.nodes(), rows.prefixes());
        return (isSent ? Tr::tr("Now advertised by %1 to %2: %3") : Tr::tr("Now learned by %1 from %2: %3"))
            .arg(rows.nodes(), peers, rows.prefixes());
    default:
        return (isSent ? Tr::tr("%3 advertised by %1 to %2: %4") : Tr::tr("%3 on %1 from %2: %4"))
            .arg(rows.nodes(), peers, rows.prefixes(), rows.changes());
    }
}

QString firewallSummary(const Row &row)
{
    if (!row.before || !row.after)
        return (row.after ? Tr::tr("%1 has a new %2") : Tr::tr("%1 no longer has the %2"))
            .arg(row.key.node, row.key.subject);
    const auto onlyIn = [](const Fact &one, const Fact &other) {
        const QStringList lines = linesOnlyIn(one, other);
        return lines.size() > 1  ? Tr::tr("%1 lines").arg(lines.size())
               : lines.isEmpty() ? QString()
                                 : '\'' + lines[0] + '\'';
    };
    QStringList parts;
    if (const QString added = onlyIn(*row.after, *row.before); !added.isEmpty())
        parts << Tr::tr("added %1").arg(added);
    if (const QString removed = onlyIn(*row.before, *row.after); !removed.isEmpty())
        parts << Tr::tr("removed %1").arg(removed);
    return Tr::tr("%1 on %2: %3")
        .arg(row.key.subject, row.key.node,
             parts.isEmpty() ? Tr::tr("the rules are in another order") : parts.join("; "));
}

QString summaryOf(const Leaders &rows)
{
    const Row &row = rows.first;
    const QString port = row.key.node + ':' + row.key.subject;
    switch (row.key.area) {
    case Area::Reachability:
        return reachabilitySummary(rows);
    case Area::Resilience:
        return (row.effect() == Effect::Lost ? Tr::tr("New weakness: a failure of %1 now affects %2")
                                             : Tr::tr("Weakness removed: a failure of %1 no longer affects %2"))
            .arg(fewOf(rows.each([](const Row &one) { return one.key.qualifier; })),
                 fewOf(rows.each([](const Row &one) { return one.key.subject; }), 2));
    case Area::Session:
        return sessionSummary(rows);
    case Area::Route:
        return routeSummary(rows);
    case Area::Path:
        return pathSummary(rows);
    case Area::BgpPath:
    case Area::Advertisement:
        return bgpSummary(rows);
    case Area::Firewall:
        return firewallSummary(row);
    case Area::Interface:
        if (row.before && row.after)
            return Tr::tr("The interface %1 has %2").arg(port, rows.changes());
        return (row.after ? Tr::tr("The interface %1 is new") : Tr::tr("The interface %1 is gone")).arg(port);
    case Area::Unobserved:
        return unobservedSummary(row);
    case Area::Check:
        break;
    }
    return (row.after ? Tr::tr("No longer checked as before: %1") : Tr::tr("No longer checked: %1"))
        .arg(fewOf(rows.each([](const Row &one) { return one.key.subject; })));
}

/// Only what differs counts where both sides exist, so that an id outlasts changes to what was merely beside it.
Json sideToJson(const Row &row, const std::optional<Fact> &side)
{
    if (!side)
        return nullptr;
    JsonObject values;
    for (const QString &key : row.before &&row.after ? row.changed() : side->values.keys())
        values[key.toStdString()] = json(maskSecrets(side->values[key]));
    return values;
}

JsonObject rowToJson(const Row &row)
{
    return {
        {"area", json(areaKey(row.key.area))},  {"node", json(row.key.node)}, {"subject", json(row.key.subject)},
        {"qualifier", json(row.key.qualifier)}, {"follows", row.follows},     {"before", sideToJson(row, row.before)},
        {"after", sideToJson(row, row.after)}};
}

/// `identity` is what else tells this difference from others.
QString idOf(const Json &identity, const std::vector<Row> &rows)
{
    constexpr qsizetype idLength = 12;
    JsonArray certain;
    for (const Row &row : rows) {
        if (!row.isTimed)
            certain.push_back(rowToJson(row));
    }
    const QByteArray content = compactJson(JsonArray{identity, std::move(certain)});
    return sha256(content).left(idLength);
}

QString withMoment(Moment moment, const QString &summary)
{
    return QStringList{"%1",
                       Tr::tr("With trial routes: %1"),
                       Tr::tr("During the change: %1"),
                       Tr::tr("After a restart: %1"),
                       Tr::tr("During the rollback: %1"),
                       Tr::tr("After the rollback: %1")}
        .at(int(moment))
        .arg(summary);
}

} // namespace

QString fewOf(QStringList items, qsizetype shown)
{
    if (items.size() > shown + 1)
        return Tr::tr("%1 and %2 more").arg(items.first(shown).join(", "), QString::number(items.size() - shown));
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    return items.isEmpty() ? last : Tr::tr("%1 and %2").arg(items.join(", "), last);
}

QString effectKey(Effect effect)
{
    return QStringList{"lost", "gained", "rerouted", "changed"}.at(int(effect));
}

QString effectLabel(Effect effect)
{
    return QStringList{Tr::tr("Lost"), Tr::tr("Gained"), Tr::tr("Rerouted"), Tr::tr("Changed")}.at(int(effect));
}

QString Row::what() const
{
    const QString &peer = fact().peer;
    switch (key.area) {
    case Area::Reachability:
        return Tr::tr("traffic to %1").arg(key.subject);
    case Area::Resilience:
        return Tr::tr("%1 without %2").arg(key.subject, key.qualifier);
    case Area::Session:
        return peer == key.subject ? Tr::tr("%1 with %2").arg(key.qualifier, peer)
                                   : Tr::tr("%1 with %2 (%3)").arg(key.qualifier, peer, key.subject);
    case Area::Route:
        if (key.qualifier == discardQualifier)
            return Tr::tr("discard route for %1").arg(key.subject);
        return (key.qualifier.isEmpty() ? Tr::tr("route to %1") : Tr::tr("standby route to %1")).arg(key.subject);
    case Area::Path:
        if (key.qualifier == loopQualifier)
            return Tr::tr("loop for %1").arg(key.subject);
        return Tr::tr("path to %1 (%2)").arg(key.subject, key.qualifier);
    case Area::BgpPath:
        return peer.isEmpty() ? Tr::tr("%1, originated").arg(key.subject) : Tr::tr("%1 from %2").arg(key.subject, peer);
    case Area::Advertisement:
        return Tr::tr("%1 sent to %2").arg(key.subject, peer);
    default:
        return key.subject;
    }
}

QString Row::describe(Version version) const
{
    const bool isAfter = version == Version::After;
    const std::optional<Fact> &side = isAfter ? after : before;
    const QString passing = isAfter && !lasting.isEmpty() ? '\n' + lasting : QString();
    if (!side)
        return "—" + passing;
    QStringList lines;
    for (const QString &name : changed()) {
        const QString value = side->values[name];
        if (name == attribute::rules || name == attribute::path || name == attribute::state)
            lines.prepend(value);
        else if (!value.isEmpty() || key.area != Area::Session)
            lines << name + ": " + (value.isEmpty() ? Tr::tr("none") : value);
    }
    if (!side->remark.isEmpty())
        lines << '(' + side->remark + ')';
    return (lines.isEmpty() ? Tr::tr("present") : maskSecrets(lines.join('\n'))) + passing;
}

QString momentKey(Moment moment)
{
    return QStringList{"after_change",  "with_trial_routes", "during_change",
                       "after_restart", "during_rollback",   "after_rollback"}
        .at(int(moment));
}

Difference differenceOf(std::vector<Row> rows, Moment moment)
{
    // Marks that users have stored hold ids that were made with true and false.
    const bool isOld = moment == Moment::AfterChange || moment == Moment::AfterRestart;
    const Json identity = isOld ? Json(moment == Moment::AfterRestart) : json(momentKey(moment));
    return {.id = idOf(identity, rows),
            .area = rows.front().key.area,
            .effect = rows.front().effect(),
            .summary = withMoment(moment, maskSecrets(summaryOf(Leaders(rows)))),
            .moment = moment,
            .rows = std::move(rows)};
}

Difference passingDifference(std::vector<Row> rows, Moment moment, const Cause &cause)
{
    return {.id = idOf(json(QStringList{momentKey(moment), cause.node, cause.command}), rows),
            .area = rows.front().key.area,
            .effect = rows.front().effect(),
            .summary =
                withMoment(moment, Tr::tr("%1. Caused on %2 by: %3").arg(cause.happening, cause.node, cause.command)),
            .moment = moment,
            .rows = std::move(rows),
            .cause = cause};
}

Json differenceToJson(const Difference &difference)
{
    JsonArray rows;
    for (const Row &row : difference.rows) {
        JsonObject entry = rowToJson(row);
        if (!row.lasting.isEmpty())
            entry["lasting"] = json(row.lasting);
        rows.push_back(std::move(entry));
    }
    JsonObject entry{{"id", json(difference.id)},
                     {"area", json(areaKey(difference.area))},
                     {"effect", json(effectKey(difference.effect))},
                     {"summary", json(difference.summary)},
                     {"when", json(momentKey(difference.moment))},
                     {"after_restart", difference.moment == Moment::AfterRestart},
                     {"rows", std::move(rows)}};
    if (const std::optional<Cause> &cause = difference.cause)
        entry["caused_by"] =
            JsonObject{{"node", json(cause->node)}, {"command", json(cause->command)}, {"step", cause->step + 1}};
    return entry;
}

} // namespace labgate::review
