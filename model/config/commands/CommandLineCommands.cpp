#include "AccessLists.h"
#include "Neighbors.h"
#include "Pairing.h"
#include "VlanLists.h"
#include "config/reading/FreeText.h"

#include <QRegularExpression>

#include <ranges>

namespace labgate::config {
namespace {

using Kind = ConfigNode::Kind;
using Layer = Setting::Layer;

/// The commands are sent in this order.
enum class Stage { DefineLists, DefineRouteMaps, MakeWay, Add, Remove, RemoveRouteMaps, RemoveLists, Count };

/// When the commands for the lines of one section are due.
struct Timing {
    Stage makeWay = Stage::MakeWay;
    Stage add = Stage::Add;
    Stage remove = Stage::Remove;
};

Timing timingOf(Layer layer, const Timing &outer)
{
    if (layer == Layer::List)
        return {Stage::DefineLists, Stage::DefineLists, Stage::RemoveLists};
    return layer == Layer::RouteMap ? Timing{Stage::DefineRouteMaps, Stage::DefineRouteMaps, Stage::RemoveRouteMaps}
                                    : outer;
}

bool choosesVrf(const QString &line)
{
    return line.startsWith(u"vrf ") || line.startsWith(u"ip vrf forwarding ");
}

bool isAddress(const ConfigNode &node)
{
    static const QRegularExpression address(R"(\Aip(?:v[46])? address )");
    return node.line.contains(address);
}

QString vrfLineOf(const ConfigNode &interface)
{
    const auto found = std::ranges::find_if(interface.children, choosesVrf, &ConfigNode::line);
    return found == interface.children.end() ? QString() : found->line;
}

/// Another route map, metric or tag replaces the old one by itself, so that no route is withdrawn in between.
bool replacesInPlace(ConfigSyntax syntax, QString old, QString fresh)
{
    static const QRegularExpression policy(R"( route-(?:map|policy) \S+)");
    static const QRegularExpression value(R"(\b(?:metric|metric-type|tag) \K\d+\b)");
    static const QRegularExpression route(R"(\A(?:redistribute|ip route|ipv6 route) )");
    if (syntax == ConfigSyntax::Frr && fresh.contains(route) && old.remove(value) == fresh.remove(value))
        return true;
    return fresh.contains(policy) && old.remove(policy) == fresh.remove(policy);
}

bool activatesNeighbor(const QString &line)
{
    return line.startsWith(u"neighbor ") && line.section(' ', 2) == u"activate";
}

/// FRR does not print a member's `activate` that its group has too, and removing it would switch the member off.
ConfigNode withoutActivationsLeftToGroups(ConfigNode from, const ConfigNode &to)
{
    const QMap<QString, QString> groups = groupsOfNeighbors(to);
    for (ConfigNode &family : from.children) {
        const ConfigNode *fresh = family.children.isEmpty() ? nullptr : to.child(family.line);
        family.children.removeIf([&](const ConfigNode &node) {
            return fresh && activatesNeighbor(node.line) && !fresh->child(node.line) &&
                   !fresh->child(negated(node.line)) &&
                   fresh->child("neighbor " + groups.value(neighborOf(node.line)) + " activate");
        });
    }
    return from;
}

/// Within a section: defaults, peer groups, their remote AS, neighbours, other lines, and last the inner sections.
/// A route map's entry gets its conditions before its actions.
int rankOf(ConfigSyntax syntax, const ConfigNode &node)
{
    const QString &line = node.line;
    if (node.kind != Kind::Statement)
        return (line.startsWith(u"router bgp") && line.contains(u" vrf ")) || line.startsWith(u"peer ") ? 7 : 6;
    if (line.contains(u"bgp default ") || line.startsWith(u"match ") || choosesVrf(line) || line == u"switchport" ||
        line == u"no switchport")
        return 0;
    // The neighbours of a range come up at once, so their group has its filters first.
    if (line.startsWith(u"bgp listen range "))
        return 7;
    // Some settings reset a session that is up. IOS takes none before the neighbour is activated.
    if (syntax == ConfigSyntax::Frr && activatesNeighbor(line))
        return 5;
    if (neighborCreatedBy(line).isEmpty())
        return line == u"no shutdown" ? 5 : 4;
    return createsPeerGroup(line) ? 1 : line.contains(u" remote-as ") ? 2 : 3;
}

class Planner
{
public:
    explicit Planner(const ConfigTree &from)
        : m_syntax(from.syntax),
          m_isNxos(
              std::ranges::any_of(from.nodes, [](const ConfigNode &node) { return node.line.startsWith(u"feature "); }))
    {
    }

