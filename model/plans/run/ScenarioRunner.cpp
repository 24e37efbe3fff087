
#include "Previewer.h"
#include "core/Tr.h"
#include "jobs/DataJob.h"
#include "jobs/run/PlanNetwork.h"
#include "lab/Lab.h"

namespace labgate {
namespace {

constexpr size_t mostGroupsAtOnce = 8;
constexpr size_t mostTestsAtOnce = 32;

struct Obstacle {
    PlanCause cause = PlanCause::None;
    QString message;
    /// What is learned only as a starting point for a person needs no changed network.
    bool hindersOnlyBaselines = false;

    explicit operator bool() const { return cause != PlanCause::None; }
    int weight() const
    {
        return !*this ? 0 : hindersOnlyBaselines ? 1 : cause == PlanCause::DependencyNotLearned ? 2 : 3;
    }
};

size_t widthOf(const Strategy &strategy, bool hasChanges, size_t most)
{
    if (strategy.kind == Strategy::Kind::Serial || (strategy.kind == Strategy::Kind::Unstated && hasChanges))
        return 1;
    return strategy.maximum > 0 ? size_t(strategy.maximum) : most;
}

void forEach(size_t count, size_t width, const std::function<void(size_t)> &work)
{
    std::ignore = forEachParallel(count, width, [&](size_t i) -> Result<> {
        work(i);
        return {};
    });
}

class ScenarioRunner
{
public:
    ScenarioRunner(RunState &run, LearnedTests &learned, const ScheduledScenario &scenario, const RunContext &context)
        : m_run(run), m_learned(learned), m_scenario(scenario), m_context(context), m_unstoppable{{}, context.listener}
    {
        run.beginScenario();
    }

    std::vector<NotRestored> run(PlanScenarioResult &result)
    {
        std::vector<size_t> passedOver;
        for (size_t i = 0; i < m_scenario.phases.size(); ++i) {
            if (m_scenario.phases[i].phase->isOnlyIfFailed && !hasGoneWrong()) {
                passOver(m_scenario.phases[i], result.phases[i]);
                passedOver.push_back(i);
            } else {
                runAndFollowUp(m_scenario.phases[i], result.phases[i]);
            }
        }
        // Such a phase may have had its turn before the one that failed.
        for (const size_t i : hasGoneWrong() ? passedOver : std::vector<size_t>()) {
            result.phases[i] = emptyResultOf(m_scenario).phases[i];
            runAndFollowUp(m_scenario.phases[i], result.phases[i]);
        }
        return windUp();
    }

private:
    const QString &id() const { return m_scenario.scenario->id; }
    bool isLearning() const { return m_run.options.mode == PlanMode::Learning; }
    bool hasGoneWrong() const { return m_run.hasFailed || m_run.isWindingUp || m_context.stop.stop_requested(); }
    JournalEntries openEntries() const { return m_run.journal.openEntries(id()); }
    Undoer newUndoer() const
    {
        const auto dropCache = [&cache = m_run.cache](const auto &...) { cache.clear(); };
        return {{m_run.network, m_run.journal, m_run.locks, m_unstoppable, dropCache}, m_run.jobUndoer, openEntries()};
    }

    std::optional<Archetype> archetypeOf(const ScheduledTest &test) const
    {
        const Result<LoadedJob> &loaded = m_run.jobs.load(test.test->job);
        return loaded ? std::optional(loaded->job->apparentArchetype()) : std::nullopt;
    }

    bool has(const ScheduledGroup &group, Archetype archetype) const
    {
        return std::ranges::any_of(group.tests,
                                   [&](const ScheduledTest &test) { return archetypeOf(test) == archetype; });
    }

    bool has(const ScheduledPhase &phase, Archetype archetype) const
    {
        return std::ranges::any_of(phase.groups, [&](const ScheduledGroup &group) { return has(group, archetype); });
    }

    Obstacle inheritedBy(const ScheduledPhase &phase) const
    {
        Obstacle worst;
        for (const QString &dependency : phase.dependsOn) {
            if (const Obstacle own = m_obstacles.value(dependency); own.weight() > worst.weight())
                worst = own;
        }
        return worst;
    }

