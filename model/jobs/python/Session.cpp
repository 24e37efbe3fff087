#include "PythonJobs.h"

#include "Broker.h"
#include "Interpreter.h"
#include "Recorder.h"
#include "core/Tr.h"
#include "jobs/run/RunState.h"

#include <QThreadPool>

#include <csignal>
#include <cstring>

namespace labgate::python {
namespace {

constexpr Milliseconds usualTimeLimit = std::chrono::minutes(10);
/// For a stopped job to unwind and clean up, unless its time limit is shorter.
constexpr Milliseconds longestGrace = std::chrono::seconds(30);
constexpr Milliseconds shortestGrace = std::chrono::seconds(15);
constexpr Milliseconds signalInterval{250};
constexpr Milliseconds tick{50};
constexpr int mostReadsAtOnce = 64;
constexpr qsizetype printedBytesKept = qsizetype(64) * 1024;
constexpr qsizetype printedBytesShown = qsizetype(1024) * 1024;

/// A gate's `timeout` is time that the job is meant to take.
Milliseconds timeLimitOf(const TestRun &test)
{
    const auto parameters = test.parameters();
    const auto knob = [&](const QString &name) -> std::optional<Milliseconds> {
        constexpr double week = 604'800;
        const Json &value = (parameters ? JsonView(*parameters) : JsonView())[name].value();
        if (!value.is_number() || value.to_number<double>() <= 0)
            return std::nullopt;
        return fromSeconds(std::min(value.to_number<double>(), week));
    };
    return knob("time_limit")
        .value_or(test.run().options.pythonTimeLimit.value_or(usualTimeLimit) +
                  knob("timeout").value_or(Milliseconds()));
}

bool mayChange(Archetype apparent, const TestRun &test)
{
    const bool acts = test.mode() == PlanMode::Testing || test.run().previewedParameters.contains(test.address().test);
    return acts && (apparent == Archetype::Change || apparent == Archetype::Code);
}

class Session
{
public:
    Session(Interpreter &interpreter, Connection &connection, const JobName &job, Archetype apparent, TestRun &test,
            Observations &observations)
        : m_interpreter(interpreter), m_connection(connection), m_job(job), m_apparent(apparent), m_test(test),
          m_stop(test.context().stop), m_observations(observations), m_broker(test, observations),
          m_recorder(test, apparent), m_limit(timeLimitOf(test)), m_left(m_limit)
    {
        m_reads.setMaxThreadCount(mostReadsAtOnce);
        m_changes.setMaxThreadCount(1);
    }

    void run()
    {
        for (auto last = Clock::now(); !m_isOver;) {
            m_connection.wait(tick);
            show(m_connection.takePrinted());
            const auto now = Clock::now();
            if (m_changesPending == 0)
                m_left -= now - last;
            for (std::optional<Result<Json>> message; !m_isOver && (message = m_connection.takeMessage());)
                take(*message);
            last = Clock::now();
            if (!m_isOver)
                supervise();
        }
        m_interpreter.noteImport(m_job, {});
        m_connection.hangUp();
        m_reads.clear();
        m_changes.waitForDone();
        m_reads.waitForDone();
        conclude();
    }

private:
    struct Trouble {
        PlanCause cause;
        QString message;
        QString stack;
    };

    void begin(JsonView request)
    {
        m_process = pid_t(request["process"].integer().value_or(0));
        answer(request, description());
    }

    Json description() const
    {
        const TestAddress &address = m_test.address();
        return JsonObject{{"job", toJson(m_job)},
                          {"is_first_import", !m_interpreter.wasImported(m_job)},
                          {"mode", json(planModeKey(m_test.mode()))},
                          {"may_change", mayChange(m_apparent, m_test)},
                          {"is_dry_run", m_test.run().options.isDryRun},
                          {"is_check", m_apparent == Archetype::Static},
                          {"only_looks", m_test.onlyLooks()},
                          {"is_gate", m_apparent == Archetype::Gate},
                          {"judges_names", m_observations.judgesNames()},
                          {"targets", json(m_test.targets())},
                          {"output_dir", json(m_interpreter.outputFolder())},
                          {"context", JsonObject{{"test_id", json(address.test)},
                                                 {"test_title", json(m_test.title())},
                                                 {"scenario", json(address.scenario)},
                                                 {"phase", json(address.phase)},
                                                 {"test_case_group", json(m_test.group())}}}};
    }

