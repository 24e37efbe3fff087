#include "NodeConfigs.h"

#include "NodeSetup.h"
#include "topology/Stub.h"
#include "topology/devices/Devices.h"

#include <algorithm>
#include <set>

namespace labgate {
namespace {

// Start-up pacing that no peer can see.
const QString bgpPacing = " coalesce-time 0";
const QString routeMapPacing = "bgp route-map delay-timer 1";

QStringList interfaceLines(const Node &node, const Topology &topology)
{
    QStringList lines;
    for (const Port *port : topology.ports(node)) {
        lines << "interface " + port->interface;
        if (port->ipv4 && port->vlan == 0)
            lines << " ip address " + port->ipv4->toString();
        if (port->ipv6)
            lines << " ipv6 address " + port->ipv6->toString();
        lines << "exit" << "!";
    }
    return lines;
}

QStringList routeMapLines(const YamlNode &routeMaps)
{
    QStringList lines;
    for (const YamlNode &routeMap : routeMaps.items()) {
        for (const YamlNode &entry : routeMap["entries"].items()) {
            lines << QString("route-map %1 %2 %3")
                         .arg(routeMap["name"].text(), entry["action"].text(), entry["seq"].text());
            const YamlNode &set = entry["set"];
            if (set["med"].exists())
                lines << " set metric " + set["med"].text();
            if (set["localpref"].exists())
                lines << " set local-preference " + set["localpref"].text();
            // FRR 10 no longer knows this one's name.
            if (!set["community"].texts().isEmpty())
                lines << " set community " + set["community"].texts().join(' ').replace("internet", "0:0");
            lines << "exit" << "!";
        }
    }
    return lines;
}

QStringList bgpHead(const QString &asn, const Node &node)
{
    return {"router bgp " + asn, " bgp router-id " + node.values["router_id"].text(), " no bgp ebgp-requires-policy",
            bgpPacing};
}

QStringList bgpLines(const Node &node, const Topology &topology)
{
    const YamlNode &values = node.values;
    std::vector<YamlNode> neighbors(values["bgp"]["neighbors"].items().begin(),
                                    values["bgp"]["neighbors"].items().end());
    std::ranges::sort(neighbors, {}, [](const YamlNode &neighbor) { return neighbor["peer"].text(); });
    QStringList peers;
    QStringList family;
    for (const QString &network : values["networks"].texts())
        family << "  network " + network;
    for (const YamlNode &neighbor : neighbors) {
        const QString &peer = neighbor["peer"].text();
        const auto links = topology.linksBetween(node.name, peer);
        const bool isOnLoopback = neighbor["loopback"].boolean();
        const auto onLink = links.empty() ? std::nullopt : links.front()->portOf(peer)->ipv4;
        const QString address = isOnLoopback && topology.node(peer) ? topology.node(peer)->values["router_id"].text()
                                : onLink                            ? onLink->address.toString()
                                                                    : QString();
        if (address.isEmpty() || !neighbor["remote_as"].exists())
            continue;
        const QString line = " neighbor " + address;
        peers << line + " remote-as " + neighbor["remote_as"].text();
        family << ' ' + line + " activate";
        if (isOnLoopback) {
            peers << line + " update-source " + values["router_id"].text();
            if (neighbor["remote_as"].integer() == values["asn"].integer())
                family << ' ' + line + " next-hop-self";
            else
                peers << line + " ebgp-multihop 255";
        }
        if (const YamlNode &policy = neighbor["ipv4_unicast"]["route_map_in"]; policy.exists())
            family << ' ' + line + " route-map " + policy.text() + " in";
    }
    QStringList routeMaps = routeMapLines(values["bgp"]["route_maps"]);
    if (!values["asn"].exists() || !values["router_id"].exists() || (family.isEmpty() && routeMaps.isEmpty()))
        return {};
    if (!routeMaps.isEmpty())
        routeMaps = QStringList{routeMapPacing, "!"} + routeMaps;
    return routeMaps + bgpHead(values["asn"].text(), node) + peers + QStringList{" address-family ipv4 unicast"} +
           family + QStringList{" exit-address-family", "exit", "!"};
}

QStringList evpnLines(const Node &node, const Topology &topology)
{
    const QString asn = QString::number(topology.evpn->asn);
    QStringList lines = bgpHead(asn, node);
    lines << " no bgp default ipv4-unicast" << " neighbor EVPN peer-group" << " neighbor EVPN remote-as " + asn;
    QStringList underlay{" address-family ipv4 unicast", "  network " + node.values["router_id"].text() + "/32"};
    QStringList overlay{" address-family l2vpn evpn", "  neighbor EVPN activate", "  advertise-all-vni"};
    for (const Port *peer : evpnPeers(node, topology)) {
        if (!peer->ipv4)
            continue;
        const QString line = "  neighbor " + peer->ipv4->address.toString();
        lines << line.mid(1) + " peer-group EVPN";
        underlay << line + " activate";
        if (isSpine(node, topology)) {
            underlay << line + " route-reflector-client" << line + " next-hop-self force";
            overlay << line + " route-reflector-client";
        }
    }
    if (isLeaf(node, topology)) {
        for (const auto &[vlan, vni] : topology.evpn->vnis)
            overlay << QString("  vni %1").arg(vni) << "   advertise-svi-ip" << "  exit-vni";
    }
    return lines + (underlay << " exit-address-family") + (overlay << " exit-address-family" << "exit" << "!");
}

QStringList ospfLines(const Node &node)
{
    const YamlNode &ospf = node.values["ospf"];
    if (!ospf.exists())
        return {};
    std::set<IpPrefix> networks;
    for (const QString &network : ospf["networks"].texts())
        networks.insert(IpPrefix::parse(network).value_or(IpPrefix()));
    QStringList lines{"router ospf", " ospf router-id " + node.values["router_id"].text()};
    for (const IpPrefix &network : networks)
        lines << " network " + network.toString() + " area " + ospf["area"].text();
    const QString loopback = node.values["router_id"].text() + "/32";
    if (node.values["mpls"].exists() && std::ranges::none_of(networks, [&](const IpPrefix &network) {
            return network.contains(IpPrefix::parse(loopback).value_or(IpPrefix()).address);
        }))
        lines << " network " + loopback + " area " + ospf["area"].text();
    if (node.values["mpls"].text() == u"segment-routing")
        lines << " capability opaque" << " router-info area" << " segment-routing on"
              << QString(" segment-routing prefix %1 index %2").arg(loopback).arg(node.index + 1);
    return lines << "exit" << "!";
}

QStringList ldpLines(const Node &node, const Topology &topology)
{
    if (node.values["mpls"].text() != u"ldp")
        return {};
    const QString &id = node.values["router_id"].text();
    QStringList lines{"mpls ldp", " router-id " + id, " address-family ipv4", "  discovery transport-address " + id};
    for (const Port *port : topology.ports(node)) {
        const auto runsLdp = [&](const Port &far) {
            return &far != port && topology.node(far.node)->type == NodeType::Frr;
        };
        if (std::ranges::any_of(topology.linkAt(node.name, port->interface)->ports, runsLdp))
            lines << "  interface " + port->interface << "  exit";
    }
    return lines << " exit-address-family" << "exit" << "!";
}

QStringList routerLines(const Node &node, const Topology &topology)
{
    const bool hasIpv6 =
        std::ranges::any_of(topology.ports(node), [](const Port *port) { return port->ipv6.has_value(); });
    const QStringList head{"frr defaults traditional", "hostname " + node.name,
                           hasIpv6 ? QString("ipv6 forwarding") : QString("no ipv6 forwarding"),
                           "service integrated-vtysh-config", "!"};
    const bool inFabric = isSpine(node, topology) || isLeaf(node, topology);
    return head + interfaceLines(node, topology) + (inFabric ? evpnLines(node, topology) : bgpLines(node, topology)) +
           ospfLines(node) + ldpLines(node, topology);
}

QStringList firewallLines(const Node &node)
{
    QStringList lines{"flush ruleset", "table inet filter {", "\tchain forward {",
                      "\t\ttype filter hook forward priority 0; policy drop;",
                      "\t\tct state established,related accept"};
    if (node.values["allow_icmp"].boolean())
        lines << "\t\tip protocol icmp accept";
    for (const QString &protocol : QStringList{"tcp", "udp"}) {
        if (const QStringList ports = node.values["allow_" + protocol].texts(); !ports.isEmpty())
            lines << QString("\t\t%1 dport { %2 } accept").arg(protocol, ports.join(", "));
    }
    return lines << "\t}" << "}";
}

QStringList bridgeLines(const Node &leaf, const Topology &topology)
{
    QStringList lines;
    QSet<int> bridged;
    for (const Port *port : topology.ports(leaf)) {
        if (port->vlan == 0)
            continue;
        const QString bridge = QString("br%1").arg(port->vlan);
        if (!bridged.contains(port->vlan)) {
            const QString vni = QString::number(topology.evpn->vnis.at(port->vlan));
            // Lab hosts are silent, so their MAC routes would age out after five minutes.
            lines << "link add name " + bridge + " up type bridge ageing_time 100000000"
                  << QString("link add name vxlan%1 master %2 up type vxlan id %1 dstport 4789 local %3 nolearning")
                         .arg(vni, bridge, leaf.values["router_id"].text());
        }
        bridged << port->vlan;
        lines << "link set dev " + port->interface + " master " + bridge;
    }
    return lines;
}

QStringList routeLines(const Node &node, const Topology &topology)
{
    QStringList lines;
    for (const YamlNode &route : node.values["routes"].items())
        lines << "route replace " + route["prefix"].text() + " via " + route["via"].text();
    if (node.type != NodeType::Host)
        return lines;
    for (const size_t position : node.links) {
        const Link &link = topology.links[position];
        for (const bool isIpv6 : {false, true}) {
            if (const Port *gateway = gatewayOn(link, node, isIpv6, topology)) {
                lines << "route replace default via " + gateway->address(isIpv6)->address.toString() + " dev " +
                             link.portOf(node.name)->interface;
            }
        }
        // Behind a bridge's port, the gateway is no end of the link.
        const auto own = link.portOf(node.name)->ipv4;
        const auto written = IpAddress::parse(node.values["gw"].text());
        const auto isBridged = [&](const Port &port) {
            return portsUnderDevices(topology.node(port.node)->values).contains(port.interface);
        };
        if (own && written && own->contains(*written) && !node.values["setup"].exists() &&
            std::ranges::any_of(link.ports, isBridged))
            lines << "route replace default via " + written->toString();
    }
    return lines;
}

} // namespace

ConfigText configOf(const Node &node, const Topology &topology)
{
    if (node.config)
        return *node.config;
    if (node.type == NodeType::Frr)
        return {routerLines(node, topology).join('\n') + '\n'};
    if (node.type == NodeType::Firewall)
        return {firewallLines(node).join('\n') + '\n'};
    if (node.stub)
        return {fedStubConfig(*node.stub)};
    return {};
}

QString setupCommands(const Node &node, const Topology &topology)
{
    QStringList lines{"link set dev lo up"};
    if (node.values["router_id"].exists())
        lines << "address add " + node.values["router_id"].text() + "/32 dev lo";
    lines << bridgeLines(node, topology);
    for (const Port *port : topology.ports(node)) {
        const Link &link = *topology.linkAt(node.name, port->interface);
        if (const int mtu = mtuOf(link, *port))
            lines << QString("link set dev %1 mtu %2").arg(port->interface).arg(mtu);
        if (node.values["mac"].exists())
            lines << "link set dev " + port->interface + " address " + node.values["mac"].text();
        if (port->ipv4 && !port->fromConfig)
            lines << "address add " + port->ipv4->toString() + " dev " + port->interface;
        // Otherwise it was read from the node's own config, which sets it.
        if (port->ipv6 && link.values["ipv6"].exists())
            lines << "address add " + port->ipv6->toString() + " dev " + port->interface + " nodad";
        lines << "link set dev " + port->interface + " up";
    }
    for (const auto &[interface, address] : listedAddresses(node)) {
        if (interface == u"lo" || topology.port(node.name, interface))
            lines << "address replace " + address.toString() + " dev " + interface;
    }
    return (lines + routeLines(node, topology) + (node.stub ? node.stub->kernelRoutes : QStringList())).join('\n') +
           '\n';
}

int mtuOf(const Link &link, const Port &port)
{
    const QStringList mtus = link.values["mtu"].texts();
    return mtus.value(mtus.size() > 1 ? &port - link.ports.data() : 0).toInt();
}

int largestMtu(const Link &link)
{
    int largest = 0;
    for (const Port &port : link.ports)
        largest = std::max(largest, mtuOf(link, port));
    return largest;
}

QString announceCommands(const Node &node, const Topology &topology)
{
    const auto links = topology.linksBetween(node.name, node.values["attach"].text());
    const Port *gateway = topology.evpn && !links.empty() ? gatewayOn(*links.front(), node, false, topology) : nullptr;
    if (!gateway)
        return {};
    const QString interface = links.front()->portOf(node.name)->interface;
    return "neigh flush dev " + interface + "\nneigh replace " + gateway->ipv4->address.toString() + " dev " +
           interface + " use nud none\n";
}

} // namespace labgate
