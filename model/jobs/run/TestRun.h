#pragma once

#include "core/secrets/Sealing.h"
#include "device/Device.h"
#include "jobs/Job.h"
#include "plans/files/Schedule.h"
#include "plans/results/PlanResult.h"

#include <atomic>
#include <mutex>

namespace labgate {

class Evaluator;
class PlanNetwork;
struct Preview;
struct RunState;

enum class CacheUse {
    Shared, ///< An equal read since the last change and the phase's start is reused.
    Bypass, ///< Neither reads nor writes the cache.
    Poll,   ///< As Bypass, and the listener does not hear of it.
    Renew,  ///< Reads afresh, and stores the reply.
};

struct ReadReply {
    Reply reply;
    Milliseconds elapsed{0};
    bool isCached = false;
};

/// One test in progress, and all that its job may do. Any thread may call it.
class TestRun
{
public:
    TestRun(RunState &run, const TestAddress &address, QString group, PlanTestResult &result, RunContext context,
            bool isRestoring);

    const TestAddress &address() const { return m_address; }
    const QString &group() const { return m_group; }
    const QString &title() const { return m_result.title; }
    const QStringList &targets() const { return m_result.devices; }
    /// Its stop token is the one to obey.
    const RunContext &context() const { return m_isCleaningUp ? m_unstoppable : m_context; }
    /// It belongs to a phase marked `always`, or cleans up after its own change.
    bool isRestoring() const { return m_isRestoring; }
    PlanMode mode() const;
    PlanNetwork &network() const;
    Evaluator &evaluator() const;
    const Json &dataModel() const;
    const QString &project() const;
    /// It may not exist yet.
    const QString &outputFolder() const;

    /// Refuses what is not read-only. Records nothing.
    Result<ReadReply> read(const QString &device, const QString &command, CacheUse use = CacheUse::Shared);
    /// Without a device, drops every reply.
    void dropCached(const QString &device = {}, const QString &command = {});
    /// For a change that could not be previewed. Refused while learning, unless the run rehearses changes on a lab;
    /// approved at this moment for a real device; only shown in a dry run; journalled. After an Error the job should
    /// stop: if that was a refusal, the test has already ended with the right cause. A rejection is a Reply, fails the
    /// test, and stops every later change of the scenario. So does a missing answer, unless the change `disconnects`.
    Result<Reply> sendUnplanned(const QString &device, const Change &change, bool disconnects = false);
    /// Why `--apply` alone must not approve what this test sends from now on.
    void addDoubt(const QString &doubt);
    /// The job may have changed something by its own means, so a restore is not needless.
    void noteOwnChange();
    /// From now on a stop does not end reads. If this test has changed something, it may also send more after a stop or
    /// a failed change, as a phase marked `always` may. Approval is needed as before.
    void beginCleanup();

    bool hasParameters() const;
    Result<Json> parameters() const;
    /// Merges freshly learned state into the parameter file, keeps the candidates, and records what is new, gone and
    /// different as `info` checks. For Archetype::Code, a curated file gains and loses nothing.
    Result<> learn(Archetype archetype, const Json &state);

    /// For volatile jobs. The latest record of each series of this device in the log `prefix`, by series key.
    Result<JsonObject> latestObservations(const QString &prefix, const QString &device);
    /// `record` has `value`, `raw` and the job's extra fields; the rest is added.
    Result<> observe(const QString &prefix, const QString &device, const QString &seriesKey, JsonObject record);

    void check(PlanCheck check);
    void check(Status status, const QString &device, const QString &family, const QString &message);
    void record(CommandExecution execution);
    /// Also masks the secrets that this test has met, which no form gives away once a job has cut them out.
    QString masked(const QString &text) const { return m_sealer.masked(text); }
    /// For anything else, such as sections, a traceback or `end()`.
    void edit(const std::function<void(PlanTestResult &)> &change);

    /// The rest is for the archetypes.
    RunState &run() const { return m_run; }
    /// Waits until no other test is changing devices, unless the plan runs them in parallel. Fails, ending the test,
    /// if it must not change any.
    Result<> beginChanging();
    void allowParallelChanges() { m_mayOverlap = true; }
    void forbidChanges(QStringList reasons) { m_forbidden = std::move(reasons); }
    /// The job is only to see what is there before a phase: it changes nothing, stores nothing and waits for nothing.
    void onlyLook() { m_onlyLooks = true; }
    bool onlyLooks() const { return m_onlyLooks; }
    /// Masks in the result the secrets that the test has met.
    ~TestRun();

private:
    Error refuse(PlanCause cause, const QString &message);
    Result<> approveUnplanned(Preview &preview);

    RunState &m_run;
    TestAddress m_address;
    QString m_group;
    PlanTestResult &m_result;
    RunContext m_context;
    RunContext m_unstoppable;
    std::atomic<bool> m_isRestoring;
    std::atomic<bool> m_isCleaningUp = false;
    bool m_mayOverlap = false;
    bool m_onlyLooks = false;
    bool m_holdsTurn = false;
    std::atomic<bool> m_hasOwnChange = false;
    QStringList m_forbidden;
    QStringList m_doubts;
    Sealer m_sealer;
    std::mutex m_resultMutex;
    std::mutex m_turnMutex;
};

} // namespace labgate