    /// What the phase itself puts in the way of those that depend on it.
    Obstacle leftBy(const ScheduledPhase &phase, const PlanPhaseResult &result) const
    {
        const QString &name = phase.phase->id;
        if (result.tally().bad() > 0)
            return {PlanCause::DependencyFailed, Tr::tr("Blocked because phase '%1' failed").arg(name)};
        Obstacle obstacle;
        for (const PlanGroupResult &group : result.groups) {
            for (const PlanTestResult &test : group.tests) {
                if (test.cause == PlanCause::LearningModeUnsupported) {
                    return {PlanCause::DependencyNotLearned,
                            Tr::tr("Blocked because phase '%1' was not run in learning mode").arg(name)};
                }
                if (isLearning() && test.archetype == u"change" && !isBuiltInJob(test.job) && test.sent.empty()) {
                    obstacle = {PlanCause::DependencyNotLearned,
                                Tr::tr("Blocked because the change of phase '%1' was not made. Curate it and rehearse "
                                       "on a lab (--apply), "
                                       "or learn this test alone (--test-id) while the network is changed")
                                    .arg(name),
                                true};
                }
            }
        }
        return obstacle;
    }

    void runAndFollowUp(const ScheduledPhase &phase, PlanPhaseResult &result)
    {
        runPhase(phase, result);
        if (result.tally().bad() > 0 || m_context.stop.stop_requested())
            m_run.hasFailed = true;
        if (m_run.wantsUndo.exchange(false)) {
            Undoer undoer = newUndoer();
            undoer.undo(m_run.askToOverwrite());
            m_run.noteNotRestored(undoer.withoutWayBack());
            m_wasUndone = true;
        }
    }

    void passOver(const ScheduledPhase &phase, PlanPhaseResult &result)
    {
        m_obstacles[phase.phase->id] = inheritedBy(phase);
        for (PlanGroupResult &group : result.groups) {
            for (PlanTestResult &test : group.tests) {
                test.checks.push_back(
                    {Status::NotApplicable, Tr::tr("It runs only after a failure, and there was none.")});
                test.conclude();
            }
        }
    }

    /// In a rehearsal, the gates that follow a change learn what it alters. So they look before it, too.
    void lookBeforeChange(const ScheduledPhase &change)
    {
        const auto later = std::span(m_scenario.phases).subspan(size_t(&change - m_scenario.phases.data()) + 1);
        bool isUndone = false;
        for (const ScheduledPhase &phase : m_hasPassedChanges ? later.first(0) : later) {
            if (has(phase, Archetype::Change))
                isUndone = hasUndo(phase) && !phase.phase->isOnlyIfFailed;
            else if (isUndone)
                noteGateStates(phase, m_run.statesToReturnTo);
        }
        bool hasMetGate = false;
        for (const ScheduledPhase &phase : later) {
            // Changes that follow each other with no gate between them count as one.
            if (hasMetGate && has(phase, Archetype::Change))
                return;
            hasMetGate |= has(phase, Archetype::Gate);
            noteGateStates(phase, m_run.statesBeforeChange);
        }
    }

    void noteGateStates(const ScheduledPhase &phase, RunState::GateStates &states)
    {
        for (const ScheduledGroup &group : phase.groups) {
            for (const ScheduledTest &test : group.tests) {
                if (const DataJob *job = gateOf(test))
                    m_run.noteState(states, test.test->id, *job, test.devices, m_context);
            }
        }
    }

    /// Null unless the test's job is the file of a gate.
    const DataJob *gateOf(const ScheduledTest &test) const
    {
        return archetypeOf(test) == Archetype::Gate ? m_run.jobs.load(test.test->job)->job->data() : nullptr;
    }

