#include "Inference.h"

#include "core/Tr.h"
#include "topology/devices/Devices.h"

namespace labgate::inference {
namespace {

using state::KernelDevice;
using Kind = KernelDevice::Kind;

bool hasVlans(const SourceRouter &router)
{
    return std::ranges::any_of(router.system.devices,
                               [](const auto &entry) { return entry.second.kind == Kind::Vlan; });
}

void declare(Router &router, const KernelDevice &device)
{
    router.declared[device.name] = router.devices[device.name] = device;
}

/// Two VTEPs under one router MAC get each other's traffic. The two of an MLAG pair have it on purpose.
void warnOfSharedMacs(Network &network, const Router &router)
{
    const auto hasBonds = [](const SourceRouter &one) {
        return std::ranges::any_of(one.system.devices,
                                   [](const auto &entry) { return entry.second.kind == Kind::Bond; });
    };
    for (const auto &[name, device] : router.source->system.devices) {
        if (device.kind != Kind::Vlan || device.mac.isEmpty() || hasBonds(*router.source))
            continue;
        for (const SourceRouter &other : network.source.routers) {
            const KernelDevice *twin = state::deviceNamed(other.system.devices, name);
            if (twin && &other > router.source && twin->mac.compare(device.mac, Qt::CaseInsensitive) == 0)
                network.draft.advise(
                    router.name() + ':' + name,
                    Tr::tr("%1 has the same MAC address there, so traffic may reach the wrong one.").arg(other.name));
        }
    }
}

/// Where one end of a cable tags its frames, the other has to as well. Otherwise such a name is just a port's.
void declareNamedVlans(Router &router)
{
    static const QRegularExpression tagged(R"(\A([\w-]{1,10})\.([1-9]\d{0,3})\z)");
    QStringList names = mapped(router.outline().neighbors, &OutlinedNeighbor::name);
    for (const auto &entry : router.outline().interfaces)
        names << entry.first;
    for (const QString &name : std::as_const(names)) {
        const QRegularExpressionMatch match = tagged.match(name);
        const QString parent = match.captured(1);
        if (!isVlanRange(match.captured(2)) || router.devices.contains(name) || router.isStacked(parent) ||
            parent == u"lo")
            continue;
        router.devices.try_emplace(parent, KernelDevice{parent});
        declare(router, {.name = name, .kind = Kind::Vlan, .parent = parent, .id = match.captured(2).toInt()});
    }
}

} // namespace

bool Router::isStacked(const QString &interface) const
{
    const KernelDevice *device = state::deviceNamed(devices, interface);
    return device && device->kind != Kind::Port;
}

QStringList Router::portsUnder(const QString &interface) const
{
    QStringList ports = interface.isEmpty() ? QStringList() : state::exitsOf(devices, interface);
    ports.removeIf(
        [this](const QString &exit) { return isStacked(exit) || usableName(exit, 15) != exit || exit == u"lo"; });
    return ports;
}

QStringList Router::plainPortsUnder(const QString &interface) const
{
    const QStringList ports = portsUnder(interface);
    const QStringList masters = distinct(mapped(ports, [this](const QString &port) {
        const KernelDevice *device = state::deviceNamed(devices, port);
        const KernelDevice *master = device ? state::deviceNamed(devices, device->master) : nullptr;
        return master && master->kind == Kind::Bond ? master->name : port;
    }));
    return masters.size() == 1 && ports == state::exitsOf(devices, interface) ? ports : QStringList();
}

int Router::tagOn(const QString &interface, const QString &port) const
{
    const KernelDevice *device = state::deviceNamed(devices, interface);
    const KernelDevice *member = state::deviceNamed(devices, port);
    if (!device || !member)
        return 0;
    if (device->kind == Kind::Bridge) {
        const auto members = state::membersOf(devices, interface);
        return members.size() == 1 && members.front()->kind == Kind::Vlan ? int(members.front()->id) : 0;
    }
    if (const KernelDevice *bond = state::deviceNamed(devices, member->master); bond && bond->kind == Kind::Bond)
        member = bond;
    const KernelDevice *parent = state::deviceNamed(devices, device->parent);
    return device->kind != Kind::Vlan || (parent && parent->filtersVlans && member->untagged == device->id)
               ? 0
               : int(device->id);
}

void declareDevices(Network &network, Router &router)
{
    std::vector<SetupCommand> commands;
    for (const QString &text : router.source->system.setup)
        commands.push_back(*SetupCommand::parse(text));
    router.devices = devicesMadeBy(commands);
    for (const auto &[name, device] : router.source->system.devices) {
        if (!router.isStacked(name))
            declare(router, device);
    }
    for (const auto &[interface, peer] : router.source->system.peers.asKeyValueRange())
        router.described.interfaces[interface].peers.push_back(peer);
    if (std::ranges::any_of(network.source.routers, hasVlans))
        declareNamedVlans(router);
    // FRR uses the kernel's VRFs, and makes none.
    static const QRegularExpression named(R"((?m)^[^!#\n]* (?:nexthop-vrf|import vrf) (?!default\b|route-map )(\S+))");
    QStringList vrfs = router.outline().vrfs;
    for (const QRegularExpressionMatch &match : named.globalMatch(router.source->text))
        vrfs << match.captured(1);
    for (const QString &vrf : std::as_const(vrfs)) {
        if (usableName(vrf, 15) == vrf && !router.devices.contains(vrf) && vrf != u"lo" && vrf != u"all")
            declare(router, {vrf, Kind::Vrf});
    }
    for (const auto &[name, device] : router.devices) {
        const QString vrf = state::vrfOf(router.devices, name);
        if (vrf.isEmpty())
            continue;
        router.described.vrfs = distinct(router.described.vrfs << vrf);
        router.described.interfaces[name].vrf = vrf;
    }
    warnOfSharedMacs(network, router);
}

void fillVrfs(Network &network, Router &router)
{
    for (const QString &vrf : router.outline().vrfs) {
        const KernelDevice *device = state::deviceNamed(router.declared, vrf);
        if (!device || device->kind != Kind::Vrf || router.source->system.devices.contains(vrf))
            continue;
        QStringList members;
        for (const auto &[name, interface] : router.outline().interfaces) {
            if (interface.vrf == vrf)
                members << name;
        }
        for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
            const auto *own = neighbor.address ? router.facing(*neighbor.address) : nullptr;
            if (neighbor.vrf == vrf)
                members << (own ? own->first : neighbor.name);
        }
        members.removeDuplicates();
        members.removeIf([&](const QString &name) {
            const KernelDevice *known = state::deviceNamed(router.devices, name);
            const bool exists = router.isStacked(name) ? router.declared.contains(name) && known->kind != Kind::Vrf
                                                       : network.wirePositions.contains(router.name() + ':' + name);
            return !exists || (known && !known->master.isEmpty());
        });
        for (const QString &name : std::as_const(members)) {
            KernelDevice member = router.devices.contains(name) ? router.devices[name] : KernelDevice{name};
            member.master = router.described.interfaces[name].vrf = vrf;
            declare(router, member);
        }
        network.draft.guess(router.name(), members.isEmpty()
                                               ? Tr::tr("The VRF %1 has no interfaces.").arg(vrf)
                                               : Tr::tr("The VRF %1 holds %2.").arg(vrf, members.join(", ")));
    }
}

