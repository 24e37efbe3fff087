#include "Devices.h"

namespace labgate {
namespace {

using state::KernelDevice;
using state::KernelDevices;
using Kind = KernelDevice::Kind;

Json memberNames(const KernelDevices &devices, const KernelDevice &master)
{
    return json(mapped(state::membersOf(devices, master.name), &KernelDevice::name));
}

JsonArray portsOf(const KernelDevices &devices, const KernelDevice &bridge)
{
    JsonArray ports;
    for (const KernelDevice *member : state::membersOf(devices, bridge.name)) {
        JsonObject port{{"interface", json(member->name)}, {"untagged", std::max(member->untagged, 1)}};
        if (!member->tagged.isEmpty())
            port["tagged"] = json(member->tagged);
        ports.push_back(bridge.filtersVlans ? Json(port) : json(member->name));
    }
    return ports;
}

/// The key that lists the device, or nothing.
const char *describe(const KernelDevices &devices, const KernelDevice &device, JsonObject &entry)
{
    const auto put = [&](const char *key, const QString &text) {
        if (!text.isEmpty())
            entry[key] = json(text);
    };
    put("parent", device.parent);
    put("local", device.local);
    if (device.kind != Kind::Vxlan && device.kind != Kind::Vrf)
        put("mac", device.mac);
    if (device.mtu > 0 && device.kind != Kind::Vrf && device.kind != Kind::Macvlan)
        entry["mtu"] = device.mtu;
    switch (device.kind) {
    case Kind::Vrf:
        entry["interfaces"] = memberNames(devices, device);
        if (device.id > 0)
            entry["table"] = device.id;
        return "vrfs";
    case Kind::Bond:
        entry["interfaces"] = memberNames(devices, device);
        put("mode", device.bondMode);
        put("system_mac", device.systemMac);
        return "bonds";
    case Kind::Bridge:
        entry["ports"] = portsOf(devices, device);
        if (device.runsStp)
            entry["stp"] = true;
        return "bridges";
    case Kind::Vlan:
        entry["id"] = device.id;
        return "vlans";
    case Kind::Vxlan:
        entry["vni"] = device.id;
        if (!device.remotes.isEmpty())
            entry["remotes"] = json(device.remotes);
        if (device.suppressesArp)
            entry["suppress_arp"] = true;
        if (device.udpPort > 0)
            entry["port"] = device.udpPort;
        return "vxlans";
    case Kind::Gre:
        put("remote", device.remotes.value(0));
        if (device.id > 0)
            entry["key"] = device.id;
        return "tunnels";
    case Kind::Macvlan:
        entry["addresses"] = json(mapped(device.addresses, &IpPrefix::toString));
        return "gateways";
    case Kind::Port:
    case Kind::Other:
        break;
    }
    return nullptr;
}

} // namespace

JsonObject deviceKeys(const KernelDevices &devices)
{
    JsonObject keys;
    // In the order of their names, a VLAN such as eth1.10.20 follows the one that it lies on.
    for (const auto &[name, device] : devices) {
        JsonObject entry{{"name", json(name)}};
        if (const char *key = describe(devices, device, entry)) {
            Json &list = keys[key];
            (list.is_array() ? list.as_array() : list.emplace_array()).push_back(std::move(entry));
        }
    }
    return keys;
}

} // namespace labgate
