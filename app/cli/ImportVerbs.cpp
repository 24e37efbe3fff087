#include "GateVerbs.h"
#include "Terminal.h"
#include "core/Tr.h"
#include "core/yaml/YamlWriter.h"
#include "device/remote/TestbedDevices.h"
#include "device/secrets/TerminalPrompter.h"
#include "import/configs/ConfigImport.h"
#include "import/containerlab/ClabFile.h"
#include "import/containerlab/Containerlab.h"
#include "import/pyats/Pyats.h"
#include "lab/boot/FrrInstallation.h"
#include "results/ResultNode.h"

#include <algorithm>

namespace labgate::cli {
namespace {

std::shared_ptr<TerminalPrompter> prompterAt(Terminal &terminal)
{
    return std::make_shared<TerminalPrompter>([&terminal] { terminal.clearProgress(); },
                                              [&terminal](const QString &text) { terminal.complain(text); });
}

Result<> checkOut(const CommandLine &parser)
{
    if (parser.value("out").isEmpty() && !parser.isSet("dry-run"))
        return badInput(Tr::tr("Name the folder to write to with --out."));
    return {};
}

Json describe(const Draft &draft)
{
    JsonArray notes;
    for (const ImportNote &note : draft.notes) {
        notes.push_back(JsonObject{{"kind", json(QStringList{"guess", "left_out", "advice"}.at(int(note.kind)))},
                                   {"subject", json(note.subject)},
                                   {"text", json(note.text)}});
    }
    JsonArray questions;
    for (const ImportQuestion &question : draft.questions) {
        questions.push_back(JsonObject{{"id", json(question.id)},
                                       {"text", json(question.text)},
                                       {"choices", json(question.choices)},
                                       {"guess", json(question.guess)},
                                       {"answer", json(question.answer)}});
    }
    JsonArray limits;
    for (const LabLimit &limit : draft.limits) {
        limits.push_back(JsonObject{{"node", json(limit.node)},
                                    {"place", json(limit.place)},
                                    {"line", json(limit.text)},
                                    {"reason", json(limit.reason)},
                                    {"name", json(limit.name)}});
    }
    return JsonObject{{"schema_version", "1"},
                      {"files", json(draft.files.keys())},
                      {"notes", notes},
                      {"questions", questions},
                      {"limits", limits}};
}

int announce(const Draft &draft, const CommandLine &parser, Terminal &terminal)
{
    if (parser.isSet("json"))
        terminal.printData(canonicalJson(describe(draft)));
    else if (const QString report = draft.report(); !report.isEmpty())
        terminal.print(printable(report) + '\n');
    const QString path = QDir(parser.value("out")).filePath(draft.mainFile);
    terminal.print(parser.isSet("dry-run") ? Tr::tr("Nothing was written. %1").arg(draft.summary)
                                           : Tr::tr("Wrote %1. %2").arg(path, draft.summary));
    if (std::ranges::any_of(draft.questions, &ImportQuestion::isOpen))
        terminal.print(Tr::tr(
            "What is not known is missing from the lab. Import again with --answer ID=TEXT, or edit the topology."));
    if (const QStringList names = exclusionNames(draft.limits); !names.isEmpty())
        terminal.print(Tr::tr("The topology excludes what this lab cannot honour: %1").arg(printable(someOf(names))));
    if (std::ranges::any_of(draft.limits, &QString::isEmpty, &LabLimit::name))
        terminal.print(Tr::tr("The lab will not boot until the lines that keep it from booting are changed."));
    return 0;
}

/// Asks one at a time, since an answer may settle other questions or raise new ones.
Result<Draft> askAtTerminal(const Drafter &drafter, ImportChoices &choices, Terminal &terminal)
{
    QSet<QString> skipped;
    for (;;) {
        Draft draft = LABGATE_GET(drafter(choices));
        const auto next = std::ranges::find_if(draft.questions, [&](const ImportQuestion &question) {
            return (question.isOpen() || !question.problem.isEmpty()) && !skipped.contains(question.id);
        });
        if (next == draft.questions.end())
            return draft;
        const QString form = next->choices.size() > 1
                                 ? Tr::tr("%1. Likely: %2").arg(next->form, next->choices.mid(0, 8).join(", "))
                                 : next->form;
        const auto answer =
            prompterAt(terminal)->ask(Tr::tr("%1: %2\n  Answer with %3. Enter skips it.\n> ")
                                          .arg(next->id, next->problem.isEmpty() ? next->text : next->problem, form),
                                      TerminalPrompter::Echo::On, terminal.context().stop);
        if (!answer)
            return draft;
        choices.answers.insert(next->id, *answer);
        if (answer->trimmed().isEmpty())
            skipped << next->id;
    }
}

Result<> checkAnswers(const Draft &draft, const QStringList &given)
{
    QStringList ids;
    QStringList problems;
    for (const ImportQuestion &question : draft.questions) {
        ids << question.id;
        if (!question.problem.isEmpty())
            problems << question.id + ": " + question.problem;
    }
    for (const QString &id : given) {
        if (!ids.contains(id))
            problems << Tr::tr("There is no question '%1'.").arg(id) + didYouMean(id, ids);
    }
    return problems.isEmpty() ? Result<>() : badInput(problems.join('\n'));
}

/// A machine that cannot run labs can still import, but a wrong file is refused.
Result<> tryOut(Draft &draft, const Drafter &drafter, ImportChoices choices, const CommandLine &parser,
                Terminal &terminal)
{
    const auto file = LABGATE_GET(tryDraft(draft, nullptr, {}));
    if (parser.isSet("no-trial") || file.topology.nodes.size() > mostNodesTriedUnasked) {
        draft.advise({}, Tr::tr("The lab was not tried. Its first boot lists any lines that it cannot honour."));
        return {};
    }
    const auto limits = findAllLimits(drafter, choices, terminal.context());
    if (!limits && (limits.error().kind == ErrorKind::Invalid || limits.error().kind == ErrorKind::Cancelled))
        return limits.error();
    if (!limits) {
        draft.advise({}, Tr::tr("The lab could not be tried: %1").arg(limits.error().message));
        return {};
    }
    choices.beyondLab = exclusionNames(*limits);
    draft = LABGATE_GET(drafter(choices));
    draft.limits = *limits;
    return {};
}

Result<int> importLab(const Drafter &drafter, ImportChoices choices, const CommandLine &parser, Terminal &terminal)
{
    choices.exclude = parser.values("exclude");
    if (!parser.isSet("dry-run"))
        LABGATE_TRY(checkNothingInTheWay(LABGATE_GET(drafter(choices)), parser.value("out")));
    const QStringList given = choices.answers.keys();
    Draft draft = LABGATE_GET(askAtTerminal(drafter, choices, terminal));
    LABGATE_TRY(checkAnswers(draft, given));
    LABGATE_TRY(tryOut(draft, drafter, choices, parser, terminal));
    if (terminal.context().stop.stop_requested())
        return cancelled();
    if (!parser.isSet("dry-run"))
        LABGATE_TRY(writeDraft(draft, parser.value("out")));
    return announce(draft, parser, terminal);
}

Result<ConfigSource> openConfigs(const QString &path, Terminal &terminal)
{
    if (!QFileInfo(path).isFile() || !QFileInfo(path).suffix().startsWith('y', Qt::CaseInsensitive))
        return readConfigFolder(path);
    auto testbed = LABGATE_GET(loadTestbed(path));
    TestbedDevices devices(std::move(testbed), prompterAt(terminal));
    return fetchConfigs(devices, terminal.context());
}

Result<int> importConfigs(const CommandLine &parser, Terminal &terminal)
{
    LABGATE_TRY(checkOut(parser));
    ImportChoices choices;
    for (const QString &answer : parser.values("answer")) {
        if (!answer.contains('='))
            return badInput(Tr::tr("An answer is written ID=TEXT, such as r1:swp1=r2:swp1."));
        choices.answers.insert(answer.section('=', 0, 0), answer.section('=', 1));
    }
    const auto source = LABGATE_GET(openConfigs(parser.positionalArguments().front(), terminal));
    return importLab([&](const ImportChoices &chosen) { return draftFromConfigs(source, chosen); }, choices, parser,
                     terminal);
}

Result<int> importContainerlab(const CommandLine &parser, Terminal &terminal)
{
    LABGATE_TRY(checkOut(parser));
    const auto file = LABGATE_GET(loadClabFile(parser.positionalArguments().front()));
    return importLab([&](const ImportChoices &chosen) { return draftFromContainerlab(file, chosen); }, {}, parser,
                     terminal);
}

Result<int> importPyatsTestbed(const CommandLine &parser, Terminal &terminal)
{
    LABGATE_TRY(checkOut(parser));
    const qsizetype chosen = QStringList{"auto", "keychain", "variables"}.indexOf(parser.value("secrets"));
    if (chosen < 0)
        return badInput(Tr::tr("--secrets must be auto, keychain or variables."));
    const auto root = LABGATE_GET(loadPyatsFile(parser.positionalArguments().front()));
    if (parser.isSet("dry-run")) {
        const auto converted = draftFromPyats(root, SecretsPlace(chosen));
        return converted ? Result<int>(announce(converted->draft, parser, terminal)) : converted.error();
    }
    const auto draft =
        LABGATE_GET(importPyats(root, SecretsPlace(chosen), parser.value("out"), terminal.context().stop));
    return announce(draft, parser, terminal);
}

Result<int> exportContainerlab(const CommandLine &parser, Terminal &terminal)
{
    LABGATE_TRY(checkOut(parser));
    const auto file = LABGATE_GET(loadWithWarnings(parser.positionalArguments().front(), terminal));
    const auto draft =
        LABGATE_GET(draftForContainerlab(file, {parser.value("frr-image"), parser.value("linux-image")}));
    if (!parser.isSet("dry-run"))
        LABGATE_TRY(writeDraft(draft, parser.value("out")));
    return announce(draft, parser, terminal);
}

Result<int> chooseFrr(const CommandLine &parser, Terminal &terminal)
{
    if (parser.isSet("system") || !parser.positionalArguments().isEmpty()) {
        const auto installation = LABGATE_GET(
            FrrInstallation::below(parser.isSet("system") ? QString() : parser.positionalArguments().front()));
        LABGATE_TRY(installation.choose());
    }
    const QString folder = FrrInstallation::chosenFolder();
    terminal.print(folder.isEmpty() ? Tr::tr("Labs run this machine's own FRR.")
                                    : Tr::tr("Labs run the FRR in %1.").arg(folder));
    return 0;
}

} // namespace

std::vector<Verb> importVerbs()
{
    using Options = QList<QCommandLineOption>;
    const Options common{{"out", Tr::tr("The folder to write to. No file in it is overwritten."), "DIR"},
                         {"dry-run", Tr::tr("Say what would be written, and write nothing.")},
                         {"json", Tr::tr("Print the report as JSON.")}};
    const Options lab =
        common +
        Options{{"no-trial", Tr::tr("Do not boot the lab to find and exclude the lines that it cannot honour.")},
                {"exclude", Tr::tr("Leave these config lines out of the lab. Can be repeated."), "NAME"}};
    const ExportOptions usual;
    return {
        {"import configs", "SOURCE", Tr::tr("Make a lab from a folder of FRR configs, or from a testbed's routers."),
         lab + Options{{"answer", Tr::tr("Answer a question of the report, or correct its guess. Can be repeated."),
                        "ID=TEXT"}},
         importConfigs},
        {"import containerlab", "FILE", Tr::tr("Make a lab and a testbed from a .clab.yml."), lab, importContainerlab},
        {"import pyats", "FILE", Tr::tr("Make a testbed from a pyATS testbed."),
         common +
             Options{{"secrets", Tr::tr("Where passwords go: keychain, variables, or auto for the first that works."),
                      "PLACE", "auto"}},
         importPyatsTestbed},
        {"export containerlab", "FILE", Tr::tr("Write a topology as a .clab.yml with configs and a testbed."),
         common + Options{{"frr-image", Tr::tr("For routers and stubs that name no image."), "IMAGE", usual.frrImage},
                          {"linux-image", Tr::tr("For other nodes and for switches."), "IMAGE", usual.linuxImage}},
         exportContainerlab},
        {"frr",
         "[DIR]",
         Tr::tr("Show or choose the FRR installation that labs run."),
         {{"system", Tr::tr("Go back to this machine's own.")}},
         chooseFrr},
    };
}

} // namespace labgate::cli
