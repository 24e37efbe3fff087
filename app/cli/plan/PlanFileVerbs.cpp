#include "PlanFileVerbs.h"

#include "PlanOptions.h"
#include "PlanSite.h"
#include "app/cli/GateVerbs.h"
#include "app/cli/Terminal.h"
#include "checks/gate/NamedLab.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "engine/AllKinds.h"
#include "jobs/parameters/Parameters.h"
#include "jobs/run/PlanNetwork.h"
#include "plans/results/Amendment.h"
#include "plans/results/RunFolder.h"
#include "plans/run/PlanRun.h"
#include "results/ResultNode.h"

#include <QFileInfo>

namespace labgate::cli {
namespace {

void tell(const Amendment &amendment, const PlanSettings &settings, Terminal &terminal)
{
    for (const QString &change : amendment.changes) {
        terminal.print(printable(change));
        settings.log->write(LogLevel::Info, change);
    }
    for (const QString &warning : amendment.warnings) {
        terminal.complain(Tr::tr("warning: %1").arg(warning));
        settings.log->write(LogLevel::Warning, warning);
    }
}

Result<> copyParameters(const Plan &plan, const ParameterStore &store, JobLibrary &jobs, const QString &original,
                        const QString &copy)
{
    const auto from = LABGATE_GET(store.path(original));
    const auto to = LABGATE_GET(store.path(copy));
    if (store.exists(copy))
        return Error{Tr::tr("%1 exists already, and stays as it is.").arg(to)};
    const auto content = LABGATE_GET(readFile(from));
    LABGATE_TRY(writeFile(to, content));
    if (const auto learned = store.learned(original))
        return store.saveLearned(copy, *learned);
    // Without a record, every value would count as edited, and learning the copy would update none.
    const auto &job = jobs.load(plan.test(original)->job);
    const auto values = parseParameters(content);
    if (job && values && job->job->archetype() == Archetype::Static)
        return store.saveLearned(copy, {*values});
    return {};
}

Result<int> reconcilePhase(const CommandLine &parser, Terminal &terminal)
{
    const auto settings = LABGATE_GET(readPlanSettings(parser, terminal));
    if (settings.filters.phases.isEmpty())
        return badInput(Tr::tr("Give the phase with --phase."));
    const auto plan = LABGATE_GET(openPlan(settings, terminal));
    const auto run = LABGATE_GET(readNewestRun(settings.resultsFolder, PlanMode::Testing));
    auto amendment = reconcile(plan, run, settings.filters.scenarios.value(0), settings.filters.phases.front());
    if (!amendment)
        return Error{amendment.error().message};
    LABGATE_TRY(amendment->save(plan));

    const ParameterStore store = ParameterStore(".", settings.parametersFolder).verbatim();
    JobLibrary jobs(".", allJobSources());
    QStringList copies;
    for (const auto &[original, copy] : amendment->copies) {
        copies << copy;
        if (const Result<> copied = copyParameters(plan, store, jobs, original, copy); !copied)
            amendment->warnings << copied.error().message;
    }
    tell(*amendment, settings, terminal);
    if (amendment->texts.isEmpty()) {
        terminal.print(Tr::tr("Nothing to reconcile."));
        return 0;
    }
    terminal.print(Tr::tr("Wrote %1").arg(amendment->texts.keys().join(", ")));
    terminal.print(Tr::tr("The copies still hold the old values. With the network in this phase's state, learn them:"));
    terminal.print(printable("  labgate plan run --mode learning --test-id " + copies.join(',')));
    return 0;
}

Result<int> prunePlan(const CommandLine &parser, Terminal &terminal)
{
    const auto settings = LABGATE_GET(readPlanSettings(parser, terminal));
    const auto plan = LABGATE_GET(openPlan(settings, terminal));
    const auto run = LABGATE_GET(readNewestRun(settings.resultsFolder, PlanMode::Learning));
    const auto amendment = prune(plan, run, parser.isSet("remove-orphans"));
    if (!amendment)
        return Error{amendment.error().message};
    const bool isDryRun = parser.isSet("dry-run");
    if (!isDryRun)
        LABGATE_TRY(amendment->save(plan));
    tell(*amendment, settings, terminal);
    const QString files = amendment->texts.keys().join(", ");
    terminal.print(files.isEmpty() ? Tr::tr("Nothing to prune.")
                   : isDryRun      ? Tr::tr("Would write %1").arg(files)
                                   : Tr::tr("Wrote %1").arg(files));
    return 0;
}

/// Of a topology file, or of a lab that is up.
Result<std::vector<PlanDevice>> labNodes(const QString &lab, Terminal &terminal)
{
    if (lab.isEmpty())
        return {};
    if (QFileInfo(lab).isFile()) {
        const auto file = LABGATE_GET(loadWithWarnings(lab, terminal));
        return planDevices(file.topology);
    }
    const auto running = LABGATE_GET(attachTo(lab, ".", allKinds()));
    return planDevices(running.lab->topology());
}

} // namespace

QString validatePlan(const QString &path, FileProblems &problems)
{
    Plan plan = loadPlan(path);
    for (const PlanScenario &scenario : plan.scenarios) {
        if (const auto order = phaseOrder(scenario); !order)
            plan.problems.error({}, order.error().message);
    }
    for (const PlanFile &file : plan.files)
        problems.emplace_back(file.path, file.problems);
    problems.emplace_back(path, plan.problems);
    return Tr::tr("test cases: %1, groups: %2, scenarios: %3")
        .arg(plan.tests.size())
        .arg(plan.groups.size())
        .arg(plan.scenarios.size());
}

std::vector<Verb> planFileVerbs()
{
    using Options = QList<QCommandLineOption>;
    return {{"plan validate",
             {},
             Tr::tr("Check a plan with its targets, jobs and parameters. Contacts nothing."),
             planOptions({"plan", "target", "filters", "data-model", "parameters-dir", "results-dir", "logging"}) +
                 Options{{"json", Tr::tr("Print validate.json.")}},
             validatePlanRun},
            {"plan reconcile",
             {},
             Tr::tr("Give a phase its own copies of the tests that failed there in the last run."),
             planOptions({"plan", "scenario", "phase", "parameters-dir", "results-dir", "logging"}),
             reconcilePhase},
            {"plan prune",
             {},
             Tr::tr("Take out of a plan what the last learning run found not applicable."),
             planOptions({"plan", "results-dir", "logging"}) +
                 Options{{"dry-run", Tr::tr("Only say what would change.")},
                         {"remove-orphans", Tr::tr("Also delete the tests that no group lists.")}},
             prunePlan}};
}

Result<int> validatePlanRun(const CommandLine &parser, Terminal &terminal)
{
    constexpr int invalidExitCode = 3;
    const auto settings = LABGATE_GET(readPlanSettings(parser, terminal));
    const auto say = [&](Severity severity, const QString &message) {
        terminal.complain(message);
        settings.log->write(severity == Severity::Error ? LogLevel::Error : LogLevel::Warning, message);
    };
    const Json report =
        validateRun(loadPlan(settings.plan, {}, settings.dataModel),
                    {".", settings.parametersFolder, jobSourcesFor(settings), labNodes(settings.lab, terminal),
                     settings.testbed, settings.filters, settings.warnsOfUnknownKeys, say},
                    terminal.context().stop);
    const QByteArray text = canonicalJson(report);
    // The verdict does not depend on the file, and a checkout may be read-only.
    const auto folder = createRunFolder(settings.resultsFolder, "validate", QDateTime::currentDateTime());
    if (const Result<> written = folder ? writeFile(*folder + "/validate.json", text) : folder.error(); !written)
        terminal.complain(Tr::tr("warning: %1").arg(written.error().message));
    const auto tests = JsonView(report)["test_cases"].items();
    size_t pairs = 0;
    for (const JsonView test : tests)
        pairs += test["target_devices"].items().size();
    const QString content = Tr::tr("phases: %1, tests: %2, test and device pairs: %3")
                                .arg(JsonView(report)["phase_order"].items().size())
                                .arg(tests.size())
                                .arg(pairs);
    const bool isValid = JsonView(report)["valid"].isTrue();
    if (parser.isSet("json"))
        terminal.printData(text);
    else if (isValid)
        terminal.print(Tr::tr("%1 %2 is valid (%3)").arg(terminal.mark(Outcome::Passed), settings.plan, content));
    return isValid ? 0 : invalidExitCode;
}

} // namespace labgate::cli
