#include "KnownNames.h"

#include "Observer.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "lab/Lab.h"
#include "lab/probes/RouteSocket.h"
#include "topology/configs/FrrOutline.h"
#include "topology/configs/NodeConfigs.h"
#include "topology/configs/NodeSetup.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

using Kind = NamedObject::Kind;

/// Masked, because a name is suggested from among them.
QStringList wordsOf(const QString &text)
{
    static const QRegularExpression gap(R"([\s,;{}"@]+)");
    return maskSecrets(text).split(gap, Qt::SkipEmptyParts);
}

QStringList addressesOf(const Node &node, const Topology &topology)
{
    return mapped(topology.allAddressesOf(node), [](const IpAddress &address) { return address.toString(); });
}

QStringList bgpNeighborsOf(const Node &node, const QString &vrf, const Topology &topology)
{
    QStringList names;
    for (const OutlinedNeighbor &neighbor : outlineOf(configOf(node, topology).text).neighbors) {
        if (neighbor.instance() != vrf)
            continue;
        if (!neighbor.range)
            names << neighbor.name;
        for (size_t i = 0; neighbor.range && i < topology.nodes.size(); ++i) {
            for (const IpAddress &address : topology.allAddressesOf(topology.nodes[i])) {
                if (neighbor.range->contains(address) && topology.nodes[i].name != node.name)
                    names << address.toString();
            }
        }
    }
    return names;
}

/// Without a configured id, zebra takes the highest IPv4 address of the loopback, or else of any interface.
QString routerIdOf(const Node &node, const Topology &topology)
{
    if (const auto configured = outlineOf(configOf(node, topology).text).routerId("ospf"))
        return configured->toString();
    if (node.values["router_id"].exists())
        return node.values["router_id"].text();
    std::pair<bool, IpAddress> best;
    for (const IpAddress &address : topology.allAddressesOf(node))
        best = address.isIpv6() ? best : std::max(best, {false, address});
    for (const auto &[interface, prefix] : ownAddresses(node))
        best = prefix.address.isIpv6() ? best : std::max(best, {interface == u"lo", prefix.address});
    return best.second.toString();
}

QStringList ospfIdsInVrfs(const Node &node, const Topology &topology)
{
    QStringList ids;
    for (const auto &[vrf, ospf] : outlineOf(configOf(node, topology).text).ospf) {
        if (!vrf.isEmpty() && ospf.routerId)
            ids << ospf.routerId->toString();
    }
    return ids;
}

QStringList vnisOf(const Node &node, const Topology &topology)
{
    QStringList vnis;
    for (const ConfigLine &line : configLines(configOf(node, topology).text))
        vnis << line.after("vni");
    for (const SetupCommand &command : setupOf(node)) {
        if (command.after("type") == u"vxlan")
            vnis << command.after("id") << command.after("vni");
    }
    for (const auto &[vlan, vni] : topology.evpn ? topology.evpn->vnis : std::map<int, int>())
        vnis << QString::number(vni);
    return vnis;
}

/// A firewall that translates addresses answers for some that no node has.
QStringList answeringAddressesOf(const Node &node, const Topology &topology)
{
    static const QRegularExpression translation(R"(\b(dnat|redirect)\b)");
    const bool translates = node.type == NodeType::Firewall && node.config && node.config->text.contains(translation);
    QStringList named = translates ? wordsOf(node.config->text) : QStringList();
    named.removeIf([](const QString &word) { return !IpAddress::parse(word); });
    if (const auto declared = IpPrefix::parse(node.values["ip"].text()))
        named << declared->address.toString();
    return addressesOf(node, topology) + named;
}

QStringList operandsOf(const Node &node, const Topology &topology)
{
    QStringList words = wordsOf(configOf(node, topology).text) + vnisOf(node, topology) + QStringList{"lo", "default"};
    for (const SetupCommand &command : setupOf(node))
        words += command.arguments;
    for (const Port *port : topology.ports(node))
        words << port->interface;
    return words;
}

QStringList declaredIn(const Topology &topology, const NamedObject &object)
{
    QStringList names;
    for (const Node &node : topology.nodes) {
        const bool isOwn = node.name == object.node;
        const bool isOtherRouter = !isOwn && (node.type == NodeType::Frr || node.type == NodeType::External);
        if (object.kind == Kind::BgpNeighbor && isOwn)
            names += bgpNeighborsOf(node, object.vrf, topology);
        else if ((object.kind == Kind::OspfNeighbor || object.kind == Kind::Operand) && isOtherRouter)
            names << routerIdOf(node, topology) << ospfIdsInVrfs(node, topology);
        else if (object.kind == Kind::Vni)
            names += vnisOf(node, topology);
        else if (object.kind == Kind::Address)
            names += answeringAddressesOf(node, topology);
        else if (object.kind == Kind::Operand && isOwn)
            names += operandsOf(node, topology);
    }
    return names;
}