    /// Holds for a person, and lets a lab come to rest.
    Obstacle enter(const ScheduledPhase &phase, const RunContext &context)
    {
        const PlanPhase &declared = *phase.phase;
        const bool isUrgent = m_context.stop.stop_requested() || m_run.isWindingUp;
        if (declared.hold && !isUrgent && !m_run.options.skipsHolds && !m_run.options.isDryRun) {
            QString message =
                declared.hold->isEmpty() ? Tr::tr("The phase %1 is next.").arg(declared.name) : *declared.hold;
            if (m_run.hasFailed)
                message.prepend(Tr::tr("An earlier phase has FAILED, so do not start any work.") + ' ');
            // The person may make a change by hand.
            lookAhead(m_run, m_context);
            if (!m_run.person.release(message, m_context.stop))
                m_run.isWindingUp = true;
            if (m_run.isWindingUp && !declared.isAlways)
                return {PlanCause::NotApproved, Tr::tr("The hold before phase '%1' was not released").arg(declared.id)};
        }
        // A gate watches the lab as it moves, and a restore does not wait for anything.
        const bool mustSettle =
            (isLearning() || !has(phase, Archetype::Gate)) && !(declared.isAlways && (m_run.hasFailed || isUrgent));
        if (Lab *lab = m_run.network.lab(); lab && mustSettle) {
            const auto settled = lab->settle(m_context);
            if (!settled && !declared.isAlways && !context.stop.stop_requested())
                return {PlanCause::ExecutionError, settled.error().message};
        }
        if (!(declared.isAlways && m_run.hasFailed) && !isUrgent && !m_run.options.isDryRun)
            lookAhead(m_run, m_context);
        return {};
    }

    void runPhase(const ScheduledPhase &phase, PlanPhaseResult &result)
    {
        const PlanPhase &declared = *phase.phase;
        const RunContext &context = declared.isAlways ? m_unstoppable : m_context;
        const Obstacle inherited = inheritedBy(phase);
        Obstacle obstacle = declared.isAlways && inherited.weight() > 2 ? Obstacle() : inherited;
        if (!declared.isAlways && m_run.isWindingUp && obstacle.weight() < 3)
            obstacle = {PlanCause::DependencyFailed, Tr::tr("Blocked because the scenario was ended")};
        const bool runs = obstacle.weight() < 2 && !context.stop.stop_requested();
        if (runs) {
            context.report(event::PhaseBegan{m_scenario.scenario->name + ": " + declared.name});
            if (const Obstacle own = enter(phase, context))
                obstacle = own;
            if (!declared.preservesCache)
                m_run.cache.clear();
        }

        const bool hasChanges = has(phase, Archetype::Change);
        const bool isWatched = runs && hasChanges && !isLearning() && !m_run.options.isDryRun &&
                               m_run.options.aroundChange && !m_context.stop.stop_requested();
        if (isWatched)
            m_run.options.aroundChange(id(), declared.id, false);
        if (runs && hasChanges && isLearning() && m_run.options.applies && m_run.network.lab())
            lookBeforeChange(phase);
        forEach(phase.groups.size(), widthOf(declared.strategy, hasChanges, mostGroupsAtOnce), [&](size_t g) {
            const ScheduledGroup &group = phase.groups[g];
            forEach(
                group.tests.size(), widthOf(group.group->strategy, has(group, Archetype::Change), mostTestsAtOnce),
                [&](size_t t) { runTest(phase, group, group.tests[t], result.groups[g].tests[t], obstacle, context); });
        });
        if (isWatched)
            m_run.options.aroundChange(id(), declared.id, true);

        m_hasPassedChanges |= hasChanges && !declared.isAlways;
        if (!declared.isAlways)
            m_run.dueObjects += m_run.plannedObjects.value({id(), declared.id});
        const Obstacle own = leftBy(phase, result);
        m_obstacles[declared.id] = own.weight() > inherited.weight() ? own : inherited;
    }

