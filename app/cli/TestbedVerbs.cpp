#include "TestbedVerbs.h"

#include "GateVerbs.h"
#include "SpeedOption.h"
#include "Terminal.h"
#include "app/cli/plan/PlanOptions.h"
#include "app/cli/plan/UndoVerbs.h"
#include "checks/gate/NamedLab.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "device/remote/TestbedDevices.h"
#include "engine/AllKinds.h"
#include "jobs/run/CommandBatch.h"
#include "jobs/run/PlanNetwork.h"
#include "results/ResultNode.h"

#include <QFileInfo>

namespace labgate::cli {
namespace {

/// Returns whether every command was answered.
bool show(const std::vector<DeviceCommand> &commands, const std::vector<Result<Reply>> &outcomes, bool asJson,
          Terminal &terminal)
{
    bool allAnswered = true;
    JsonArray list;
    for (size_t i = 0; i < commands.size(); ++i) {
        const Result<> answered = outcomes[i] ? outcomes[i]->accepted() : outcomes[i].error();
        const Reply reply = outcomes[i] ? *outcomes[i] : Reply();
        const QString command = maskSecrets(commands[i].command.trimmed());
        const QString output = QString::fromUtf8(maskSecrets(reply.output));
        const QString errors = QString::fromUtf8(maskSecrets(reply.errors));
        const QString problem = answered ? QString() : maskSecrets(answered.error().message);
        allAnswered &= bool(answered);
        if (asJson) {
            list.push_back(JsonObject{{"device", json(commands[i].device)},
                                      {"command", json(command)},
                                      {"output", json(output)},
                                      {"stderr", json(errors)},
                                      {"error", answered ? Json() : json(problem)}});
            continue;
        }
        const QString heading = commands.size() > 1 ? commands[i].device + "# " + command + '\n' : QString();
        terminal.printData(
            printable(heading + output + (output.isEmpty() || output.endsWith('\n') ? QString() : QString("\n")))
                .toUtf8());
        if (!errors.trimmed().isEmpty())
            terminal.complain(errors.trimmed());
        if (!answered)
            terminal.complain(commands[i].device + ": " + problem);
    }
    if (asJson)
        terminal.printData(canonicalJson(JsonObject{{"schema_version", "1"}, {"commands", std::move(list)}}));
    return allAnswered;
}

Result<int> send(const CommandLine &parser, const std::vector<DeviceCommand> &commands, const PlanSettings &settings,
                 Terminal &terminal)
{
    const auto prompter = parser.isSet("no-prompt") ? std::make_shared<Prompter>() : terminalPrompter(terminal);
    Site site;
    if (!settings.lab.isEmpty()) {
        auto lab = LABGATE_GET(openLab(settings.lab, terminal));
        site.lab = std::move(lab);
        site.isLabPrivate = !isUp(site.lab->topology().name, ".");
    } else {
        auto testbed = LABGATE_GET(openTestbed(settings, terminal));
        site.testbed = std::make_unique<TestbedDevices>(std::move(testbed), prompter);
    }
    PlanNetwork network(site.lab.get(), site.testbed.get());
    const std::shared_ptr<Journal> journal = newJournal(".", network);
    tellAtAbort(journal, terminal);
    DeviceLocks locks(network);
    const RunContext context = settings.log->watching(terminal.context().silent());
    TerminalOperator person(terminal);
    std::mutex asking;
    const bool isAllowed = parser.isSet("allow-changes");
    Approval approve = [&](const Preview &preview) {
        const std::lock_guard lock(asking);
        return isAllowed || person.approve(preview, context.stop);
    };
    if (!isAllowed && (parser.isSet("no-prompt") || !person.isPresent()))
        approve = {};
    const bool allAnswered = show(commands, runCommands(commands, {network, *journal, locks, context}, approve),
                                  parser.isSet("json"), terminal);
    if (const std::vector<StillChanged> left = journal->stillChanged(); !left.empty() && !site.isLabPrivate)
        terminal.complain(whatStays(left, journal->id()));
    return allAnswered ? 0 : 1;
}

Result<int> execute(const CommandLine &parser, Terminal &terminal)
{
    const auto settings = LABGATE_GET(readPlanSettings(parser, terminal));
    if (settings.isTargetDefault || settings.lab.isEmpty() == settings.testbed.isEmpty())
        return badInput(Tr::tr("Give either --testbed or --lab."));
    const qsizetype singles = parser.isSet("commands") ? 0 : 1;
    if (parser.values("device").size() != singles || parser.values("command").size() != singles)
        return badInput(Tr::tr("Give either one --device with one --command, or --commands FILE."));
    const auto single = LABGATE_GET(
        DeviceCommand::through(parser.value("broker").toLower(), parser.value("device"), parser.value("command")));
    bool isNumber = false;
    const std::chrono::seconds rollback(parser.value("rollback-after").toUInt(&isNumber));
    if (parser.isSet("rollback-after") && (!isNumber || rollback > std::chrono::hours(1)))
        return badInput(Tr::tr("--rollback-after must be a whole number of seconds, from 0 to 3600."));
    auto commands = singles == 1 ? std::vector{single} : loadCommands(parser.value("commands"));
    if (commands && isNumber) {
        for (DeviceCommand &command : *commands)
            command.rollback = rollback;
    }
    const auto exitCode = commands ? send(parser, *commands, settings, terminal) : commands.error();
    // As with Huginn, a file that cannot be used is a failure and not bad usage.
    return exitCode ? exitCode : Error{exitCode.error().message};
}

} // namespace

Result<std::unique_ptr<Lab>> openLab(const QString &subject, Terminal &terminal)
{
    QString name = subject;
    if (QFileInfo(subject).isFile()) {
        const auto file = LABGATE_GET(loadWithWarnings(subject, terminal));
        name = file.topology.name;
        if (!isUp(name, ".")) {
            auto lab = LABGATE_GET(bootPrivateLab(file.topology, terminal));
            sayIfInRealTime(*lab, terminal);
            LABGATE_TRY(lab->settle(terminal.context()));
            return lab;
        }
    }
    auto running = LABGATE_GET(attachTo(name, ".", allKinds()));
    return std::move(running.lab);
}

QString validateTestbed(const QString &text, const QString &path, Diagnostics &problems)
{
    const Testbed testbed = readTestbed(text, path);
    problems = testbed.problems;
    return Tr::tr("devices: %1").arg(testbed.devices.size());
}

Result<GateReport> runGateOnTestbed(const CommandLine &parser, const GateFile &file, const GateOptions &options,
                                    Terminal &terminal)
{
    const QString path = parser.value("testbed");
    if (path.isEmpty() || parser.isSet("two-run"))
        return badInput(Tr::tr("--testbed needs a file, and cannot be combined with --two-run."));
    auto testbed = openTestbed({.testbed = path}, terminal);
    if (!testbed)
        return badInput(testbed.error().message);
    TestbedDevices devices(*std::move(testbed), terminalPrompter(terminal));
    GateReport report = runGateOn({file.topology, devices}, file, options, terminal.context());
    report.run.details["testbed"] = json(path);
    return report;
}

std::vector<Verb> testbedVerbs()
{
    return {
        {"plan execute",
         {},
         Tr::tr("Send single commands to a testbed's devices or a lab's nodes."),
         planOptions({"target", "logging"}) +
             QList<QCommandLineOption>{
                 {"device", Tr::tr("The device for --command."), "NAME"},
                 {{"c", "command"}, Tr::tr("The command, or for HTTP the path."), "TEXT"},
                 {{"b", "broker"}, Tr::tr("ssh or http."), "BROKER", "ssh"},
                 {"commands", Tr::tr("A YAML list of {device, command or path, broker}."), "FILE"},
                 {"allow-changes", Tr::tr("Send commands that are not read-only without asking.")},
                 {"rollback-after", Tr::tr("Set the time of the device's rollback timer; 0 turns it off."), "SECONDS"},
                 {"no-prompt", Tr::tr("Ask nothing: no password, no host key, no approval.")},
                 {"json", Tr::tr("Print the answers as JSON.")}},
         execute}};
}

} // namespace labgate::cli
