#include "PlanOptions.h"

#include "app/cli/Terminal.h"
#include "core/Regex.h"
#include "core/Tr.h"
#include "device/secrets/TerminalPrompter.h"
#include "device/testbed/Testbed.h"
#include "plans/files/ProjectSettings.h"

namespace labgate::cli {
namespace {

/// Each option with the name of its set.
const std::vector<std::pair<QString, QCommandLineOption>> &allOptions()
{
    static const std::vector<std::pair<QString, QCommandLineOption>> options{
        {{}, {{"m", "mode"}, Tr::tr("learning or testing."), "MODE"}},
        {{}, {{"p", "plan"}, Tr::tr("The plan's file or folder. Default: test_plan."), "PATH"}},
        {"target", {{"t", "testbed"}, Tr::tr("The testbed file."), "FILE"}},
        {"target", {{"i", "inventory-plugin"}, Tr::tr("file:PATH, in place of --testbed."), "PLUGIN"}},
        {"target", {"lab", Tr::tr("A topology file, or a lab that is up, in place of a testbed."), "LAB"}},
        {{}, {{"d", "data-model"}, Tr::tr("A folder of YAML files, in place of the plan's data model."), "DIR"}},
        {{}, {"parameters-dir", Tr::tr("The parameter files. Default: parameters."), "DIR"}},
        {{}, {"results-dir", Tr::tr("The runs' results. Default: results."), "DIR"}},
        {{}, {"output-dir", Tr::tr("What jobs write. Default: artifacts, in the run's results."), "DIR"}},
        {"filters", {"scenario", Tr::tr("Only this scenario."), "ID"}},
        {"filters", {"phase", Tr::tr("Only this phase."), "ID"}},
        {"filters", {"test-id", Tr::tr("Only these tests."), "ID,..."}},
        {"filters", {"test-case-group", Tr::tr("Only tests reached through these groups."), "ID,..."}},
        {"filters", {"tags", Tr::tr("Only tests with all of these tags."), "TAG,..."}},
        {"filters", {"exclude-tags", Tr::tr("Only tests with none of these tags."), "TAG,..."}},
        {"filters", {"test-id-pattern", Tr::tr("Only tests whose ID holds a match."), "REGEX"}},
        {"logging", {"debug", Tr::tr("The same as --log-level DEBUG.")}},
        {"logging", {"log-level", Tr::tr("DEBUG, INFO, WARNING or ERROR. Default: INFO."), "LEVEL"}},
        {"logging", {"show-logs", Tr::tr("Print the log on standard error too.")}},
        {"logging", {"log-file", Tr::tr("The log. Default: huginn.log."), "FILE"}},
        {"logging", {"no-unknown-key-warnings", Tr::tr("Do not warn of unknown keys in the files.")}}};
    return options;
}

/// By option name.
using Values = QHash<QString, QStringList>;

Result<Values> projectValues(Terminal &terminal)
{
    const auto project = LABGATE_GET(readProjectSettings({}));
    if (!project.warning.isEmpty())
        terminal.complain(project.warning);
    Values values{{"plan", {project.plan}},
                  {"parameters-dir", {project.parametersFolder}},
                  {"results-dir", {project.resultsFolder}},
                  {"output-dir", {project.outputFolder}},
                  {"log-file", {project.logFile}},
                  {"log-level", {project.logLevel}},
                  {"inventory-plugin", {project.inventoryPlugin}},
                  {"no-unknown-key-warnings", {project.warnsOfUnknownKeys ? QString() : QString("true")}}};
    if (project.namesTestbed)
        values["testbed"] << project.testbed;
    return values;
}

/// The values of one verb's options: each from the first source that has it.
class Sources
{
public:
    Sources(const CommandLine &parser, Values project) : m_project(std::move(project))
    {
        for (const auto &[set, option] : allOptions()) {
            const QString name = option.names().back();
            if (!parser.hasOption(name))
                continue;
            m_declared << name;
            if (parser.isSet(name))
                m_flags[name] = option.valueName().isEmpty() ? QStringList{"true"} : parser.values(name);
            const QString variable = qEnvironmentVariable(qPrintable("HUGINN_" + name.toUpper().replace('-', '_')));
            if (!variable.isEmpty())
                m_variables[name] << variable;
        }
    }

    bool declares(const QString &name) const { return m_declared.contains(name); }

    Result<> refuseEmptyFlags() const
    {
        // An unset shell variable must not turn a filter off, or fall back to another testbed.
        for (auto flag = m_flags.begin(); flag != m_flags.end(); ++flag) {
            for (QString value : *flag) {
                if (value.remove(',').trimmed().isEmpty())
                    return badInput(Tr::tr("--%1 needs a value.").arg(flag.key()));
            }
        }
        return {};
    }

    /// For options that stand in for each other.
    const Values &firstWithAny(const QStringList &names) const
    {
        for (const Values *values : {&m_flags, &m_variables}) {
            if (std::ranges::any_of(names, [&](const QString &name) { return values->contains(name); }))
                return *values;
        }
        return m_project;
    }

    QString text(const QString &name) const { return firstWithAny({name}).value(name, {QString()}).constLast(); }

    QStringList list(const QString &name) const
    {
        QStringList items;
        for (const QString &item : firstWithAny({name}).value(name).join(',').split(','))
            items << item.trimmed();
        items.removeAll(QString());
        return distinct(items);
    }

