// Orders the commands for FRR and IOS syntax so that no step permits what both versions deny, or denies what both
// permit.

#include "PolicyEdits.h"
#include "config/Settings.h"
#include "config/commands/Neighbors.h"

#include <QRegularExpression>

#include <ranges>

namespace labgate::config {
namespace {

const QString holdMark = temporaryMark + "-HOLD";

/// A line that is not known to replace its old value would be missing for a moment, so it keeps the real name.
void redirect(ConfigSyntax syntax, ConfigNodes &nodes, const QStringList &context, const Renaming &copies)
{
    const QString parent = context.value(context.size() - 1);
    for (ConfigNode &node : nodes) {
        if (node.kind == ConfigNode::Kind::Section)
            redirect(syntax, node.children, context + QStringList{node.line}, copies);
        const QString line = renamed({node.line}, copies, context).line;
        if (line != node.line && settingOf(syntax, parent, line).key == settingOf(syntax, parent, node.line).key)
            node.line = line;
    }
}

/// Changes the filters of the BGP neighbours that FRR has in both versions. A neighbour has up to four filters in each
/// direction, and a mix of old and new ones can permit what both versions deny. So where several change, the neighbour
/// is first held by one temporary route map that does the work of them all.
class NeighborFilters
{
public:
    NeighborFilters(const RoutingPolicy &from, const RoutingPolicy &to, const PolicyEdits &edits)
        : m_from(from), m_to(to), m_edits(edits)
    {
        QHash<QString, QSet<QString>> staying;
        for (const FilterPoint &point :
             to.body.syntax == ConfigSyntax::Frr ? filterPointsOf(from, to) : std::vector<FilterPoint>()) {
            const QString instance = point.context.value(0);
            if (!point.direction.isEmpty() && !staying.contains(instance))
                staying[instance] = neighborsStayingIn(instance);
            if (!point.direction.isEmpty() && staying[instance].contains(point.subject))
                m_points.push_back(point);
        }
        // A member gets its own filter before its group's changes, and loses it only afterwards.
        std::ranges::stable_partition(m_points, [&](const FilterPoint &point) { return bool(to.groupOf(point)); });
        for (const FilterPoint &point : m_points) {
            const auto group = to.groupOf(point);
            if (needsHold(point) || (group && needsHold(*group)))
                hold(point);
        }
        for (const FilterPoint &point : m_points)
            change(point);
    }

    /// The body without the lines that are changed here.
    ConfigTree rest(const RoutingPolicy &version) const
    {
        QSet<QString> lines;
        for (const FilterPoint &point : m_points) {
            for (const Filter &filter : own(version, point))
                lines << point.context.join('\n') + '\n' + filter.line;
        }
        ConfigTree body = version.body;
        removeLines(body.nodes, {}, lines);
        return body;
    }

    ConfigCommands first;
    ConfigCommands last;
    /// These point the neighbours from the copies back at the real policies.
    ConfigCommands back;
    ConfigCommands cleanUp;

private:
    static Filters own(const RoutingPolicy &version, const FilterPoint &point)
    {
        const auto found = version.ownFilters.find(point);
        return found == version.ownFilters.end() ? Filters() : found->second;
    }

    static void removeLines(ConfigNodes &nodes, const QString &path, const QSet<QString> &lines)
    {
        nodes.removeIf([&](const ConfigNode &node) { return lines.contains(path + node.line); });
        for (ConfigNode &node : nodes) {
            if (!node.children.isEmpty())
                removeLines(node.children, path + node.line + '\n', lines);
        }
    }

    QSet<QString> neighborsStayingIn(const QString &instance) const
    {
        const ConfigNode *old = m_from.section({instance});
        const ConfigNode *fresh = m_to.section({instance});
        const QStringList names =
            old && fresh ? neighborsOf(withoutNeighbors(*old, neighborsToDelete(*old, *fresh))) : QStringList();
        return {names.begin(), names.end()};
    }

    QString redirected(const FilterPoint &point, const Filter &filter) const
    {
        return renamed({filter.line}, m_edits.copies, point.context).line;
    }

    /// Adding all new filters and then removing the old ones needs no hold, unless one side has none: FRR may then
    /// deny everything.
    bool needsHold(const FilterPoint &point) const
    {
        const Filters old = m_from.filtersAt(point);
        const Filters fresh = m_to.filtersAt(point);
        int changes = 0;
        bool replaces = false;
        for (const QString &type : QSet(old.keyBegin(), old.keyEnd()) + QSet(fresh.keyBegin(), fresh.keyEnd())) {
            const Filter filter = fresh.value(type);
            const bool differs = old.value(type) != filter || redirected(point, filter) != filter.line;
            changes += differs ? 1 : 0;
            replaces |= differs && old.contains(type) && fresh.contains(type);
        }
        return changes > 1 && (replaces || old.isEmpty() || fresh.isEmpty());
    }

