#include "ConfigImport.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "device/remote/TestbedDevices.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

/// What only a running router knows. One that does not say leaves it to be asked.
void askRouter(Device &device, SourceRouter &router, const RunContext &context)
{
    const auto ask = [&](const QString &line) {
        const auto reply = device.read(vtyshCommand(line), context.silent());
        const auto answer = reply ? parseJson(reply->output) : reply.error();
        return answer ? *answer : Json();
    };
    const Json interfaces = ask("show interface brief json");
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
        source.routers.push_back({.name = name, .path = "configs/" + name + ".conf"});
    }
    if (names.isEmpty())
        return badInput(Tr::tr("%1 has no device whose os is frr.").arg(testbed.path));

    context.report(event::PhaseBegan{Tr::tr("Reading the running configs")});
    const std::vector<Result<>> reached = devices.connect(names, context.stop);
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
        askRouter(device, router, context);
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
    return source;
}

} // namespace labgate