    bool isOn(const QString &name) const
    {
        return QStringList{"1", "true", "t", "yes", "y", "on"}.contains(text(name).trimmed(), Qt::CaseInsensitive);
    }

private:
    QStringList m_declared;
    Values m_flags;
    Values m_variables;
    Values m_project;
};

Result<> readTarget(const Sources &sources, PlanSettings &settings)
{
    const Values &values = sources.firstWithAny({"testbed", "inventory-plugin", "lab"});
    const auto given = [&](const QString &name) { return values.value(name, {QString()}).constLast(); };
    settings.lab = given("lab");
    settings.testbed = given("testbed");
    if (const QString plugin = given("inventory-plugin"); !plugin.isEmpty()) {
        if (!settings.testbed.isEmpty())
            return badInput(Tr::tr("Give either --testbed or --inventory-plugin."));
        if (!plugin.startsWith(u"file:") || plugin == u"file:")
            return badInput(Tr::tr("The one inventory plugin is file:PATH, not '%1'.").arg(plugin));
        settings.testbed = plugin.section(':', 1);
        settings.usesInventoryPlugin = true;
    }
    settings.isTargetDefault = settings.lab.isEmpty() && settings.testbed.isEmpty();
    if (settings.isTargetDefault)
        settings.testbed = ProjectSettings().testbed;
    return {};
}

Result<Filters> readFilters(const Sources &sources)
{
    const Filters filters{sources.list("scenario"),        sources.list("phase"), sources.list("test-id"),
                          sources.list("test-case-group"), sources.list("tags"),  sources.list("exclude-tags"),
                          sources.text("test-id-pattern")};
    if (!sources.declares("tags")) {
        if (filters.scenarios.size() > 1 || filters.phases.size() > 1)
            return badInput(Tr::tr("--scenario and --phase take one value each here."));
    } else if (filters.scenarios.isEmpty() && !filters.phases.isEmpty()) {
        return badInput(Tr::tr("--phase needs --scenario."));
    }
    if (const Result<> pattern = checkRegex(filters.testIdPattern); !pattern)
        return pattern.error().withContext("--test-id-pattern");
    return filters;
}

Result<LogLevel> readLogLevel(const Sources &sources)
{
    const QString name = sources.isOn("debug") ? QString("DEBUG") : sources.text("log-level").toUpper();
    const qsizetype level = logLevelNames().indexOf(name == u"CRITICAL" ? QString("ERROR") : name);
    if (level < 0)
        return badInput(Tr::tr("The log level must be one of: %1.").arg(logLevelNames().join(", ")));
    return LogLevel(level);
}

void warn(const QString &warnings, const PlanSettings &settings, Terminal &terminal)
{
    if (warnings.isEmpty() || !settings.warnsOfUnknownKeys)
        return;
    terminal.complain(warnings);
    if (settings.log)
        settings.log->write(LogLevel::Warning, warnings);
}

} // namespace

QList<QCommandLineOption> planOptions(const QStringList &names)
{
    QList<QCommandLineOption> options;
    for (const auto &[set, option] : allOptions()) {
        if (names.contains(set) || names.contains(option.names().back()))
            options << option;
    }
    return options;
}

Result<PlanSettings> readPlanSettings(const CommandLine &parser, Terminal &terminal)
{
    auto project = LABGATE_GET(projectValues(terminal));
    const Sources sources(parser, std::move(project));
    LABGATE_TRY(sources.refuseEmptyFlags());
    const auto filters = LABGATE_GET(readFilters(sources));
    const auto level = LABGATE_GET(readLogLevel(sources));
    PlanSettings settings{.plan = sources.text("plan"),
                          .mode = sources.text("mode").toLower(),
                          .dataModel = sources.text("data-model"),
                          .outputFolder = sources.text("output-dir"),
                          .parametersFolder = sources.text("parameters-dir"),
                          .resultsFolder = sources.text("results-dir"),
                          .reportsFolder = ProjectSettings().reportsFolder,
                          .filters = filters,
                          .warnsOfUnknownKeys = !sources.isOn("no-unknown-key-warnings"),
                          .log = std::make_shared<PlanLog>(sources.text("log-file"), level,
                                                           sources.isOn("show-logs") ? &terminal : nullptr)};
    if (!QStringList{{}, "learning", "testing"}.contains(settings.mode))
        return badInput(Tr::tr("--mode must be learning or testing."));
    if (sources.declares("testbed"))
        LABGATE_TRY(readTarget(sources, settings));
    return settings;
}

Result<Plan> openPlan(const PlanSettings &settings, Terminal &terminal)
{
    Plan plan = loadPlan(settings.plan, {}, settings.dataModel);
    warn(plan.messages(Severity::Warning).join('\n'), settings, terminal);
    if (plan.hasErrors())
        return Error{plan.messages(Severity::Error).join('\n')};
    settings.log->write(LogLevel::Info, Tr::tr("Loaded the plan %1.").arg(settings.plan));
    return plan;
}

Result<Testbed> openTestbed(const PlanSettings &settings, Terminal &terminal)
{
    auto testbed = loadTestbed(settings.testbed);
    if (!testbed)
        return Error{testbed.error().message, settings.usesInventoryPlugin ? ErrorKind::Invalid : ErrorKind::Failed};
    warn(testbed->problems.format(settings.testbed), settings, terminal);
    return testbed;
}

std::shared_ptr<Prompter> terminalPrompter(Terminal &terminal)
{
    return std::make_shared<TerminalPrompter>([&terminal] { terminal.clearProgress(); },
                                              [&terminal](const QString &text) { terminal.complain(text); });
}

} // namespace labgate::cli
