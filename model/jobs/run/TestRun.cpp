#include "TestRun.h"

#include "PlanNetwork.h"
#include "RunState.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"
#include "plans/results/Masked.h"

#include <QDir>

namespace labgate {
namespace {

constexpr size_t differencesListed = 200;

std::vector<LearnedDifference> maskedDifferences(std::vector<LearnedDifference> differences, const Sealer &sealer)
{
    for (LearnedDifference &difference : differences) {
        for (QString &step : difference.path)
            step = sealer.masked(step);
        difference.inFile = sealer.masked(difference.inFile);
        difference.current = sealer.masked(difference.current);
    }
    return differences;
}

} // namespace

TestRun::TestRun(RunState &run, const TestAddress &address, QString group, PlanTestResult &result, RunContext context,
                 bool isRestoring)
    : m_run(run), m_address(address), m_group(std::move(group)), m_result(result), m_context(std::move(context)),
      m_unstoppable{{}, m_context.listener}, m_isRestoring(isRestoring)
{
    ++m_run.runningTests;
    m_run.store.noteSecrets(m_address.test, m_sealer);
}

TestRun::~TestRun()
{
    if (m_sealer.knowsSecrets())
        m_result = labgate::masked(std::move(m_result), m_sealer);
    --m_run.runningTests;
    if (m_holdsTurn)
        m_run.changeTurn.release();
}

Result<ReadReply> TestRun::read(const QString &device, const QString &command, CacheUse use)
{
    const auto reached = LABGATE_GET(network().device(device));
    auto read = m_run.cache.read(*reached, command, isProbe(command) ? CacheUse::Bypass : use, context());
    if (read)
        m_sealer.noteReply(read->reply.output);
    return read;
}

void TestRun::dropCached(const QString &device, const QString &command)
{
    if (device.isEmpty())
        m_run.cache.clear();
    else
        m_run.cache.drop(device, command);
}

Error TestRun::refuse(PlanCause cause, const QString &message)
{
    edit([&](PlanTestResult &result) { result.end(cause, message); });
    return {message};
}

Result<> TestRun::beginChanging()
{
    if (!m_forbidden.isEmpty())
        return refuse(PlanCause::NotApproved, Tr::tr("Nothing was sent. %1").arg(m_forbidden.join(' ')));
    const std::lock_guard lock(m_turnMutex);
    const std::stop_token stop = (m_isRestoring ? context() : m_context).stop;
    while (!m_mayOverlap && !m_holdsTurn && !stop.stop_requested())
        m_holdsTurn = m_run.changeTurn.try_acquire_for(shortestInterval);
    if (stop.stop_requested())
        return cancelled();
    if (m_isRestoring || !(m_run.areChangesHalted || m_run.isWindingUp))
        return {};
    const QString message = Tr::tr("Blocked because an earlier change went wrong");
    bool hasSent = false;
    edit([&](PlanTestResult &result) { hasSent = !result.sent.empty(); });
    return hasSent ? Error{message} : refuse(PlanCause::DependencyFailed, message);
}

void TestRun::addDoubt(const QString &doubt)
{
    edit([&](const PlanTestResult &) { m_doubts << doubt; });
}

void TestRun::noteOwnChange()
{
    m_hasOwnChange = m_run.hasSent = true;
}

void TestRun::beginCleanup()
{
    edit([this](const PlanTestResult &result) {
        m_isRestoring = m_isRestoring || m_hasOwnChange || !result.sent.empty();
    });
    m_isCleaningUp = true;
}

Result<Reply> TestRun::sendUnplanned(const QString &device, const Change &change, bool disconnects)
{
    LABGATE_TRY(network().device(device));
    if (m_onlyLooks || !m_run.mayAct(device)) {
        return refuse(PlanCause::ExecutionError,
                      Tr::tr("Learning changes nothing, so this was not sent to %1: %2").arg(device, change.text));
    }
    const ChangeStep step = stepFor(device, change, disconnects);
    const RollbackChoice rollback = m_run.rollbackFor(m_address);
    const auto show = [&](ConfigReading reading) -> Result<> {
        Preview preview{Preview::Purpose::Command,
                        {{.testId = m_address.test, .phase = m_address.phase, .device = device, .steps = {step}}}};
        LABGATE_TRY(describeWayBack(preview.actions.front(), reading, network(), rollback, context()));
        return approveUnplanned(preview);
    };
    if (m_run.options.isDryRun) {
        const auto reading = readConfig(**network().device(device), context());
        return show(reading ? *reading : ConfigReading{.text = reading.error().message}).error();
    }
    LABGATE_TRY(beginChanging());
    auto reply = transact(sessionFor(*this), {.origin = {m_address.scenario, m_address.phase, m_address.test},
                                              .steps = {step},
                                              .rollback = rollback,
                                              .endsAtDisconnect = true,
                                              .approve = show});
    if (const Result<> accepted = reply ? reply->accepted() : reply.error(); !accepted) {
        if (reply || !disconnects)
            m_run.areChangesHalted = true;
        if (reply)
            check(Status::Failed, device, reply->wasRolledBack ? QString("ROLLED_BACK") : QString("COMMAND_REJECTED"),
                  accepted.error().message);
    }
    return reply;
}

Result<> TestRun::approveUnplanned(Preview &preview)
{
    const bool isReal = preview.addEndpoints(network());
    if (const auto file = isReal && hasParameters() ? parameters() : Error())
        preview.doubts = m_run.doubtsAbout(m_address.test, *file, targets());
    if (isReal)
        edit([&](const PlanTestResult &) { preview.doubts += m_doubts; });
    const std::lock_guard lock(m_run.personMutex);
    if (m_run.options.onPreview)
        m_run.options.onPreview(preview);
    if (m_run.options.isDryRun)
        return refuse(PlanCause::DryRun, Tr::tr("A dry run stops at the job's first change."));
    if (!isReal || approve(preview, m_run.person, m_run.options, context().stop))
        return {};
    LABGATE_TRY(pause({}, context().stop));
    m_run.areChangesHalted = true;
    const PlannedAction &action = preview.actions.front();
    return refuse(PlanCause::NotApproved,
                  Tr::tr("Not approved for %1: %2")
                      .arg(action.device, (QStringList{action.steps.front().change.text} + preview.doubts).join('\n')));
}

bool TestRun::hasParameters() const
{
    return m_run.store.exists(m_address.test);
}

Result<Json> TestRun::parameters() const
{
    const auto previewed = m_run.previewedParameters.find(m_address.test);
    return previewed != m_run.previewedParameters.end() ? previewed->second : m_run.store.load(m_address.test);
}

Result<> TestRun::learn(Archetype archetype, const Json &state)
{
    using Learning = PlanRunOptions::Learning;
    if (m_run.options.isDryRun || m_onlyLooks)
        return {};
    const QString &id = m_address.test;
    const auto file = LABGATE_GET(hasParameters() ? m_run.store.load(id) : Json());
    const std::optional<Learned> before = m_run.store.learned(id);
    Merged merged = mergeLearned(archetype, file, before, state, m_run.options.learning != Learning::Merge);
    if (m_run.options.learning == Learning::Ask && merged.parameters != file) {
        const std::lock_guard lock(m_run.personMutex);
        if (!m_run.person.acceptLearned(id, maskedDifferences(merged.differences, m_sealer), m_context.stop))
            return refuse(PlanCause::NotApproved,
                          Tr::tr("The new values were not accepted, so the file is unchanged."));
        // The person may have saved it while deciding.
        if (const auto now = m_run.store.load(id); now && *now != file)
            return Error{Tr::tr("The parameter file was changed in the meantime. Learn it again.")};
    }

    if (before)
        merged.learned.endpoints = before->endpoints;
    for (const QString &device : targets())
        merged.learned.endpoints[device] = network().endpoint(device);
    // First, since a file without its record would look curated.
    LABGATE_TRY(m_run.store.saveLearned(id, merged.learned, &m_sealer));
    LABGATE_TRY(m_run.store.save(id, merged.parameters, &m_sealer));

    if (file.is_null() && mode() == PlanMode::Learning) {
        const QString form = archetype == Archetype::Change ? Tr::tr("Wrote %1. Cut it down to what is to change.")
                             : archetype == Archetype::Gate ? Tr::tr("Wrote %1. Edit it into what the gate waits for.")
                                                            : Tr::tr("Wrote %1.");
        check(Status::Info, {}, "LEARNED_FILE",
              form.arg(QDir(project()).relativeFilePath(QFileInfo(*m_run.store.path(id)).absoluteFilePath())));
    }
    for (size_t i = 0; i < std::min(merged.differences.size(), differencesListed); ++i)
        check(Status::Info, {}, "LEARNED_DIFFERENCE", merged.differences[i].text());
    if (merged.differences.size() > differencesListed)
        check(Status::Info, {}, "LEARNED_DIFFERENCE", Tr::tr("Differences in all: %1.").arg(merged.differences.size()));
    return {};
}

Result<JsonObject> TestRun::latestObservations(const QString &prefix, const QString &device)
{
    return m_run.series.latest(prefix, device);
}

Result<> TestRun::observe(const QString &prefix, const QString &device, const QString &seriesKey, JsonObject record)
{
    record["series"] = json(device + "::" + seriesKey);
    record["device"] = json(device);
    record["timestamp"] = json(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
    record["test_id"] = json(m_address.test);
    record["scenario"] = json(m_address.scenario);
    record["phase"] = json(m_address.phase);
    record["test_case_group"] = json(m_group);
    return m_run.series.append(prefix, device, seriesKey, record, m_sealer);
}

void TestRun::check(PlanCheck check)
{
    edit([&](PlanTestResult &result) { result.checks.push_back(std::move(check)); });
}

void TestRun::check(Status status, const QString &device, const QString &family, const QString &message)
{
    check({status, device.isEmpty() ? message : device + ": " + message, device, family});
}

void TestRun::record(CommandExecution execution)
{
    edit([&](PlanTestResult &result) { result.commands.push_back(std::move(execution)); });
}

void TestRun::edit(const std::function<void(PlanTestResult &)> &change)
{
    const std::lock_guard lock(m_resultMutex);
    change(m_result);
}

PlanMode TestRun::mode() const
{
    return m_run.options.mode;
}

PlanNetwork &TestRun::network() const
{
    return m_run.network;
}

Evaluator &TestRun::evaluator() const
{
    return m_run.evaluator;
}

const Json &TestRun::dataModel() const
{
    return m_run.plan.dataModel;
}

const QString &TestRun::project() const
{
    return m_run.options.project;
}

const QString &TestRun::outputFolder() const
{
    return m_run.options.outputFolder;
}

} // namespace labgate