    /// The route map does what the new filters do, or what the old ones did if there are no new ones.
    void hold(const FilterPoint &point)
    {
        const bool isNew = !m_to.filtersAt(point).isEmpty();
        const RoutingPolicy &version = isNew ? m_to : m_from;
        const Filters filters = version.filtersAt(point);
        const QString family = point.context.value(1).contains(u" ipv6") ? QString("ipv6") : QString("ip");
        const QMap<QString, QString> tests{{"prefix-list", "match " + family + " address prefix-list "},
                                           {"distribute-list", "match " + family + " address "},
                                           {"filter-list", "match as-path "},
                                           {"route-map", "call "}};
        const QString stem = nameOfPolicy(own(m_to, point).value("route-map").policies.value(0, "NONE")) + holdMark;
        QString name = stem + QString::number(++m_holds);
        while (m_from.definitions.contains("route-map " + name))
            name = stem + QString::number(++m_holds);
        // A call of an undefined route map permits, while a neighbour that names one gets nothing.
        const bool permits =
            !filters.contains("route-map") || version.definitions.contains(filters["route-map"].policies.front());
        const QString clause = "route-map " + name + (permits ? QString(" permit 10") : QString(" deny 10"));
        first.push_back({{}, clause, true});
        for (const auto &[type, filter] : filters.asKeyValueRange()) {
            const QString policy = filter.policies.front();
            if (permits)
                first.push_back(
                    {{clause},
                     tests[type] + (isNew ? m_edits.copies : Renaming()).value(policy, nameOfPolicy(policy))});
        }
        m_held[point] = QString("neighbor %1 route-map %2 %3").arg(point.subject, name, point.direction);
        first.push_back({point.context, m_held[point]});
        cleanUp.push_back({{}, "no route-map " + name});
    }

    void change(const FilterPoint &point)
    {
        Filters old = own(m_from, point);
        const Filters fresh = own(m_to, point);
        ConfigCommands removals;
        const auto held = m_held.find(point);
        if (held != m_held.end())
            old.remove("route-map");
        for (const auto &[type, filter] : fresh.asKeyValueRange()) {
            const QString line = redirected(point, filter);
            if (line != old.take(type).line && (held == m_held.end() || type != u"route-map"))
                first.push_back({point.context, line});
            if (line != filter.line)
                back.push_back({point.context, filter.line});
        }
        for (const Filter &filter : std::as_const(old))
            removals.push_back({point.context, negated(filter.line)});
        if (held != m_held.end())
            removals.push_back({point.context, fresh.contains("route-map") ? redirected(point, fresh["route-map"])
                                                                           : negated(held->second)});
        last.insert(last.begin(), removals.begin(), removals.end());
    }