    void take(const Result<Json> &message)
    {
        using Handler = void (*)(Session &, JsonView);
        static const QHash<QString, Handler> handlers{
            {"began", [](Session &s, JsonView m) { s.begin(m); }},
            {"imported", [](Session &s, JsonView m) { s.noteImport(m); }},
            {"cannot_learn",
             [](Session &s, JsonView) {
                 s.end(PlanCause::LearningModeUnsupported, Tr::tr("The job is not a LearningTestCase."));
             }},
            {"reached_out", [](Session &s, JsonView) { s.noteOwnConnection(); }},
            {"candidates", [](Session &s, JsonView m) { s.m_recorder.candidates(m); }},
            {"gathered", [](Session &s, JsonView m) { s.m_observations.noteState(m["state"]); }},
            {"used", [](Session &s, JsonView m) { s.m_observations.noteUse(m["parameters"], m["loaded"]); }},
            {"must_look_again", [](Session &s, JsonView m) { s.answer(m, Json(s.mustLookAgain())); }},
            {"check", [](Session &s, JsonView m) { s.m_recorder.check(m); }},
            {"finding", [](Session &s, JsonView m) { s.m_recorder.finding(m); }},
            {"section", [](Session &s, JsonView m) { s.m_recorder.section(m); }},
            {"left_out", [](Session &s, JsonView m) { s.m_recorder.leftOut(m); }},
            {"status", [](Session &s, JsonView m) { s.answer(m, json(planStatusKey(s.m_recorder.status()))); }},
            {"parameters", [](Session &s, JsonView m) { s.answer(m, s.m_test.parameters()); }},
            {"observe", [](Session &s, JsonView m) { s.answer(m, s.m_recorder.observe(m)); }},
            {"learn", [](Session &s, JsonView m) { s.store(m, &Recorder::learn); }},
            {"save", [](Session &s, JsonView m) { s.save(m); }},
            {"support", [](Session &s, JsonView m) { s.read(m, &Broker::support); }},
            {"execute", [](Session &s, JsonView m) { s.readOrSend(m); }},
            {"request", [](Session &s, JsonView m) { s.readOrSend(m); }},
            {"edit", [](Session &s, JsonView m) { s.readOrSend(m); }},
            {"interact", [](Session &s, JsonView m) { s.readOrSend(m); }},
            {"evidence", [](Session &s, JsonView m) { s.noteEvidence(m); }},
            {"drop", [](Session &s, JsonView m) { s.m_broker.drop(m); }},
            {"read_afresh", [](Session &s, JsonView) { s.m_broker.bypassCache(); }},
            {"cleanup", [](Session &s, JsonView) { s.beginCleanup(); }},
            {"position", [](Session &s, JsonView m) { s.notePosition(m["stack"].text()); }},
            {"raised", [](Session &s, JsonView m) { s.noteException(m); }},
            {"ended", [](Session &s, JsonView m) { s.noteCrash(m["code"].integer()); }},
            {"done", [](Session &s, JsonView) { s.m_isOver = s.m_isDone = true; }}};
        if (const Handler handler = message ? handlers.value(JsonView(*message)["op"].text()) : nullptr)
            return handler(*this, *message);
        noteTrouble({PlanCause::ExecutionError,
                     Tr::tr("The job sent what Labgate cannot read: %1.")
                         .arg(message ? JsonView(*message).text().left(100) : message.error().message)});
        m_isOver = true;
    }

    /// Blocks while the job does not listen, so it is for the pools' threads.
    void reply(JsonView request, const Result<Json> &value)
    {
        JsonObject message{{"id", request["id"].value()}};
        message[value ? "value" : "error"] = value ? *value : json(value.error().message);
        m_connection.send(message);
    }

