#include "PlanRunner.h"

#include "PlanProject.h"
#include "control/Task.h"
#include "control/lab/LabController.h"
#include "device/remote/TestbedDevices.h"
#include "engine/AllKinds.h"
#include "evaluate/Evaluator.h"
#include "jobs/run/PlanNetwork.h"
#include "plans/results/RunFolder.h"
#include "plans/run/Previewer.h"
#include "results/History.h"

#include <QFileInfo>

namespace labgate {

using Kind = PlanRequest::Kind;

/// What the worker leaves for the window.
struct PlanRunner::Ending {
    std::optional<Preview> preview;
    std::optional<PlanResult> result;
    QString reportPath;
};

namespace {

/// A run on the lab never reaches the testbed's controllers: the target that is in view is the whole truth.
PlanNetwork networkOf(const LiveTarget &live)
{
    return {live.lab, dynamic_cast<TestbedDevices *>(live.devices.get())};
}

QString titleOf(const PlanRequest &request)
{
    const QString what =
        request.place.level() == PlanPlace::Level::Plan ? PlanRunner::tr("the plan") : request.place.id();
    switch (request.kind) {
    case Kind::Preview:
        return PlanRunner::tr("Preview %1").arg(what);
    case Kind::Learn:
        return PlanRunner::tr("Learn %1").arg(what);
    case Kind::Rehearse:
        return PlanRunner::tr("Rehearse and learn %1").arg(what);
    case Kind::Run:
        break;
    }
    return PlanRunner::tr("Run %1").arg(what);
}

} // namespace

PlanRunner::PlanRunner(PlanProject &project, LabController &controller, std::shared_ptr<Operator> person,
                       QObject *parent)
    : QObject(parent), m_project(project), m_controller(controller), m_person(std::move(person)),
      m_evaluator(std::make_shared<Evaluator>())
{
    connect(&project, &PlanProject::definitionEdited, this, [this] { markStale(); });
    connect(&project, &PlanProject::parametersEdited, this, &PlanRunner::markStale);
    connect(&project, &PlanProject::changed, this, &PlanRunner::followCircumstances);
    connect(&controller, &LabController::stateChanged, this, &PlanRunner::followCircumstances);
}

PlanRunner::~PlanRunner() = default;

Result<PlanRunner::Outlook> PlanRunner::outlook(const PlanPlace &place) const
{
    const std::shared_ptr<const Plan> plan = m_project.plan();
    if (plan->hasErrors())
        return badInput(tr("Nothing ran, because the plan has errors. They are listed under Problems."));
    const auto chosen = LABGATE_GET(schedule(*plan, m_project.inventory(), place.filters()));
    Outlook outlook;
    JobLibrary jobs(m_project.folder(), allJobSources());
    for (const ScheduledScenario &scenario : chosen.scenarios) {
        bool acts = false;
        for (const ScheduledPhase &phase : scenario.phases) {
            for (const ScheduledGroup &group : phase.groups) {
                for (const ScheduledTest &test : group.tests) {
                    const auto loaded = m_project.job(test.test->job);
                    const Archetype archetype = loaded ? loaded->job->archetype() : Archetype::Static;
                    outlook.hasCode = outlook.hasCode || archetype == Archetype::Code;
                    outlook.mayChange = outlook.mayChange || outlook.hasCode || archetype == Archetype::Change;
                    if (loaded && loaded->job->apparentArchetype() == Archetype::Change && !phase.phase->isAlways) {
                        acts = true;
                        outlook.skippedPrechecks += phase.droppedDependencies;
                    }
                }
            }
            outlook.skippedPrechecks.removeDuplicates();
        }
        if (acts)
            outlook.skippedRestores += filteredRestores(*plan, jobs, scenario);
    }
    return outlook;
}

PlanRunOptions PlanRunner::optionsFor(const PlanRequest &request)
{
    const bool learns = request.kind == Kind::Learn || request.kind == Kind::Rehearse;
    const PlanMode mode = learns ? PlanMode::Learning : PlanMode::Testing;
    const auto journal = std::make_shared<std::weak_ptr<const Journal>>();
    const auto tellChanges = [this, journal, isOfLab = m_controller.target() == TargetKind::Lab] {
        const auto live = journal->lock();
        const RecordedRun run{.id = live->id(),
                              .started = live->started().toLocalTime(),
                              .isOfLab = isOfLab,
                              .changesByTest = live->stillChangedByTest(),
                              .isLive = true};
        m_controller.workers().events().post([this, run] {
            if (m_isRunning)
                emit changesSeen(run);
        });
    };
    return {.mode = mode,
            .project = m_project.folder(),
            .parametersFolder = m_project.settings().parametersFolder,
            .jobSources = allJobSources(),
            .applies = request.kind == Kind::Rehearse,
            .approvalCode = request.approvalCode,
            .skipsPrechecks = request.skipsPrechecks,
            .onJournal = [journal](const std::weak_ptr<const Journal> &own) { *journal = own; },
            .onTest =
                [=, this](const TestAddress &test, const QString &, const PlanTestResult *result) {
                    if (result && (!result->sent.empty() || result->isBad() || isBuiltInJob(result->job)))
                        tellChanges();
                    const TestStanding standing{result ? std::make_shared<const PlanTestResult>(*result) : nullptr,
                                                mode, !result};
                    m_controller.workers().events().post([=, this] {
                        if (m_isRunning)
                            note(test, standing);
                    });
                },
            .onUndone =
                [=, this](const std::vector<NotRestored> &left) {
                    tellChanges();
                    m_controller.workers().events().post([this, left] { emit undoEnded(left); });
                }};
}

void PlanRunner::start(const PlanRequest &request)
{
    const auto expected = outlook(request.place);
    const bool isRehearsal = request.kind == Kind::Rehearse;
    if (!expected || m_controller.isBusy() || (isRehearsal && m_controller.target() != TargetKind::Lab))
        return;
    const std::shared_ptr<const Plan> plan = m_project.plan();
    const std::vector<TestAddress> tests = testsAt(*plan, request.place);
    const auto ending = std::make_shared<Ending>();
    const auto work = [=, options = optionsFor(request), settings = m_project.settings(), person = m_person,
                       evaluator = m_evaluator](const LiveTarget &live, const RunContext &context) mutable -> Result<> {
        PlanNetwork network = networkOf(live);
        const auto chosen = LABGATE_GET(schedule(*plan, network.inventory(), request.place.filters()));
        if (request.kind == Kind::Preview) {
            ending->preview = LABGATE_GET(previewPlan(*plan, chosen, network, *evaluator, options, context));
            return {};
        }
        const auto folder = LABGATE_GET(
            createRunFolder(settings.resultsFolder, planModeKey(options.mode), QDateTime::currentDateTime()));
        options.outputFolder = settings.outputFolder.isEmpty() ? folder + "/artifacts" : settings.outputFolder;
        ending->result = runPlan(*plan, chosen, network, *evaluator, *person, options, context);
        const auto report = writeRun(*ending->result, folder, settings.reportsFolder);
        if (!report)
            return report.error().withContext(tr("The results were not saved"));
        ending->reportPath = *report;
        LABGATE_TRY(recordRun(options.project, *ending->result));
        return {};
    };

    if (request.kind != Kind::Preview) {
        for (const TestAddress &test : tests)
            m_standings.erase({test.test, test.scenario, test.phase});
    }
    if (request.kind == Kind::Learn || isRehearsal) {
        for (ParameterDocument *document : m_project.openParameters())
            document->beginLearning();
    }
    m_isRunning = true;
    followCircumstances();
    m_editedMeanwhile.clear();
    emit standingsChanged();
    m_controller.perform({.title = titleOf(request),
                          .needs = request.onCleanLab || isRehearsal ? Task::Needs::CleanTarget : Task::Needs::Target,
                          .steps = request.kind == Kind::Preview ? 0 : int(tests.size()),
                          .changesTarget = expected->mayChange && (request.kind == Kind::Run || isRehearsal),
                          .work = work,
                          .done = [=, this](const Result<> &) { finish(request, *ending); }});
}

void PlanRunner::note(const TestAddress &test, const TestStanding &standing)
{
    m_standings[{test.test, test.scenario, test.phase}] = standing;
    emit standingsChanged();
}

void PlanRunner::finish(const PlanRequest &request, const Ending &ending)
{
    std::erase_if(m_standings, [](const auto &entry) { return entry.second.isRunning; });
    if (ending.result) {
        QSet<QString> learned;
        ending.result->forEachTest([&](const auto &, const auto &, const auto &, const PlanTestResult &test) {
            if (ending.result->mode == PlanMode::Learning && test.status == Status::Passed)
                learned << test.id;
        });
        for (const QString &test : std::as_const(learned))
            markStale(test);
        for (ParameterDocument *document : m_project.openParameters()) {
            if (learned.contains(document->testId()))
                document->endLearning();
        }
        // A test that two groups of a phase list stands there with the worse of its results.
        std::map<Key, TestStanding> fresh;
        ending.result->forEachTest(
            [&](const auto &scenario, const auto &phase, const auto &, const PlanTestResult &test) {
                TestStanding &standing = fresh[{test.id, scenario.id, phase.id}];
                if (!standing.result || !standing.result->isBad())
                    standing = {std::make_shared<const PlanTestResult>(test), ending.result->mode};
            });
        fresh.merge(m_standings);
        m_standings = std::move(fresh);
        m_reportPath = ending.reportPath;
        for (const QString &test : QSet(m_editedMeanwhile))
            markStale(test);
    }
    m_isRunning = false;
    emit standingsChanged();
    if (ending.preview)
        emit previewed(*ending.preview, request);
    if (ending.result)
        emit ended(*ending.result);
}

void PlanRunner::undo(const std::vector<RecordedRun> &runs)
{
    const auto left = std::make_shared<std::vector<NotRestored>>();
    const auto work = [=, options = optionsFor({}), person = m_person,
                       evaluator = m_evaluator](const LiveTarget &live, const RunContext &context) -> Result<> {
        PlanNetwork network = networkOf(live);
        for (const RecordedRun &run : runs) {
            const auto own = LABGATE_GET(undoPlanRun(
                run, network, *evaluator, approverFor(*person, options, context.stop), context, run.entries()));
            if (findBy(own, undoNotApproved(), &NotRestored::reason))
                return cancelled();
            left->insert(left->end(), own.begin(), own.end());
        }
        return {};
    };
    m_controller.perform({.title = tr("Undo changes"),
                          .changesTarget = true,
                          .work = work,
                          .done = [this, left](const Result<> &outcome) {
                              if (outcome || !left->empty())
                                  emit undoEnded(*left);
                          }});
}

void PlanRunner::save(const RecordedRun &run)
{
    const auto work = [=, options = optionsFor({}), person = m_person](const LiveTarget &live,
                                                                       const RunContext &context) -> Result<> {
        PlanNetwork network = networkOf(live);
        LABGATE_TRY(saveRun(run, network, approverFor(*person, options, context.stop), context));
        return {};
    };
    m_controller.perform({.title = tr("Save the running configs"), .changesTarget = true, .work = work});
}

TestStanding PlanRunner::standing(const TestAddress &test) const
{
    const auto found = m_standings.find({test.test, test.scenario, test.phase});
    return found == m_standings.end() ? TestStanding() : found->second;
}

PlanStanding PlanRunner::standing(const PlanPlace &place) const
{
    PlanStanding whole;
    for (const TestAddress &test : testsAt(*m_project.plan(), place)) {
        const TestStanding one = standing(test);
        ++whole.tests;
        whole.isRunning = whole.isRunning || one.isRunning;
        if (!one.result)
            continue;
        whole.tally.add(one.result->tally());
        whole.isStale = whole.isStale || one.isStale;
        whole.wasLearned = whole.wasLearned || one.mode == PlanMode::Learning;
    }
    return whole;
}

// Another program may have edited the plan.
void PlanRunner::followCircumstances()
{
    if (m_standings.empty() && !m_isRunning)
        return;
    size_t hash = m_controller.target() == TargetKind::Lab ? qHash(m_controller.verdicts().fingerprint()) : 0;
    for (const PlanFile &file : m_project.plan()->files)
        hash = qHash(file.text, hash);
    if (std::exchange(m_circumstances, hash) != hash)
        markStale();
}

void PlanRunner::markStale(const QString &testId)
{
    m_editedMeanwhile << testId;
    for (auto &[key, standing] : m_standings) {
        if (testId.isEmpty() || (std::get<0>(key) == testId && standing.mode == PlanMode::Testing))
            standing.isStale = true;
    }
    emit standingsChanged();
}

void PlanRunner::forget()
{
    m_standings.clear();
    m_reportPath.clear();
    m_isRunning = false;
    emit standingsChanged();
}

QString PlanRunner::reportPath() const
{
    const QString path =
        m_reportPath.isEmpty() ? m_project.settings().reportsFolder + "/latest/index.html" : m_reportPath;
    return QFileInfo::exists(path) ? path : QString();
}

std::optional<JobSetting> PlanRunner::settingOf(const TestAddress &test) const
{
    const auto loaded = m_project.jobOf(test.test);
    const auto document = m_project.parameters(test.test);
    if (!loaded || !loaded->job->data() || !document)
        return std::nullopt;
    JobSetting setting{loaded->job, (*document)->parameters(), m_project.plan()->dataModel, m_project.targetsOf(test)};
    for (const PlanDevice &device : m_project.inventory())
        setting.systems[device.name] = device.os;
    return setting;
}

template <typename Value>
void PlanRunner::readAside(const std::function<Value(PlanNetwork &, const RunContext &)> &work, QObject *receiver,
                           const std::function<void(const Result<Value> &)> &done)
{
    m_controller.withTarget(LabController::Need::CurrentTarget,
                            [=, this, alive = QPointer(receiver)](const Result<LiveTarget> &live) {
                                if (!alive)
                                    return;
                                if (!live)
                                    return done(live.error());
                                m_controller.countErrands(1);
                                const auto read = [work, live = *live] {
                                    PlanNetwork network = networkOf(live);
                                    return work(network, {live.stop});
                                };
                                m_controller.workers().start(Lane::Reads, read, this, [=, this](const Value &value) {
                                    m_controller.countErrands(-1);
                                    if (alive)
                                        done(value);
                                });
                            });
}

void PlanRunner::readCurrent(const JobSetting &setting, QObject *receiver,
                             const std::function<void(const Result<CurrentState> &)> &done)
{
    readAside<Result<CurrentState>>(
        [setting, evaluator = m_evaluator](PlanNetwork &network, const RunContext &context) {
            return labgate::readCurrent(setting, network, *evaluator, context);
        },
        receiver, [done](const Result<Result<CurrentState>> &read) { done(read ? *read : read.error()); });
}

void PlanRunner::survey(QObject *receiver, const std::function<void(const Result<state::Survey> &)> &done)
{
    const auto read = [](PlanNetwork &network, const RunContext &context) {
        std::vector<state::Survey::Device> listed;
        for (const PlanDevice &device : network.inventory()) {
            if (!network.testbed() || network.testbed()->testbed().takesCommands(device.name))
                listed.push_back({device.name, device.os});
        }
        network.prepare(mapped(listed, &state::Survey::Device::name), context);
        return state::survey(network, std::move(listed), context);
    };
    readAside<Result<state::Survey>>(
        read, receiver, [done](const Result<Result<state::Survey>> &found) { done(found ? *found : found.error()); });
}

void PlanRunner::listCommands(const JobSetting &setting, const std::stop_token &stop, QObject *receiver,
                              const std::function<void(const Result<std::vector<DeviceCommands>> &)> &done)
{
    m_controller.workers().start(
        Lane::Reads, [=, evaluator = m_evaluator] { return commandsOf(setting, *evaluator, stop); }, receiver,
        [stop, done](const Result<std::vector<DeviceCommands>> &commands) {
            if (!stop.stop_requested())
                done(commands);
        });
}

void PlanRunner::tryJob(const DataJob &job, const QString &device, const JobTrial &earlier, bool mayAsk,
                        QObject *receiver, const std::function<void(const JobTrial &)> &done)
{
    const auto attempt = [=, plan = m_project.plan(), evaluator = m_evaluator](PlanNetwork *network,
                                                                               const RunContext &context) {
        return labgate::tryJob(job, device, plan->dataModel, earlier, network, *evaluator, context);
    };
    if (!mayAsk)
        return m_controller.workers().start(Lane::Reads, [attempt] { return attempt(nullptr, {}); }, receiver, done);
    readAside<JobTrial>(
        [attempt](PlanNetwork &network, const RunContext &context) { return attempt(&network, context); }, receiver,
        [done](const Result<JobTrial> &trial) { done(trial ? *trial : JobTrial{.problem = trial.error().message}); });
}

} // namespace labgate
