#include "Policies.h"

#include "Coverage.h"
#include "config/policy/RoutingPolicy.h"
#include "topology/Routes.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

const QRegularExpression &listLine()
{
    static const QRegularExpression line(
        R"(\A((?:ip|ipv6) prefix-list|(?:ipv6 )?access-list|bgp as-path access-list|bgp (?:large-|ext)?community-list))"
        R"((?: (standard|expanded))? (\S+) (?:seq (\d+) (permit|deny) (.*)|(?:description|remark)\b))");
    return line;
}

PolicyKind kindOfList(const QString &keywords)
{
    static const QHash<QString, PolicyKind> kinds{{"prefix-list", PolicyKind::PrefixList},
                                                  {"access-list", PolicyKind::AccessList},
                                                  {"community-list", PolicyKind::CommunityList},
                                                  {"large-community-list", PolicyKind::LargeList},
                                                  {"extcommunity-list", PolicyKind::ExtendedList}};
    return keywords.contains("as-path") ? PolicyKind::AsPathList : kinds.value(keywords.section(' ', -1));
}

void addEntry(Policies &policies, const QRegularExpressionMatch &line)
{
    constexpr int firstExpandedNumber = 100;
    const QString id = config::policyDefinedBy(line.captured());
    Policy &list = policies.defined.try_emplace(id, Policy{kindOfList(line.captured(1)), id}).first->second;
    Clause entry{line.captured(4).toLongLong(), line.captured(5) == u"permit", line.captured(), line.captured(6)};
    if (list.holdsPrefixes()) {
        entry.range = config::PrefixRange::of(id, entry.condition);
    } else if (list.kind == PolicyKind::AsPathList || line.captured(2) == u"expanded" ||
               (line.captured(2).isEmpty() && line.captured(3).toInt() >= firstExpandedNumber)) {
        // An expression that cannot be read matches nothing, which leaves its entry untested.
        const auto compiled = Regex::compile(QString(entry.condition).replace('_', "(?:^|[ ,{}()]|$)"));
        entry.expression = compiled ? *compiled : *Regex::compile("(?!)");
    }
    list.clauses.push_back(std::move(entry));
}

void addToRouteMap(Policies &policies, const Statement &statement)
{
    const QStringList head = statement.place.isEmpty() ? statement.words : statement.block().split(' ');
    const QString id = "route-map " + head[1];
    Policy &map = policies.defined.try_emplace(id, Policy{PolicyKind::RouteMap, id}).first->second;
    const std::vector<Reference> references = referencesIn(statement);
    if (statement.place.isEmpty())
        map.clauses.push_back({head[3].toLongLong(), head[2] == u"permit", head.join(' ')});
    else if (!references.empty())
        map.clauses.back().references.push_back(references.front());
    else if (statement.words.front() != u"description")
        map.clauses.back().lines << statement.words.join(' ');
}

Site::Kind kindOfSite(const Statement &statement)
{
    static const QRegularExpression filter(
        R"(\Aneighbor \S+ (route-map|(prefix|filter|distribute)-list) \S+ (in|out)\z)");
    const QString family = statement.family();
    if (!isUnderstood(statement))
        return Site::Kind::Unseen;
    if (!family.endsWith(" unicast") || !statement.words.join(' ').contains(filter))
        return Site::Kind::Routing;
    return statement.words.back() == u"in" ? Site::Kind::Inbound : Site::Kind::Outbound;
}

/// What the keys of the sites of one neighbour and family begin with.
QString keyStart(const Statement &statement)
{
    return statement.place + " > " + statement.words.mid(0, 2).join(' ') + ' ';
}

void addSites(Policies &policies, const Statement &statement, bool isExcluded,
              const QMultiHash<QString, QString> &idsByName)
{
    std::vector<Reference> references = referencesIn(statement);
    // A line that is not understood may use any policy whose name it holds.
    const auto isName = [&](const QString &word) { return idsByName.contains(word); };
    if (references.empty() && std::ranges::any_of(statement.words, isName) && !isUnderstood(statement)) {
        for (const QString &word : statement.words) {
            for (const QString &id : idsByName.values(word))
                references.push_back({id, statement.words.join(' ')});
        }
    }
    for (const Reference &reference : references) {
        const Site::Kind kind = isExcluded ? Site::Kind::Unseen : kindOfSite(statement);
        policies.sites.emplace(statement.place + " > " + reference.role, Site{kind, statement, reference});
    }
}