    void answer(JsonView request, Result<Json> value)
    {
        m_reads.start([this, request = request.value(), value = std::move(value)] { reply(request, value); }, 1);
    }

    /// A job that is being stopped gets no answers until it cleans up: it is cancelled where it waits for one.
    bool serves(bool isCleanup) const { return isCleanup || !(m_mustStop || m_stop.stop_requested()); }

    void read(JsonView request, Result<Json> (Broker::*work)(JsonView))
    {
        m_reads.start([this, work, request = request.value(), isCleanup = m_isCleaningUp] {
            const Result<Json> value = serves(isCleanup) ? (m_broker.*work)(request) : cancelled();
            if (serves(isCleanup))
                reply(request, value);
        });
    }

    /// In order, and off the job's clock: each may wait for its turn, or for a person.
    void inTurn(JsonView request, const std::function<Broker::Sent(JsonView)> &work)
    {
        ++m_changesPending;
        m_changes.start([this, work, request = request.value(), isCleanup = m_isCleaningUp] {
            if (serves(isCleanup)) {
                Broker::Sent sent = work(request);
                if (sent.endsTest)
                    m_mustStop = true;
                if (serves(isCleanup))
                    answer(request, std::move(sent.answer));
            }
            --m_changesPending;
        });
    }

    void readOrSend(JsonView request)
    {
        const std::optional<Change> change = m_broker.changeIn(request);
        if (!change)
            return read(request, &Broker::read);
        inTurn(request, [this, change, isCleanup = m_isCleaningUp](JsonView own) {
            return m_broker.send(own, *change, isCleanup);
        });
    }

    void store(JsonView request, Result<Json> (Recorder::*work)(JsonView))
    {
        inTurn(request, [this, work](JsonView own) {
            const Result<Json> stored = (m_recorder.*work)(own);
            if (!stored)
                end(PlanCause::ExecutionError, stored.error().message);
            return Broker::Sent{stored, !stored};
        });
    }

    void save(JsonView request)
    {
        m_observations.noteSaved(request["state"]);
        store(request, &Recorder::save);
    }

    void noteImport(JsonView report)
    {
        m_interpreter.noteImport(m_job, report);
        m_hasCleanup = report["has_cleanup"].isTrue();
    }

    void noteEvidence(JsonView evidence)
    {
        m_broker.record(evidence);
        if (m_hasReachedOut)
            m_observations.noteOwnReading(evidence["device"].text(), evidence["output"].text());
    }

    bool hasPassedATest() const { return m_test.mode() == PlanMode::Testing && m_recorder.status() == Status::Passed; }

    /// What a job has waited for may have come only after its first look.
    bool mustLookAgain() const
    {
        bool hasSent = false;
        m_test.edit([&](const PlanTestResult &result) { hasSent = !result.sent.empty(); });
        return m_observations.onlyReads() && !hasSent && hasPassedATest() && m_observations.hasUnseenNames();
    }

    void noteOwnConnection()
    {
        if (m_test.run().options.isDryRun) {
            end(PlanCause::DryRun, Tr::tr("A dry run stops where the job opens a connection or starts a program."));
            m_mustStop = true;
        } else {
            m_hasReachedOut = true;
            m_test.noteOwnChange();
        }
    }

    void beginCleanup()
    {
        m_changes.waitForDone();
        m_test.beginCleanup();
        m_isCleaningUp = true;
    }

