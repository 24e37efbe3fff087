#pragma once

#include "changes/ChangeOutcome.h"
#include "results/ResultNode.h"

#include <QDateTime>

#include <array>

namespace labgate {

enum class PlanMode { Learning, Testing };

/// Those that a plan's test can have, in the order of Huginn's summary.
inline constexpr std::array planStatuses{
    Status::Passed,  Status::Failed, Status::Error, Status::NotApplicable, Status::LostApplicability,
    Status::Skipped, Status::Blocked};

/// Why a test is errored, skipped or blocked: the files' `error_code`, `skip_kind` and `block_kind`.
enum class PlanCause {
    None,
    PlanningError,
    ValidationError,
    ExecutionError,
    NoMatchingTargets,       ///< Skipped.
    LearningModeUnsupported, ///< Skipped.
    DryRun,                  ///< Skipped.
    DependencyFailed,        ///< Blocked.
    DependencyNotLearned,    ///< Blocked; the only such cause that does not fail the run.
    NotApproved,             ///< Blocked.
    Cancelled,               ///< Blocked.
};

/// As files spell them: "testing", "lost_applicability", "planning_error".
QString planModeKey(PlanMode mode);
QString planStatusKey(Status status);
QString planCauseKey(PlanCause cause);

struct PlanCheck {
    Status status = Status::Info;
    QString message;
    /// These may be empty. `family` is such as "VALUE_MISMATCH".
    QString device;
    QString family;
    QString expected;
    QString observed;
};

struct CommandExecution {
    QString device;
    QString command;
    QString output;
    /// Null if there is none.
    Json parsed;
    Milliseconds elapsed{0};
    bool isCached = false;
};

struct MetadataSection {
    QString heading;
    QString content;
};

struct PlanTestResult {
    QString id;
    QString title;
    /// As the plan names it.
    QString job;
    /// "static", "volatile", "gate" or "change"; empty if unknown.
    QString archetype;
    QStringList devices;
    /// Set by `conclude()` or `end()`.
    Status status = Status::Error;
    PlanCause cause = PlanCause::None;
    /// The error, or why it was skipped or blocked.
    QString error;
    QString traceback;
    Milliseconds elapsed{0};
    std::vector<PlanCheck> checks;
    std::vector<CommandExecution> commands;
    std::vector<MetadataSection> sections;
    /// Device and reason.
    std::vector<std::pair<QString, QString>> notApplicableDevices;
    std::vector<SentLine> sent;

    /// Rolls the checks up into the status. With none, `info` aside, the test is errored. Does nothing after `end()`.
    void conclude();
    /// Makes it errored, skipped or blocked, as the cause says. What was recorded stays.
    void end(PlanCause why, const QString &message);
    /// Failed, errored, lost applicability, or blocked for a cause that fails the run.
    bool isBad() const;
    Tally tally() const;
    /// The error, or else the first check that gave it a status other than passed.
    QString reason() const;
};

/// As Huginn rolls tests up, the first that fits: any error, any failed, any lost applicability, any blocked that fails
/// the run, any passed, any blocked, all not applicable, skipped. So nothing passes unless a test did.
Status rolledUp(const Tally &tally);

// Inner nodes store no status: ask `rolledUp(tally())`.

struct PlanGroupResult {
    QString id;
    QString name;
    QString description;
    std::vector<PlanTestResult> tests;

    Tally tally() const;
};

struct PlanPhaseResult {
    QString id;
    QString name;
    QString description;
    std::vector<PlanGroupResult> groups;

    Tally tally() const;
};

struct PlanScenarioResult {
    QString id;
    QString name;
    QString description;
    std::vector<PlanPhaseResult> phases;

    Tally tally() const;
};

/// One run of a plan. It may hold secrets: every writer, and the conversion to a ResultNode, masks them.
struct PlanResult {
    /// The plan's name, or else its path.
    QString plan;
    PlanMode mode = PlanMode::Testing;
    /// For people: "lab ring" or "testbed.yaml".
    QString target;
    QDateTime started;
    Milliseconds elapsed{0};
    bool isCancelled = false;
    /// Why the run as a whole broke off or was refused.
    QString error;
    QStringList notes;
    std::vector<NotRestored> notRestored;
    /// All that the journal has in place at the end, whether or not that was meant, and the ID under which to undo it.
    std::vector<StillChanged> stillChanged;
    QString journalId;
    std::vector<PlanScenarioResult> scenarios;

    Tally tally() const;
    /// The tally's; but errored if the run was cancelled, broke off, or left a device changed with no test failing.
    Status status() const;
    /// 0 only if the status is passed.
    int exitCode() const;
    /// "Summary: total=9 passed=8 ...". Scripts read it, so it is never translated.
    QString summaryLine() const;
    /// What keeps it from passing that no test tells: not restored, broken off, cancelled or nothing checked.
    QString reason() const;

    /// In order: visit(scenario, phase, group, test).
    void forEachTest(const auto &visit) const
    {
        for (const PlanScenarioResult &scenario : scenarios) {
            for (const PlanPhaseResult &phase : scenario.phases) {
                for (const PlanGroupResult &group : phase.groups) {
                    for (const PlanTestResult &test : group.tests)
                        visit(scenario, phase, group, test);
                }
            }
        }
    }
};

/// Role Test, named by its ID, with `kind` the archetype, the commands as evidence and a Step for each check.
/// `details` has "status" and "title".
ResultNode toResultNode(const PlanTestResult &test);

/// Run, then Scenario, then a Step of kind "phase", then the tests, whose `details` also have "group". Each is named
/// by its ID, and has "status" and "title" in `details`. The run's `details` has "plan_mode" and "target".
ResultNode toResultNode(const PlanResult &run);

} // namespace labgate
