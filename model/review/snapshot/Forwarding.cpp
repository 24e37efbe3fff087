#include "Forwarding.h"

#include "NodeState.h"
#include "core/Tr.h"

#include <algorithm>

namespace labgate::review {
namespace {

/// Finds the circles in the hops that the nodes take for one prefix.
class LoopFinder
{
public:
    LoopFinder(const Forwarding &forwarding, const IpPrefix &prefix, const QString &vrf, std::map<FactKey, Fact> &loops)
        : m_forwarding(forwarding), m_prefix(prefix), m_vrf(vrf), m_loops(loops)
    {
    }

    void visit(const QString &node)
    {
        if (node.isEmpty() || m_done.contains(node))
            return;
        if (const qsizetype start = m_way.indexOf(node); start >= 0)
            return note(m_way.mid(start));
        m_way << node;
        for (const auto &hop : m_forwarding.hopsFor(node, m_prefix))
            visit(hop.second);
        m_done << m_way.takeLast();
    }

private:
    void note(QStringList circle)
    {
        std::ranges::rotate(circle, std::ranges::min_element(circle));
        Fact loop;
        for (qsizetype i = 0; i < circle.size(); ++i)
            loop.hops << std::pair(circle[i], circle[(i + 1) % circle.size()]);
        loop.values[attribute::path] = circle.join(" > ") + " > " + circle.front();
        m_loops.emplace(FactKey{Area::Path, circle.front(), inVrf(m_prefix.toString(), m_vrf), loopQualifier}, loop);
    }

    const Forwarding &m_forwarding;
    const IpPrefix &m_prefix;
    const QString &m_vrf;
    std::map<FactKey, Fact> &m_loops;
    QStringList m_way;
    QSet<QString> m_done;
};

} // namespace

Forwarding::Forwarding(const Snapshot &snapshot, const QString &vrf)
{
    // What goes to an address in another VRF is routed by other tables from there on.
    QSet<QString> foreign;
    for (const auto &[key, fact] : snapshot.facts) {
        if (key.area == Area::Interface && fact.values[attribute::vrf] != vrf &&
            (vrf.isEmpty() || key.subject != u"lo")) {
            for (const QString &address : fact.values[attribute::addresses].split(", ", Qt::SkipEmptyParts))
                foreign << address.section('/', 0, 0);
        }
    }
    static const Fact leaves;
    for (const auto &[key, fact] : snapshot.facts) {
        const auto prefix = key.area == Area::Route ? IpPrefix::parse(key.subject.section(' ', 0, 0)) : std::nullopt;
        if (!prefix || !key.qualifier.isEmpty() || key.subject.section(" vrf ", 1) != vrf)
            continue;
        const bool stays = foreign.isEmpty() || !foreign.intersects(setOf(fact.values[attribute::nextHop].split(' ')));
        m_tables[key.node].emplace(*prefix, stays ? &fact : &leaves);
    }
}

Fact Forwarding::follow(const QString &from, const QString &to, const IpAddress &target)
{
    return pathFact(from, to, [&](const QString &node) { return nextHops(node, to, target); });
}

Fact pathFact(const QString &from, const QString &to, const std::function<QStringList(const QString &node)> &nextHops)
{
    Fact path;
    QStringList layers;
    QStringList deadEnds;
    QSet<QString> visited{from};
    for (QStringList layer{from}; !layer.isEmpty();) {
        layers << (layer.size() == 1 ? layer.front() : '{' + layer.join(", ") + '}');
        QStringList next;
        for (const QString &node : layer) {
            const QStringList hops = node == to ? QStringList() : nextHops(node);
            if (hops.isEmpty() && node != to)
                deadEnds << node;
            for (const QString &hop : hops) {
                path.hops << std::pair(node, hop);
                if (!visited.contains(hop))
                    next << hop;
                visited << hop;
            }
        }
        next.sort();
        layer = next;
    }
    if (visited.contains(to))
        path.values[attribute::path] = layers.join(" > ");
    if (visited.contains(to) && !deadEnds.isEmpty())
        path.values["dead ends"] = deadEnds.join(", ");
    if (!visited.contains(to))
        path.remark = deadEnds.isEmpty() ? Tr::tr("it loops: %1").arg(layers.join(" > "))
                                         : Tr::tr("no route on %1").arg(deadEnds.join(", "));
    return path;
}

QList<std::pair<QString, QString>> Forwarding::hopsFor(const QString &node, const IpPrefix &prefix) const
{
    const auto table = m_tables.find(node);
    for (int length = prefix.length; table != m_tables.end() && length >= 0; --length) {
        if (const auto route = table->find({prefix.address.masked(length), length}); route != table->end())
            return route->second->hops;
    }
    return {};
}

std::set<IpPrefix> Forwarding::prefixes() const
{
    std::set<IpPrefix> all;
    for (const auto &table : m_tables) {
        for (const auto &route : table)
            all.insert(route.first);
    }
    return all;
}

QStringList Forwarding::nextHops(const QString &node, const QString &to, const IpAddress &target)
{
    const auto [known, isNew] = m_decisions.try_emplace({node, to, target});
    if (isNew) {
        for (const auto &hop : hopsFor(node, {target, target.bits()}))
            known->second << (hop.second.isEmpty() ? to : hop.second);
        known->second.removeDuplicates();
    }
    return known->second;
}

std::map<FactKey, Fact> findLoops(const Snapshot &snapshot)
{
    QSet<QString> vrfs{{}};
    for (const auto &[key, fact] : snapshot.facts) {
        if (key.area == Area::Interface)
            vrfs << fact.values[attribute::vrf];
    }
    std::map<FactKey, Fact> loops;
    for (const QString &vrf : std::as_const(vrfs)) {
        const Forwarding forwarding(snapshot, vrf);
        const QStringList nodes = forwarding.nodes();
        for (const IpPrefix &prefix : forwarding.prefixes()) {
            LoopFinder finder(forwarding, prefix, vrf, loops);
            for (const QString &node : nodes)
                finder.visit(node);
        }
    }
    return loops;
}

} // namespace labgate::review
