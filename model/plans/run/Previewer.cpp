#include "Previewer.h"

#include "core/Tr.h"
#include "core/secrets/Sealing.h"
#include "jobs/Job.h"
#include "jobs/Placeholders.h"
#include "jobs/archetypes/ChangeChoice.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/run/PlanNetwork.h"

#include <QCryptographicHash>

namespace labgate {
namespace {

class Previewer
{
public:
    Previewer(RunState &run, Locking locking, const RunContext &context)
        : m_run(run), m_locking(locking), m_context(context)
    {
    }

    Preview preview;
    /// Why the run must not start: another one holds a device.
    std::optional<Error> lockFailure;

    void addScenario(const ScheduledScenario &scenario)
    {
        const size_t first = preview.actions.size();
        m_scenarioHasChange = false;
        forEachScheduled(scenario, std::bind_front(&Previewer::add, this));
        const auto actions = std::span(preview.actions).subspan(first);
        const QStringList gaps = restoreGaps(m_run, scenario, actions);
        preview.problems += gaps;
        m_run.changeProblems[scenario.scenario->id] += gaps;
        for (const PlannedAction &action : actions)
            m_run.plannedObjects[{scenario.scenario->id, action.phase}].insert({action.device, action.object});
    }

private:
    /// Any code may wait for an absence, whatever it is called. It need not look if it runs before every change.
    bool looksAhead(const Job &job, const ScheduledTest &test)
    {
        const Archetype archetype = job.apparentArchetype();
        if (archetype != Archetype::Static && archetype != Archetype::Code)
            return archetype == Archetype::Gate;
        QSet<QString> &early = m_readBeforeChanges[test.test->id];
        const QSet<QString> devices = setOf(test.devices);
        if (!m_mayHaveChanged)
            early += devices;
        return !early.contains(devices) && onlyUsesBroker(job.source());
    }

    void add(const ScheduledScenario &scenario, const ScheduledPhase &phase, const ScheduledTest &test)
    {
        const Result<LoadedJob> &loaded = m_run.jobs.load(test.test->job);
        const DataJob *job = loaded ? loaded->job->data() : nullptr;
        const bool isTesting = m_run.options.mode == PlanMode::Testing;
        m_mayHaveChanged |= phase.phase->hold.has_value();
        if (job ? job->awaitsAbsence : loaded && looksAhead(*loaded->job, test)) {
            AbsenceGate &gate = m_run.absenceGates[test.test->id];
            gate = {loaded->job.get(),
                    {scenario.scenario->id, phase.phase->id, test.test->id},
                    gate.devices + test.devices};
            gate.devices.removeDuplicates();
        }
        const Archetype archetype = loaded ? loaded->job->apparentArchetype() : Archetype::Static;
        m_mayHaveChanged |= archetype == Archetype::Change || archetype == Archetype::Code;
        Result<> added;
        // A change must not start if the job that would take it back is not there.
        if (phase.phase->isAlways && isTesting && (!loaded || test.isMistargeted()))
            added = loaded ? Error{test.message} : loaded.error();
        else if (job && job->archetype == Archetype::Change && (isTesting || isRehearsed(job, test)))
            added = addChange(*job, phase, test);
        else if (job && job->archetype == Archetype::Gate && isTesting && m_scenarioHasChange &&
                 !test.devices.isEmpty())
            added = checkGate(*job, test);
        else if (loaded && loaded->job->archetype() == Archetype::Code &&
                 loaded->job->apparentArchetype() == Archetype::Change)
            added = addCode(*loaded->job, phase, test);
        else if (test.test->job == u"save" && isTesting)
            added = addSave(phase, test);
        else if (test.test->job == u"undo")
            m_expected.clear();
        if (added)
            return;
        const QString problem = test.test->id + ": " + added.error().message;
        preview.problems << problem;
        m_run.changeProblems[scenario.scenario->id] << problem;
    }

    /// A gate that could never open is better found before the change that it waits for.
    Result<> checkGate(const DataJob &job, const ScheduledTest &test) const
    {
        const auto parameters = LABGATE_GET(m_run.store.load(test.test->id));
        LABGATE_TRY(job.knobsFrom(parameters));
        for (const auto &[device, entry] : JsonView(parameters)["devices"].members()) {
            if (!withoutEmpty(entry[job.collection].value()).is_null())
                LABGATE_TRY(m_run.network.device(device));
        }
        return {};
    }

