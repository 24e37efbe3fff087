#include "UndoVerbs.h"

#include "app/cli/Terminal.h"
#include "changes/JournalEntry.h"
#include "core/Tr.h"
#include "evaluate/Evaluator.h"
#include "jobs/run/PlanNetwork.h"
#include "plans/results/Masked.h"
#include "results/ResultNode.h"

namespace labgate::cli {
namespace {

QString headingOf(const RecordedRun &run)
{
    return printable(Tr::tr("The run %1 of %2 on %3:").arg(run.id, run.started.toString(Qt::ISODate), run.target));
}

void showProblem(const RecordedRun &run, Terminal &terminal)
{
    terminal.complain(
        run.isLive
            ? run.problem
            : run.problem + ' ' +
                  Tr::tr("Look at its devices yourself. Then 'labgate plan undo %1 --keep' sets the journal aside.")
                      .arg(run.id));
}

int listRuns(Terminal &terminal)
{
    const std::vector<RecordedRun> runs = recordedRuns(".", RunSelection::All);
    bool isReadable = true;
    for (const RecordedRun &run : runs) {
        if (!run.changes.empty())
            terminal.print(headingOf(run) + '\n' + stillChangedText(run.changes) + '\n');
        if (!run.problem.isEmpty())
            showProblem(run, terminal);
        isReadable &= run.problem.isEmpty() || run.isLive;
    }
    if (runs.empty())
        terminal.print(Tr::tr("No run has left changes to undo on real devices."));
    return isReadable ? 0 : 1;
}

/// A script may call `plan undo --apply` after every run, so a change that was meant to stay must be named.
int explainNothingUnfinished(Terminal &terminal)
{
    const auto last = findRecordedRun(".", "last");
    if (!last || (last->changes.empty() && last->problem.isEmpty())) {
        terminal.print(Tr::tr("No run has left changes to undo on real devices."));
    } else if (!last->problem.isEmpty()) {
        showProblem(*last, terminal);
        return 1;
    } else {
        terminal.print(Tr::tr("No run is unfinished. The changes of the last one were meant to stay.") + '\n' +
                       whatStays(last->changes, last->id));
    }
    return 0;
}

Result<std::vector<RecordedRun>> chosenRuns(const CommandLine &parser)
{
    if (parser.positionalArguments().isEmpty())
        return recordedRuns(".", RunSelection::Unfinished);
    const auto named = LABGATE_GET(findRecordedRun(".", parser.positionalArguments().front()));
    return std::vector{named};
}

/// What both verbs need to reach the devices and to ask.
Result<int> withDevices(const CommandLine &parser, Terminal &terminal,
                        const std::function<Result<int>(PlanNetwork &, const Approver &, const RunContext &)> &work)
{
    const auto settings = LABGATE_GET(readPlanSettings(parser, terminal));
    const auto site = LABGATE_GET(openSite(parser, settings, terminal));
    PlanNetwork network(site.lab.get(), site.testbed.get());
    TerminalOperator person(terminal);
    PlanRunOptions options = optionsFrom(settings, person);
    options.applies = parser.isSet("apply");
    options.isDryRun = parser.isSet("dry-run");
    const RunContext context = settings.log->watching(terminal.context());
    return work(network, approverFor(person, options, context.stop), context);
}

/// Returns whether all is as it was, or in a dry run whether all could be taken back.
bool undoOne(const RecordedRun &run, PlanNetwork &network, const Approver &approver, bool isDryRun,
             const RunContext &context, Terminal &terminal)
{
    terminal.print(headingOf(run));
    terminal.setLastWords([id = run.id] {
        return Tr::tr("The undo was broken off. 'labgate plan undo %1' reads the devices and goes on.").arg(id);
    });
    Evaluator evaluator;
    auto left = undoPlanRun(run, network, evaluator, approver, context);
    if (!left) {
        terminal.complain(left.error().message);
        return false;
    }
    if (left->empty() && run.problem.isEmpty())
        terminal.print(run.isPartlyKept ? Tr::tr("What it left unfinished is as it was.")
                                        : Tr::tr("Every device is as it was."));
    if (isDryRun)
        std::erase_if(*left, [](const NotRestored &device) { return device.reason == undoNotApproved(); });
    showNotRestored(*left, terminal);
    if (const auto now = findRecordedRun(".", run.id); now && left->empty() && !isDryRun && !now->changes.empty())
        terminal.print(whatStays(now->changes, now->id));
    return left->empty();
}

/// A journal that cannot be read is set aside only by its name, since nobody knows what is being kept.
Result<int> keep(const std::vector<RecordedRun> &runs, bool isNamed, Terminal &terminal)
{
    int exitCode = 0;
    for (const RecordedRun &run : runs) {
        if (!run.problem.isEmpty() && !isNamed) {
            showProblem(run, terminal);
            exitCode = 1;
            continue;
        }
        LABGATE_TRY(keepChanges(run));
        terminal.print(run.problem.isEmpty()
                           ? Tr::tr("The changes stay. To take them back later: labgate plan undo %1").arg(run.id)
                           : Tr::tr("The journal of the run %1 is set aside.").arg(run.id));
    }
    return exitCode;
}

Result<int> undo(const CommandLine &parser, Terminal &terminal)
{
    if (parser.isSet("list"))
        return listRuns(terminal);
    auto runs = LABGATE_GET(chosenRuns(parser));
    if (runs.empty())
        return explainNothingUnfinished(terminal);
    if (parser.isSet("keep")) {
        if (parser.isSet("dry-run") || parser.isSet("apply"))
            return badInput(Tr::tr("--keep cannot be combined with --apply or --dry-run."));
        return keep(runs, !parser.positionalArguments().isEmpty(), terminal);
    }
    bool isRestored = true;
    std::erase_if(runs, [&](const RecordedRun &run) {
        if (!run.problem.isEmpty())
            showProblem(run, terminal);
        else if (run.changes.empty())
            terminal.print(Tr::tr("Nothing of the run %1 is left to undo.").arg(run.id));
        isRestored &= run.problem.isEmpty();
        return run.changes.empty();
    });
    if (runs.empty())
        return isRestored ? 0 : 1;
    return withDevices(
        parser, terminal, [&](PlanNetwork &network, const Approver &approver, const RunContext &context) {
            for (const RecordedRun &run : runs)
                isRestored &= undoOne(run, network, approver, parser.isSet("dry-run"), context, terminal);
            return Result<int>(isRestored ? 0 : 1);
        });
}

Result<int> save(const CommandLine &parser, Terminal &terminal)
{
    const auto run = LABGATE_GET(findRecordedRun(".", parser.positionalArguments().value(0, "last")));
    if (!run.problem.isEmpty())
        return Error{run.problem};
    if (run.isUnfinished)
        return Error{
            Tr::tr("The run %1 did not end well. Undo it, or first keep its changes with 'labgate plan undo --keep'.")
                .arg(run.id)};
    if (run.unsavedDevices().isEmpty()) {
        terminal.print(Tr::tr("The run %1 has left nothing unsaved.").arg(run.id));
        return 0;
    }
    return withDevices(parser, terminal,
                       [&](PlanNetwork &network, const Approver &approver, const RunContext &context) -> Result<int> {
                           const auto wasApproved = LABGATE_GET(saveRun(run, network, approver, context));
                           terminal.print(wasApproved ? Tr::tr("Saved: %1.").arg(run.unsavedDevices().join(", "))
                                                      : Tr::tr("Nothing was saved."));
                           return wasApproved || parser.isSet("dry-run") ? 0 : 1;
                       });
}

} // namespace

void showNotRestored(const std::vector<NotRestored> &devices, Terminal &terminal)
{
    for (const NotRestored &device : devices) {
        const NotRestored shown = masked(device);
        terminal.print(printable(Tr::tr("NOT RESTORED: %1. %2").arg(shown.device, shown.reason)));
        if (!shown.commands.isEmpty())
            terminal.print(printable(Tr::tr("Paste this there, %1:\n%2").arg(shown.prompt, shown.commands.join('\n'))));
    }
}

QString whatStays(const std::vector<StillChanged> &devices, const QString &arguments)
{
    QStringList lines{stillChangedText(devices)};
    if (std::ranges::any_of(devices, [](const StillChanged &device) { return !device.lines.isEmpty(); }))
        lines << Tr::tr("To take it back: labgate plan undo %1").arg(arguments);
    if (std::ranges::any_of(devices, &StillChanged::needsSaving))
        lines << Tr::tr("To save it: labgate plan save %1").arg(arguments);
    return lines.join('\n');
}

void tellAtAbort(const std::weak_ptr<const Journal> &journal, Terminal &terminal)
{
    terminal.setLastWords([journal] {
        const auto alive = journal.lock();
        const QString text = alive ? whatStays(alive->stillChanged(), alive->id()) : QString();
        return alive && text.isEmpty() ? Tr::tr("This run has left nothing changed.") : text;
    });
}

void offerEarlierUndo(PlanNetwork &network, Evaluator &evaluator, TerminalOperator &person, Terminal &terminal)
{
    const PlanRunOptions asking;
    const RunContext context = terminal.context().silent();
    for (const RecordedRun &run :
         network.testbed() ? recordedRuns(".", RunSelection::Unfinished) : std::vector<RecordedRun>()) {
        if (!run.problem.isEmpty() && !run.isLive)
            showProblem(run, terminal);
        if (run.changes.empty())
            continue;
        if (const auto left = undoPlanRun(run, network, evaluator, approverFor(person, asking, context.stop), context);
            !left || !left->empty()) {
            terminal.complain(Tr::tr("The run of %1 left changes in place. 'labgate plan undo' takes them back, or "
                                     "with --keep keeps them.")
                                  .arg(run.started.toString(Qt::ISODate)));
        }
    }
}

bool offerSaving(const QString &runId, PlanNetwork &network, TerminalOperator &person, Terminal &terminal)
{
    const auto run = runId.isEmpty() || !person.isPresent() ? Error() : findRecordedRun(".", runId);
    if (!run || !run->canBeSaved())
        return true;
    const RunContext context = terminal.context().silent();
    const auto saved = saveRun(
        *run, network, {[&](const Preview &preview) { return person.approve(preview, context.stop); }}, context);
    if (!saved)
        terminal.complain(saved.error().message);
    else if (*saved)
        terminal.print(Tr::tr("Saved: %1.").arg(run->unsavedDevices().join(", ")));
    return bool(saved);
}

std::vector<Verb> undoVerbs()
{
    const QCommandLineOption dryRun{"dry-run", Tr::tr("Print the commands, and send none.")};
    return {{"plan undo", "[RUN]",
             Tr::tr("Take back what crashed or failed runs left changed, or all that one run did. RUN may be 'last'."),
             planOptions({"target", "logging"}) +
                 QList<QCommandLineOption>{{"apply", Tr::tr("Send the undo without asking.")},
                                           dryRun,
                                           {"list", Tr::tr("List the runs that have left something in place.")},
                                           {"keep", Tr::tr("Keep the changes, and do not offer the undo again.")}},
             undo},
            {"plan save", "[RUN]", Tr::tr("Save the configs that a run left unsaved. Default: the last run."),
             planOptions({"target", "logging"}) +
                 QList<QCommandLineOption>{{"apply", Tr::tr("Save without asking.")}, dryRun},
             save}};
}

} // namespace labgate::cli
