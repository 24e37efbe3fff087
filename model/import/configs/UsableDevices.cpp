#include "SideFiles.h"

#include "topology/devices/Devices.h"

namespace labgate {
namespace {

using state::KernelDevice;
using state::KernelDevices;
using Kind = KernelDevice::Kind;

bool carriesFrames(const KernelDevice &device)
{
    return device.kind != Kind::Vrf && device.kind != Kind::Gre;
}

bool mayJoin(const KernelDevice &device, const KernelDevice *master)
{
    if (!master || master->kind == device.kind)
        return false;
    return master->kind == Kind::Vrf || (master->kind == Kind::Bond && device.kind == Kind::Port) ||
           (master->kind == Kind::Bridge && carriesFrames(device));
}

/// Its values are those that the topology's keys take.
bool isWellFormed(const KernelDevice &device, const KernelDevices &devices)
{
    KernelDevices alone{{device.name, device}};
    for (const KernelDevice *member : state::membersOf(devices, device.name))
        alone.emplace(member->name, KernelDevice{.name = member->name, .master = device.name});
    Diagnostics problems;
    readRecord(YamlNode::fromJson(deviceKeys(alone)), kernelDeviceFields(), UnknownKeys::Refuse, {}, problems);
    return !problems.hasErrors() && device.local.contains(':') == device.remotes.value(0, device.local).contains(':');
}

bool isUsable(const KernelDevice &device, const KernelDevices &devices)
{
    const KernelDevice *parent = state::deviceNamed(devices, device.parent);
    // The lab makes VLANs in the order of their names, and gateways last.
    const bool hasParent = parent && carriesFrames(*parent) && parent->kind != Kind::Macvlan &&
                           (parent->kind != device.kind || parent->name < device.name);
    const bool isNumbered = device.kind == Kind::Vxlan || device.kind == Kind::Vlan;
    const bool repeatsId = isNumbered && std::ranges::any_of(devices, [&](const auto &other) {
                               return other.second.kind == device.kind && other.second.id == device.id &&
                                      other.second.parent == device.parent && other.first < device.name;
                           });
    return device.kind != Kind::Other && (device.parent.isEmpty() || hasParent) && !repeatsId &&
           isWellFormed(device, devices);
}

} // namespace

QStringList dropUnusable(KernelDevices &devices)
{
    QStringList dropped;
    const auto dropWhere = [&](const std::function<bool(const KernelDevice &)> &isWrong) {
        return std::erase_if(devices, [&](const auto &entry) {
            const bool drops = isWrong(entry.second);
            if (drops)
                dropped << entry.first;
            return drops;
        });
    };
    dropWhere([](const KernelDevice &device) {
        return usableName(device.name, 15) != device.name || QStringList{"lo", "default", "all"}.contains(device.name);
    });
    QSet<qint64> tables;
    for (auto &[name, device] : devices) {
        // The lab then chooses one.
        if (device.kind == Kind::Vrf && (tables.contains(device.id) || (device.id >= 253 && device.id <= 255)))
            device.id = 0;
        tables << (device.kind == Kind::Vrf ? device.id : 0);
    }
    do {
        for (auto &[name, device] : devices) {
            const bool hasVlans =
                device.untagged >= 0 && device.untagged <= 4094 && std::ranges::all_of(device.tagged, isVlanRange);
            if (!device.master.isEmpty() && (!hasVlans || !mayJoin(device, state::deviceNamed(devices, device.master))))
                dropped << name + " in " + std::exchange(device.master, {});
        }
    } while (dropWhere([&](const KernelDevice &device) { return !isUsable(device, devices); }) > 0);
    return dropped;
}

} // namespace labgate