    /// Learning carries out only what a person has chosen, and only on a lab. Without a job file, it is code, which may
    /// call any controller.
    bool isRehearsed(const DataJob *job, const ScheduledTest &test) const
    {
        const auto usesController = [&](const QString &device) {
            return !std::ranges::all_of(job->on(m_run.network.os(device)).apply, &QString::isEmpty, &StepTemplate::via);
        };
        if (!std::ranges::all_of(test.devices, [&](const QString &device) { return m_run.mayAct(device); }) ||
            test.devices.isEmpty() ||
            (m_run.network.testbed() && (!job || std::ranges::any_of(test.devices, usesController))))
            return false;
        const auto parameters = m_run.store.load(test.test->id);
        if (!parameters)
            return false;
        size_t listed = 0;
        for (const auto &[device, entry] : JsonView(*parameters)["devices"].members()) {
            for (const auto &[key, collection] : entry.members())
                listed += !job || key == job->collection ? collection.members().size() + collection.items().size() : 0;
        }
        return listed == 1 || (listed > 1 && m_run.doubtsAbout(test.test->id, *parameters, {}).isEmpty());
    }

    /// The test's parameter file, as it was when the preview first read it.
    const Result<Json> &previewed(const QString &id)
    {
        auto &files = m_run.previewedParameters;
        const auto known = files.find(id);
        return (known != files.end() ? known : files.emplace(id, m_run.store.load(id)).first)->second;
    }

    Result<> lock(const QString &device)
    {
        const Result<> taken = m_locking == Locking::Devices ? m_run.locks.take(device) : Result<>();
        const std::lock_guard guard(m_mutex);
        if (!taken && !lockFailure)
            lockFailure = taken.error();
        return taken;
    }

    Result<> addSave(const ScheduledPhase &phase, const ScheduledTest &test)
    {
        for (const QString &device : test.devices) {
            const auto step = LABGATE_GET(saveStepFor(m_run.network, device));
            if (!step)
                continue;
            LABGATE_TRY(lock(device));
            preview.actions.push_back(
                {.testId = test.test->id,
                 .phase = phase.phase->id,
                 .device = device,
                 .steps = {*step},
                 .notes = {Tr::tr("This saves the whole running config, also what others have changed.")}});
        }
        return {};
    }

    /// Its commands show only when it runs, and it may reach a device or a controller without the broker. So the job
    /// itself is approved before it starts.
    Result<> addCode(const Job &job, const ScheduledPhase &phase, const ScheduledTest &test)
    {
        const QString &id = test.test->id;
        if (m_run.options.mode == PlanMode::Learning) {
            if (isRehearsed(nullptr, test))
                std::ignore = previewed(id);
            return {};
        }
        const Result<Json> parameters = m_run.store.exists(id) ? previewed(id) : Json();
        // A restore that would be refused is better refused before the change.
        if (phase.phase->isAlways)
            LABGATE_TRY(parameters);
        for (const QString &device : test.devices)
            LABGATE_TRY(lock(device));
        m_expected.clear();
        if (!m_run.network.testbed() || !parameters)
            return {};
        preview.doubts += m_run.doubtsAbout(id, *parameters, test.devices);
        const QByteArray digest =
            QCryptographicHash::hash(job.source().toUtf8() + compactJson(*parameters), QCryptographicHash::Sha256);
        for (const QString &device : test.devices) {
            preview.actions.push_back(
                {.testId = id,
                 .phase = phase.phase->id,
                 .device = device,
                 .codeDigest = digest,
                 .notes = {
                     Tr::tr("The Python job %1 runs. What it sends through Labgate is shown then.").arg(test.test->job),
                     Tr::tr("What it does by its own means is not shown, and has no way back.")}});
        }
        return {};
    }

