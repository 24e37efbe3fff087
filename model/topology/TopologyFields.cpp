#include "TopologyFields.h"

#include "core/Tr.h"
#include "topology/devices/Devices.h"

namespace labgate {
namespace {

using Type = FieldType;
constexpr double maxUint32 = 4294967295.0;
constexpr auto warn = UnknownKeys::Warn;

std::vector<Field> commonNodeFields()
{
    return {
        Field("name", Type::Name, Tr::tr("Name")).required(),
        Field("type", Type::Choice, Tr::tr("Type"))
            .required()
            .among({"frr", "nft-fw", "host", "linux", "stub", "external"}),
        Field("groups", Type::Name, Tr::tr("Groups"),
              Tr::tr("A check names one as group:NAME, and a plan as a target."))
            .oneOrList()
            .deferred(),
        Field("image", Type::Text).ignored(),
        Field("runtime", Type::Choice).among({"container"}).ignored(),
    };
}

Field addressesField()
{
    return Field("addresses", Type::Table, Tr::tr("Own addresses"),
                 Tr::tr("By interface, set before any daemon starts. They replace a link's automatic addresses."))
        .advanced()
        .of({Field("interface", Type::Interface, Tr::tr("Interface")),
             Field("address", Type::InterfaceAddress, Tr::tr("Addresses")).oneOrList()});
}

std::vector<Field> kernelFields()
{
    return kernelDeviceFields() +
           std::vector<Field>{
               addressesField(),
               Field("setup", Type::Text, Tr::tr("Set-up commands"),
                     Tr::tr("'ip', 'bridge' and 'sysctl' commands that run inside the node before any daemon starts."))
                   .list()
                   .advanced(),
           };
}

std::vector<Field> stubFields()
{
    return {
        Field("asn", Type::AsNumber, Tr::tr("AS number")).required().deferred(),
        Field("announce", Type::Record, Tr::tr("Routes to announce"))
            .list()
            .orShorthand(R"((\S+))")
            .of({Field("prefix", Type::Prefix, Tr::tr("Prefix")).required(),
                 Field("as_path", Type::Text, Tr::tr("AS path"),
                       Tr::tr("As the router is to see it. The stub's own AS is put first if it is not.")),
                 Field("communities", Type::Text, Tr::tr("Communities"), Tr::tr("Standard, well-known or large."))
                     .oneOrList(),
                 Field("med", Type::Integer, Tr::tr("MED")).within(0, maxUint32).advanced(),
                 Field("localpref", Type::Integer, Tr::tr("Local preference"), Tr::tr("Sent over iBGP only."))
                     .within(0, maxUint32)
                     .advanced()}),
        Field("table", Type::Text, Tr::tr("Saved table"),
              Tr::tr("A file with the output of 'show bgp ... json', whose routes are announced too.")),
        Field("router_id", Type::Address, Tr::tr("Router id")).only(AddressFamily::Ipv4).advanced(),
        Field("table_stamp", Type::Any).ignored(),
    };
}

std::vector<Field> externalFields()
{
    return {
        Field("kind", Type::Text, Tr::tr("containerlab kind"), Tr::tr("Such as nokia_srlinux; used when exporting.")),
        Field("startup_config", Type::Text, Tr::tr("Start-up config"),
              Tr::tr("A file that goes with it when exported.")),
        Field("aliases", Type::Table, Tr::tr("Interface names"), Tr::tr("The device's own names for its interfaces."))
            .advanced()
            .of({Field("interface", Type::Interface, Tr::tr("Interface")), Field("alias", Type::Text, Tr::tr("Name"))}),
        addressesField(),
    };
}

Field neighborsField()
{
    return Field("neighbors", Type::Record, Tr::tr("Peers"), Tr::tr("Each side declares its own peer."))
        .list()
        .of({Field("peer", Type::Node, Tr::tr("Peer"), Tr::tr("A node linked to this one.")).required().deferred(),
             Field("remote_as", Type::AsNumber, Tr::tr("Remote AS")).required().deferred(),
             Field("loopback", Type::Boolean, Tr::tr("Between loopbacks"),
                   Tr::tr("Peers the router ids, as iBGP does. The peer then needs no link.")),
             Field("ipv4_unicast", Type::Record, Tr::tr("IPv4 policy"))
                 .of({Field("route_map_in", Type::Name, Tr::tr("Route map in"))}, warn)},
            warn);
}

Field routeMapsField()
{
    const Field set = Field("set", Type::Record, Tr::tr("Set"))
                          .of({Field("med", Type::Integer, Tr::tr("MED")).within(0, maxUint32),
                               Field("localpref", Type::Integer, Tr::tr("Local preference")).within(0, maxUint32),
                               Field("community", Type::Community, Tr::tr("Communities")).oneOrList()},
                              warn);
    const Field entries =
        Field("entries", Type::Record, Tr::tr("Entries"), Tr::tr("An entry covers every route."))
            .list()
            .of({Field("seq", Type::Integer, Tr::tr("Sequence")).required().within(1, 65535),
                 Field("action", Type::Choice, Tr::tr("Action")).required().among({"permit", "deny"}), set},
                warn);
    return Field("route_maps", Type::Record, Tr::tr("Route maps"))
        .list()
        .of({Field("name", Type::Name, Tr::tr("Name")).required(), entries}, warn);
}

std::vector<Field> routerFields()
{
    return {
        Field("asn", Type::AsNumber, Tr::tr("AS number")),
        Field("router_id", Type::Address, Tr::tr("Router id"), Tr::tr("Also the loopback address."))
            .only(AddressFamily::Ipv4),
        Field("networks", Type::Prefix, Tr::tr("Networks"),
              Tr::tr("Announced in BGP if the router has exactly that route."))
            .list()
            .only(AddressFamily::Ipv4),
        Field("bgp", Type::Record, Tr::tr("BGP")).of({neighborsField(), routeMapsField()}, warn),
        Field("ospf", Type::Record, Tr::tr("OSPF"))
            .of({Field("area", Type::Integer, Tr::tr("Area")).required().within(0, maxUint32),
                 Field("networks", Type::InterfaceAddress, Tr::tr("Networks"),
                       Tr::tr("OSPF runs on the interfaces inside these prefixes."))
                     .required()
                     .list()
                     .only(AddressFamily::Ipv4)}),
        Field("mpls", Type::Choice, Tr::tr("MPLS"), Tr::tr("How labels are given to the routes that OSPF finds."))
            .among({"ldp", "segment-routing"})
            .advanced(),
        Field("config", Type::LongText, Tr::tr("Own config"),
              Tr::tr("The path of an frr.conf, or its text. It replaces the generated config."))
            .advanced(),
        Field("role", Type::Choice, Tr::tr("EVPN role")).among({"spine", "leaf"}).deferred().advanced(),
        Field("evpn_rr", Type::Boolean, Tr::tr("EVPN route reflector")).advanced(),
        Field("frr_mode", Type::Choice).among({"generated", "preconfigured"}).ignored(),
        Field("config_file", Type::Any).ignored(),
        Field("static_routes", Type::Any).ignored(),
    };
}

std::vector<Field> firewallFields()
{
    return {
        Field("allow_icmp", Type::Boolean, Tr::tr("Forward ICMP")),
        Field("allow_tcp", Type::Integer, Tr::tr("Forward TCP ports")).oneOrList().within(1, 65535),
        Field("allow_udp", Type::Integer, Tr::tr("Forward UDP ports")).oneOrList().within(1, 65535),
        Field("routes", Type::Record, Tr::tr("Static routes"))
            .list()
            .orShorthand(R"((\S+)\s+via\s+(\S+))")
            .of({Field("prefix", Type::Prefix, Tr::tr("Prefix")).required(),
                 Field("via", Type::Address, Tr::tr("Next hop")).required()},
                warn),
        Field("interfaces", Type::Table, Tr::tr("Interface addresses"),
              Tr::tr("Used on links to hosts that give no ipv4."))
            .of({Field("interface", Type::Interface, Tr::tr("Interface")),
                 Field("address", Type::InterfaceAddress, Tr::tr("Address")).only(AddressFamily::Ipv4)}),
        Field("ruleset", Type::LongText, Tr::tr("Own ruleset"),
              Tr::tr("The path of an nftables file, or its text. It replaces the generated rules."))
            .advanced(),
        Field("routed", Type::Any).ignored(),
    };
}

std::vector<Field> hostFields()
{
    return {
        Field("ip", Type::InterfaceAddress, Tr::tr("Address"),
              Tr::tr(
                  "Used toward a firewall, an EVPN leaf or a router with its own config. Otherwise the link gives it."))
            .only(AddressFamily::Ipv4),
        Field("gw", Type::Address, Tr::tr("Gateway")).only(AddressFamily::Ipv4),
        Field("mac", Type::Mac, Tr::tr("MAC address")).advanced(),
        Field("attach", Type::Node, Tr::tr("EVPN leaf")).among({"frr"}).advanced(),
        Field("vlan", Type::Integer, Tr::tr("EVPN VLAN")).within(1, 4094).advanced(),
    };
}

Field fabricField()
{
    std::vector<Field> evpn{
        Field("enabled", Type::Boolean, Tr::tr("Enabled")).byDefault(true),
        Field("mode", Type::Text, Tr::tr("Mode")),
        Field("asn", Type::AsNumber, Tr::tr("AS number")),
    };
    for (const QString &recomputed : QStringList{"rr_nodes", "leaf_nodes", "host_attachments", "vlans"})
        evpn.push_back(Field(recomputed, Type::Any).ignored());
    return Field("fabric", Type::Record, Tr::tr("Fabric"))
        .advanced()
        .of({Field("evpn", Type::Record, Tr::tr("EVPN")).of(evpn)}, warn);
}

} // namespace

const std::vector<NodeKind> &nodeKinds()
{
    static const std::vector<NodeKind> kinds{
        {NodeType::Frr, "frr", Tr::tr("Router"), Tr::tr("A router running FRR."),
         commonNodeFields() + routerFields() + kernelFields()},
        {NodeType::Firewall, "nft-fw", Tr::tr("Firewall"), Tr::tr("A routed firewall using nftables."),
         commonNodeFields() + firewallFields() + kernelFields()},
        {NodeType::Host, "host", Tr::tr("Host"), Tr::tr("An endpoint with a default route."),
         commonNodeFields() + hostFields() + kernelFields()},
        {NodeType::Linux, "linux", Tr::tr("Linux node"), Tr::tr("A bare node that forwards between its links."),
         commonNodeFields() + kernelFields()},
        {NodeType::Stub, "stub", Tr::tr("Stub peer"),
         Tr::tr("A BGP peer outside your network. It announces routes and records what it receives."),
         commonNodeFields() + stubFields() + kernelFields()},
        {NodeType::External, "external", Tr::tr("External device"),
         Tr::tr("A vendor's device. The embedded lab does not run it; checks reach it through a testbed."),
         commonNodeFields() + externalFields()},
    };
    return kinds;
}

const NodeKind &nodeKind(NodeType type)
{
    return nodeKinds().at(size_t(type));
}

const std::vector<Field> &linkFields()
{
    static const std::vector<Field> fields{
        Field("endpoints", Type::Endpoint, Tr::tr("Endpoints")).required().list(),
        Field("ipv4", Type::InterfaceAddress, Tr::tr("IPv4 addresses"),
              Tr::tr("One for each endpoint, in order. Automatic if empty."))
            .list()
            .only(AddressFamily::Ipv4),
        Field("ipv6", Type::InterfaceAddress, Tr::tr("IPv6 addresses"), Tr::tr("One for each endpoint, in order."))
            .list()
            .only(AddressFamily::Ipv6),
        Field("segment", Type::Name, Tr::tr("Shared segment"),
              Tr::tr("A name makes this a switch with any number of endpoints."))
            .advanced(),
        Field("unnumbered", Type::Boolean, Tr::tr("Unnumbered"), Tr::tr("Give the link no automatic IPv4 addresses."))
            .advanced(),
        Field("mtu", Type::Integer, Tr::tr("MTU"), Tr::tr("One for the link, or one for each endpoint."))
            .oneOrList()
            .within(68, 65535)
            .advanced(),
    };
    return fields;
}

const std::vector<Field> &topologyFields()
{
    static const std::vector<Field> fields{
        Field("name", Type::Name, Tr::tr("Lab name")).required(),
        Field("intent", Type::LongText, Tr::tr("Intent"),
              Tr::tr("What this lab is meant to prove; copied into the results.")),
        Field("nodes", Type::Any, Tr::tr("Nodes")).required().list(),
        Field("links", Type::Any, Tr::tr("Links")).list(),
        Field("tests", Type::Any, Tr::tr("Tests")).list(),
        Field("scenarios", Type::Any, Tr::tr("Scenarios")).list(),
        Field("packs", Type::Text, Tr::tr("Packs"), Tr::tr("Built-in sets of tests, or files of your own."))
            .list()
            .advanced(),
        Field("exclude", Type::Text, Tr::tr("Excluded config"),
              Tr::tr("What the lab leaves out of the nodes' configs: features such as vrf, or how lines begin."))
            .list()
            .advanced(),
        fabricField(),
        Field("vlans", Type::Table, Tr::tr("EVPN VLANs"))
            .advanced()
            .of({Field("vlan", Type::Integer, Tr::tr("VLAN")).within(1, 4094),
                 Field("vlan", Type::Record)
                     .of({Field("vni", Type::Integer, Tr::tr("VNI")).required().within(1, 16777215)})}),
        Field("candidate_changes", Type::Record, Tr::tr("Notes on the change"), Tr::tr("Commentary; never applied."))
            .list()
            .advanced()
            .of({Field("id", Type::Text, Tr::tr("Id")).required(),
                 Field("description", Type::LongText, Tr::tr("Description")), Field("file", Type::Text, Tr::tr("File")),
                 Field("inline", Type::LongText, Tr::tr("Text")), Field("format", Type::Text, Tr::tr("Format")),
                 Field("scope", Type::Node, Tr::tr("Nodes")).list()}),
        Field("exclusions", Type::Any).ignored(),
    };
    return fields;
}

QStringList groupsOf(const Node &node)
{
    return distinct(QStringList{nodeKind(node.type).id} + node.values["role"].texts() + node.values["groups"].texts());
}

} // namespace labgate
