#include "GateVerbs.h"
#include "SpeedOption.h"
#include "Terminal.h"
#include "checks/gate/NamedLab.h"
#include "checks/gate/StateCapture.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "engine/AllKinds.h"
#include "lab/LabNode.h"

#include <QDir>

namespace labgate::cli {
namespace {

using LabAction = std::function<Result<int>(Lab &, const CommandLine &, Terminal &)>;

/// A lab is named by its name, or by the file that it was booted from.
Result<QString> labName(const CommandLine &parser)
{
    const QString word = parser.positionalArguments().front();
    if (QFileInfo(word).isFile()) {
        const auto file = LABGATE_GET(loadGateFile(word, allKinds()));
        return file.topology.name;
    }
    return readScalar(word, Field({}, FieldType::Name), {});
}

auto onLab(const LabAction &action)
{
    return [action](const CommandLine &parser, Terminal &terminal) -> Result<int> {
        const auto name = LABGATE_GET(labName(parser));
        const auto attached = LABGATE_GET(attachTo(name, ".", allKinds()));
        // A shell may stay open for hours, and waits for nothing.
        attached.lab->clock().setHeld(false);
        return action(*attached.lab, parser, terminal);
    };
}

Result<std::unique_ptr<Lab>> start(const GateFile &file, const CommandLine &parser, Terminal &terminal)
{
    const auto speed = LABGATE_GET(speedOf(parser));
    if (parser.isSet("reconfigure"))
        takeDown(file.topology.name, ".");
    auto lab = bringUp(file, ".", terminal.context(), speed);
    if (lab)
        LABGATE_TRY(publishResults(resultFolder(".", file.topology.name), topologyFiles(file)));
    return lab;
}

void sayItIsUp(const QString &name, Terminal &terminal)
{
    terminal.print(Tr::tr("The lab %1 is up. End it with: labgate down %1").arg(name));
}

Result<int> up(const CommandLine &parser, Terminal &terminal)
{
    const auto file = LABGATE_GET(loadWithWarnings(parser.positionalArguments().front(), terminal));
    const auto lab = LABGATE_GET(start(file, parser, terminal));
    sayIfInRealTime(*lab, terminal);
    const auto settled = lab->settle(terminal.context());
    sayItIsUp(file.topology.name, terminal);
    LABGATE_TRY(settled);
    return 0;
}

Result<> saveState(Lab &lab, bool onlyConfigs, Terminal &terminal)
{
    const QStringList profiles = onlyConfigs ? QStringList{"frr-config", "nft-ruleset-basic"} : QStringList();
    FileSet files = captureState(Target::of(lab), profiles, terminal.context());
    for (const Node &node : lab.topology().nodes) {
        if (node.runsFrr() && !onlyConfigs)
            files[node.name + "/daemons.log"] = maskSecrets(lab.log(node.name));
    }
    const QString folder = resultFolder(".", lab.topology().name) + "/collected";
    LABGATE_TRY(writeFileSet(folder, files));
    terminal.print(Tr::tr("Wrote %1/").arg(folder));
    return {};
}

Result<int> collect(Lab &lab, const CommandLine &, Terminal &terminal)
{
    LABGATE_TRY(saveState(lab, false, terminal));
    return 0;
}

Result<int> testAndCollect(Lab &lab, const GateFile &file, const CommandLine &parser, Terminal &terminal)
{
    Result<int> exitCode = 0;
    if (parser.isSet("no-test")) {
        sayIfInRealTime(lab, terminal);
        LABGATE_TRY(lab.settle(terminal.context()));
    } else {
        const GateReport report = runGateOn(Target::of(lab), file, {scenarioSelection(parser)}, terminal.context());
        exitCode = conclude(report, resultFiles(file, report), terminal);
    }
    if (!parser.isSet("no-collect") || parser.isSet("capture-config"))
        LABGATE_TRY(saveState(lab, parser.isSet("no-collect"), terminal));
    return exitCode;
}

Result<int> explore(const CommandLine &parser, Terminal &terminal)
{
    const auto file = LABGATE_GET(loadWithWarnings(parser.positionalArguments().front(), terminal));
    if (!parser.isSet("no-test"))
        LABGATE_TRY(checkGateOptions(file, {scenarioSelection(parser)}));
    const auto lab = start(file, parser, terminal);
    if (!lab && lab.error().kind != ErrorKind::Invalid) {
        const GateReport report = brokenRun(file.topology.name, "deploy", lab.error());
        return conclude(report, resultFiles(file, report), terminal);
    }
    LABGATE_TRY(lab);
    auto exitCode = testAndCollect(**lab, file, parser, terminal);
    const bool passed = exitCode && *exitCode == 0;
    if (parser.isSet("destroy-always") || (passed && !parser.isSet("keep")))
        takeDown(file.topology.name, ".");
    else
        sayItIsUp(file.topology.name, terminal);
    return exitCode;
}

Result<int> down(const CommandLine &parser, Terminal &terminal)
{
    const auto name = LABGATE_GET(labName(parser));
    const bool wasUp = takeDown(name, ".");
    if (parser.optionNames().contains("purge-artifacts") && !QDir(resultFolder(".", name)).removeRecursively())
        return Error{Tr::tr("Cannot remove %1.").arg(resultFolder(".", name))};
    if (!wasUp && parser.isSet("strict"))
        return badInput(Tr::tr("The lab %1 is not up.").arg(name));
    terminal.print((wasUp ? Tr::tr("The lab %1 has ended.") : Tr::tr("The lab %1 is not up.")).arg(name));
    return 0;
}

Result<int> cleanUp(const CommandLine &parser, Terminal &terminal)
{
    if (!parser.isSet("all"))
        return badInput(Tr::tr("Give --all to list this folder's labs, and --all --yes to end them."));
    const bool ends = parser.isSet("yes");
    for (const QString &name : knownLabs(".")) {
        const bool wasUp = ends ? takeDown(name, ".") : isUp(name, ".");
        terminal.print(name + ": " +
                       (!wasUp ? Tr::tr("not up")
                        : ends ? Tr::tr("ended")
                               : Tr::tr("up; --yes ends it")));
    }
    return 0;
}

Result<int> execute(Lab &lab, const CommandLine &parser, Terminal &terminal)
{
    const auto node = LABGATE_GET(lab.node(parser.positionalArguments()[1]));
    QStringList words = parser.positionalArguments().mid(2);
    const auto mayHaveChanged = qScopeGuard([&] { lab.noteChange(); });
    if (words.value(0) == u"--")
        words.removeFirst();
    return runInNode(lab.host(), node->name(), words, terminal.context().stop);
}

Result<int> vty(Lab &lab, const CommandLine &parser, Terminal &terminal)
{
    const auto router = readScalar(parser.positionalArguments()[1], Field({}, FieldType::Node).among({"frr", "stub"}),
                                   lab.topology().scope);
    if (!router)
        return badInput(router.error().message);
    const QString line = parser.positionalArguments().mid(2).join(' ');
    if (!readOnlyWords(vtyshCommand(line), {.vtysh = true}))
        lab.noteChange();
    return runInNode(lab.host(), *router, {"vtysh", "-c", line}, terminal.context().stop);
}

} // namespace

std::vector<Verb> labVerbs()
{
    const QCommandLineOption reconfigure("reconfigure", Tr::tr("End the lab first if it is up."));
    const QCommandLineOption strict("strict", Tr::tr("Exit with 2 if the lab is not up."));
    const QList<QCommandLineOption> runOptions{
        reconfigure,
        speedOption(),
        {"keep", Tr::tr("Leave the lab up even if it passed.")},
        {"destroy-always", Tr::tr("End the lab even if it failed.")},
        {"no-test", Tr::tr("Run no test.")},
        {"no-collect", Tr::tr("Do not save the nodes' state.")},
        {"capture-config", Tr::tr("Save the running configs, even with --no-collect.")}};
    return {
        {"up",
         "FILE",
         Tr::tr("Boot a lab, wait until it has settled, and leave it running."),
         {reconfigure, speedOption()},
         up},
        {"status", "LAB", Tr::tr("Show a lab's nodes, sessions, routes and interfaces."), statusOptions(),
         onLab(showStatus)},
        {"exec", "LAB NODE [COMMAND...]", Tr::tr("Run a command, or a shell, inside a node."), {}, onLab(execute)},
        {"vty", "LAB NODE COMMAND...", Tr::tr("Run one vtysh command on a router."), {}, onLab(vty)},
        {"collect", "LAB", Tr::tr("Save every node's state and log."), {}, onLab(collect)},
        {"run", "FILE", Tr::tr("Boot, test, collect and end. A lab that failed stays up."),
         runOptions + scenarioOptions(), explore},
        {"down", "LAB", Tr::tr("End a lab."), {strict}, down},
        {"destroy",
         "LAB",
         Tr::tr("End a lab, and optionally remove its results."),
         {strict, {"purge-artifacts", Tr::tr("Remove its folder below labs/. The history stays.")}},
         down},
        {"cleanup",
         {},
         Tr::tr("List this folder's labs, or end them all."),
         {{"all", Tr::tr("Every lab of this folder.")}, {"yes", Tr::tr("End them.")}},
         cleanUp},
    };
}

} // namespace labgate::cli