    const RoutingPolicy &m_from;
    const RoutingPolicy &m_to;
    const PolicyEdits &m_edits;
    std::vector<FilterPoint> m_points;
    std::map<FilterPoint, QString> m_held;
    int m_holds = 0;
};

/// The neighbours that the commands create in one BGP instance, with the position of the command.
std::map<size_t, QString> birthsIn(const ConfigCommands &commands, const ConfigNode *old, const ConfigNode &fresh)
{
    const QStringList staying =
        old ? neighborsOf(withoutNeighbors(*old, neighborsToDelete(*old, fresh))) : QStringList();
    QSet<QString> known = setOf(staying);
    std::map<size_t, QString> births;
    for (size_t i = 0; i < commands.size(); ++i) {
        const QString name = neighborCreatedBy(commands[i].line);
        if (name.isEmpty() || commands[i].context != QStringList{fresh.line} || known.contains(name))
            continue;
        known << name;
        if (!createsPeerGroup(commands[i].line))
            births[i] = name;
    }
    return births;
}

/// A session starts as soon as its neighbour is created, and the neighbour's filters can only be entered afterwards.
/// So it is born shut down, and opened when all is there.
void keepNewNeighborsDown(ConfigCommands &additions, const RoutingPolicy &from, const RoutingPolicy &to)
{
    const QString byDefault = "bgp default shutdown";
    for (const ConfigNode &instance : to.body.nodes) {
        if (!instance.line.startsWith(u"router bgp") || instance.child(byDefault))
            continue;
        const QStringList context{instance.line};
        const std::map<size_t, QString> births = birthsIn(additions, from.section(context), instance);
        const QMap<QString, QString> groups = groupsOfNeighbors(instance);
        QSet<QString> filtered;
        for (const ConfigCommand &command : additions) {
            if (command.context.value(0) == instance.line && !policiesUsedBy(command.context, command.line).isEmpty())
                filtered << neighborOf(command.line);
        }
        filtered.remove({});
        const auto isFiltered = [&](const QString &name) {
            return filtered.contains(name) || filtered.contains(groups.value(name));
        };
        if (std::ranges::none_of(births | std::views::values, isFiltered))
            continue;
        const auto insert = [&](size_t at, const QString &line) {
            additions.insert(additions.begin() + qsizetype(at), {context, line});
        };
        if (to.body.syntax == ConfigSyntax::Frr) {
            insert(births.rbegin()->first + 1, negated(byDefault));
            insert(births.begin()->first, byDefault);
        } else {
            for (const auto &[at, name] : births | std::views::reverse)
                insert(at + 1, "neighbor " + name + " shutdown");
        }
        for (const QString &name : births | std::views::values) {
            const QString shutdown = "neighbor " + name + " shutdown";
            if (std::ranges::none_of(instance.children,
                                     [&](const ConfigNode &one) { return one.line.startsWith(shutdown); }))
                additions.push_back({context, negated(shutdown)});
        }
    }
}

/// Where a change only takes lines away, the routes that it ends go before any filter can let them out.
ConfigCommands takeEndedOrigins(StagedCommands &body)
{
    static const QRegularExpression origin(R"(\Ano (?:network|redistribute|aggregate-address) )");
    ConfigCommands ended;
    if (!body.additions.empty())
        return ended;
    const auto rest = std::ranges::stable_partition(body.removals, [](const ConfigCommand &command) {
        return !command.context.value(0).startsWith(u"router bgp") || !command.line.contains(origin);
    });
    ended.assign(rest.begin(), rest.end());
    body.removals.erase(rest.begin(), rest.end());
    return ended;
}

bool touchesPolicy(const ConfigCommand &command)
{
    return !policyDefinedBy(command.context.value(0, command.line)).isEmpty() ||
           !policiesUsedBy(command.context, command.line).isEmpty();
}

void restoreNames(ConfigNodes &nodes, const QStringList &context, const Renaming &names)
{
    nodes.removeIf([&](const ConfigNode &node) {
        return policyDefinedBy(context.value(0, node.line)).contains(temporaryMark) ||
               policiesUsedBy(context, node.line).value(0).startsWith("route-map NONE" + holdMark);
    });
    for (ConfigNode &node : nodes) {
        restoreNames(node.children, context + QStringList{node.line}, names);
        node.line = renamed({node.line}, names, context).line;
    }
}

} // namespace

ConfigCommands commandLineCommands(const ConfigTree &from, const ConfigTree &to)
{
    // Nothing passes a device that has no config.
    if (ConfigCommands plain = stagedCommands(from, to).all();
        from.nodes.isEmpty() || std::ranges::none_of(plain, touchesPolicy))
        return plain;
    const RoutingPolicy old(from);
    const RoutingPolicy fresh(to);
    const PolicyEdits policies(old, fresh);
    const NeighborFilters neighbors(old, fresh, policies);
    const ConfigTree rest = neighbors.rest(fresh);
    ConfigTree redirected = rest;
    redirect(to.syntax, redirected.nodes, {}, policies.copies);
    StagedCommands body = stagedCommands(neighbors.rest(old), redirected);
    const ConfigCommands ended = takeEndedOrigins(body);
    keepNewNeighborsDown(body.additions, old, fresh);

    ConfigCommands commands;
    for (const ConfigCommands &part : {ended, body.definitions, policies.early, neighbors.first, body.additions,
                                       body.removals, neighbors.last, neighbors.cleanUp, policies.late, neighbors.back,
                                       stagedCommands(redirected, rest).all(), policies.cleanUp, body.cleanUp})
        append(commands, part);
    return commands;
}

} // namespace labgate::config

namespace labgate {

ConfigTree withoutTemporaryPolicies(ConfigTree config)
{
    using namespace config;
    if ((config.syntax != ConfigSyntax::Frr && config.syntax != ConfigSyntax::Ios) ||
        !config.text().contains(temporaryMark))
        return config;
    Renaming names;
    const RoutingPolicy policy(config);
    for (const QString &defined : policy.definitions.keys().filter(temporaryMark))
        names[defined] = nameOfPolicy(defined).section(temporaryMark, 0, 0);
    restoreNames(config.nodes, {}, names);
    return config;
}

} // namespace labgate
