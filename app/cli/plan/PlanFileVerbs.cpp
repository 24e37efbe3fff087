#include "PlanFileVerbs.h"

#include "PlanOptions.h"
#include "app/cli/Terminal.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "engine/AllJobSources.h"
#include "jobs/parameters/Parameters.h"
#include "plans/results/Amendment.h"
#include "plans/results/RunFolder.h"
#include "results/Explanation.h"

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
    const auto from = store.path(original);
    LABGATE_TRY(from);
    const auto to = store.path(copy);
    LABGATE_TRY(to);
    if (store.exists(copy))
        return Error{Tr::tr("%1 exists already, and stays as it is.").arg(*to)};
    const auto content = readFile(*from);
    LABGATE_TRY(content);
    LABGATE_TRY(writeFile(*to, *content));
    if (const auto learned = store.learned(original))
        return store.saveLearned(copy, *learned);
    // Without a record, every value would count as edited, and learning the copy would update none.
    const auto &job = jobs.load(plan.test(original)->job);
    const auto values = parseParameters(*content);
    if (job && values && job->job->archetype() == Archetype::Static)
        return store.saveLearned(copy, {*values});
    return {};
}

Result<int> reconcilePhase(const CommandLine &parser, Terminal &terminal)
{
    const auto settings = readPlanSettings(parser, terminal);
    LABGATE_TRY(settings);
    if (settings->filters.phases.isEmpty())
        return badUsage(Tr::tr("Give the phase with --phase."));
    const auto plan = openPlan(*settings, terminal);
    LABGATE_TRY(plan);
    const auto run = readNewestRun(settings->resultsFolder, PlanMode::Testing);
    LABGATE_TRY(run);
    auto amendment = reconcile(*plan, *run, settings->filters.scenarios.value(0), settings->filters.phases.front());
    if (!amendment)
        return Error{amendment.error().message};
    LABGATE_TRY(amendment->save(*plan));

    const ParameterStore store = ParameterStore(".", settings->parametersFolder).verbatim();
    JobLibrary jobs(".", allJobSources());
    QStringList copies;
    for (const auto &[original, copy] : amendment->copies) {
        copies << copy;
        if (const Result<> copied = copyParameters(*plan, store, jobs, original, copy); !copied)
            amendment->warnings << copied.error().message;
    }
    tell(*amendment, *settings, terminal);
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
    const auto settings = readPlanSettings(parser, terminal);
    LABGATE_TRY(settings);
    const auto plan = openPlan(*settings, terminal);
    LABGATE_TRY(plan);
    const auto run = readNewestRun(settings->resultsFolder, PlanMode::Learning);
    LABGATE_TRY(run);
    const auto amendment = prune(*plan, *run, parser.isSet("remove-orphans"));
    if (!amendment)
        return Error{amendment.error().message};
    const bool isDryRun = parser.isSet("dry-run");
    if (!isDryRun)
        LABGATE_TRY(amendment->save(*plan));
    tell(*amendment, *settings, terminal);
    const QString files = amendment->texts.keys().join(", ");
    terminal.print(files.isEmpty() ? Tr::tr("Nothing to prune.")
                   : isDryRun      ? Tr::tr("Would write %1").arg(files)
                                   : Tr::tr("Wrote %1").arg(files));
    return 0;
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

} // namespace labgate::cli
