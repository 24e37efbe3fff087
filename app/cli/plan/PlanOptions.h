#pragma once

#include "app/cli/Verb.h"
#include "plans/files/Schedule.h"

#include <memory>

namespace labgate {
class Prompter;
struct RunContext;
} // namespace labgate

namespace labgate::cli {

/// The options that the plan verbs share, by their long names: "plan", "mode", "data-model", "parameters-dir",
/// "results-dir", "output-dir", "scenario" and "phase"; and three sets: "target" (--testbed, --inventory-plugin,
/// --lab), "filters" (all seven) and "logging" (with --no-unknown-key-warnings).
QList<QCommandLineOption> planOptions(const QStringList &names);

enum class LogLevel { Debug, Info, Warning, Error };

/// In that order.
QStringList logLevelNames();

/// The run's log: the file, opened with the first line, and with --show-logs standard error. Masks secrets.
/// Any thread may write.
class PlanLog
{
public:
    PlanLog(const QString &path, LogLevel level, Terminal *echo);

    void write(LogLevel level, const QString &message) const;
    /// The same context, also logging its events: steps as INFO, commands and output as DEBUG.
    RunContext watching(RunContext context) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

/// Each value comes from its flag, or else its HUGINN_ variable, `[tool.huginn]` in ./pyproject.toml, or the default.
struct PlanSettings {
    QString plan;
    /// With a lab, the testbed is empty unless the command line gives both.
    QString testbed;
    QString lab;
    /// Whether neither was asked for, so that `testbed` is the default.
    bool isTargetDefault = false;
    /// Whether the testbed comes from `--inventory-plugin file:PATH`.
    bool usesInventoryPlugin = false;
    /// "learning", "testing", or empty if not given.
    QString mode;
    /// These two are empty if not given.
    QString dataModel;
    QString outputFolder;
    QString parametersFolder;
    QString resultsFolder;
    QString reportsFolder;
    Filters filters;
    bool warnsOfUnknownKeys = true;
    std::shared_ptr<PlanLog> log;
};

/// Bad usage is Invalid (exit 2); a pyproject.toml that cannot be used is Failed (exit 1).
Result<PlanSettings> readPlanSettings(const CommandLine &parser, Terminal &terminal);

/// Prints the warnings. Fails, as Failed, with every error.
Result<Plan> openPlan(const PlanSettings &settings, Terminal &terminal);

/// Prints the warnings. Fails with every error: as Invalid from an inventory plugin, and otherwise as Failed.
Result<Testbed> openTestbed(const PlanSettings &settings, Terminal &terminal);

/// Asks at the terminal.
std::shared_ptr<Prompter> terminalPrompter(Terminal &terminal);

} // namespace labgate::cli