    /// Ends the job at a stop, a refusal or its time limit: by signals at first, and after its grace by hanging up.
    void supervise()
    {
        const bool isOutOfTime = m_left <= Clock::duration::zero();
        if (isOutOfTime && m_stage == Stage::Running) {
            noteTrouble({PlanCause::ExecutionError,
                         Tr::tr("The job ran past its time limit of %1.").arg(formatDuration(m_limit))});
            m_mustStop = true;
        }
        if (m_stage == Stage::Running && !serves(false)) {
            m_stage = Stage::Stopping;
            m_left = std::clamp(m_limit, shortestGrace, longestGrace);
            m_isOver = m_process == 0;
        } else if (isOutOfTime && m_stage == Stage::Stopping) {
            // One more signal asks where it is stuck.
            noteTrouble({PlanCause::ExecutionError, Tr::tr("The job did not stop, and was killed.")});
            m_stage = Stage::Overdue;
            m_left = signalInterval;
            signal();
        } else if (isOutOfTime) {
            m_isOver = true;
        }
        if (m_stage == Stage::Stopping && !m_isCleaningUp && since(m_lastSignal) >= signalInterval)
            signal();
    }

    void signal()
    {
        m_lastSignal = Clock::now();
        if (m_process > 0)
            kill(m_process, SIGUSR1);
    }

    void show(const QByteArray &printed)
    {
        if (printed.isEmpty())
            return;
        if (m_printedBytes < printedBytesShown)
            m_test.context().report(
                event::OutputArrived{m_test.address().test, m_test.masked(QString::fromUtf8(printed)).toUtf8()});
        m_printedBytes += printed.size();
        m_printed += printed;
        // At a line's end, since masking goes by line.
        if (const qsizetype excess = m_printed.size() - printedBytesKept; excess > 0)
            m_printed.remove(0, std::max(m_printed.indexOf('\n', excess) + 1, excess));
    }

    void end(PlanCause cause, const QString &message)
    {
        m_test.edit([&](PlanTestResult &result) {
            if (result.cause == PlanCause::None)
                result.end(cause, message);
        });
    }

    /// The first is the test's error, unless it only follows from the job being stopped.
    void noteTrouble(Trouble trouble)
    {
        bool hasEnded = false;
        m_test.edit([&](const PlanTestResult &result) { hasEnded = result.cause != PlanCause::None; });
        if (!m_trouble && !hasEnded && serves(false))
            m_trouble = std::move(trouble);
        else if (!m_test.run().options.isDryRun)
            m_test.check(Status::Info, {}, {}, trouble.message + placeIn(trouble.stack, m_test.project()));
    }

    void notePosition(const QString &stack)
    {
        if (m_trouble && m_trouble->stack.isEmpty() && !stack.isEmpty())
            m_trouble->stack = "Traceback (most recent call last):\n" + stack;
    }

    void noteException(JsonView raised)
    {
        const QString stage = raised["stage"].text();
        m_hasCleanupFailed |= stage == u"cleanup";
        if (raised["is_cancellation"].isTrue() && !serves(false))
            return;
        QString message = raised["message"].text();
        if (raised["is_missing_module"].isTrue())
            message = Tr::tr("%1 (the interpreter is %2)").arg(message, m_interpreter.program());
        noteTrouble({stage == u"import" ? PlanCause::PlanningError : PlanCause::ExecutionError,
                     stage == u"cleanup" ? Tr::tr("In cleanup: %1").arg(message) : message,
                     raised["traceback"].text()});
    }

    /// `code` is the exit code, or the signal as a negative number.
    void noteCrash(std::optional<qint64> code)
    {
        m_isOver = true;
        show(m_connection.takePrinted(Connection::Take::Everything));
        const QString message = code && *code < 0 ? Tr::tr("The job's process was ended by the signal SIG%1.")
                                                        .arg(QLatin1String(sigabbrev_np(int(-*code))))
                                : code           ? Tr::tr("The job's process exited with the code %1.").arg(*code)
                                : m_process != 0 ? Tr::tr("The job's process was lost.")
                                                 : m_interpreter.failure().message;
        noteTrouble({PlanCause::ExecutionError, message});
        notePosition(stackOfCrash(m_printed));
    }

