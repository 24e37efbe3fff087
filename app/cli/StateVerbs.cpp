#include "Terminal.h"
#include "Verb.h"
#include "core/Tr.h"
#include "core/secrets/MaskedJson.h"
#include "core/system/Files.h"
#include "device/remote/TestbedDevices.h"
#include "device/testbed/SavedOutput.h"
#include "plan/PlanOptions.h"
#include "results/ResultNode.h"
#include "review/PhaseReview.h"
#include "state/DeviceState.h"
#include "state/Survey.h"

namespace labgate::cli {
namespace {

constexpr size_t devicesAtOnce = 32;

struct Finding {
    QString device;
    QString topic;
    Result<state::Answer> answer;

    bool isUnderstood() const { return answer && answer->understood(); }
};

QString cellOf(JsonView value)
{
    const auto count = [](const auto &entry) { return entry.first + '=' + entry.second.text(); };
    return value.isArray()    ? value.texts().join(',')
           : value.isObject() ? mapped(value.members(), count).join(',')
                              : value.text();
}

QStringList tableOf(const JsonArray &records, QStringList fields)
{
    fields.removeIf([&](const QString &field) {
        return std::ranges::none_of(records, [&](const Json &record) { return JsonView(record)[field].exists(); });
    });
    QStringList lines(qsizetype(records.size()) + 1);
    for (const QString &field : std::as_const(fields)) {
        const QStringList cells = QStringList{field} + mapped(records, [&](const Json &record) {
                                      return cellOf(JsonView(record)[field]).simplified();
                                  });
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (qsizetype i = 0; i < cells.size(); ++i)
            lines[i] += "  " + (field == fields.back() ? cells[i] : cells[i].leftJustified(width));
    }
    return lines;
}

QString resultOf(const Result<state::Answer> &answer)
{
    if (!answer)
        return "no answer";
    if (!answer->understood())
        return "not understood";
    return answer->records.empty() ? QString("nothing there") : QString("read");
}

void print(const std::vector<Finding> &findings, bool asJson, Terminal &terminal)
{
    JsonArray list;
    for (const auto &[device, topic, answer] : findings) {
        const state::Answer seen = answer ? *answer : state::Answer();
        const Json records = maskedData(seen.records);
        if (asJson) {
            list.push_back(JsonObject{{"device", json(device)},
                                      {"topic", json(topic)},
                                      {"result", json(resultOf(answer))},
                                      {"error", answer ? Json() : json(answer.error().message)},
                                      {"unplaced", json(seen.unplaced)},
                                      {"gaps", json(seen.gaps)},
                                      {"records", records}});
            continue;
        }
        QStringList lines{device + ", " + topic};
        if (!answer)
            lines << "  " + Tr::tr("No answer: %1").arg(answer.error().message);
        else if (!seen.records.empty())
            lines += tableOf(records.get_array(), (*state::topicNamed(topic))->fields);
        else if (seen.unplaced.isEmpty())
            lines << "  " + Tr::tr("Nothing there.");
        for (const QString &line : capped(seen.unplaced, 20))
            lines << "  " + Tr::tr("Not understood: %1").arg(line);
        for (const QString &gap : seen.gaps)
            lines << "  " + Tr::tr("Not read: %1").arg(gap);
        terminal.print(printable(lines.join('\n')) + '\n');
    }
    if (asJson)
        terminal.printData(canonicalJson(JsonObject{{"version", 1}, {"state", std::move(list)}}));
}

Result<std::vector<Finding>> parseFile(const CommandLine &parser)
{
    const QString platform = parser.value("platform");
    const QString command = parser.value("command");
    if (platform.isEmpty() || command.isEmpty() || !parser.positionalArguments().isEmpty())
        return badInput(Tr::tr("--parse needs --platform and --command, and no testbed."));
    const Profile profile = LABGATE_GET(loadProfile(platform));
    const Reply reply = savedReply(profile, LABGATE_GET(readSavedOutput(parser.value("parse"), command)));
    std::vector<Finding> findings;
    for (const state::Way *way : LABGATE_GET(state::waysForCommand(platform, command))) {
        if (!parser.isSet("topic") || parser.values("topic").contains(way->topic->name))
            findings.push_back({parser.value("parse"), way->topic->name, state::readReply(*way, reply, command)});
    }
    if (findings.empty())
        return badInput(Tr::tr("'%1' does not show that topic.").arg(command));
    return findings;
}

/// Those that are asked for, or else all whose platform has a reader.
Result<QStringList> chosenDevices(const CommandLine &parser, const Testbed &testbed)
{
    QStringList names = parser.isSet("device") ? distinct(parser.values("device")) : testbed.deviceNames();
    LABGATE_TRY(checkKnown(names, testbed.deviceNames(), Tr::tr("The testbed has no device '%1'.")));
    if (!parser.isSet("device"))
        names.removeIf([&](const QString &name) {
            return !state::hasReader(testbed.device(name)->os()) || !testbed.takesCommands(name);
        });
    if (names.isEmpty())
        return badInput(
            Tr::tr("No device has a platform with a reader. The readers are %1.").arg(state::readerNames().join(", ")));
    return names;
}

Result<std::vector<Finding>> readTopics(const CommandLine &parser, DeviceSet &devices, const Testbed &testbed,
                                        const QStringList &names, const RunContext &context)
{
    const QStringList topics = parser.isSet("topic") ? parser.values("topic") : state::wholeTopicNames();
    LABGATE_TRY(checkKnown(topics, state::wholeTopicNames(), Tr::tr("There is no topic '%1'.")));
    std::vector<Finding> findings(names.size() * topics.size());
    LABGATE_TRY(forEachParallel(names.size(), devicesAtOnce, [&](size_t i) -> Result<> {
        const QString &name = names.at(qsizetype(i));
        const state::Ask ask = state::askingOnce(*LABGATE_GET(devices.device(name)), context);
        for (qsizetype k = 0; k < topics.size(); ++k) {
            const state::Query query{topics[k], parser.value("vrf")};
            findings[i * topics.size() + k] = {name, topics[k],
                                               state::readState(testbed.device(name)->os(), query, ask)};
        }
        return context.stop.stop_requested() ? Result<>(cancelled()) : Result<>();
    }));
    return findings;
}

int report(const std::vector<Finding> &findings, const CommandLine &parser, Terminal &terminal)
{
    print(findings, parser.isSet("json"), terminal);
    // Few devices have every topic, so one that is unavailable counts only if it was asked for.
    const auto isFine = [&](const Finding &one) {
        return one.isUnderstood() ||
               (!one.answer && one.answer.error().kind != ErrorKind::Failed && !parser.isSet("topic"));
    };
    return std::ranges::all_of(findings, isFine) && std::ranges::any_of(findings, &Finding::isUnderstood) ? 0 : 1;
}

Result<int> save(const CommandLine &parser, TestbedDevices &devices, const QStringList &names, Terminal &terminal)
{
    const Testbed &testbed = devices.testbed();
    const RunContext context = terminal.context().silent();
    for (const QString &name : names) {
        for (const QString &command : parser.values("command")) {
            if (const Result<> reads = LABGATE_GET(devices.device(name))->checkReadOnly(command); !reads)
                return badInput(reads.error().withContext(name).message);
        }
    }
    const auto recorder = LABGATE_GET(OutputRecorder::start(devices, testbed, parser.value("save")));
    LABGATE_TRY(readTopics(parser, *recorder, testbed, names, context));
    LABGATE_TRY(forEachParallel(names.size(), devicesAtOnce, [&](size_t i) -> Result<> {
        const QString &name = names.at(qsizetype(i));
        Device &device = *LABGATE_GET(recorder->device(name));
        if (!parser.isSet("topic") && review::canObserve(testbed.device(name)->os()))
            review::readAllParts(device, context);
        for (const QString &command : parser.values("command"))
            std::ignore = device.read(command, context);
        return context.stop.stop_requested() ? Result<>(cancelled()) : Result<>();
    }));
    const QStringList failures = recorder->failures();
    for (const QString &failure : failures)
        terminal.complain(Tr::tr("Not saved: %1").arg(failure));
    terminal.print(
        Tr::tr("Saved the output of %1 of %2 devices in %3. Secrets in it are not masked.")
            .arg(QString::number(names.size() - failures.size()), QString::number(names.size()), parser.value("save")));
    return failures.isEmpty() ? 0 : 1;
}

Result<int> compareSince(const CommandLine &parser, TestbedDevices &devices, QStringList names, Terminal &terminal)
{
    if (!QFileInfo(parser.value("since")).isDir())
        return badInput(Tr::tr("%1 is not a folder.").arg(parser.value("since")));
    TestbedDevices earlier(LABGATE_GET(loadTestbed(parser.value("since"))), {});
    // A device that only one side has cannot be compared, which must not pass for no difference.
    for (const TestbedDevice &device :
         parser.isSet("device") ? std::vector<TestbedDevice>() : earlier.testbed().devices) {
        if (review::canObserve(device.os()) && !names.contains(device.name, Qt::CaseInsensitive))
            names << device.name;
    }
    names.removeIf([&](const QString &name) {
        return devices.testbed().device(name) && !review::canObserve(devices.testbed().device(name)->os());
    });
    if (names.isEmpty())
        return badInput(Tr::tr("The testbed has no router whose platform has a reader."));
    review::PhaseReview review(devices, names);
    const auto &phase =
        review.since(Tr::tr("the time since %1").arg(parser.value("since")), earlier, terminal.context());
    const FileSet files =
        parser.isSet("out") || parser.isSet("json") ? review.files(devices.testbed().name) : FileSet();
    for (const QString &name : parser.isSet("out") ? files.keys() : QStringList())
        LABGATE_TRY(writeFile(parser.value("out") + '/' + name, files[name]));
    QStringList lines = review::PhaseReview::describe(phase);
    if (!phase.failure)
        lines.front() = phase.differences.empty() ? Tr::tr("No difference in behaviour.") : Tr::tr("What differs:");
    if (!phase.configs.isEmpty())
        lines << Tr::tr("The config differs on: %1.").arg(phase.configs.keys().join(", "));
    if (parser.isSet("json"))
        terminal.printData(files["review.json"]);
    else
        terminal.print(printable(lines.join('\n')));
    return phase.failure || !phase.differences.empty() ? 1 : 0;
}

Result<int> printTopology(TestbedDevices &devices, const QStringList &names, Terminal &terminal)
{
    const auto listed = mapped<std::vector<state::Survey::Device>>(
        names, [&](const QString &name) { return state::Survey::Device{name, devices.testbed().device(name)->os()}; });
    const state::Survey survey = LABGATE_GET(state::survey(devices, listed, terminal.context().silent()));
    terminal.printData(survey.topologyText("testbed").toUtf8());
    for (const state::Survey::Device &device : survey.devices) {
        if (!device.failure.isEmpty())
            terminal.complain(Tr::tr("Links of %1 may be missing: %2").arg(device.name, device.failure));
    }
    return std::ranges::all_of(survey.devices, &QString::isEmpty, &state::Survey::Device::failure) ? 0 : 1;
}

Result<int> showState(const CommandLine &parser, Terminal &terminal)
{
    if (int(parser.isSet("parse")) + int(parser.isSet("save")) + int(parser.isSet("since")) +
            int(parser.isSet("topology")) >
        1)
        return badInput(Tr::tr("Use only one of --parse, --save, --since and --topology."));
    if (parser.isSet("since") && (parser.isSet("topic") || parser.isSet("vrf")))
        return badInput(Tr::tr("--since compares every topic and VRF."));
    if (parser.isSet("parse"))
        return report(LABGATE_GET(parseFile(parser)), parser, terminal);
    if ((parser.isSet("command") && !parser.isSet("save")) || (parser.isSet("out") && !parser.isSet("since")) ||
        parser.isSet("platform"))
        return badInput(
            Tr::tr("--platform goes with --parse, --command with --parse or --save, and --out with --since."));
    if (parser.positionalArguments().isEmpty())
        return badInput(Tr::tr("Name a testbed or a folder of saved output, or a file with --parse."));
    TestbedDevices devices(LABGATE_GET(openTestbed({.testbed = parser.positionalArguments().front()}, terminal)),
                           terminalPrompter(terminal));
    const QStringList names = LABGATE_GET(chosenDevices(parser, devices.testbed()));
    devices.prepare(names, terminal.context().silent());
    if (parser.isSet("topology"))
        return printTopology(devices, names, terminal);
    if (parser.isSet("save"))
        return save(parser, devices, names, terminal);
    if (parser.isSet("since"))
        return compareSince(parser, devices, names, terminal);
    return report(LABGATE_GET(readTopics(parser, devices, devices.testbed(), names, terminal.context())), parser,
                  terminal);
}

} // namespace

std::vector<Verb> stateVerbs()
{
    return {
        {"state",
         "[TESTBED]",
         Tr::tr("Show devices' interfaces, neighbours and routes, in the same words for every platform."),
         {{"device", Tr::tr("Only this device. It may be repeated."), "NAME"},
          {"topic", Tr::tr("Only this topic, such as routes. It may be repeated."), "NAME"},
          {"vrf", Tr::tr("Only this VRF."), "NAME"},
          {"save", Tr::tr("Save the devices' output in this folder, which can then stand in for the testbed."), "DIR"},
          {"since", Tr::tr("Show what differs from the output saved in this folder."), "DIR"},
          {"out", Tr::tr("With --since, write review.html and review.json into this folder."), "DIR"},
          {"topology", Tr::tr("Print a topology file of the devices and their links, to write checks in.")},
          {"parse", Tr::tr("Read one command's output from a file, in place of a testbed."), "FILE"},
          {"platform", Tr::tr("The platform, for --parse."), "OS"},
          {"command", Tr::tr("The command for --parse, or a further one to save. With --save it may be repeated."),
           "TEXT"},
          {"json", Tr::tr("Print the records as JSON.")}},
         showState}};
}

} // namespace labgate::cli