    void section(const ConfigNode &from, const ConfigNode &to, const QStringList &context, const Timing &timing)
    {
        if (m_syntax == ConfigSyntax::Ios && to.line.startsWith(u"interface ") && vrfLineOf(from) != vrfLineOf(to))
            return changeVrf(from, to, context, timing);
        const bool holdsNeighbors = context.value(0).startsWith(u"router bgp");
        if (!holdsNeighbors)
            return lines(from, to, context, timing);
        const QStringList deleted = neighborsToDelete(from, to);
        QSet<QString> staying;
        for (const ConfigNode &child : deleted.isEmpty() ? ConfigNodes() : to.children) {
            staying << neighborOf(child.line);
            for (const ConfigNode &inner : child.line.contains(u"vrf ") ? ConfigNodes() : child.children)
                staying << neighborOf(inner.line);
        }
        // A neighbour that is only leaving stays until its successor is there.
        const bool mustMakeWay =
            std::ranges::any_of(deleted, [&](const QString &name) { return staying.contains(name); });
        for (const QString &removal : neighborRemovals(from, deleted))
            add(mustMakeWay ? timing.makeWay : timing.remove, {context, removal});
        ConfigNode rest = withoutNeighbors(from, deleted);
        if (m_syntax == ConfigSyntax::Frr)
            rest = withoutActivationsLeftToGroups(std::move(rest), to);
        if (m_syntax != ConfigSyntax::Frr || !rest.child(noIpv4Default) == !to.child(noIpv4Default))
            return lines(rest, to, context, timing);
        // The new default holds only for neighbours that are created after it.
        const QString toggle = to.child(noIpv4Default) ? noIpv4Default : negated(noIpv4Default);
        add(timing.add, {context, toggle});
        const QStringList existing = neighborsOf(rest);
        std::array<ConfigNode, 2> sides{withIpv4ActivationSpelledOut(rest, existing),
                                        withIpv4ActivationSpelledOut(to, existing)};
        for (ConfigNode &side : sides)
            side.children.removeAll(ConfigNode{noIpv4Default});
        lines(sides[0], sides[1], context, timing);
    }

    StagedCommands commands() const
    {
        const auto joined = [&](std::initializer_list<Stage> stages) {
            ConfigCommands all;
            for (const Stage stage : stages)
                append(all, m_stages.at(size_t(stage)));
            return all;
        };
        using enum Stage;
        return {joined({DefineLists, DefineRouteMaps}), joined({MakeWay, Add}), joined({Remove}),
                joined({RemoveRouteMaps, RemoveLists})};
    }

private:
    void add(Stage stage, ConfigCommand command) { m_stages.at(size_t(stage)).push_back(std::move(command)); }

    void add(const EntryCommands &commands, const Timing &timing)
    {
        for (const ConfigCommand &command : commands.additions)
            add(timing.add, command);
        for (const ConfigCommand &command : commands.removals)
            add(timing.remove, command);
    }

    /// An interface loses its addresses with its VRF, and IOS XR refuses the move while it has any.
    void changeVrf(ConfigNode from, const ConfigNode &to, const QStringList &context, const Timing &timing)
    {
        for (const ConfigNode &child : std::as_const(from.children) | std::views::reverse) {
            if (isAddress(child))
                add(timing.add, {context, negated(child.line)});
        }
        from.children.removeIf(isAddress);
        lines(from, to, context, {timing.add, timing.add, timing.add});
    }

    void lines(const ConfigNode &from, const ConfigNode &to, const QStringList &context, const Timing &outer)
    {
        std::vector<Pairing> pairings = pairSettings(m_syntax, from, to);
        if (orderedLines(m_syntax, from) != orderedLines(m_syntax, to)) {
            std::erase_if(pairings, [&](const Pairing &one) {
                return isOrdered(m_syntax, to, (one.to ? one.to : one.from)->line);
            });
            add(entryCommands(orderedLines(m_syntax, from), orderedLines(m_syntax, to), context), outer);
        }
        forgetImplied(pairings);
        std::ranges::stable_sort(pairings, {},
                                 [this](const Pairing &one) { return rankOf(m_syntax, one.to ? *one.to : *one.from); });

        // An entry that moves to another number is removed just before it is added, so that it is missing briefly.
        QMultiHash<QString, Pairing *> byContent;
        for (Pairing &pairing : pairings) {
            if (pairing.from && !pairing.setting.content.isEmpty())
                byContent.insert(pairing.setting.content, &pairing);
        }
        for (Pairing &pairing : pairings | std::views::reverse) {
            if (pairing.from && !pairing.keepsLine() && pairing.setting.change == Setting::Change::RemoveFirst)
                remove(pairing, context, timingOf(pairing.setting.layer, outer).makeWay, outer);
        }
        for (Pairing &pairing : pairings) {
            const Timing timing = timingOf(pairing.setting.layer, outer);
            if (pairing.keepsLine())
                edit(pairing, context, timing);
            if (!pairing.to || pairing.keepsLine())
                continue;
            for (Pairing *rival : byContent.values(
                     byContent.isEmpty() ? QString() : settingOf(m_syntax, to.line, pairing.to->line).clash)) {
                if (rival->from)
                    remove(*rival, context, timing.add, outer);
            }
            replace(pairing, context, timing, outer);
        }
        for (Pairing &pairing : pairings | std::views::reverse) {
            if (pairing.from && !pairing.to)
                remove(pairing, context, timingOf(pairing.setting.layer, outer).remove, outer);
        }
    }