void findUpperWires(Network &network)
{
    // By wire and VLAN, or by the subnet of a tunnel.
    std::map<std::pair<size_t, int>, std::vector<End>> onWires;
    std::map<IpPrefix, std::vector<End>> onTunnels;
    for (const Router &router : network.routers) {
        for (const auto &[name, device] : router.devices) {
            const bool isRouted = device.master == state::vrfOf(router.devices, name) && device.kind != Kind::Macvlan;
            const QStringList ports = router.isStacked(name) && isRouted ? router.portsUnder(name) : QStringList();
            for (const QString &port : ports)
                onWires[{network.wirePositions[router.name() + ':' + port], router.tagOn(name, port)}].push_back(
                    {router.name(), name});
            if (!ports.isEmpty())
                network.wirePositions.insert(router.name() + ':' + name,
                                             network.wirePositions[router.name() + ':' + ports.front()]);
        }
        for (const auto &[name, address] : router.addresses) {
            if (router.isStacked(name) && router.devices.at(name).kind == Kind::Gre)
                onTunnels[address.network()].push_back({router.name(), name});
        }
    }
    const auto add = [&](const std::vector<End> &ends) {
        if (ends.size() > 1 && !findBy(network.upperWires, ends, &Wire::ends))
            network.upperWires.push_back({ends});
    };
    for (auto &[place, ends] : onWires) {
        for (const End &end : place.second == 0 ? network.wires[place.first].ends : std::vector<End>()) {
            if (network.router(end.node) && !findBy(ends, end.node, &End::node))
                ends.push_back(end);
        }
        add(ends);
    }
    for (const auto &[subnet, ends] : onTunnels)
        add(ends);
}

} // namespace labgate::inference
