#include "Devices.h"

#include "core/Tr.h"

namespace labgate {
namespace {

using Type = FieldType;

Field nameField()
{
    return Field("name", Type::Interface, Tr::tr("Name")).required();
}

Field vlanField(const QString &key, const QString &label)
{
    return Field(key, Type::Integer, label).within(1, 4094);
}

Field devicesField(const QString &key, const QString &label, const QString &help, const std::vector<Field> &fields)
{
    return Field(key, Type::Record, label, help).list().advanced().of(fields);
}

Field mtuField()
{
    return Field("mtu", Type::Integer, Tr::tr("MTU")).within(68, 65535).advanced();
}

std::vector<Field> ethernetFields()
{
    return {mtuField(), Field("mac", Type::Mac, Tr::tr("MAC address")).advanced()};
}

Field bondsField()
{
    return devicesField(
        "bonds", Tr::tr("Bonds"), Tr::tr("Several ports that act as one."),
        std::vector{nameField(), Field("interfaces", Type::Interface, Tr::tr("Ports")).required().list(),
                    Field("mode", Type::Choice, Tr::tr("Mode"), Tr::tr("The default is 802.3ad, which runs LACP."))
                        .among({"802.3ad", "active-backup", "balance-xor", "balance-rr"}),
                    Field("system_mac", Type::Mac, Tr::tr("LACP system"),
                          Tr::tr("Two switches that give the same one look like one to the far end."))
                        .advanced()} +
            ethernetFields());
}

Field bridgesField()
{
    return devicesField(
        "bridges", Tr::tr("Bridges"), Tr::tr("A bridge is VLAN-aware if one of its ports names a VLAN."),
        std::vector{
            nameField(),
            Field("ports", Type::Record, Tr::tr("Ports"))
                .list()
                .orShorthand(R"((\S+))")
                .of({Field("interface", Type::Interface, Tr::tr("Interface")).required(),
                     vlanField("untagged", Tr::tr("Untagged VLAN")).alias({"access", "native"}),
                     Field("tagged", Type::Text, Tr::tr("Tagged VLANs"), Tr::tr("Ids, or ranges such as 20-29."))
                         .oneOrList()
                         .alias({"trunk"})}),
            Field("stp", Type::Boolean, Tr::tr("Spanning tree"), Tr::tr("Needed where bridges form a loop."))
                .advanced()} +
            ethernetFields());
}

Field vxlansField()
{
    return devicesField(
        "vxlans", Tr::tr("VXLAN devices"), Tr::tr("Make one a bridge's port for a layer-2 VNI."),
        {nameField(), Field("vni", Type::Integer, Tr::tr("VNI")).required().within(1, 16777215),
         Field("local", Type::Address, Tr::tr("Local address")).required(),
         Field("vrf", Type::Interface, Tr::tr("Layer-3 VNI of"), Tr::tr("The VRF that is routed through this VNI.")),
         Field("remotes", Type::Address, Tr::tr("Remote addresses"), Tr::tr("Only where no EVPN finds them."))
             .oneOrList()
             .advanced(),
         Field("suppress_arp", Type::Boolean, Tr::tr("Suppress ARP and ND")).advanced(),
         Field("port", Type::Integer, Tr::tr("UDP port")).within(1, 65535).advanced(), mtuField()});
}

} // namespace

std::vector<Field> kernelDeviceFields()
{
    return {
        devicesField("vrfs", Tr::tr("VRFs"), Tr::tr("Routing tables of their own, each with its interfaces."),
                     {nameField(), Field("interfaces", Type::Interface, Tr::tr("Interfaces")).list(),
                      Field("table", Type::Integer, Tr::tr("Table")).within(1, 2147483647).advanced()}),
        bondsField(),
        bridgesField(),
        devicesField("vlans", Tr::tr("VLAN interfaces"), Tr::tr("Tagged interfaces on a port, a bond or a bridge."),
                     std::vector{nameField(), Field("parent", Type::Interface, Tr::tr("On")).required(),
                                 vlanField("id", Tr::tr("VLAN")).required()} +
                         ethernetFields()),
        vxlansField(),
        devicesField("gateways", Tr::tr("Anycast gateways"),
                     Tr::tr("Addresses that several routers have under one MAC address."),
                     {nameField(), Field("parent", Type::Interface, Tr::tr("On")).required(),
                      Field("mac", Type::Mac, Tr::tr("MAC address")).required(),
                      Field("addresses", Type::InterfaceAddress, Tr::tr("Addresses")).oneOrList()}),
        devicesField("tunnels", Tr::tr("GRE tunnels"), {},
                     {nameField(), Field("local", Type::Address, Tr::tr("Local address")).required(),
                      Field("remote", Type::Address, Tr::tr("Remote address")).required(),
                      Field("key", Type::Integer, Tr::tr("Key")).within(1, 4294967295.0).advanced(), mtuField()}),
    };
}

} // namespace labgate
