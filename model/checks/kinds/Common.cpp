#include "Common.h"

#include "VendorState.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "state/Frr.h"

#include <algorithm>

namespace labgate {

Field nodeField(const QString &key, const QStringList &types)
{
    QStringList spellings{"src", "from", "on", "node"};
    spellings.removeOne(key);
    return Field(key, FieldType::Node, Tr::tr("Node"), Tr::tr("Where the check runs."))
        .required()
        .alias(spellings)
        .among(types);
}

Field routerField()
{
    return nodeField("node", {"frr", "stub", "external"});
}

Field prefixField()
{
    return Field("prefix", FieldType::Prefix, Tr::tr("Prefix"), Tr::tr("Matched exactly, never by longest match."))
        .required();
}

QString unicastFamily(const QString &prefix)
{
    return prefix.contains(':') ? QString("ipv6 unicast") : QString("ipv4 unicast");
}

Field vrfField()
{
    return Field("vrf", FieldType::Name, Tr::tr("VRF"), Tr::tr("The default VRF, if left out.")).advanced();
}

Field bgpInstanceField()
{
    return Field("vrf", FieldType::Name, Tr::tr("VRF or view"), Tr::tr("The default VRF, if left out."))
        .alias({"view"})
        .advanced();
}

NamedObject peerAsNeighbor(const QString &node, const QString &peer, const Topology &topology)
{
    QStringList keys;
    for (const Link *link : topology.linksBetween(node, peer))
        keys << link->portOf(node)->interface;
    for (const QString &port : topology.node(node) ? QStringList(keys) : QStringList())
        keys += topology.node(node)->values["aliases"][port].texts();
    // An unnumbered session may run over a VLAN or a bond on those ports.
    const auto devices = topology.node(node) ? devicesMadeBy(setupOf(*topology.node(node))) : state::KernelDevices();
    const QSet<QString> ports = setOf(keys);
    for (const auto &entry : devices) {
        if (const QSet<QString> exits = setOf(state::exitsOf(devices, entry.first));
            !exits.isEmpty() && ports.contains(exits))
            keys << entry.first;
    }
    if (const Node *far = topology.node(peer)) {
        for (const IpAddress &address : topology.allAddressesOf(*far))
            keys << address.toString();
    }
    keys.removeDuplicates();
    return {NamedObject::Kind::BgpNeighbor, node, peer, keys};
}

std::vector<NamedObject> objectsIn(const BgpPeers &peers, const QString &node)
{
    std::vector<NamedObject> objects;
    for (const state::BgpPeer &peer : peers)
        objects.push_back({NamedObject::Kind::BgpNeighbor, node, peer.neighbor});
    return objects;
}

QStringList neighborsOf(const QString &node, const QString &peer, const BgpPeers &peers, const Topology &topology)
{
    QStringList keys = peerAsNeighbor(node, peer, topology).aliases;
    keys.removeIf([&](const QString &key) { return std::ranges::count(peers, key, &state::BgpPeer::neighbor) == 0; });
    keys.sort();
    return keys;
}

QString sessionFailure(Observer &observer, const QString &node, const QString &neighbor)
{
    // The lab sees both ends of the session.
    if (Lab *lab = observer.target().lab) {
        const auto sessions = lab->sessions(observer.context().silent());
        for (const Session &session : sessions ? *sessions : std::vector<Session>()) {
            if (session.protocol == u"bgp" && session.node == node && session.neighbor == neighbor &&
                session.vrf == (observer.vrf.isEmpty() ? QString("default") : observer.vrf))
                return session.reason;
        }
        return {};
    }
    if (!observer.vendorOf(node).isEmpty()) {
        const Json session = vendor::bgpSession(observer, node, neighbor);
        return JsonView(session)["shut_down"].isTrue() ? Tr::tr("shut down") : JsonView(session)["last_failure"].text();
    }
    const auto details = observer.show(node, "show bgp neighbors " + neighbor);
    return details ? state::frr::lastBgpFailure(JsonView(*details)[neighbor]) : QString();
}

Result<> listenOn(Lab &lab, const QString &nodeOrAddress, const IpAddress &address, quint16 port)
{
    const Topology &topology = lab.topology();
    QStringList owners;
    if (topology.node(nodeOrAddress))
        owners << nodeOrAddress;
    for (size_t i = 0; !topology.node(nodeOrAddress) && i < topology.nodes.size(); ++i) {
        if (std::ranges::count(topology.allAddressesOf(topology.nodes[i]), address) > 0)
            owners << topology.nodes[i].name;
    }
    if (owners.isEmpty())
        return Error{Tr::tr("No node has the address %1 to listen on. Set 'listener: false'.").arg(address.toString())};
    for (const QString &owner : owners)
        LABGATE_TRY((*lab.node(owner))->listen(port, address.isIpv6()));
    return {};
}

bool isExternal(const QString &node, const Topology &topology)
{
    return topology.node(node) && topology.node(node)->type == NodeType::External;
}

} // namespace labgate
