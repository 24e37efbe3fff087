#include "PlanRun.h"

#include "Previewer.h"
#include "core/Tr.h"
#include "jobs/run/PlanNetwork.h"
#include "lab/boot/Boot.h"

namespace labgate {
namespace {

void endAll(PlanScenarioResult &scenario, PlanCause cause, const QString &message)
{
    for (PlanPhaseResult &phase : scenario.phases) {
        for (PlanGroupResult &group : phase.groups) {
            for (PlanTestResult &test : group.tests)
                test.end(cause, message);
        }
    }
}

/// Better refused now than with the network half changed.
Result<> checkHolds(const RunState &run, const Schedule &schedule)
{
    if (run.person.isPresent() || run.options.skipsHolds || run.options.isDryRun)
        return {};
    for (const ScheduledScenario &scenario : schedule.scenarios) {
        for (const ScheduledPhase &phase : scenario.phases) {
            if (phase.phase->hold) {
                return Error{Tr::tr("The phase %1 holds for a person, and nobody is here. Run it at a terminal, or add "
                                    "--skip-holds.")
                                 .arg(phase.phase->id)};
            }
        }
    }
    return {};
}

QStringList twinNotes(RunState &run, const Schedule &schedule)
{
    QStringList notes;
    forEachScheduled(schedule, [&](const auto &, const auto &, const ScheduledTest &test) {
        if (const auto &loaded = run.jobs.load(test.test->job); loaded && !loaded->note.isEmpty())
            notes << loaded->note;
    });
    notes.removeDuplicates();
    if (notes.size() < 2)
        return notes;
    return {Tr::tr("Python jobs that are absent, and whose catalogue twins ran in their place: %1.").arg(notes.size())};
}

/// What a passed test would otherwise hide.
QStringList caveatsOf(const PlanResult &result)
{
    QStringList notRun;
    QStringList notes;
    result.forEachTest([&](const auto &, const auto &, const auto &, const PlanTestResult &test) {
        for (const PlanCheck &check : test.checks) {
            if (check.family == u"CHECK_NOT_RUN" && check.status == Status::NotApplicable)
                notRun << check.message;
            else if (check.family == u"GATE_SAW_NO_CHANGE")
                notes << test.id + ": " + check.message;
        }
    });
    return distinct(notes) + capped(distinct(notRun), 5);
}

Result<> previewAndApprove(RunState &run, const Schedule &schedule, const RunContext &context)
{
    LABGATE_TRY(checkHolds(run, schedule));
    auto preview =
        LABGATE_GET(prepareRun(run, schedule, run.options.isDryRun ? Locking::None : Locking::Devices, context));
    if (run.options.onPreview)
        run.options.onPreview(preview);
    for (const PlannedAction &action : preview.actions)
        run.approvedUndos << undoKey(action.undo);
    if (run.options.isDryRun || !preview.addEndpoints(run.network) ||
        approve(preview, run.person, run.options, context.stop))
        return {};
    LABGATE_TRY(pause({}, context.stop));
    QString message = Tr::tr("The changes were not approved, so nothing was run.");
    if (!run.options.approvalCode.isEmpty())
        message += ' ' + Tr::tr("The approval code is for other hosts or commands.");
    else if (run.options.applies)
        message += ' ' + Tr::tr("--apply alone is not enough here.") + ' ' + preview.doubts.join(' ');
    return Error{message};
}

bool undoMeanwhile(RunState &run, const RunContext &context, const QList<int> &numbers)
{
    const auto dropCache = [&cache = run.cache](const auto &...) { cache.clear(); };
    const auto ask = [&run](const Preview &preview) { return run.person.approve(preview, {}); };
    Undoer undoer({run.network, run.journal, run.locks, {{}, context.listener}, dropCache}, run.jobUndoer,
                  run.journal.entriesInPlace(numbers));
    if (undoer.hasSteps() && !ask(undoer.preview()))
        return false;
    // The later phases would judge a network that no longer has the change.
    run.isWindingUp = run.hasFailed = true;
    undoer.undo(ask);
    std::vector<NotRestored> left = undoer.notRestored(Tr::tr("The undo was sent, but the device is not as it was."));
    std::ranges::move(undoer.withoutWayBack(), std::back_inserter(left));
    if (run.options.onUndone)
        run.options.onUndone(left);
    return run.journal.openEntries().empty();
}

} // namespace

PlanResult runPlan(const Plan &plan, const Schedule &schedule, PlanNetwork &network, Evaluator &evaluator,
                   Operator &person, const PlanRunOptions &options, const RunContext &context)
{
    const auto start = Clock::now();
    PlanResult result{.plan = plan.name.isEmpty() ? plan.path : plan.name,
                      .mode = options.mode,
                      .target = network.label(),
                      .started = QDateTime::currentDateTime()};
    RunState run(plan, network, evaluator, person, options);
    if (options.onJournal)
        options.onJournal(run.sharedJournal);
    person.offerUndo(std::bind_front(undoMeanwhile, std::ref(run), std::cref(context)));
    const Result<> approved = previewAndApprove(run, schedule, context);
    if (!approved && !context.stop.stop_requested())
        result.error = approved.error().message;

    LearnedTests learned;
    QString leftChangedBy;
    for (const ScheduledScenario &scenario : schedule.scenarios) {
        PlanScenarioResult &own = result.scenarios.emplace_back(emptyResultOf(scenario));
        if (context.stop.stop_requested()) {
            endAll(own, PlanCause::Cancelled, cancelled().message);
        } else if (!approved) {
            endAll(own, PlanCause::NotApproved, result.error);
        } else if (!leftChangedBy.isEmpty()) {
            endAll(own, PlanCause::DependencyFailed,
                   Tr::tr("Blocked because scenario '%1' left the network changed").arg(leftChangedBy));
        } else {
            result.notRestored = runScenario(run, learned, scenario, own, context);
            if (!result.notRestored.empty())
                leftChangedBy = own.id;
        }
    }
    person.offerUndo({});
    result.stillChanged = run.journal.stillChanged();
    if (!result.stillChanged.empty())
        result.journalId = run.journal.id();
    if (!options.isDryRun)
        run.sightings.store();
    result.notes = twinNotes(run, schedule) + caveatsOf(result);
    const Json fidelity = network.lab() ? labFidelity(*network.lab()) : JsonObject();
    result.notes << JsonView(fidelity)["statement"].texts();
    result.isCancelled = context.stop.stop_requested();
    result.elapsed = since(start);
    return result;
}

Approver approverFor(Operator &person, const PlanRunOptions &options, const std::stop_token &stop)
{
    return {[&person, &options, stop](const Preview &preview) {
                if (options.onPreview)
                    options.onPreview(preview);
                return !options.isDryRun && approve(preview, person, options, stop);
            },
            [&person, &options, stop](const Preview &preview) {
                return !options.isDryRun && person.approve(preview, stop);
            }};
}

Result<std::vector<NotRestored>> undoPlanRun(const RecordedRun &run, PlanNetwork &network, Evaluator &evaluator,
                                             const Approver &approver, const RunContext &context,
                                             const QList<int> &only)
{
    JobFileUndoer jobs(evaluator, network.clock());
    return undoRun(run, network, jobs, approver, context, only);
}

} // namespace labgate