    /// `no shutdown` takes the place of `shutdown`, and `ip address ...` that of `no ip address`, without a removal.
    static void forgetImplied(std::vector<Pairing> &pairings)
    {
        QStringList added;
        for (const Pairing &pairing : pairings) {
            if (pairing.to && !pairing.keepsLine())
                added << pairing.to->line;
        }
        added.sort();
        for (Pairing &pairing : pairings) {
            const QString reverse = pairing.from ? negated(pairing.from->line) : QString();
            if (pairing.to ? pairing.to->line == reverse : reverse == u"ip address") {
                pairing.from = nullptr;
            } else if (!pairing.to && pairing.from->line.startsWith(u"no ")) {
                const auto longer = std::ranges::lower_bound(added, QString(reverse + ' '));
                if (longer != added.end() && longer->startsWith(reverse + ' '))
                    pairing.from = nullptr;
            }
        }
        std::erase_if(pairings, [](const Pairing &pairing) { return !pairing.from && !pairing.to; });
    }

    void replace(Pairing &pairing, const QStringList &context, const Timing &timing, const Timing &outer)
    {
        const bool isIos = m_syntax == ConfigSyntax::Ios;
        if (pairing.from && pairing.setting.change == Setting::Change::Renew &&
            !replacesInPlace(m_syntax, pairing.from->line, pairing.to->line))
            remove(pairing, context, timing.add, outer);
        const ConfigNode *old = std::exchange(pairing.from, nullptr);
        const QStringList edits = old && isIos ? allowedVlanEdits(old->line, pairing.to->line) : QStringList();
        for (const QString &line : edits)
            add(timing.add, {context, line});
        if (edits.isEmpty())
            create(*pairing.to, pairing.setting, context, timing);
    }

    void remove(Pairing &pairing, const QStringList &context, Stage stage, const Timing &timing)
    {
        const ConfigNode &old = *std::exchange(pairing.from, nullptr);
        if (pairing.setting.removal.isEmpty())
            section(old, emptied(old), context + QStringList{old.line}, timing);
        else if (m_isNxos && old.line.startsWith(u"redistribute "))
            add(stage, {context, negated(old.line)});
        else
            add(stage, {context, pairing.setting.removal});
    }

    void create(const ConfigNode &node, const Setting &setting, const QStringList &context, const Timing &timing)
    {
        if (node.kind == Kind::Text) {
            for (const QString &line : freeTextLines(node))
                add(timing.add, {context, line});
            return;
        }
        if (node.kind == Kind::List) {
            for (const ConfigNode &child : node.children)
                add(timing.add, {context, child.line});
            return;
        }
        const bool opens = node.kind == Kind::Section;
        if (!opens || !setting.removal.isEmpty())
            add(timing.add, {context, node.line, opens});
        if (opens)
            section(emptied(node), node, context + QStringList{node.line}, timing);
    }

    void edit(const Pairing &pairing, const QStringList &context, Timing timing)
    {
        const ConfigNode &from = *pairing.from;
        const ConfigNode &to = *pairing.to;
        if (to.kind == Kind::Text)
            return create(to, pairing.setting, context, timing);
        // The lines of a route map's entry belong together, so they are changed together.
        if (pairing.setting.layer == Layer::RouteMap)
            timing.remove = timing.add;
        if (to.kind != Kind::List)
            return section(from, to, context + QStringList{to.line}, timing);
        const bool onlyGrows = to.children.mid(0, from.children.size()) == from.children;
        // `no access-list 10 permit ...` deletes the whole list, so it is edited as a named one.
        if (const QString opener = namedFormOf(to.line); !opener.isEmpty() && !onlyGrows) {
            const auto entriesOf = [](const ConfigNode &list) {
                return mapped(list.children, [](const ConfigNode &entry) { return entry.line.section(' ', 2); });
            };
            return add(entryCommands(entriesOf(from), entriesOf(to), {opener}), timing);
        }
        if (!onlyGrows)
            add(timing.add, {context, pairing.setting.removal});
        for (const ConfigNode &entry : to.children.mid(onlyGrows ? from.children.size() : 0))
            add(timing.add, {context, entry.line});
    }

    ConfigSyntax m_syntax;
    /// NX-OS wants the route map in `no redistribute`. On IOS the same line would remove only the route map.
    bool m_isNxos;
    std::array<ConfigCommands, size_t(Stage::Count)> m_stages;
};

} // namespace

ConfigCommands StagedCommands::all() const
{
    ConfigCommands commands;
    for (const ConfigCommands *part : {&definitions, &additions, &removals, &cleanUp})
        append(commands, *part);
    return commands;
}

StagedCommands stagedCommands(const ConfigTree &from, const ConfigTree &to)
{
    Planner planner(from);
    planner.section(rootOf(from), rootOf(to), {}, {});
    return planner.commands();
}

} // namespace labgate::config
