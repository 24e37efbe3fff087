#include "Kernel.h"

namespace labgate::state {
namespace {

using Kind = KernelDevice::Kind;

/// A bond's port may stand by or still wait for LACP, and a bridge's may be blocked by STP.
bool isUsedByMaster(JsonView info)
{
    const JsonView own = info["info_slave_data"];
    if (info["info_slave_kind"].text() == u"bridge")
        return own["state"].text() == u"forwarding";
    const JsonView lacp = own["ad_actor_oper_port_state_str"];
    return own["state"].text() != u"BACKUP" && (!lacp.exists() || lacp.texts().contains("distributing"));
}

KernelDevice deviceOf(JsonView link)
{
    const JsonView info = link["linkinfo"];
    const JsonView data = info["info_data"];
    KernelDevice device{.name = link["ifname"].text(),
                        .kind = deviceKind(info["info_kind"].text()),
                        .master = link["master"].text(),
                        .mac = link["link_type"].text() == u"ether" ? link["address"].text() : QString(),
                        .mtu = int(link["mtu"].integer().value_or(0)),
                        .carries = link["flags"].texts().contains("LOWER_UP") && isUsedByMaster(info),
                        .suppressesArp = info["info_slave_data"]["neigh_suppress"].isTrue()};
    for (const JsonView entry : link["addr_info"].items()) {
        if (const auto address = IpPrefix::parse(entry["local"].text() + '/' + entry["prefixlen"].text()))
            device.addresses.push_back(*address);
    }
    if (device.kind == Kind::Vlan || device.kind == Kind::Macvlan)
        device.parent = link["link"].textOrEmpty();
    device.id = (device.kind == Kind::Vrf ? data["table"] : data["id"]).integer().value_or(0);
    if (const auto key = IpAddress::parse(data["okey"].text()))
        device.id = key->bytes().toByteArray().toHex().toLongLong(nullptr, 16);
    if (const QString local = data[QLatin1StringView(data["local6"].exists() ? "local6" : "local")].text();
        IpAddress::parse(local))
        device.local = local;
    if (const QString remote = data[QLatin1StringView(data["remote6"].exists() ? "remote6" : "remote")].text();
        IpAddress::parse(remote))
        device.remotes << remote;
    device.udpPort = int(data["port"].integer().value_or(0));
    if (device.kind == Kind::Bond) {
        device.bondMode = data["mode"].text();
        device.systemMac = data["ad_actor_system"].text().remove("00:00:00:00:00:00");
    }
    device.filtersVlans = data["vlan_filtering"].integer() == 1;
    device.runsStp = data["stp_state"].integer().value_or(0) != 0;
    return device;
}

void collectExits(const KernelDevices &devices, const QString &name, int vlan, QStringList &seen, QStringList &exits)
{
    if (seen.contains(name))
        return;
    seen << name;
    const KernelDevice *device = deviceNamed(devices, name);
    const Kind kind = device ? device->kind : Kind::Port;
    if (kind == Kind::Vlan || kind == Kind::Macvlan) {
        collectExits(devices, device->parent, kind == Kind::Vlan ? int(device->id) : vlan, seen, exits);
    } else if (kind == Kind::Bond || kind == Kind::Bridge) {
        const int wanted = vlan != 0 ? vlan : device->untagged;
        for (const KernelDevice *member : membersOf(devices, name)) {
            if (!device->filtersVlans || member->untagged == wanted || member->isTagged(wanted))
                collectExits(devices, member->name, 0, seen, exits);
        }
    } else if (kind != Kind::Vrf && kind != Kind::Other) {
        exits << name;
    }
}

} // namespace

bool KernelDevice::isTagged(int vlan) const
{
    return vlan != untagged && std::ranges::any_of(tagged, [vlan](const QString &range) {
               return range.section('-', 0, 0).toInt() <= vlan && vlan <= range.section('-', -1).toInt();
           });
}

bool KernelDevice::owns(const IpAddress &address) const
{
    return std::ranges::count(addresses, address, &IpPrefix::address) > 0;
}

Kind deviceKind(const QString &type)
{
    static const QHash<QString, Kind> kinds{{{}, Kind::Port},          {"veth", Kind::Port},     {"vrf", Kind::Vrf},
                                            {"bond", Kind::Bond},      {"bridge", Kind::Bridge}, {"vlan", Kind::Vlan},
                                            {"vxlan", Kind::Vxlan},    {"gre", Kind::Gre},       {"ip6gre", Kind::Gre},
                                            {"macvlan", Kind::Macvlan}};
    return kinds.value(type, Kind::Other);
}

KernelDevices kernelDevices(JsonView addresses, JsonView vlans)
{
    KernelDevices devices;
    for (const JsonView link : addresses.items()) {
        KernelDevice device = deviceOf(link);
        // A port that has no VLAN at all is not listed with the others.
        device.untagged = vlans.exists() ? 0 : 1;
        devices[device.name] = device;
    }
    for (const JsonView port : vlans.items()) {
        KernelDevice &device = devices[port["ifname"].text()];
        for (const JsonView vlan : port["vlans"].items()) {
            if (vlan["flags"].texts().contains("PVID"))
                device.untagged = int(vlan["vlan"].integer().value_or(0));
            else
                device.tagged << vlan["vlan"].text() +
                                     (vlan["vlanEnd"].exists() ? '-' + vlan["vlanEnd"].text() : QString());
        }
    }
    return devices;
}

const KernelDevice *deviceNamed(const KernelDevices &devices, const QString &name)
{
    const auto found = devices.find(name);
    return found == devices.end() ? nullptr : &found->second;
}

std::vector<const KernelDevice *> membersOf(const KernelDevices &devices, const QString &name)
{
    std::vector<const KernelDevice *> members;
    for (const auto &entry : devices) {
        if (entry.second.master == name)
            members.push_back(&entry.second);
    }
    return members;
}

QString vrfOf(const KernelDevices &devices, const QString &name)
{
    const KernelDevice *device = deviceNamed(devices, name);
    if (device && device->kind != Kind::Vrf)
        device = deviceNamed(devices, device->master);
    return device && device->kind == Kind::Vrf ? device->name : QString();
}

QStringList exitsOf(const KernelDevices &devices, const QString &name)
{
    QStringList seen;
    QStringList exits;
    collectExits(devices, name, 0, seen, exits);
    return exits;
}

} // namespace labgate::state
