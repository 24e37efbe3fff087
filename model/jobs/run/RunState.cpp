#include "RunState.h"

#include "PlanNetwork.h"
#include "core/Tr.h"

namespace labgate {
namespace {

/// Whether there was anything to choose between.
bool listsSeveral(JsonView devices)
{
    for (const auto &[name, entry] : devices.members()) {
        for (const auto &[key, collection] : entry.members()) {
            if (collection.members().size() > 1 || collection.items().size() > 1)
                return true;
        }
    }
    return false;
}

} // namespace

RunState::RunState(const Plan &plan, PlanNetwork &network, Evaluator &evaluator, Operator &person,
                   const PlanRunOptions &options)
    : plan(plan), network(network), evaluator(evaluator), person(person), options(options),
      jobs(options.project, options.jobSources), store(options.project, options.parametersFolder),
      series(options.isDryRun ? QString() : options.outputFolder), sharedJournal(newJournal(options.project, network)),
      journal(*sharedJournal), locks(network), jobUndoer(evaluator, network.clock()), sightings(options.project)
{
}

void RunState::beginScenario()
{
    hasSent = hasFailed = areChangesHalted = isWindingUp = wantsUndo = false;
    dueObjects.clear();
    m_sentObjects.clear();
}

void RunState::noteSending(const ObjectKey &object)
{
    const std::lock_guard lock(m_mutex);
    m_sentObjects << object;
}

bool RunState::wasSpared(const ObjectKey &object)
{
    const std::lock_guard lock(m_mutex);
    return dueObjects.contains(object) && !m_sentObjects.contains(object);
}

void RunState::noteNotRestored(const std::vector<NotRestored> &devices)
{
    const std::lock_guard lock(m_mutex);
    m_notRestored.insert(m_notRestored.end(), devices.begin(), devices.end());
}

std::vector<NotRestored> RunState::takeNotRestored()
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_notRestored, {});
}

void RunState::noteState(GateStates &states, const QString &testId, const DataJob &gate, const QStringList &devices,
                         const RunContext &context)
{
    const auto parameters = store.load(testId);
    const auto knobs = gate.knobsFrom(parameters ? *parameters : Json());
    for (const QString &device : knobs ? devices : QStringList()) {
        if (!gate.suits(network.os(device)) || states.contains({testId, device}))
            continue;
        const auto state = gather({gate, evaluator, device, network.os(device), *knobs, plan.dataModel, context.stop},
                                  CacheUse::Shared, context);
        if (state && state->unsupported.isEmpty())
            states[{testId, device}] = state->objects;
    }
}

Undoer::Ask RunState::askToOverwrite()
{
    return [this](const Preview &question) {
        const std::lock_guard lock(personMutex);
        return person.approve(question, {});
    };
}

RollbackChoice RunState::rollbackFor(const TestAddress &address) const
{
    return plan.scenario(address.scenario)->phase(address.phase)->rollbackAfter;
}

Result<Gathered> RunState::gather(const JobPrograms &programs, CacheUse use, const RunContext &context, Sealer *sealer)
{
    return programs.gather([&](const QString &name, const QString &command) -> Result<Reply> {
        const auto reached = LABGATE_GET(network.device(name));
        auto read = LABGATE_GET(cache.read(*reached, command, use, context.silent()));
        if (sealer)
            sealer->noteReply(read.reply.output);
        return std::move(read.reply);
    });
}

size_t RunState::deviceWidth() const
{
    // A lab answers at once, so more threads than cores gain nothing there.
    const int threads = network.lab() ? 2 * int(std::thread::hardware_concurrency()) : 128;
    return size_t(std::max(1, threads / std::max(1, runningTests.load())));
}

bool RunState::mayAct(const QString &device) const
{
    return options.mode == PlanMode::Testing || (options.applies && network.lab() && !network.isReal(device));
}

QStringList RunState::doubtsAbout(const QString &testId, const Json &parameters, const QStringList &devices) const
{
    const std::optional<Learned> learned = store.learned(testId);
    if (!learned)
        return {};
    QStringList doubts;
    const JsonView listed = JsonView(parameters)["devices"];
    if (parameters == learned->candidates ||
        (listed.value() == JsonView(learned->candidates)["devices"].value() && listsSeveral(listed)))
        doubts << Tr::tr("The parameters of %1 are still as they were learned: every candidate is chosen.").arg(testId);
    for (const QString &device : devices) {
        const QString then =
            learned->endpoints.value(device, learned->endpoints.isEmpty() ? QString() : Tr::tr("other devices"));
        if (!then.isEmpty() && then != network.endpoint(device)) {
            doubts << Tr::tr("The parameters of %1 were learned on another target: %2.").arg(testId, then);
            break;
        }
    }
    return doubts;
}

QByteArray undoKey(const ChangeSteps &undo)
{
    return compactJson(stepsToJson(undo));
}

bool approve(const Preview &preview, Operator &person, const PlanRunOptions &options, const std::stop_token &stop)
{
    // A code stands for certain hosts and commands, so `--apply` beside it must not approve others.
    if (!options.approvalCode.isEmpty() && preview.purpose != Preview::Purpose::Command)
        return options.approvalCode.trimmed().compare(preview.code(), Qt::CaseInsensitive) == 0;
    if (options.applies && (preview.doubts.isEmpty() || wasApproved(preview)))
        return true;
    if (!person.approve(preview, stop) || stop.stop_requested())
        return false;
    // If this cannot be stored, the person is only asked again.
    std::ignore = rememberApproval(preview);
    return true;
}

ChangeSession sessionFor(TestRun &test, Stopping stopping)
{
    RunState &run = test.run();
    const RunContext context{stopping == Stopping::Ignored ? std::stop_token() : test.context().stop,
                             test.context().listener};
    return {
        run.network, run.journal, run.locks, context,
        [&test](const ChangeStep &step, const std::vector<SentLine> &lines, const QString &answer, Milliseconds took) {
            test.run().cache.clear();
            test.run().hasSent = true;
            test.record({step.device, step.change.text, answer, {}, took});
            test.edit(
                [&](PlanTestResult &result) { result.sent.insert(result.sent.end(), lines.begin(), lines.end()); });
        }};
}

std::shared_ptr<Journal> newJournal(const QString &project, const PlanNetwork &network)
{
    return std::make_shared<Journal>(project, network.label(),
                                     network.testbed() ? Journal::Target::RealDevices : Journal::Target::Lab);
}

} // namespace labgate
