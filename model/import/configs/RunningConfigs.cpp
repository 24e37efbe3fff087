#include "ConfigImport.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "device/remote/TestbedDevices.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

using state::KernelDevices;
using Kind = state::KernelDevice::Kind;

/// A machine also has devices that routing has nothing to do with, such as a container engine's bridge.
void keepWhatMatters(KernelDevices &devices, const SourceRouter &router)
{
    QSet<QString> kept = setOf(router.text.simplified().split(' '));
    for (const auto &[name, device] : devices) {
        const bool isRouted = std::ranges::any_of(device.addresses, [&, &name = name](const IpPrefix &address) {
            return !isLinkLocal(address.address) &&
                   mattersToRouting(router.outline, name, state::vrfOf(devices, name), address);
        });
        if (isRouted || (device.kind == Kind::Vxlan && router.outline.usesEvpn))
            kept << name;
    }
    for (qsizetype before = 0; std::exchange(before, kept.size()) != kept.size();) {
        for (const auto &[name, device] : devices) {
            const state::KernelDevice *master = state::deviceNamed(devices, device.master);
            if (kept.contains(name))
                kept += setOf(without({device.parent, device.master}, {{}}));
            else if (master && master->kind != Kind::Vrf && kept.contains(master->name))
                kept << name;
        }
    }
    std::erase_if(devices, [&](const auto &entry) { return !kept.contains(entry.first) || entry.first == u"lo"; });
}

/// False where the login offers nothing but vtysh.
bool askKernel(Device &device, SourceRouter &router, QStringList &unmade, const RunContext &context)
{
    const auto ask = [&](const QString &command) {
        const auto reply = device.read(command, context.silent());
        return reply ? parseJson(reply->output) : reply.error();
    };
    const Result<Json> addresses = ask("ip -j -d address show");
    if (!addresses)
        return false;
    KernelDevices &devices = router.system.devices = state::kernelDevices(*addresses, {});
    if (const auto vlans = std::ranges::any_of(devices, [](const auto &entry) { return entry.second.filtersVlans; })
                               ? ask("bridge -j -compressvlans vlan show")
                               : Error{})
        devices = state::kernelDevices(*addresses, *vlans);
    for (auto &[name, one] : devices) {
        std::erase_if(one.addresses, [](const IpPrefix &own) {
            return isLinkLocal(own.address) || own.toString().startsWith("127.") || own.toString() == u"::1/128";
        });
        for (const IpPrefix &address : one.kind == Kind::Macvlan ? std::vector<IpPrefix>() : one.addresses)
            router.liveAddresses.emplace_back(name, address);
        // A port that leads nowhere stands in for a dummy, and one that its subnet links for any other tunnel.
        one.kind = one.kind == Kind::Other ? Kind::Port : one.kind;
        one.mac = one.kind == Kind::Macvlan ? one.mac : QString();
        if (one.kind == Kind::Port && name != u"lo")
            router.system.mtus.insert(name, std::min(one.mtu, 65535));
    }
    keepWhatMatters(devices, router);
    unmade = dropUnusable(devices);
    return true;
}

/// What only a running router knows. One that does not say leaves it to be asked.
void askRouter(Device &device, SourceRouter &router, QStringList &unmade, const RunContext &context)
{
    const auto ask = [&](const QString &line) {
        const auto reply = device.read(vtyshCommand(line), context.silent());
        const auto answer = reply ? parseJson(reply->output) : reply.error();
        return answer ? *answer : Json();
    };
    const Json interfaces = askKernel(device, router, unmade, context) ? Json() : ask("show interface brief json");
    for (const auto &[name, interface] : JsonView(interfaces).members()) {
        for (const QString &text : interface["addresses"].texts()) {
            if (const auto address = IpPrefix::parse(text);
                address && !text.startsWith("fe80") && !text.startsWith("127."))
                router.liveAddresses.emplace_back(name, *address);
        }
    }
    if (std::ranges::none_of(router.outline.neighbors, &OutlinedNeighbor::isInterface))
        return;
    const Json neighbors = ask("show bgp neighbors json");
    for (const auto &[name, neighbor] : JsonView(neighbors).members())
        router.livePeers.insert(name, neighbor["hostname"].text());
}

} // namespace

Result<ConfigSource> fetchConfigs(TestbedDevices &devices, const RunContext &context)
{
    const Testbed &testbed = devices.testbed();
    ConfigSource source{
        .name = usableName(testbed.name.isEmpty() ? QFileInfo(testbed.path).absoluteDir().dirName() : testbed.name)};
    QStringList names;
    QSet<QString> taken;
    for (const TestbedDevice &device : testbed.devices) {
        if (device.os().toLower() != u"frr") {
            source.remarks.leaveOut(device.name, Tr::tr("Its os is %1, not frr.").arg(device.os()));
            continue;
        }
        names << device.name;
        const QString name = takeName(device.name, taken);
        source.routers.push_back({.name = name, .path = "configs/" + name + ".conf", .writtenName = device.name});
    }
    if (names.isEmpty())
        return badInput(Tr::tr("%1 has no device whose os is frr.").arg(testbed.path));

    context.report(event::PhaseBegan{Tr::tr("Reading the running configs")});
    const std::vector<Result<>> reached = devices.connect(names, context.stop);
    std::vector<QStringList> unmade(source.routers.size());
    std::vector<std::vector<Cable>> cables(source.routers.size());
    const auto fetch = [&](size_t i) -> Result<> {
        LABGATE_TRY(reached[i]);
        Device &device = **devices.device(names[qsizetype(i)]);
        const auto reply = LABGATE_GET(device.read(vtyshCommand("show running-config"), context.silent()));
        LABGATE_TRY(reply.accepted());
        static const QRegularExpression heading(R"(\A\s*Building configuration\.\.\.\s+Current configuration:\n)");
        SourceRouter &router = source.routers[i];
        router.text = unixText(QString::fromUtf8(reply.output)).remove(heading);
        router.file = {.content = router.text.toUtf8(), .isPrivate = true};
        router.outline = outlineOf(router.text);
        askRouter(device, router, unmade[i], context);
        if (const auto lldp = device.read("lldpctl -f keyvalue", context.silent()))
            cables[i] = cablesInLldp(router.writtenName, QString::fromUtf8(lldp->output));
        return {};
    };
    std::vector<QString> failures(source.routers.size());
    constexpr size_t atOnce = 32;
    LABGATE_TRY(forEachParallel(failures.size(), atOnce, [&](size_t i) -> Result<> {
        if (const auto fetched = fetch(i); !fetched)
            failures[i] = fetched.error().withContext(names[qsizetype(i)]).message;
        return context.stop.stop_requested() ? Result<>(cancelled()) : Result<>();
    }));
    std::erase(failures, QString());
    // A router that is missing would turn into a stub, and the lab into another network.
    if (!failures.empty())
        return Error{QStringList(failures.begin(), failures.end()).join('\n')};
    for (size_t i = 0; i < source.routers.size(); ++i) {
        source.cables.insert(source.cables.end(), cables[i].begin(), cables[i].end());
        if (!unmade[i].isEmpty())
            source.remarks.leaveOut(source.routers[i].name,
                                    Tr::tr("The lab goes without: %1.").arg(unmade[i].join(", ")));
    }
    nameCableEnds(source);
    return source;
}

} // namespace labgate