/// What the target has that no file declares. A device that cannot say adds nothing.
QStringList foundOn(const Target &target, const NamedObject &object, const RunContext &context)
{
    Observer observer(target, context.silent());
    QStringList names;
    if (object.kind == Kind::Vni) {
        const auto vnis = observer.show(object.node, "show evpn vni");
        for (const auto &vni : (vnis ? JsonView(*vnis) : JsonView()).members())
            names << vni.first;
    } else if (object.kind == Kind::Operand) {
        const auto device = target.devices.device(object.node);
        const QString showConfig = device ? (*device)->configAccess().showCommand : QString();
        for (const QString &command : QStringList{showConfig, "ip -br link show"}) {
            if (const auto reply = command.isEmpty() ? Error{} : observer.read(object.node, command))
                names += wordsOf(QString::fromUtf8(reply->output));
        }
    } else if (const auto address = IpAddress::parse(object.name);
               address && object.kind == Kind::Address && target.lab) {
        for (const Node &node : target.topology.nodes) {
            auto routes = RouteSocket::open(target.lab->host(), node.name);
            if (routes && routes->lookUp({.target = *address}).isLocal)
                return {object.name};
        }
    }
    return names;
}

QString complaintAbout(const NamedObject &object)
{
    switch (object.kind) {
    case Kind::BgpNeighbor:
        if (!object.vrf.isEmpty())
            return Tr::tr("%1 has no BGP neighbour '%2' in %3, and never had.")
                .arg(object.node, object.name, object.vrf);
        return Tr::tr("%1 has no BGP neighbour '%2' in its default VRF, and never had.").arg(object.node, object.name);
    case Kind::OspfNeighbor:
        return Tr::tr("No router that %1 could be adjacent to has the id '%2', or ever had.")
            .arg(object.node, object.name);
    case Kind::Vni:
        return Tr::tr("Nothing has the VNI '%1', or ever had.").arg(object.name);
    case Kind::Address:
        return Tr::tr("No node has the address '%1', or ever had.").arg(object.name);
    case Kind::Operand:
        break;
    }
    return Tr::tr("%1 has nothing named '%2', and never had.").arg(object.node, object.name);
}

} // namespace

void KnownNames::note(const std::vector<NamedObject> &present)
{
    const std::lock_guard lock(m_mutex);
    for (const NamedObject &object : present)
        m_seen[{object.kind, object.node, object.vrf}] << object.name;
}

void KnownNames::note(const std::vector<Session> &sessions)
{
    for (const Session &session : sessions) {
        const QString vrf = session.vrf == u"default" ? QString() : session.vrf;
        if (session.protocol == u"bgp" || session.protocol == u"ospf")
            note({NamedObject{session.protocol == u"bgp" ? Kind::BgpNeighbor : Kind::OspfNeighbor,
                              session.node,
                              session.neighbor,
                              {},
                              vrf}});
        if (vrf.isEmpty())
            note({NamedObject{Kind::Operand, session.node, session.neighbor}});
    }
}

Result<> KnownNames::check(const NamedObject &missing, const Target &target, const RunContext &context)
{
    QStringList known;
    const auto isAmong = [&](const QStringList &more) {
        known += more;
        return known.contains(missing.name) ||
               std::ranges::any_of(missing.aliases, [&](const QString &alias) { return known.contains(alias); });
    };
    {
        const std::lock_guard lock(m_mutex);
        known = m_seen[{missing.kind, missing.node, missing.vrf}].values();
    }
    if (isAmong({}) || isAmong(declaredIn(target.topology, missing)) || isAmong(declaredIn(m_baseline, missing)) ||
        isAmong(foundOn(target, missing, context))) {
        note({missing});
        return {};
    }
    if (context.stop.stop_requested())
        return cancelled();
    known.removeAll({});
    known.removeDuplicates();
    known.sort();
    QString hint = didYouMean(missing.name, known);
    if (hint.isEmpty() && !known.isEmpty() && missing.kind != Kind::Operand)
        hint = ' ' + Tr::tr("Known are: %1.").arg(known.mid(0, 8).join(", "));
    if (missing.kind == Kind::Address)
        hint += ' ' + Tr::tr("Give the address to a host or a stub, or check for the route with 'route_absent'.");
    return Error{complaintAbout(missing) + ' ' + Tr::tr("So its absence proves nothing.") + hint};
}

} // namespace labgate