    Result<> addChange(const DataJob &job, const ScheduledPhase &phase, const ScheduledTest &test)
    {
        const QString &id = test.test->id;
        const Result<Json> &parameters = previewed(id);
        LABGATE_TRY(parameters);
        if (test.problem != ScheduledTest::Problem::None)
            return Error{test.message};
        if (const QStringList objections = objectionsTo(phase, test, m_run.options); !objections.isEmpty())
            return Error{objections.join(' ')};
        const auto knobs = LABGATE_GET(job.knobsFrom(*parameters));

        const QStringList targets = inChangeOrder(job, test.devices);
        std::vector<Share> shares(size_t(targets.size()));
        LABGATE_TRY(forEachParallel(shares.size(), m_run.deviceWidth(), [&](size_t i) -> Result<> {
            const QString &device = targets[qsizetype(i)];
            auto share = shareOf(job, *parameters, knobs, device, *phase.phase);
            if (!share)
                return share.error().withContext(device);
            shares[i] = *std::move(share);
            return {};
        }));

        QStringList devices;
        bool listsAll = true;
        bool hadChoice = false;
        bool isUnedited = knobs == job.knobs;
        for (Share &share : shares) {
            if (share.actions.empty())
                continue;
            devices << share.actions.front().device;
            listsAll &= share.listsAll;
            hadChoice |= share.actions.size() > 1;
            for (PlannedAction &action : share.actions) {
                isUnedited &= action.state == PlannedAction::Precondition::Holds;
                action.testId = id;
                action.phase = phase.phase->id;
                preview.actions.push_back(std::move(action));
            }
        }
        if (devices.isEmpty())
            return Error{Tr::tr("The parameter file lists nothing to change on the test's targets.")};
        m_hasEarlierChange = m_scenarioHasChange = true;
        preview.doubts += m_run.doubtsAbout(id, *parameters, devices);
        // A file that was learned elsewhere comes without its record.
        if (listsAll && (hadChoice || isUnedited) && !m_run.store.learned(id))
            preview.doubts
                << Tr::tr("The parameters of %1 look as they were learned: every candidate is chosen.").arg(id);
        return {};
    }

    struct Share {
        std::vector<PlannedAction> actions;
        /// The file lists every object that is eligible now.
        bool listsAll = false;
    };

    Result<Gathered> read(const DataJob &job, const JobPrograms &programs, const QString &device) const
    {
        if (!job.suits(m_run.network.os(device)))
            return Error{
                Tr::tr("The job is for %1, not for %2").arg(job.platforms.join(", "), m_run.network.os(device))};
        auto state = m_run.gather(programs, CacheUse::Shared, m_context, &m_sealer);
        return state && !state->unsupported.isEmpty() ? Error{state->unsupported} : std::move(state);
    }

    Result<Share> shareOf(const DataJob &job, const Json &parameters, const JsonObject &knobs, const QString &device,
                          const PlanPhase &phase)
    {
        auto objects = LABGATE_GET(chosenObjects(job, parameters, device));
        if (objects.empty())
            return Share();
        const JobPrograms programs(job, m_run.evaluator, device, m_run.network.os(device), knobs, m_run.plan.dataModel,
                                   m_context.stop);
        const auto steps = LABGATE_GET(programs.applySteps(objects));

        for (const ChangeSteps &own : steps) {
            for (const ChangeStep &step : own) {
                if (step.isPause())
                    continue;
                LABGATE_TRY(m_run.network.device(step.device));
                LABGATE_TRY(lock(step.device));
            }
        }
        const auto state = read(job, programs, device);
        const JsonView now = state ? JsonView(state->objects) : JsonView();
        for (ChangeObject &object : objects)
            object.after = now[object.id].value();
        const auto eligible = LABGATE_GET(programs.eligible(objects));

        Share share{
            {}, state && !hasOtherCandidates(programs, now, JsonView(parameters)["devices"][device][job.collection])};
        share.listsAll = share.listsAll && couldBeLearned(programs, objects);
        for (size_t i = 0; i < objects.size(); ++i) {
            using enum PlannedAction::Precondition;
            ChangeObject &object = objects[i];
            const bool holds = eligible[i];
            // An object that is not eligible yet will be more like its record in the file than as it is now.
            object.before = holds || !object.saved.is_object() ? object.after : object.saved;
            const QString obstacle = holds ? QString() : programs.obstacle(object);
            const Json found = m_sealer.masked(obstacle.isEmpty() ? object.after : json(obstacle));
            share.actions.push_back({.device = device,
                                     .object = object.id,
                                     .precondition = job.precondition.isEmpty() ? job.eligible.simplified()
                                                                                : withKnobs(job.precondition, knobs),
                                     .state = !state               ? NotRead
                                              : holds              ? Holds
                                              : m_hasEarlierChange ? Later
                                                                   : Fails,
                                     .found = !state                   ? state.error().message
                                              : object.after.is_null() ? Tr::tr("not there")
                                              : obstacle.isEmpty()     ? briefly(found)
                                                                       : JsonView(found).text().replace('\n', "; "),
                                     .steps = steps[i]});
        }
        if (!phase.isAlways)
            addUndo(programs, objects, share.actions);
        ConfigReading reading = expectedConfig(device, share.actions);
        for (PlannedAction &action : share.actions)
            LABGATE_TRY(describeWayBack(action, reading, m_run.network, phase.rollbackAfter, m_context));
        const std::lock_guard guard(m_mutex);
        if (reading.tree)
            m_expected[device] = std::move(reading);
        return share;
    }