QStringList communitiesIn(QString text)
{
    // Extended communities are written "rt 1:1" and shown "RT:1:1".
    QStringList words = text.replace("rt ", "rt:").replace("soo ", "soo:").split(' ', Qt::SkipEmptyParts);
    for (QString &word : words)
        word = canonicalCommunity(word).toLower();
    return words;
}

} // namespace

bool Clause::matches(const QString &text) const
{
    if (expression) {
        const auto found = expression->find(text.toUtf8());
        return found && found->count > 0;
    }
    const QStringList carried = communitiesIn(text);
    return std::ranges::all_of(communitiesIn(condition), [&](const QString &word) { return carried.contains(word); });
}

QStringList Clause::body() const
{
    const QStringList all = mapped(references, &Reference::line);
    return all + lines;
}

QStringList Clause::tests() const
{
    QStringList all = lines;
    for (const Reference &reference : references)
        all << reference.role;
    all.removeIf([](const QString &line) { return !line.startsWith("match "); });
    return all;
}

const Clause *Policy::firstMatch(const IpPrefix &prefix) const
{
    const auto found =
        std::ranges::find_if(clauses, [&](const Clause &one) { return one.range && one.range->matches(prefix); });
    return found == clauses.end() ? nullptr : &*found;
}

const Clause *Policy::firstMatch(const QString &text) const
{
    const auto found = std::ranges::find_if(clauses, [&](const Clause &one) { return one.matches(text); });
    return found == clauses.end() ? nullptr : &*found;
}

const Policy *Policies::find(const QString &id) const
{
    const auto found = defined.find(id);
    return found == defined.end() ? nullptr : &found->second;
}

std::vector<const Site *> Policies::besides(const Site &site) const
{
    std::vector<const Site *> others;
    const QString start = keyStart(site.statement);
    for (auto next = sites.lower_bound(start); next != sites.end() && next->first.startsWith(start); ++next) {
        if (site.filtersNeighbor() && next->second.kind == site.kind &&
            next->second.reference.role != site.reference.role)
            others.push_back(&next->second);
    }
    return others;
}

bool definesPolicy(const Statement &statement)
{
    static const QRegularExpression routeMap(R"(\Aroute-map \S+ (permit|deny) \d+( > |\z))");
    const QString path = statement.path();
    return path.contains(routeMap) || path.contains(listLine());
}

std::vector<Reference> referencesIn(const Statement &statement)
{
    const QString line = statement.words.join(' ');
    std::vector<Reference> references;
    for (const auto &[policy, start] : config::usesIn(statement.place.split(" > ", Qt::SkipEmptyParts), line))
        references.push_back({policy, QString(line).remove(start - 1, config::nameOfPolicy(policy).size() + 1)});
    return references.empty() || isHarmless(statement) ? std::vector<Reference>() : references;
}

Policies policiesOf(const std::vector<Statement> &statements, const std::vector<Statement> &excluded)
{
    Policies policies;
    std::vector<const Statement *> others;
    for (const Statement &statement : statements) {
        if (!definesPolicy(statement))
            others.push_back(&statement);
        else if (const auto line = listLine().match(statement.path()); !line.hasMatch())
            addToRouteMap(policies, statement);
        else if (!line.captured(4).isEmpty())
            addEntry(policies, line);
    }
    QMultiHash<QString, QString> idsByName;
    for (auto &[id, policy] : policies.defined) {
        std::ranges::stable_sort(policy.clauses, {}, &Clause::sequence);
        idsByName.insert(id.section(' ', -1), id);
    }
    for (const Statement *statement : others)
        addSites(policies, *statement, false, idsByName);
    for (const Statement &statement : excluded) {
        if (!statement.place.isEmpty() || !definesPolicy(statement))
            addSites(policies, statement, true, idsByName);
    }
    return policies;
}

} // namespace labgate::review