    void runTest(const ScheduledPhase &phase, const ScheduledGroup &group, const ScheduledTest &test,
                 PlanTestResult &result, const Obstacle &obstacle, const RunContext &context)
    {
        const TestAddress address{id(), phase.phase->id, result.id};
        const StepId step{ResultRole::Test, result.id};
        const auto start = m_run.network.clock().now();
        if (m_run.options.onTest)
            m_run.options.onTest(address, group.group->id, nullptr);
        context.report(event::StepBegan{step});

        const Result<LoadedJob> &loaded = m_run.jobs.load(test.test->job);
        const std::optional<Archetype> archetype = archetypeOf(test);
        if (archetype)
            result.archetype = archetypeKey(*archetype);
        const auto perform = [&] { runJob(phase, group, test, *loaded, address, result, context); };
        // Learned before its change, a gate would open at once. Only where nothing can be rehearsed is that a start.
        const bool needsRehearsal = gateOf(test) && !gateOf(test)->awaitsAbsence && m_run.network.lab();
        const bool isBaseline = archetype == Archetype::Static || archetype == Archetype::Code || needsRehearsal;
        // A change is made wherever it stands, though it is learned once.
        const bool isReusable =
            isLearning() && !m_run.previewedParameters.contains(result.id) && loaded && loaded->job->learns();

        if (context.stop.stop_requested()) {
            result.end(PlanCause::Cancelled, cancelled().message);
        } else if (obstacle && (!obstacle.hindersOnlyBaselines || isBaseline)) {
            if (!obstacle.hindersOnlyBaselines || !m_learned.reuseOr(result, {}))
                result.end(obstacle.cause, obstacle.message);
        } else if (!loaded) {
            result.end(PlanCause::PlanningError, loaded.error().message);
        } else if (test.problem != ScheduledTest::Problem::None) {
            result.end(test.problem == ScheduledTest::Problem::NoDevice ? PlanCause::NoMatchingTargets
                                                                        : PlanCause::ValidationError,
                       test.message);
        } else if (m_run.options.isDryRun &&
                   (loaded->job->archetype() != Archetype::Code || archetype == Archetype::Gate)) {
            result.end(PlanCause::DryRun, Tr::tr("A dry run only previews."));
        } else if (archetype == Archetype::Change && !m_run.options.isDryRun && isNeedlessRestore(phase)) {
            result.checks.push_back(
                {Status::NotApplicable, Tr::tr("Nothing is changed, so there is nothing to restore.")});
            result.conclude();
        } else if (isReusable) {
            m_learned.reuseOr(result, perform);
        } else {
            perform();
        }
        result.elapsed = m_run.network.clock().since(start);
        if (m_run.options.onTest)
            m_run.options.onTest(address, group.group->id, &result);
        if (context.listener)
            context.report(event::StepEnded{step, toResultNode(result)});
    }

    /// If the change never came, its restore would alter what somebody else has set.
    bool isNeedlessRestore(const ScheduledPhase &phase) const
    {
        return phase.phase->isAlways && !isLearning() && m_hasPassedChanges &&
               (!m_run.hasSent || (m_wasUndone && openEntries().empty()));
    }

    void runJob(const ScheduledPhase &phase, const ScheduledGroup &group, const ScheduledTest &test,
                const LoadedJob &loaded, const TestAddress &address, PlanTestResult &result, const RunContext &context)
    {
        const bool isRestoring = phase.phase->isAlways;
        TestRun testRun(m_run, address, group.group->id, result, context, isRestoring);
        if (!loaded.note.isEmpty())
            testRun.check(Status::Info, {}, {}, loaded.note);
        if (group.group->strategy.kind == Strategy::Kind::Parallel ||
            (phase.phase->strategy.kind == Strategy::Kind::Parallel && has(group, Archetype::Change)))
            testRun.allowParallelChanges();
        if (result.job != u"undo" && !(isRestoring && m_run.hasSent))
            testRun.forbidChanges(objectionsTo(phase, test, m_run.options) + m_run.changeProblems.value(id()));

        const Result<> outcome = loaded.job->run(testRun);
        if (result.cause != PlanCause::None)
            return;
        if (context.stop.stop_requested())
            result.end(PlanCause::Cancelled, cancelled().message);
        else if (!outcome)
            result.end(outcome.error().kind == ErrorKind::Invalid ? PlanCause::ValidationError
                                                                  : PlanCause::ExecutionError,
                       outcome.error().message);
        else
            result.conclude();
    }

