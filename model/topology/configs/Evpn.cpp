#include "NodeConfigs.h"

#include "core/Tr.h"

#include <algorithm>

namespace labgate {
namespace {

void refuseStrayKeys(const YamlNode &value, const QString &parent, Diagnostics &problems)
{
    for (const YamlNode &item : value.items())
        refuseStrayKeys(item, {}, problems);
    for (const YamlEntry &entry : value.entries()) {
        const QString &key = entry.key.text();
        // The keys below `reach`, `interfaces` and `addresses` are the user's own names.
        if ((parent == u"fabric" && key == u"evpn") || key == u"reach" || key == u"interfaces" || key == u"addresses")
            continue;
        if (key.contains(u"evpn", Qt::CaseInsensitive) && key != u"evpn_rr")
            problems.error(entry.key.span(),
                           Tr::tr("'%1' does not belong here: EVPN is set up under fabric.evpn.").arg(key));
        refuseStrayKeys(entry.value, key, problems);
    }
}

EvpnFabric readSettings(const YamlNode &settings, const YamlNode &vlans, Diagnostics &problems)
{
    if (settings["mode"].text().toLower() != u"vlan-aware")
        problems.error((settings["mode"].exists() ? settings["mode"] : settings).span(),
                       Tr::tr("The fabric's 'mode' must be vlan-aware."));
    if (!settings["asn"].exists())
        problems.error(settings.span(), Tr::tr("The fabric needs an 'asn'."));
    if (vlans.entries().empty())
        problems.error(settings.span(), Tr::tr("An EVPN fabric needs at least one entry in the top-level 'vlans'."));
    EvpnFabric fabric{settings["asn"].integer()};
    QSet<int> used;
    for (const YamlEntry &vlan : vlans.entries()) {
        const YamlNode &vni = vlan.value["vni"];
        if (vni.exists() && used.contains(int(vni.integer())))
            problems.error(vni.span(), Tr::tr("VNI %1 is already used by another VLAN.").arg(vni.text()));
        used << int(vni.integer());
        fabric.vnis[int(vlan.key.integer())] = int(vni.integer());
    }
    return fabric;
}

void checkRouter(const Node &node, const Topology &topology, Diagnostics &problems)
{
    const SourceSpan &place = node.values["role"].span();
    const bool reflects = node.values["evpn_rr"].boolean();
    if (!node.values["router_id"].exists())
        problems.error(place, Tr::tr("A spine or leaf needs a 'router_id'."));
    if (isSpine(node, topology) && !reflects)
        problems.error(place, Tr::tr("A spine needs 'evpn_rr: true'."));
    if (isLeaf(node, topology) && reflects)
        problems.error(node.values["evpn_rr"].span(), Tr::tr("A leaf cannot be a route reflector."));
    if (isLeaf(node, topology) && evpnPeers(node, topology).empty())
        problems.error(place, Tr::tr("The leaf %1 needs a link to a spine.").arg(node.name));
    for (const QString &key : QStringList{"bgp", "networks"}) {
        if (node.values[key].exists())
            problems.warn(node.values[key].span(), Tr::tr("'%1' has no effect on a spine or leaf.").arg(key));
    }
}

void attachHost(const Node &host, Topology &topology, Diagnostics &problems)
{
    const YamlNode &values = host.values;
    for (const QString &key : QStringList{"attach", "vlan", "mac", "ip"}) {
        if (!values[key].exists())
            problems.error(values["name"].span(), Tr::tr("A host in an EVPN fabric needs '%1'.").arg(key));
    }
    if (values["vlan"].exists() && !topology.evpn->vnis.contains(int(values["vlan"].integer())))
        problems.error(values["vlan"].span(), Tr::tr("VLAN %1 is not declared in 'vlans'.").arg(values["vlan"].text()));
    const Node *leaf = topology.node(values["attach"].text());
    if (!leaf)
        return;
    const auto links = topology.linksBetween(host.name, leaf->name);
    if (!isLeaf(*leaf, topology)) {
        problems.error(values["attach"].span(), Tr::tr("%1 is not a leaf.").arg(leaf->name));
    } else if (links.size() != 1) {
        problems.error(values["attach"].span(), Tr::tr("%1 needs exactly one link to %2.").arg(host.name, leaf->name));
    } else {
        Link &link = topology.links[size_t(links.front() - topology.links.data())];
        std::ranges::find(link.ports, leaf->name, &Port::node)->vlan = int(values["vlan"].integer());
        if (!values["gw"].exists() && link.values["ipv4"].items().empty())
            problems.error(values["name"].span(), Tr::tr("%1 needs 'gw', unless its link has 'ipv4'.").arg(host.name));
    }
}

} // namespace

void readEvpnFabric(const YamlNode &root, Topology &topology, Diagnostics &problems)
{
    refuseStrayKeys(root, {}, problems);
    const YamlNode &settings = topology.values["fabric"]["evpn"];
    if (!settings["enabled"].boolean())
        return;
    topology.evpn = readSettings(settings, topology.values["vlans"], problems);

    bool hasSpine = false;
    bool hasLeaf = false;
    bool hasHost = false;
    for (const Node &node : topology.nodes) {
        hasSpine |= isSpine(node, topology);
        hasLeaf |= isLeaf(node, topology);
        hasHost |= node.type == NodeType::Host;
        if (isSpine(node, topology) || isLeaf(node, topology))
            checkRouter(node, topology, problems);
        else if (node.type == NodeType::Host)
            attachHost(node, topology, problems);
    }
    if (!hasSpine || !hasLeaf || !hasHost)
        problems.error(settings.span(), Tr::tr("An EVPN fabric needs at least one spine, one leaf and one host."));
}

bool isSpine(const Node &node, const Topology &topology)
{
    return topology.evpn && node.values["role"].text() == u"spine";
}

bool isLeaf(const Node &node, const Topology &topology)
{
    return topology.evpn && node.values["role"].text() == u"leaf";
}

std::vector<const Port *> evpnPeers(const Node &node, const Topology &topology)
{
    const auto isAcross = isSpine(node, topology) ? isLeaf : isSpine;
    std::vector<const Port *> peers;
    for (const size_t position : node.links) {
        for (const Port &port : topology.links[position].ports) {
            if (isAcross(*topology.node(port.node), topology))
                peers.push_back(&port);
        }
    }
    return peers;
}

} // namespace labgate
