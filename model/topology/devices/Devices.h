#pragma once

#include "state/Kernel.h"
#include "topology/configs/NodeSetup.h"

// A node's `vrfs`, `bonds`, `bridges`, `vlans`, `vxlans`, `gateways` and `tunnels` become set-up commands. So all that
// reads those commands, such as `exclude`, a review and an export, knows a device however the file has made it.
namespace labgate {

std::vector<Field> kernelDeviceFields();

/// The commands that make the devices of these keys, and give them their `addresses`.
QStringList deviceCommands(const YamlNode &node);
/// The bridge that is made in the VRF of a layer-3 VNI.
QString bridgeOfVni(const YamlNode &vxlan);
/// Checks that each name is free, and that each interface that is named exists.
void checkDevices(const Node &node, const Topology &topology, Diagnostics &problems);
/// An id such as "10", or a range such as "20-29".
bool isVlanRange(const QString &text);
/// The ports that those keys put under a bond, a bridge or a VLAN. They get no automatic address.
QSet<QString> portsUnderDevices(const YamlNode &node);

/// The reverse of deviceCommands(), without the addresses. A macvlan becomes an anycast gateway.
JsonObject deviceKeys(const state::KernelDevices &devices);

/// What the commands make, and the ports that they put under it.
state::KernelDevices devicesMadeBy(const std::vector<SetupCommand> &commands);

/// "VLAN 10 on bond0, in the VRF red"
QString describeDevice(const state::KernelDevices &devices, const QString &name);

/// Whether any node makes devices of its own, so that not every hop is a link.
bool hasStackedDevices(const Topology &topology);
/// The node's ports, and then the devices that it makes.
QStringList interfacesOf(const QString &node, const Topology &topology);

} // namespace labgate
