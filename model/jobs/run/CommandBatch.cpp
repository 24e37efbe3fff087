#include "CommandBatch.h"

#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"
#include "device/http/HttpClient.h"
#include "jobs/Placeholders.h"

namespace labgate {
namespace {

constexpr size_t parallelDevices = 64;

Field commandsField()
{
    using enum FieldType;
    return Field("commands", Record)
        .of({Field("device", Text).required(), Field("command", LongText), Field("path", LongText),
             Field("broker", Choice).among({"ssh", "http", "netconf"}),
             Field("answers", Record).of({Field("question", Regex).required(), Field("answer", Scalar)}).list()})
        .list()
        .required();
}

Result<Reply> runOne(const DeviceCommand &request, Device &device, const ChangeSession &session,
                     const Approval &approve, bool &mayChange)
{
    const Result<> readOnly = device.checkReadOnly(request.command);
    if (readOnly)
        return device.read(request.command, session.context);
    if (!std::exchange(mayChange, false))
        return Error{Tr::tr("Not sent, since an earlier change to this device did not go through.")};
    const ChangeStep step = stepFor(
        request.device, {Change::Kind::Command, request.command, request.questions, !request.questions.isEmpty()});
    const Error declined{Tr::tr("Not sent. %1 To send it as a change, agree when asked or pass --allow-changes.")
                             .arg(readOnly.error().message)};
    if (!approve)
        return declined;
    const auto show = [&](ConfigReading reading) -> Result<> {
        Preview preview{Preview::Purpose::Command, {{.device = request.device, .steps = {step}}}};
        LABGATE_TRY(
            describeWayBack(preview.actions.front(), reading, session.network, request.rollback, session.context));
        preview.addEndpoints(session.network);
        return approve(preview) ? Result<>() : declined;
    };
    auto reply = transact(session, {.steps = {step}, .rollback = request.rollback, .approve = show});
    mayChange = reply && reply->accepted();
    return reply;
}

} // namespace

Result<DeviceCommand> DeviceCommand::through(const QString &broker, const QString &device, const QString &command)
{
    if (broker == u"netconf")
        return Error{Tr::tr("NETCONF is not supported.")};
    if (broker != u"ssh" && broker != u"http")
        return badInput(Tr::tr("The broker must be ssh or http."));
    return DeviceCommand{device, broker == u"http" && !HttpRequest::parse(command) ? "GET " + command : command};
}

Result<std::vector<DeviceCommand>> loadCommands(const QString &path)
{
    const auto text = LABGATE_GET(readText(path));
    Diagnostics problems;
    const YamlNode written = parseYaml(text, problems);
    const YamlNode list = written.exists() ? readField(written, commandsField(), {}, problems) : written;
    std::vector<DeviceCommand> commands;
    for (const YamlNode &item : list.items()) {
        const bool hasPath = item["path"].exists();
        const QString broker = item["broker"].exists() ? item["broker"].text()
                               : hasPath               ? QString("http")
                                                       : QString("ssh");
        auto request =
            DeviceCommand::through(broker, item["device"].text(), (hasPath ? item["path"] : item["command"]).text());
        for (const YamlNode &answer : request ? item["answers"].items() : std::span<const YamlNode>()) {
            request->command = (request->questions.isEmpty() ? request->command.trimmed() + '\n' : request->command) +
                               answer["answer"].text() + '\n';
            request->questions << answer["question"].text();
        }
        if (hasPath == item["command"].exists())
            problems.error(item.span(), Tr::tr("Give either 'command' or 'path'."));
        else if (const Result<> spaced = checkSpaces(item["command"].text()); !spaced)
            problems.error(item["command"].span(), spaced.error().message);
        else if (!request)
            problems.error(item["broker"].span(), request.error().message);
        else
            commands.push_back(*request);
    }
    if (problems.hasErrors())
        return badInput(problems.format(path));
    return commands;
}

std::vector<Result<Reply>> runCommands(const std::vector<DeviceCommand> &commands, const ChangeSession &session,
                                       const Approval &approve)
{
    const RunContext &context = session.context;
    QMap<QString, std::vector<size_t>> byDevice;
    for (size_t i = 0; i < commands.size(); ++i)
        byDevice[commands[i].device].push_back(i);
    const QStringList names = byDevice.keys();
    session.network.prepare(names, context);
    std::vector<Result<Reply>> outcomes(commands.size(), cancelled());
    std::ignore = forEachParallel(byDevice.size(), parallelDevices, [&](size_t position) {
        const QString &name = names[qsizetype(position)];
        const auto device = session.network.device(name);
        bool mayChange = true;
        for (const size_t i : byDevice.value(name)) {
            if (!context.stop.stop_requested())
                outcomes[i] = device ? runOne(commands[i], **device, session, approve, mayChange) : device.error();
        }
        return Result<>();
    });
    // A command that got no answer stays open, for `plan undo` to read.
    for (const JournalEntry *entry : session.journal.openEntries()) {
        if (entry->isAnswered && (entry->isReadBack || !entry->syntax))
            session.journal.close(*entry, Journal::Closing::Kept);
    }
    return outcomes;
}

} // namespace labgate
