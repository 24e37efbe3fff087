#pragma once

#include "JobProbe.h"
#include "PlanPlace.h"
#include "plans/run/PlanRun.h"
#include "state/Survey.h"

#include <QObject>

namespace labgate {

class LabController;
class PlanProject;

struct PlanRequest {
    enum class Kind {
        Preview,
        Run,
        Learn,
        Rehearse, ///< Learns on a clean lab, and carries out the curated changes so that later phases learn their
                  ///< effect.
    };

    Kind kind = Kind::Run;
    PlanPlace place;
    bool onCleanLab = false;
    bool skipsPrechecks = false;
    /// Of a preview that the user has just approved.
    QString approvalCode;
};

/// What the latest run that took in a test says of it.
struct TestStanding {
    /// Null until it has ended. It is not masked.
    std::shared_ptr<const PlanTestResult> result;
    PlanMode mode = PlanMode::Testing;
    bool isRunning = false;
    /// Its parameters, the plan, a job or the target have changed since.
    bool isStale = false;
};

/// The same for several tests.
struct PlanStanding {
    int tests = 0;
    Tally tally;
    bool isRunning = false;
    bool isStale = false;
    /// Some of the results are of learning, which proves nothing.
    bool wasLearned = false;
};

/// Learns, previews and runs the project's plan on the window's target, and keeps what came of it.
/// Everything returns at once. The files must have been saved, since the engine reads them from disk.
class PlanRunner : public QObject
{
    Q_OBJECT

public:
    PlanRunner(PlanProject &project, LabController &controller, std::shared_ptr<Operator> person,
               QObject *parent = nullptr);
    ~PlanRunner() override;

    /// What would run on the project's inventory, or why nothing can.
    struct Outlook {
        bool mayChange = false;
        bool hasCode = false;
        /// Phases that a change depends on and that would not run.
        QStringList skippedPrechecks;
        /// Tests that would take a change back and that would not run.
        QStringList skippedRestores;
    };
    Result<Outlook> outlook(const PlanPlace &place) const;

    void start(const PlanRequest &request);
    /// Takes back the `changesByTest` of these runs on the target, in their order. It ends where one is not approved.
    void undo(const std::vector<RecordedRun> &runs);
    /// Saves the configs that it left unsaved.
    void save(const RecordedRun &run);
    bool isRunning() const { return m_isRunning; }

    TestStanding standing(const TestAddress &test) const;
    PlanStanding standing(const PlanPlace &place) const;
    /// Without a test, of all.
    void markStale(const QString &testId = {});
    void forget();
    /// The HTML report of the latest run, or nothing.
    QString reportPath() const;

    /// Null unless the test's job is a job file.
    std::optional<JobSetting> settingOf(const TestAddress &test) const;
    // Short reads beside a run. `done` is not called if the receiver is gone.
    void readCurrent(const JobSetting &setting, QObject *receiver,
                     const std::function<void(const Result<CurrentState> &)> &done);
    void listCommands(const JobSetting &setting, const std::stop_token &stop, QObject *receiver,
                      const std::function<void(const Result<std::vector<DeviceCommands>> &)> &done);
    void survey(QObject *receiver, const std::function<void(const Result<state::Survey> &)> &done);
    /// Unless `mayAsk`, no device is contacted.
    void tryJob(const DataJob &job, const QString &device, const JobTrial &earlier, bool mayAsk, QObject *receiver,
                const std::function<void(const JobTrial &)> &done);

signals:
    void standingsChanged();
    void previewed(const labgate::Preview &preview, const labgate::PlanRequest &request);
    void ended(const labgate::PlanResult &result);
    /// What the run that is under way has in place, whenever that may have changed.
    void changesSeen(const labgate::RecordedRun &run);
    void undoEnded(const std::vector<labgate::NotRestored> &left);

private:
    struct Ending;
    using Key = std::tuple<QString, QString, QString>;

    PlanRunOptions optionsFor(const PlanRequest &request);
    void followCircumstances();
    void note(const TestAddress &test, const TestStanding &standing);
    void finish(const PlanRequest &request, const Ending &ending);
    template <typename Value>
    void readAside(const std::function<Value(PlanNetwork &, const RunContext &)> &work, QObject *receiver,
                   const std::function<void(const Result<Value> &)> &done);

    PlanProject &m_project;
    LabController &m_controller;
    const std::shared_ptr<Operator> m_person;
    const std::shared_ptr<Evaluator> m_evaluator;
    /// By test, scenario and phase.
    std::map<Key, TestStanding> m_standings;
    /// What markStale() was given since the run began.
    QSet<QString> m_editedMeanwhile;
    size_t m_circumstances = 0;
    QString m_reportPath;
    bool m_isRunning = false;
};

} // namespace labgate
