#include "Errands.h"

#include "core/FieldReader.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "core/YamlReader.h"
#include "device/http/HttpClient.h"

namespace labgate {
namespace {

constexpr size_t parallelDevices = 64;

Field errandsField()
{
    using enum FieldType;
    return Field("commands", Record)
        .of({Field("device", Text).required(), Field("command", LongText), Field("path", LongText),
             Field("broker", Choice).among({"ssh", "http", "netconf"})})
        .list()
        .required();
}

Result<Reply> runOne(const Errand &errand, Device &device, const Approval &approve, bool &mayChange,
                     const RunContext &context)
{
    const Result<> readOnly = device.checkReadOnly(errand.command);
    if (readOnly)
        return device.read(errand.command, context);
    if (!std::exchange(mayChange, false))
        return Error{Tr::tr("Not sent, since an earlier change to this device did not go through.")};
    if (!approve(errand))
        return Error{Tr::tr("Not sent. %1 To send it as a change, agree when asked or pass --allow-changes.")
                         .arg(readOnly.error().message)};
    auto reply = device.apply({Change::Kind::Command, errand.command}, context);
    mayChange = reply && reply->accepted();
    return reply;
}

} // namespace

Result<Errand> Errand::through(const QString &broker, const QString &device, const QString &command)
{
    if (broker == u"netconf")
        return Error{Tr::tr("NETCONF is not supported.")};
    if (broker != u"ssh" && broker != u"http")
        return Error{Tr::tr("The broker must be ssh or http."), ErrorKind::Invalid};
    return Errand{device, broker == u"http" && !HttpRequest::parse(command) ? "GET " + command : command};
}

Result<std::vector<Errand>> loadErrands(const QString &path)
{
    const auto text = readText(path);
    LABGATE_TRY(text);
    Diagnostics problems;
    const YamlNode written = parseYaml(*text, problems);
    const YamlNode list = written.exists() ? readField(written, errandsField(), {}, problems) : written;
    std::vector<Errand> errands;
    for (const YamlNode &item : list.items()) {
        const bool hasPath = item["path"].exists();
        const QString broker = item["broker"].exists() ? item["broker"].text()
                               : hasPath               ? QString("http")
                                                       : QString("ssh");
        const auto errand =
            Errand::through(broker, item["device"].text(), (hasPath ? item["path"] : item["command"]).text());
        if (hasPath == item["command"].exists())
            problems.error(item.span(), Tr::tr("Give either 'command' or 'path'."));
        else if (!errand)
            problems.error(item["broker"].span(), errand.error().message);
        else
            errands.push_back(*errand);
    }
    if (problems.hasErrors())
        return Error{problems.format(path), ErrorKind::Invalid};
    return errands;
}

std::vector<Result<Reply>> runErrands(const std::vector<Errand> &errands, DeviceSet &devices, const Approval &approve,
                                      const RunContext &context)
{
    QMap<QString, std::vector<size_t>> byDevice;
    for (size_t i = 0; i < errands.size(); ++i)
        byDevice[errands[i].device].push_back(i);
    const QStringList names = byDevice.keys();
    devices.prepare(names, context);
    std::vector<Result<Reply>> outcomes(errands.size(), cancelled());
    std::ignore = forEachParallel(byDevice.size(), parallelDevices, [&](size_t position) {
        const QString &name = names[qsizetype(position)];
        const auto device = devices.device(name);
        bool mayChange = true;
        for (const size_t i : byDevice.value(name)) {
            if (!context.stop.stop_requested())
                outcomes[i] = device ? runOne(errands[i], **device, approve, mayChange, context) : device.error();
        }
        return Result<>();
    });
    return outcomes;
}

} // namespace labgate