    void conclude()
    {
        show(m_connection.takePrinted(Connection::Take::Everything));
        m_broker.recordTheRest();
        m_observations.searchReplies();
        if (!m_trouble && hasPassedATest())
            m_observations.reportGaps();
        if (m_hasReachedOut)
            m_test.dropCached();
        m_test.edit([this](PlanTestResult &result) {
            if (!m_printed.isEmpty())
                result.sections.push_back({Tr::tr("Printed by the job"), QString::fromUtf8(m_printed)});
            if (m_trouble) {
                result.end(m_trouble->cause, m_trouble->message + placeIn(m_trouble->stack, m_test.project()));
                result.traceback = m_trouble->stack;
            } else if (m_stop.stop_requested() && result.cause == PlanCause::None) {
                result.end(PlanCause::Cancelled, cancelled().message);
            }
            if (m_test.run().options.isDryRun)
                return endDryRun(result);
            result.conclude();
            noteWhatStays(result);
        });
    }

    /// Its verdict means nothing, since the changes before it were not made.
    void endDryRun(PlanTestResult &result) const
    {
        if (result.cause != PlanCause::None)
            return;
        result.conclude();
        result.end(PlanCause::DryRun, result.isBad() && m_apparent == Archetype::Change
                                          ? Tr::tr("It came to no command: %1").arg(result.reason())
                                          : Tr::tr("A dry run only previews."));
    }

    /// The journal knows only what a job did to a config. For the rest, only this tells of a restore that did not
    /// happen.
    void noteWhatStays(const PlanTestResult &result) const
    {
        RunState &run = m_test.run();
        QStringList devices = distinct(mapped(result.sent, &SentLine::device));
        if (!devices.isEmpty() && result.isBad())
            run.areChangesHalted = true;
        // A library may make its connections where Python does not see them.
        if (m_apparent == Archetype::Change && mayChange(m_apparent, m_test) && result.status == Status::Passed)
            m_test.noteOwnChange();
        QString reason;
        if (m_hasCleanup && (m_hasCleanupFailed || !m_isDone) && !m_broker.hasNotedRestores())
            reason = Tr::tr("%1 changed it, and its cleanup did not finish.").arg(result.id);
        if (m_isRestore && m_apparent == Archetype::Change && run.hasSent && result.isBad()) {
            reason = Tr::tr("%1 did not pass: %2").arg(result.id, result.reason());
            devices = result.devices;
        }
        for (const QString &device : reason.isEmpty() ? QStringList() : devices)
            run.noteNotRestored({{device, {}, reason}});
    }

    enum class Stage { Running, Stopping, Overdue };

    Interpreter &m_interpreter;
    Connection &m_connection;
    const JobName &m_job;
    const Archetype m_apparent;
    TestRun &m_test;
    const std::stop_token m_stop;
    const bool m_isRestore = m_test.isRestoring();
    Observations &m_observations;
    Broker m_broker;
    Recorder m_recorder;

    const Milliseconds m_limit;
    Clock::duration m_left;
    Stage m_stage = Stage::Running;
    std::atomic<bool> m_mustStop = false;
    std::atomic<int> m_changesPending = 0;
    pid_t m_process = 0;
    Clock::time_point m_lastSignal;
    bool m_hasCleanup = false;
    bool m_hasReachedOut = false;
    bool m_isCleaningUp = false;
    bool m_hasCleanupFailed = false;
    bool m_isDone = false;
    bool m_isOver = false;
    std::optional<Trouble> m_trouble;
    QByteArray m_printed;
    qsizetype m_printedBytes = 0;
    QThreadPool m_reads;
    QThreadPool m_changes;
};

} // namespace

Result<> runSession(Interpreter &interpreter, const JobName &job, const QString &source, Archetype apparent,
                    TestRun &test)
{
    // It may act without the broker, so it takes its turn, or is refused, before it starts.
    if (apparent == Archetype::Change && mayChange(apparent, test) && !test.run().options.isDryRun)
        LABGATE_TRY(test.beginChanging());
    Observations observations(test, apparent, job, source);
    if (test.onlyLooks() && !observations.hasUnseenNames())
        return {};
    const auto connection = LABGATE_GET(interpreter.open(job, test));
    Session(interpreter, *connection, job, apparent, test, observations).run();
    return {};
}

} // namespace labgate::python
