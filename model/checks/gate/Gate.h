#pragma once

#include "Candidates.h"
#include "checks/CheckRunner.h"
#include "checks/Suite.h"
#include "lab/LabClock.h"
#include "results/History.h"

namespace labgate {

/// Which tests or scenarios run. With nothing set: all tests or, in a file without tests, all scenarios.
struct Selection {
    QStringList names;
    QString kind;
    QStringList tags;
    QStringList scenarios;
    bool allScenarios = false;
};

struct GateOptions {
    Selection selection;
    bool keepGoing = false;
    /// Judges the BGP sessions before scenarios too; before tests that is always done.
    bool precheckScenarios = false;
    QString candidateFolder;
    CandidateMode candidateMode = CandidateMode::Unsaid;
    /// State is saved before and after the checks, as these ask.
    bool captureBefore = false;
    bool captureAfter = false;
    QStringList stateProfiles;
    std::optional<Milliseconds> settleTimeout;
    /// For a lab that the gate boots.
    int speed = LabClock::defaultSpeed;
    /// Called on the running thread before each scenario step; it may block, to go step by step.
    std::function<void(const StepId &)> beforeStep;
    /// If set, runGate() hands its lab over instead of ending it.
    std::function<void(std::unique_ptr<Lab>)> keepLab;
};

struct GateReport {
    /// Passed only if something was checked and everything held. If the run broke off, `kind` names the phase and
    /// `message` the cause.
    ResultNode run;
    QDateTime started;
    /// Files for `artifacts/`, keyed by their path in the result folder.
    FileSet artifacts;
    /// 2 for a fault that could not be applied.
    int exitCode() const;
};

/// Refuses what cannot run at all, such as a file without checks, an unknown scenario or a bad candidate folder.
Result<> checkGateOptions(const GateFile &file, const GateOptions &options);

/// The gate: boots a private lab, settles it, runs the selection and ends the lab. Writes no file.
GateReport runGate(const GateFile &file, const GateOptions &options, const RunContext &context);

/// The same on a target that is already up, which stays up. A lab is settled first.
GateReport runGateOn(const Target &target, const GateFile &file, const GateOptions &options, const RunContext &context);

/// `topology.yaml` and `topology.resolved.yaml`.
FileSet topologyFiles(const GateFile &file);

/// `results.json`, the summary, the topology files and the artifacts.
FileSet resultFiles(const GateFile &file, const GateReport &report);

/// Adds the run to the history and publishes it as `labs/clab-<name>/`, both below the work folder.
Result<HistoryEntry> saveGateReport(const QString &workFolder, const GateReport &report, const FileSet &files);

/// The file that the run in a result folder ran, with its sealed secrets opened.
Result<GateFile> loadRecordedGateFile(const QString &folder, const Kinds &kinds);

/// Judges the BGP sessions of a settled lab. A session that is shut down, or that a test expects down, is exempt.
ResultNode precheckSessions(const GateFile &file, const std::vector<Session> &sessions);

struct TwoRunReport {
    GateReport baseline;
    GateReport change;
    /// The change run's result files, and both runs with their differences under `two_run/`.
    FileSet files;
    QString differences;
    bool comparable = false;

    int exitCode() const { return comparable ? change.exitCode() : std::max(1, change.exitCode()); }
};

/// Runs the gate twice from clean: without the options' candidate configs, then with them.
TwoRunReport runTwice(const GateFile &file, const GateOptions &options, const RunContext &context);

/// The tests and scenarios whose verdicts differ between two `results.json`, in words.
QStringList verdictDifferences(JsonView before, JsonView after);

} // namespace labgate
