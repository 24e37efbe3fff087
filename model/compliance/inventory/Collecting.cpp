#include "Collecting.h"

#include "PathTemplate.h"
#include "compliance/rules/LineTest.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "device/ReadOnly.h"
#include "device/testbed/Profile.h"

#include <QUrl>

#include <atomic>

namespace labgate::compliance {
namespace {

constexpr size_t parallelDevices = 64;

QString configCommand(const QString &os)
{
    if (os == u"frr" || os == u"nftables")
        return os == u"frr" ? QString("show running-config") : QString("nft list ruleset");
    const Result<Profile> profile = loadProfile(os);
    return profile && profile->programs.isEmpty() ? profile->access.showCommand : QString();
}

QString commandText(const Rule &command, const Member &device)
{
    const YamlNode &parameters = command.values["parameters"];
    const auto path = PathTemplate::parse(parameters["url_path"].text());
    if (!parameters["url_path"].exists() || !path)
        return parameters["cli_command"].text();
    return "GET " +
           path->render(templateValues(device.name, device.facts, command.values.toJson()),
                        [](const QString &value) { return QString::fromLatin1(QUrl::toPercentEncoding(value)); });
}

Result<> pollDevice(const Rules &rules, Member &device, const CommandReader &read)
{
    QMap<QString, QString> commands;
    for (const Rule *command : commandsFor(rules, device))
        commands[command->values["label"].text()] = commandText(*command, device);
    device.outputs.clear();
    device.unreachable.clear();
    device.collected = QDateTime::currentDateTimeUtc();
    const Rule *retriever = configCommandFor(rules, device);
    const QString configLabel = retriever ? retriever->values["label"].text() : QString("config");
    if (!retriever) {
        if (const QString command = configCommand(device.os()); !command.isEmpty())
            commands["config"] = command;
        else
            device.outputs["config"].text =
                Error{Tr::tr("No command gives the config of %1 (platform '%2'). Declare one with "
                             "'retrieves_config: true'.")
                          .arg(device.name, device.os())};
    }
    bool hasAnswered = false;
    QString silence;
    for (const auto &[label, command] : commands.asKeyValueRange()) {
        const bool needsVtysh = device.os() == u"frr" && isVtyshLine(command) && !command.contains('"');
        const auto reply = read(device.name, needsVtysh ? vtyshCommand(command) : command);
        if (!reply && reply.error().kind == ErrorKind::Cancelled)
            return reply.error();
        hasAnswered |= bool(reply);
        const Result<> answered = reply ? reply->accepted() : reply.error();
        if (answered) {
            device.outputs[label] = {reply->output, command};
            if (label != configLabel)
                continue;
            // A poll reports a config that no test could read as a failure.
            if (const auto lines = linesOf(rules, device, label); !lines)
                device.outputs[label].text = lines.error();
            continue;
        }
        const QString cause = maskSecrets(answered.error().message);
        device.outputs[label] = {Error{Tr::tr("'%1' failed on %2: %3").arg(command, device.name, cause)}, command};
        // A user's command that may not be sent says nothing of whether the device can be reached.
        if (answered.error().kind == ErrorKind::Invalid && label != u"config")
            continue;
        // The same silence twice is no time-out of one slow command, so the other commands need not wait for it too.
        if (!hasAnswered && cause == silence)
            break;
        silence = cause;
    }
    if (!hasAnswered && !silence.isEmpty()) {
        device.unreachable = silence;
        device.outputs.clear();
    }
    return {};
}

} // namespace

CommandReader readerOf(DeviceSet &devices, const RunContext &context)
{
    return [&devices, context](const QString &name, const QString &command) -> Result<Reply> {
        const auto device = LABGATE_GET(devices.device(name));
        return device->read(command, context.silent());
    };
}

Result<> poll(const Rules &rules, Fleet &fleet, const QStringList &names, const CommandReader &read,
              const RunContext &context)
{
    std::atomic<int> done = 0;
    return forEachParallel(size_t(names.size()), parallelDevices, [&](size_t i) -> Result<> {
        if (context.stop.stop_requested())
            return cancelled();
        LABGATE_TRY(pollDevice(rules, *fleet.find(names[qsizetype(i)]), read));
        if (const int count = ++done; count % std::max(10, int(names.size()) / 10) == 0)
            context.report(event::PhaseBegan{Tr::tr("Polled %1 of %2 devices").arg(count).arg(names.size())});
        return {};
    });
}

} // namespace labgate::compliance
