#include "Neighbors.h"

#include "config/Settings.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

struct Neighbor {
    bool isGroup = false;
    QString group;
    /// " interface" or " interface v6only" for one without an address.
    QString link;
    bool hasRemoteAs = false;
};

/// The group that a neighbour or a listen range belongs to.
QString groupNamedBy(const QString &line)
{
    static const QRegularExpression membership(R"(\A(?:neighbor|bgp listen range) .* peer[- ]group (\S+)\z)");
    return line.contains(u" peer") && !line.contains(u" description ") ? membership.match(line).captured(1) : QString();
}

QMap<QString, Neighbor> neighborsIn(const ConfigNode &section)
{
    QMap<QString, Neighbor> neighbors;
    for (const ConfigNode &child : section.children) {
        const QString name = child.kind == ConfigNode::Kind::Statement ? neighborCreatedBy(child.line) : QString();
        if (name.isEmpty())
            continue;
        Neighbor &neighbor = neighbors[name];
        neighbor.isGroup |= createsPeerGroup(child.line);
        neighbor.hasRemoteAs |= child.line.contains(u" remote-as ");
        if (const QString group = groupNamedBy(child.line); !group.isEmpty())
            neighbor.group = group;
        if (child.line.section(' ', 2, 2) == u"interface")
            neighbor.link = child.line.contains(u" v6only") ? QString(" interface v6only") : QString(" interface");
    }
    return neighbors;
}

} // namespace

bool createsPeerGroup(const QString &line)
{
    static const QRegularExpression creation(R"(\Aneighbor \S+ peer[- ]group\z)");
    return line.endsWith(u"group") && line.contains(creation);
}

QStringList neighborsOf(const ConfigNode &section)
{
    return neighborsIn(section).keys();
}

QMap<QString, QString> groupsOfNeighbors(const ConfigNode &section)
{
    QMap<QString, QString> groups;
    const QMap<QString, Neighbor> neighbors = neighborsIn(section);
    for (const auto &[name, neighbor] : neighbors.asKeyValueRange()) {
        if (!neighbor.group.isEmpty())
            groups[name] = neighbor.group;
    }
    return groups;
}

QStringList neighborsToDelete(const ConfigNode &from, const ConfigNode &to)
{
    const QMap<QString, Neighbor> old = neighborsIn(from);
    const QMap<QString, Neighbor> fresh = neighborsIn(to);
    const auto cannotStay = [&](const QString &name) {
        const Neighbor was = old.value(name);
        const Neighbor is = fresh.value(name);
        return !fresh.contains(name) || was.isGroup != is.isGroup || was.link != is.link ||
               (!was.group.isEmpty() && was.group != is.group) || (was.hasRemoteAs && !is.hasRemoteAs);
    };
    QStringList members;
    QStringList groups;
    for (const auto &[name, neighbor] : old.asKeyValueRange()) {
        if (cannotStay(name) || (old.contains(neighbor.group) && cannotStay(neighbor.group)))
            (neighbor.isGroup ? groups : members) << name;
    }
    return members + groups;
}

QStringList neighborRemovals(const ConfigNode &section, const QStringList &names)
{
    QHash<QString, QString> groups;
    for (const ConfigNode &child : names.isEmpty() ? ConfigNodes() : section.children) {
        if (createsPeerGroup(child.line))
            groups.insert(neighborOf(child.line), child.line);
    }
    return mapped(names, [&](const QString &name) { return negated(groups.value(name, "neighbor " + name)); });
}

ConfigNode withoutNeighbors(ConfigNode section, const QStringList &names)
{
    QSet<QString> gone = setOf(names);
    if (gone.isEmpty())
        return section;
    const QMap<QString, Neighbor> neighbors = neighborsIn(section);
    for (const auto &[name, neighbor] : neighbors.asKeyValueRange()) {
        if (gone.contains(neighbor.group))
            gone << name;
    }
    const auto isGone = [&](const ConfigNode &node) {
        return gone.contains(neighborOf(node.line)) || gone.contains(groupNamedBy(node.line));
    };
    section.children.removeIf(isGone);
    for (ConfigNode &child : section.children) {
        // On IOS the address family of a VRF has neighbours of its own, which may have the same addresses.
        if (child.line.startsWith(u"address-family ") && !child.line.contains(u" vrf "))
            child.children.removeIf(isGone);
    }
    return section;
}

ConfigNode withIpv4ActivationSpelledOut(ConfigNode section, const QStringList &names)
{
    const QString opener = "address-family ipv4 unicast";
    const bool isOnByDefault = !section.child(noIpv4Default);
    const QMap<QString, Neighbor> neighbors = neighborsIn(section);
    if (!section.child(opener))
        section.children.append({opener, ConfigNode::Kind::Section});
    ConfigNode &family = *std::ranges::find(section.children, opener, &ConfigNode::line);
    const auto written = mapped<QSet<QString>>(std::as_const(family.children), &ConfigNode::line);
    for (const QString &name : names) {
        const QString line = "neighbor " + name + " activate";
        if (neighbors.value(name).group.isEmpty() && !written.contains(line) && !written.contains(negated(line)))
            family.children.append({isOnByDefault ? line : negated(line)});
    }
    return section;
}

} // namespace labgate::config