    /// The journal knows best what is still changed. A restore's own word counts only where the journal cannot tell.
    std::vector<NotRestored> windUp()
    {
        std::vector<NotRestored> noted = m_run.takeNotRestored();
        Undoer undoer = newUndoer();
        std::vector<NotRestored> left;
        const bool hasUnknowns = std::ranges::any_of(openEntries(), [](const JournalEntry *entry) {
            return !entry->jobUndo && !entry->isAnswered && !entry->isReadBack;
        });
        if (m_run.hasFailed || hasUnknowns || m_context.stop.stop_requested()) {
            if (undoer.hasSteps() && m_run.person.approve(undoer.preview(), {}))
                undoer.undo(m_run.askToOverwrite());
            left = undoer.notRestored(Tr::tr("The run ended with this change in place."));
            for (NotRestored &entry : noted) {
                if (const auto same = std::ranges::find(left, entry.device, &NotRestored::device); same != left.end())
                    same->reason = same->commands.isEmpty() ? same->reason : entry.reason;
                else if (!isFullyJournalled(entry.device))
                    left.push_back(std::move(entry));
            }
        }
        // What a scenario leaves in place without trouble is what the plan was for.
        for (const JournalEntry *entry : left.empty() ? openEntries() : JournalEntries())
            m_run.journal.close(*entry, Journal::Closing::Kept);
        return left;
    }

    bool isFullyJournalled(const QString &device) const
    {
        const JournalEntries own = m_run.journal.entries(
            [&](const JournalEntry &entry) { return entry.device == device && entry.origin.scenario == id(); });
        return !own.empty() && std::ranges::none_of(own, &JournalEntry::hasNoWayBack);
    }

    RunState &m_run;
    LearnedTests &m_learned;
    const ScheduledScenario &m_scenario;
    const RunContext &m_context;
    RunContext m_unstoppable;
    QHash<QString, Obstacle> m_obstacles;
    bool m_wasUndone = false;
    /// A phase with a change lies behind, whether or not it ran.
    bool m_hasPassedChanges = false;
};

} // namespace

PlanScenarioResult emptyResultOf(const ScheduledScenario &scenario)
{
    PlanScenarioResult result{scenario.scenario->id, scenario.scenario->name, scenario.scenario->description};
    for (const ScheduledPhase &phase : scenario.phases) {
        result.phases.push_back({phase.phase->id, phase.phase->name, phase.phase->description});
        for (const ScheduledGroup &group : phase.groups) {
            PlanGroupResult tests{group.group->id, group.group->name, group.group->description};
            for (const ScheduledTest &test : group.tests)
                tests.tests.push_back(
                    {.id = test.test->id, .title = test.test->name, .job = test.test->job, .devices = test.devices});
            result.phases.back().groups.push_back(std::move(tests));
        }
    }
    return result;
}

bool LearnedTests::reuseOr(PlanTestResult &result, const std::function<void()> &learn)
{
    std::unique_lock tableLock(m_mutex);
    Entry &entry = m_entries[result.id];
    tableLock.unlock();
    const std::lock_guard lock(entry.mutex);
    // A device that an earlier appearance learned keeps that baseline.
    QSet<QString> learned;
    for (const PlanTestResult &earlier : entry.results)
        learned += setOf(earlier.devices);
    QStringList rest = result.devices;
    rest.removeIf([&](const QString &device) { return learned.contains(device); });
    if (rest.isEmpty() && !entry.results.empty()) {
        result = entry.results.front();
        return true;
    }
    if (!learn)
        return false;
    result.devices = rest;
    learn();
    entry.results.push_back(result);
    return true;
}

std::vector<NotRestored> runScenario(RunState &run, LearnedTests &learned, const ScheduledScenario &scenario,
                                     PlanScenarioResult &result, const RunContext &context)
{
    return ScenarioRunner(run, learned, scenario, context).run(result);
}

} // namespace labgate