    /// What the device's config should be when these actions are due, after the earlier changes of the run.
    ConfigReading expectedConfig(const QString &device, const std::vector<PlannedAction> &actions)
    {
        std::unique_lock guard(m_mutex);
        const bool configures = std::ranges::any_of(actions, [](const PlannedAction &action) {
            return std::ranges::any_of(action.steps, &ChangeStep::isConfig);
        });
        if (!configures || m_expected.contains(device))
            return m_expected.value(device);
        guard.unlock();
        const auto reached = m_run.network.device(device);
        const auto reading = reached ? readConfig(**reached, m_context) : reached.error();
        return reading ? *reading : ConfigReading{.text = reading.error().message};
    }

    /// Not if the commands need something of the file that the device does not show, as those of a sign-off do.
    static bool couldBeLearned(const JobPrograms &programs, std::vector<ChangeObject> objects)
    {
        for (ChangeObject &object : objects)
            object.saved = object.after;
        std::erase_if(objects, [](const ChangeObject &object) { return object.saved.is_null(); });
        return bool(programs.applySteps(objects));
    }

    static bool hasOtherCandidates(const JobPrograms &programs, JsonView state, JsonView chosen)
    {
        std::vector<ChangeObject> others;
        for (const auto &[id, record] : state.members()) {
            if (!chosen[id].exists())
                others.push_back({.id = id, .after = record.value()});
        }
        const auto eligible = programs.eligible(others);
        return eligible && std::ranges::count(*eligible, true) > 0;
    }

    static void addUndo(const JobPrograms &programs, const std::vector<ChangeObject> &objects,
                        std::vector<PlannedAction> &actions)
    {
        const auto all = programs.undoSteps(objects);
        for (size_t i = 0; i < objects.size(); ++i) {
            const auto own = all ? Result(std::vector<ChangeSteps>(1, (*all)[i])) : programs.undoSteps({objects[i]});
            if (own)
                actions[i].undo = own->front();
            else
                actions[i].warnings << Tr::tr("The undo is not known yet: %1").arg(own.error().message);
        }
    }

    RunState &m_run;
    Locking m_locking;
    const RunContext &m_context;
    std::mutex m_mutex;
    QHash<QString, ConfigReading> m_expected;
    mutable Sealer m_sealer;
    bool m_hasEarlierChange = false;
    bool m_scenarioHasChange = false;
    bool m_mayHaveChanged = false;
    /// By test, the devices.
    QHash<QString, QSet<QString>> m_readBeforeChanges;
};

} // namespace

QStringList objectionsTo(const ScheduledPhase &phase, const ScheduledTest &test, const PlanRunOptions &options)
{
    QStringList objections = phase.doubts + test.doubts;
    if (!phase.droppedDependencies.isEmpty() && !options.skipsPrechecks && !phase.phase->isAlways) {
        objections
            << Tr::tr("The filters leave out %1, on which this change depends. Add --skip-prechecks if that is meant.")
                   .arg(phase.droppedDependencies.join(", "));
    }
    return objections;
}

Result<Preview> prepareRun(RunState &run, const Schedule &schedule, Locking locking, const RunContext &context)
{
    QSet<QString> devices;
    if (run.network.testbed()) {
        forEachScheduled(schedule, [&](const auto &, const auto &, const ScheduledTest &test) {
            const Result<LoadedJob> &loaded = run.jobs.load(test.test->job);
            const DataJob *job = loaded ? loaded->job->data() : nullptr;
            for (const QString &device : test.devices) {
                if (loaded && (!job || (job->suits(run.network.os(device)) && job->readings.front().via.isEmpty())))
                    devices << device;
            }
        });
    }
    QStringList names = devices.values();
    names.sort();
    run.network.prepare(names, context);

    Previewer previewer(run, locking, context);
    for (const ScheduledScenario &scenario : schedule.scenarios)
        previewer.addScenario(scenario);
    LABGATE_TRY(pause({}, context.stop));
    if (previewer.lockFailure)
        return *previewer.lockFailure;
    run.cache.clear();
    previewer.preview.doubts.removeDuplicates();
    previewer.preview.problems.removeDuplicates();
    previewer.preview.addEndpoints(run.network);
    return std::move(previewer.preview);
}

Result<Preview> previewPlan(const Plan &plan, const Schedule &schedule, PlanNetwork &network, Evaluator &evaluator,
                            const PlanRunOptions &options, const RunContext &context)
{
    Operator nobody;
    RunState run(plan, network, evaluator, nobody, options);
    return prepareRun(run, schedule, Locking::None, context);
}

} // namespace labgate
