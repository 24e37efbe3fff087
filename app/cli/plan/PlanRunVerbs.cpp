#include "PlanFileVerbs.h"

#include "PlanProgress.h"
#include "UndoVerbs.h"
#include "app/cli/SpeedOption.h"
#include "app/cli/Terminal.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "evaluate/Evaluator.h"
#include "jobs/Catalogue.h"
#include "jobs/DataJob.h"
#include "jobs/python/PythonSettings.h"
#include "jobs/run/PlanNetwork.h"
#include "plans/results/Masked.h"
#include "plans/results/RunFolder.h"
#include "plans/run/PlanRun.h"
#include "results/History.h"
#include "results/ResultNode.h"
#include "review/PhaseReview.h"

namespace labgate::cli {
namespace {

Result<int> showDryRun(const PlanResult &result, const Preview &preview, bool asJson, Terminal &terminal)
{
    const bool isSound =
        preview.problems.isEmpty() && result.error.isEmpty() && result.tally().bad() == 0 && !result.isCancelled;
    result.forEachTest([&](const auto &, const auto &, const auto &, const PlanTestResult &test) {
        const bool wasStopped = test.cause == PlanCause::DryRun && test.error != Tr::tr("A dry run only previews.");
        if (test.isBad() || wasStopped)
            terminal.complain(test.id + ": " + masked(test).reason());
    });
    terminal.print(preview.actions.empty()
                       ? Tr::tr("Dry run: nothing was sent.")
                       : Tr::tr("Dry run: nothing was sent. To approve exactly these hosts and commands: --approve %1")
                             .arg(preview.code()));
    if (asJson) {
        terminal.printData(canonicalJson(JsonObject{{"schema_version", "1"},
                                                    {"approval_code", json(preview.code())},
                                                    {"preview", json(preview.text())},
                                                    {"doubts", json(preview.doubts)}}));
    }
    return isSound ? 0 : 1;
}

Result<int> publish(const PlanResult &result, const QString &folder, const PlanSettings &settings, const Site &site,
                    bool asJson, Terminal &terminal)
{
    for (const QString &note : result.notes)
        terminal.print(printable(note));
    showNotRestored(result.notRestored, terminal);
    const QString onLab = settings.lab.isEmpty() || site.isLabPrivate ? QString() : " --lab " + settings.lab;
    if (!result.stillChanged.empty() && (site.testbed || !site.isLabPrivate))
        terminal.print(whatStays(result.stillChanged, result.journalId + onLab));
    if (const QString reason = result.reason(); !reason.isEmpty() && result.notRestored.empty())
        terminal.complain(reason);
    const auto report = writeRun(result, folder, settings.reportsFolder);
    if (report)
        terminal.print(Tr::tr("Report: %1").arg(*report));
    terminal.print(result.summaryLine());
    if (!report)
        return badInput(report.error().message);
    if (const auto recorded = recordRun(".", result); !recorded)
        terminal.complain(recorded.error().message);
    if (const auto summary = asJson ? readFile(folder + "/run.json") : Error())
        terminal.printData(*summary);
    return result.exitCode();
}

/// Has each change phase compared: on the testbed's routers if it has any, and otherwise on the lab.
std::unique_ptr<review::PhaseReview> watchChanges(const PlanNetwork &network, PlanRunOptions &options,
                                                  Terminal &terminal)
{
    QStringList routers;
    for (const PlanDevice &device : network.inventory()) {
        // A controller has the `os` of what it controls, and no command line.
        if (network.isReal(device.name) && review::canObserve(device.os) &&
            network.testbed()->testbed().takesCommands(device.name))
            routers << device.name;
    }
    auto watcher = network.lab() && routers.isEmpty()
                       ? std::make_unique<review::PhaseReview>(*network.lab())
                       : std::make_unique<review::PhaseReview>(*network.testbed(), routers);
    options.aroundChange = [&watcher = *watcher, &terminal](const QString &scenario, const QString &phase,
                                                            bool isDone) {
        if (isDone)
            terminal.print(
                review::PhaseReview::describe(watcher.after(scenario + '/' + phase, terminal.context())).join('\n'));
        else
            watcher.before(terminal.context());
    };
    return watcher;
}

Result<> readPythonOptions(const CommandLine &parser, PlanRunOptions &options)
{
    options.python = parser.value("python");
    if (parser.isSet("python") && options.python.isEmpty())
        return badInput(Tr::tr("--python needs a value."));
    if (parser.isSet("python"))
        LABGATE_TRY(python::findInterpreter(options.project, options.python));
    if (!parser.isSet("python-time-limit"))
        return {};
    const double seconds = parser.value("python-time-limit").toDouble();
    if (!(seconds > 0 && seconds <= 604'800))
        return badInput(Tr::tr("--python-time-limit must be a number of seconds, above 0 and at most a week."));
    options.pythonTimeLimit = fromSeconds(seconds);
    return {};
}

Result<int> execute(const CommandLine &parser, const PlanSettings &settings, PlanRunOptions options,
                    TerminalOperator &person, Terminal &terminal)
{
    LABGATE_TRY(readPythonOptions(parser, options));
    const auto plan = LABGATE_GET(openPlan(settings, terminal));
    const auto site = LABGATE_GET(openSite(parser, settings, terminal));
    PlanNetwork network(site.lab.get(), site.testbed.get());
    const auto scheduled = LABGATE_GET(schedule(plan, network.inventory(), settings.filters));
    person.offersUndo = !site.isLabPrivate || site.testbed;
    Evaluator evaluator;
    const RunContext context = settings.log->watching(PlanProgress::withoutResults(terminal.context()));

    if (options.isDryRun) {
        Preview planned;
        options.outputFolder = settings.outputFolder;
        options.onPreview = [&](const Preview &preview) {
            person.show(preview);
            if (preview.purpose == Preview::Purpose::Run)
                planned = preview;
        };
        const PlanResult result = runPlan(plan, scheduled, network, evaluator, person, options, context.silent());
        return showDryRun(result, planned, parser.isSet("json"), terminal);
    }
    offerEarlierUndo(network, evaluator, person, terminal);
    const auto folder =
        LABGATE_GET(createRunFolder(settings.resultsFolder, planModeKey(options.mode), QDateTime::currentDateTime()));
    options.outputFolder = settings.outputFolder.isEmpty() ? folder + "/artifacts" : settings.outputFolder;
    PlanProgress progress(terminal);
    options.onTest = [&](const TestAddress &test, const QString &, const PlanTestResult *result) {
        progress.show(test, result);
    };
    options.onJournal = [&](const std::weak_ptr<const Journal> &journal) { tellAtAbort(journal, terminal); };
    const auto watcher = parser.optionNames().contains("review") ? watchChanges(network, options, terminal) : nullptr;
    const PlanResult result = runPlan(plan, scheduled, network, evaluator, person, options, context);
    auto exitCode = publish(result, folder, settings, site, parser.isSet("json"), terminal);
    if (!result.isCancelled && !offerSaving(result.journalId, network, person, terminal) && exitCode)
        exitCode = 1;
    if (!watcher)
        return exitCode;
    LABGATE_TRY(writeFileSet(folder, watcher->files(network.label())));
    terminal.print(Tr::tr("What it altered: %1").arg(folder + "/review.html"));
    return exitCode && *exitCode == 0 && !watcher->isComplete() ? 1 : exitCode;
}

Result<int> run(const CommandLine &parser, Terminal &terminal)
{
    const auto settings = LABGATE_GET(readPlanSettings(parser, terminal));
    if (settings.mode.isEmpty())
        return badInput(Tr::tr("Give --mode learning or --mode testing."));
    TerminalOperator person(terminal);
    PlanRunOptions options = optionsFrom(settings, person);
    options.mode = settings.mode == u"learning" ? PlanMode::Learning : PlanMode::Testing;
    options.learning = parser.isSet("accept") ? PlanRunOptions::Learning::TakeCurrent : PlanRunOptions::Learning::Merge;
    options.applies = parser.isSet("apply");
    options.approvalCode = parser.value("approve");
    options.isDryRun = parser.isSet("dry-run");
    options.skipsHolds = parser.isSet("skip-holds");
    options.skipsPrechecks = parser.isSet("skip-prechecks");
    if (parser.isSet("approve") && options.approvalCode.trimmed().isEmpty())
        return badInput(Tr::tr("--approve needs the code that --dry-run prints."));
    return execute(parser, settings, options, person, terminal);
}

Result<int> relearn(const CommandLine &parser, Terminal &terminal)
{
    auto settings = LABGATE_GET(readPlanSettings(parser, terminal));
    const auto last = readNewestRun(settings.resultsFolder, PlanMode::Testing);
    if (!last)
        return Error{last.error().message};
    const Filters asked = std::exchange(settings.filters, {});
    last->forEachTest([&](const auto &scenario, const auto &phase, const auto &, const PlanTestResult &test) {
        const bool wentWrong = test.isBad() && test.status != Status::Blocked;
        if (wentWrong && (asked.scenarios.isEmpty() || asked.scenarios.contains(scenario.id)) &&
            (asked.phases.isEmpty() || asked.phases.contains(phase.id)))
            settings.filters.only.push_back({scenario.id, phase.id, test.id});
    });
    if (settings.filters.only.empty()) {
        terminal.print(Tr::tr("Nothing to relearn."));
        return 0;
    }
    TerminalOperator person(terminal);
    person.acceptsAll = parser.isSet("accept");
    PlanRunOptions options = optionsFrom(settings, person);
    options.mode = PlanMode::Learning;
    options.learning = PlanRunOptions::Learning::Ask;
    options.skipsHolds = true;
    return execute(parser, settings, options, person, terminal);
}

Result<int> listJobs(const CommandLine &parser, Terminal &terminal)
{
    const QStringList entries = catalogueEntries();
    if (const QString wanted = parser.positionalArguments().value(0); !wanted.isEmpty()) {
        const Result<QString> text = catalogueText(wanted);
        if (!text)
            return badInput(text.error().message);
        terminal.printData(text->toUtf8());
        return 0;
    }
    for (const QString &entry : entries) {
        const DataJob job = readJob(*catalogueText(entry), entry);
        terminal.print(entry.leftJustified(48) + ' ' + archetypeKey(job.archetype).leftJustified(9) +
                       job.description.simplified());
    }
    terminal.print(QString("undo").leftJustified(48) + " change   " +
                   Tr::tr("Take back what the scenario has changed."));
    terminal.print(QString("save").leftJustified(48) + " change   " +
                   Tr::tr("Save the running config of each target."));
    return 0;
}

} // namespace

QString validateJob(const QString &text, const QString &path, Diagnostics &problems)
{
    DataJob job = readJob(text, path);
    Evaluator evaluator;
    checkPrograms(job, evaluator);
    problems = job.problems;
    return Tr::tr("archetype: %1").arg(archetypeKey(job.archetype));
}

QString validateParameters(const QString &text, const QString &, Diagnostics &problems)
{
    const auto parameters = parseParameters(text.toUtf8());
    if (parameters)
        return Tr::tr("devices: %1").arg(JsonView(*parameters)["devices"].members().size());
    const QString &message = parameters.error().message;
    problems.error({.line = message.section(':', 0, 0).toInt(), .column = message.section(':', 1, 1).toInt()},
                   message.section(": ", 1));
    return {};
}

std::vector<Verb> planRunVerbs()
{
    const QStringList shared{"plan", "target", "data-model", "parameters-dir", "results-dir", "output-dir", "logging"};
    const QCommandLineOption asJson{"json", Tr::tr("Print run.json.")};
    const QCommandLineOption dryRun{"dry-run", Tr::tr("Print the commands, and send none.")};
    const QList<QCommandLineOption> forPython{
        {"python", Tr::tr("The interpreter or virtual environment for Python jobs. Default: python3."), "PATH"},
        {"python-time-limit", Tr::tr("How long a Python job may take. Default: 600."), "SECONDS"}};
    std::vector<Verb> verbs{
        {"plan run",
         {},
         Tr::tr("Learn or test a plan, on a lab or on real devices."),
         planOptions(QStringList{"mode", "filters"} + shared) + forPython +
             QList<QCommandLineOption>{
                 {"apply", Tr::tr("Approve curated changes without asking. While learning on a lab, carry them out.")},
                 {"approve", Tr::tr("Approve exactly the hosts and commands for which --dry-run printed this code."),
                  "CODE"},
                 dryRun,
                 {"accept", Tr::tr("While learning, take the network's values even where a baseline was edited.")},
                 {"review", Tr::tr("Compare routing before and after each change phase, on a lab or FRR routers.")},
                 speedOption(),
                 {"skip-holds", Tr::tr("Do not wait for a person.")},
                 {"skip-prechecks",
                  Tr::tr("Run a change although the filters leave out its pre-checks or its restore.")},
                 asJson},
         run},
        {"plan relearn",
         {},
         Tr::tr("Learn again what failed in the last testing run, after showing what would change."),
         planOptions(QStringList{"scenario", "phase"} + shared) + forPython +
             QList<QCommandLineOption>{
                 {"accept", Tr::tr("Take the new values without asking.")}, speedOption(), asJson},
         relearn},
        {"plan jobs", "[JOB]", Tr::tr("List the catalogue, or print one job to start your own from."), {}, listJobs},
    };
    std::ranges::move(undoVerbs(), std::inserter(verbs, verbs.end() - 1));
    return verbs;
}

} // namespace labgate::cli
