#include "Devices.h"

#include "core/Tr.h"

namespace labgate {
namespace {

using state::KernelDevice;
using state::KernelDevices;
using Kind = KernelDevice::Kind;

KernelDevice &named(KernelDevices &devices, const QString &name)
{
    return devices.try_emplace(name, KernelDevice{name}).first->second;
}

void noteCreation(const SetupCommand &command, KernelDevice &device)
{
    device.kind = state::deviceKind(command.after(command.object == u"link" ? QString("type") : QString("mode")));
    if (device.kind == Kind::Vlan || device.kind == Kind::Macvlan)
        device.parent = command.after("link");
    for (const QString &keyword : QStringList{"id", "vni", "key", "table"})
        device.id = std::max(device.id, command.after(keyword).toLongLong());
    device.local = command.after("local");
    device.remotes = without({command.after("remote")}, {{}});
    device.bondMode = device.kind == Kind::Bond ? command.after("mode") : QString();
}

void noteVlan(const SetupCommand &command, KernelDevice &port)
{
    const QString vlans = command.after("vid");
    if (!command.adds())
        port.untagged = port.untagged == vlans.toInt() ? 0 : port.untagged;
    else if (command.arguments.contains("pvid"))
        port.untagged = vlans.toInt();
    else
        port.tagged << vlans;
}

QString kindText(const KernelDevices &devices, const KernelDevice &device)
{
    const QString members = someOf(mapped(state::membersOf(devices, device.name), &KernelDevice::name));
    switch (device.kind) {
    case Kind::Vrf:
        return members.isEmpty() ? Tr::tr("VRF") : Tr::tr("VRF with %1").arg(members);
    case Kind::Bond:
        return Tr::tr("bond of %1").arg(members);
    case Kind::Bridge:
        return Tr::tr("bridge between %1").arg(members);
    case Kind::Vlan:
        return Tr::tr("VLAN %1 on %2").arg(device.id).arg(device.parent);
    case Kind::Vxlan:
        return Tr::tr("VNI %1 from %2").arg(device.id).arg(device.local);
    case Kind::Gre:
        return Tr::tr("GRE tunnel to %1").arg(device.remotes.value(0));
    case Kind::Macvlan:
        return Tr::tr("gateway on %1").arg(device.parent);
    case Kind::Port:
    case Kind::Other:
        break;
    }
    return {};
}

} // namespace

KernelDevices devicesMadeBy(const std::vector<SetupCommand> &commands)
{
    KernelDevices devices;
    for (const SetupCommand &command : commands) {
        const QString made = command.createdInterface();
        const QString name = made.isEmpty() ? command.alteredInterface() : made;
        if (!made.isEmpty())
            noteCreation(command, named(devices, made));
        if (const QString parent = made.isEmpty() ? QString() : devices[made].parent; !parent.isEmpty())
            named(devices, parent);
        if (command.object == u"vlan" && devices.contains(name))
            noteVlan(command, devices[name]);
        if (command.object != u"link")
            continue;
        for (const QString &master : without(
                 {command.after("master"), command.after("type") == u"vrf" ? QString() : command.after("vrf")}, {{}}))
            named(devices, name).master = master;
        if (command.after("vlan_filtering") == u"1")
            named(devices, name).filtersVlans = true;
        if (command.after("stp_state") == u"1")
            named(devices, name).runsStp = true;
    }
    return devices;
}

QString describeDevice(const KernelDevices &devices, const QString &name)
{
    const KernelDevice *device = state::deviceNamed(devices, name);
    if (!device)
        return {};
    QStringList parts{kindText(devices, *device)};
    const KernelDevice *master = state::deviceNamed(devices, device->master);
    if (master)
        parts << (master->kind == Kind::Vrf ? Tr::tr("in the VRF %1") : Tr::tr("in %1")).arg(master->name);
    if (master && master->filtersVlans && device->untagged != 0)
        parts << Tr::tr("VLAN %1 untagged").arg(device->untagged);
    if (master && master->filtersVlans && !device->tagged.isEmpty())
        parts << Tr::tr("VLAN %1 tagged").arg(someOf(device->tagged));
    return without(parts, {{}}).join(", ");
}

bool hasStackedDevices(const Topology &topology)
{
    return topology.evpn || std::ranges::any_of(topology.nodes, [](const Node &node) {
               return std::ranges::any_of(
                   setupOf(node), [](const SetupCommand &command) { return !command.createdInterface().isEmpty(); });
           });
}

QStringList interfacesOf(const QString &node, const Topology &topology)
{
    const Node *owner = topology.node(node);
    if (!owner)
        return {};
    return without(mapped(topology.ports(*owner), &Port::interface) +
                       mapped(setupOf(*owner), &SetupCommand::createdInterface),
                   {{}});
}

} // namespace labgate
