#include "PolicyUse.h"

#include "core/Masking.h"
#include "core/Regex.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

struct Clause {
    /// "route-map", "ip prefix-list", "bgp community-list standard", ...
    QString kind;
    QString name;
    QString heading;
    /// Without its name and number.
    QString meaning;
};

/// By the key under which PolicyUse knows them.
QMap<QString, Clause> clausesOf(const QString &config)
{
    static const QRegularExpression routeMap(R"(^(route-map (\S+) (permit|deny) (\d+))\n((?: .*\n)*))",
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression listEntry(
        R"(^((?:ip|ipv6) prefix-list|(?:ipv6 )?access-list|bgp as-path access-list|)"
        R"(bgp (?:large-|ext)?community-list(?: standard| expanded)?) (\S+) seq (\d+) (.*))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression description(R"(^ description .*\n)", QRegularExpression::MultilineOption);
    QMap<QString, Clause> clauses;
    for (const auto &match : routeMap.globalMatch(config)) {
        clauses["route-map " + match.captured(2) + ' ' + match.captured(4)] = {
            "route-map", match.captured(2), match.captured(1),
            match.captured(3) + '\n' + match.captured(5).remove(description)};
    }
    for (const auto &match : listEntry.globalMatch(config)) {
        clauses[match.captured(1) + ' ' + match.captured(2) + ' ' + match.captured(3)] = {
            match.captured(1), match.captured(2), match.captured(), match.captured(4)};
    }
    return clauses;
}

void countRouteMaps(JsonView maps, PolicyUse &use)
{
    for (const auto &[name, map] : maps.members()) {
        bool countsTries = map["disabledOptimization"].isTrue();
        for (const JsonView rule : map["rules"].items()) {
            const QString key = "route-map " + name + ' ' + rule["sequenceNumber"].text();
            if (rule["invoked"].integer() > 0)
                (countsTries && !rule["matchClauses"].items().empty() ? use.uncertain : use.exercised) << key;
            countsTries |= rule["invoked"].integer() > 0 && rule["action"].text() != u"Exit routemap";
        }
    }
}

void countPrefixLists(const QString &family, JsonView lists, PolicyUse &use)
{
    for (const auto &[name, list] : lists.members()) {
        for (const JsonView entry : list["entries"].items()) {
            if (entry["hitCount"].integer() > 0)
                use.exercised << family + " prefix-list " + name + ' ' + entry["sequenceNumber"].text();
        }
    }
}

bool anyMatches(QString pattern, const QSet<QString> &texts)
{
    pattern.replace('_', "(?:^|[ ,{}()]|$)");
    return std::ranges::any_of(texts, [&](const QString &text) {
        const auto matches = findMatches(pattern, text.toUtf8(), 1);
        return matches && matches->count > 0;
    });
}

bool matchesSomeRoute(const Clause &clause, const PolicyUse &use)
{
    const QString condition = clause.meaning.section(' ', 1);
    if (clause.kind == u"bgp as-path access-list")
        return anyMatches(condition, use.asPaths);
    if (clause.kind.endsWith("expanded"))
        return anyMatches(condition, use.communities);
    if (clause.kind.contains("community-list")) {
        // Extended communities are written "rt 1:1" and shown "RT:1:1".
        const QStringList wanted = condition.toLower().replace("rt ", "rt:").replace("soo ", "soo:").split(' ');
        return std::ranges::any_of(use.communities, [&](const QString &carried) {
            const QStringList words = carried.toLower().split(' ');
            return std::ranges::all_of(wanted, [&](const QString &word) { return words.contains(word); });
        });
    }
    const auto range = IpPrefix::parse(condition.section(' ', 0, 0));
    return std::ranges::any_of(use.prefixes, [&](const QString &text) {
        const auto prefix = IpPrefix::parse(text);
        if (!range || !prefix || !range->contains(prefix->address))
            return condition == u"any";
        return condition.endsWith("exact-match") ? prefix->length == range->length : prefix->length >= range->length;
    });
}

/// Empty if some route exercised it.
QString whyUntested(const QString &key, const Clause &clause, const QString &config, const PolicyUse &use)
{
    const QRegularExpression reference(
        R"(^(?!route-map |(?:ip|ipv6) prefix-list |(?:ipv6 )?access-list |bgp .*-list ).* )" +
            QRegularExpression::escape(clause.name) + "( |$)",
        QRegularExpression::MultilineOption);
    const bool hasCounter = clause.kind == u"route-map" || clause.kind.endsWith("prefix-list");
    if (use.exercised.contains(key))
        return {};
    if (use.uncertain.contains(key))
        return Tr::tr("routes reached it, but FRR does not count whether any matched");
    if (!config.contains(reference))
        return Tr::tr("nothing uses it");
    return hasCounter || !matchesSomeRoute(clause, use) ? Tr::tr("no route matched it") : QString();
}

/// FRR takes a name that nothing defines without a word.
QStringList undefinedNames(const QString &config)
{
    static const QRegularExpression reference(
        R"(^ +(?:neighbor \S+(?: default-originate)?|match (?:ip|ipv6) \S+|redistribute .*?|network \S+) )"
        R"((prefix-list|route-map|filter-list) (\S+)|^ +match (as-path|(?:large-|ext)?community) (\S+))",
        QRegularExpression::MultilineOption);
    QSet<QString> defined;
    for (const Clause &clause : clausesOf(config))
        defined << clause.name;
    QStringList lines;
    for (const auto &match : reference.globalMatch(config)) {
        if (!defined.contains(match.captured(match.lastCapturedIndex())))
            lines << match.captured().trimmed();
    }
    return lines;
}

} // namespace

Result<PolicyUse> readPolicyUse(Lab &lab, const QString &node, const Snapshot &state, const RunContext &context)
{
    PolicyUse use;
    const auto daemons = lab.host().daemons(node);
    LABGATE_TRY(daemons);
    for (const QString &daemon : *daemons) {
        auto vty = (*lab.node(node))->vty(daemon, context.stop);
        LABGATE_TRY(vty);
        // A daemon without policies refuses these, which leaves its clauses untested.
        for (const QString &family : QStringList{"route-map", "ip", "ipv6"}) {
            const bool isMaps = family == u"route-map";
            const auto listing =
                vty->json("show " + family + (isMaps ? QString(" json") : QString(" prefix-list detail json")));
            for (const auto &[owner, items] : (listing ? JsonView(*listing) : JsonView()).members()) {
                if (isMaps)
                    countRouteMaps(items, use);
                else
                    countPrefixLists(family, items, use);
            }
        }
    }
    QSet<QString> near{node};
    for (const auto &[key, fact] : state.facts) {
        if (key.area == Area::Session && key.node == node)
            near << fact.peer;
        const bool isSentHere = key.area == Area::Advertisement && fact.peer == node;
        if (key.area == Area::Route && key.node == node)
            use.prefixes << key.subject;
        if (isSentHere || (key.area == Area::BgpPath && key.node == node)) {
            use.prefixes << key.subject;
            use.asPaths << fact.values[attribute::asPath];
        }
        if (key.area == Area::BgpPath && near.contains(key.node))
            use.communities << fact.values[attribute::communities] << fact.values[attribute::largeCommunities]
                            << fact.values[attribute::extendedCommunities];
    }
    use.communities.remove({});
    return use;
}

std::vector<Untested> untestedClauses(const Shipment &shipment, const PolicyUse &before, const PolicyUse &after)
{
    std::vector<Untested> found;
    const QMap<QString, Clause> old = clausesOf(shipment.before);
    const QMap<QString, Clause> now = clausesOf(shipment.after);
    QSet<QString> added;
    for (const auto &[key, clause] : now.asKeyValueRange()) {
        if (old.value(key).meaning == clause.meaning)
            continue;
        added << clause.kind + clause.meaning;
        if (const QString reason = whyUntested(key, clause, shipment.after, after); !reason.isEmpty())
            found.push_back({shipment.node, maskSecrets(clause.heading), reason});
    }
    for (const auto &[key, clause] : old.asKeyValueRange()) {
        if (now.contains(key) || added.contains(clause.kind + clause.meaning))
            continue;
        if (const QString reason = whyUntested(key, clause, shipment.before, before); !reason.isEmpty())
            found.push_back(
                {shipment.node, maskSecrets(clause.heading), Tr::tr("removed, and before that %1").arg(reason)});
    }
    const QStringList known = undefinedNames(shipment.before);
    for (const QString &line : undefinedNames(shipment.after)) {
        if (!known.contains(line))
            found.push_back({shipment.node, line, Tr::tr("nothing of that name is defined")});
    }
    return found;
}

} // namespace labgate::review
