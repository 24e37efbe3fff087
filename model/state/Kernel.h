#pragma once

#include "core/Address.h"
#include "core/json/Json.h"

#include <map>

namespace labgate::state {

/// A network device of a Linux kernel: a port, or something that is stacked on ports.
struct KernelDevice {
    enum class Kind { Port, Vrf, Bond, Bridge, Vlan, Vxlan, Gre, Macvlan, Other };

    QString name;
    Kind kind = Kind::Port;
    /// The VRF, bond or bridge that it belongs to.
    QString master;
    /// What a VLAN or a macvlan lies on.
    QString parent;
    /// The VLAN id, the VNI, the GRE key or the VRF's table.
    qint64 id = 0;
    /// The ends of a tunnel. A VXLAN device has remote ones only where they are set by hand.
    QString local;
    QStringList remotes;
    int udpPort = 0;
    QString mac;
    int mtu = 0;
    /// It is up, has a carrier, and its bond or bridge forwards through it.
    bool carries = true;
    std::vector<IpPrefix> addresses;

    QString bondMode;
    /// The name that a bond gives itself in LACP.
    QString systemMac;
    bool filtersVlans = false;
    bool runsStp = false;

    /// For a port of a bridge that filters VLANs, and for that bridge itself. The untagged VLAN is 0 for none.
    int untagged = 1;
    /// Each is an id or a range such as "20-29".
    QStringList tagged;
    bool suppressesArp = false;

    bool isTagged(int vlan) const;
    bool owns(const IpAddress &address) const;
};

/// By name.
using KernelDevices = std::map<QString, KernelDevice>;

/// From the word after `type` in `ip link`.
KernelDevice::Kind deviceKind(const QString &type);

/// From `ip -j -d address show` and `bridge -j -compressvlans vlan show`, which may be missing.
KernelDevices kernelDevices(JsonView addresses, JsonView vlans);

const KernelDevice *deviceNamed(const KernelDevices &devices, const QString &name);
/// The devices whose master it is.
std::vector<const KernelDevice *> membersOf(const KernelDevices &devices, const QString &name);
/// Empty for the default VRF.
QString vrfOf(const KernelDevices &devices, const QString &name);
/// The ports and tunnels by which frames from this device can leave the node. A port gives itself.
QStringList exitsOf(const KernelDevices &devices, const QString &name);

} // namespace labgate::state
