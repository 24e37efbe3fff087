#include "ComplianceVerbs.h"

#include "Terminal.h"
#include "TestbedVerbs.h"
#include "app/cli/plan/PlanOptions.h"
#include "compliance/Run.h"
#include "compliance/inventory/Collecting.h"
#include "compliance/inventory/NetBox.h"
#include "compliance/reports/ReportFiles.h"
#include "compliance/rules/Rules.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "device/remote/TestbedDevices.h"
#include "lab/Lab.h"
#include "results/ResultNode.h"

#include <QDir>

namespace labgate::cli {
namespace {

using namespace compliance;

constexpr int verdictsShownOfOneTest = 10;
constexpr qsizetype explanationLinesShown = 12;

Result<Rules> openRules(const CommandLine &parser, Terminal &terminal)
{
    const QString path = parser.positionalArguments().value(0, ".");
    if (!QFile::exists(path))
        return badInput(Tr::tr("There is no folder %1.").arg(path));
    if (QFileInfo(path).isDir() && !hasCompliance(projectOf(path)) && hasCompliance("."))
        return badInput(Tr::tr("%1 is not a project with rules. If it holds configs, run with --source %1.").arg(path));
    auto rules = loadRules(projectOf(path));
    if (const QString warnings = rules ? rules->problems() : QString(); !warnings.isEmpty())
        terminal.complain(warnings);
    return rules;
}

std::shared_ptr<Prompter> prompterOf(const CommandLine &parser, Terminal &terminal)
{
    return parser.isSet("no-prompt") ? std::make_shared<Prompter>() : terminalPrompter(terminal);
}

/// Devices that can be polled.
struct Live {
    Fleet fleet;
    std::unique_ptr<DeviceSet> devices;
};

/// The testbed or the lab that is asked for, or else the lab of the project's topology.
Result<Live> openLive(const CommandLine &parser, const Rules &rules, Terminal &terminal)
{
    if (parser.isSet("testbed")) {
        auto testbed = LABGATE_GET(loadTestbed(parser.value("testbed")));
        return Live{fleetOf(testbed), std::make_unique<TestbedDevices>(testbed, prompterOf(parser, terminal))};
    }
    const QString topology = QDir::cleanPath(rules.projectFolder + "/topology.yaml");
    if (!parser.isSet("lab") && !QFile::exists(topology))
        return badInput(Tr::tr(
            "The project has no topology.yaml. Name the devices with --testbed or --lab, or for a run --source."));
    auto lab = LABGATE_GET(openLab(parser.isSet("lab") ? parser.value("lab") : topology, terminal));
    LABGATE_TRY(lab->settle(terminal.context()));
    return Live{fleetOf(*lab), std::move(lab)};
}

Result<Fleet> gather(const CommandLine &parser, const Rules &rules, const Scope &scope, Terminal &terminal)
{
    const bool onLab = parser.isSet("lab");
    const bool onTestbed = parser.isSet("testbed");
    const bool fromSource = parser.isSet("source");
    if (int(onLab) + int(onTestbed || fromSource) + int(parser.isSet("saved")) > 1)
        return badInput(Tr::tr("Give one of --lab, --testbed, --source and --saved; only --source takes a --testbed."));
    if (parser.isSet("saved")) {
        auto fleet = loadState(savedStateFolder(rules.projectFolder));
        if (fleet)
            fleet->describe(rules);
        return fleet;
    }
    if (fromSource && onTestbed) {
        const auto testbed = LABGATE_GET(loadTestbed(parser.value("testbed")));
        return readDataSource(rules, parser.value("source"), fleetOf(testbed), terminal.context());
    }
    if (fromSource || (!onLab && !onTestbed && defaultDataSource(rules)))
        return readDataSource(rules, parser.value("source"), {}, terminal.context());
    auto live = LABGATE_GET(openLive(parser, rules, terminal));
    LABGATE_TRY(collect(rules, live.fleet, scope, *live.devices, terminal.context()));
    return std::move(live.fleet);
}

Result<RunOptions> runOptions(const CommandLine &parser)
{
    const auto failOn = levelFromKey(parser.value("fail-on"));
    if (!failOn)
        return badInput(Tr::tr("--fail-on must be LOW, MIDDLE or HIGH."));
    const qsizetype explain =
        QStringList{"nothing", "failures", "everything"}.indexOf(parser.value("explain").toLower());
    if (explain < 0)
        return badInput(Tr::tr("--explain must be nothing, failures or everything."));
    const double seconds = parser.value("time-limit").toDouble();
    if (!(seconds >= 0.1 && seconds <= 3600))
        return badInput(Tr::tr("--time-limit must be between 0.1 and 3600 seconds."));
    return RunOptions{{parser.values("test"), parser.values("selector"), parser.values("device"), parser.values("tag")},
                      Explain(explain),
                      *failOn,
                      {fromSeconds(seconds)}};
}

/// The report that --compare names by its path.
Result<std::optional<Report>> namedReport(const QString &path)
{
    if (path.isEmpty() || path == u"last")
        return {};
    auto report = LABGATE_GET(loadReport(path));
    return std::optional(std::move(report));
}

void showVerdicts(const Report &report, Terminal &terminal)
{
    const QMap<QString, Tally> tallies = report.tallyBy("test");
    auto verdict = report.results.begin();
    for (const ReportedTest &test : report.tests) {
        const Tally tally = tallies[test.name];
        if (!tally.worst())
            continue;
        terminal.print(QString("%1 %2  [%3]  %4")
                           .arg(terminal.mark(outcomeOf(*tally.worst())), printable(test.name), levelKey(test.severity),
                                tally.summary()));
        if (tally.bad() > 0)
            terminal.print("  " + printable(test.description.simplified()));
        int shown = 0;
        for (; verdict != report.results.end() && verdict->test == test.name; ++verdict) {
            if ((verdict->status == Status::Passed && verdict->steps.empty()) || ++shown > verdictsShownOfOneTest)
                continue;
            const QStringList lines = verdict->explanation().split('\n');
            QStringList kept = lines.mid(std::max<qsizetype>(0, lines.size() - explanationLinesShown));
            if (kept.size() < lines.size())
                kept = QStringList{lines.front(), "..."} + kept;
            terminal.print("    " + terminal.mark(outcomeOf(verdict->status)) + ' ' +
                           printable(verdict->place() + "\n        " + kept.join("\n        ")));
        }
        if (shown > verdictsShownOfOneTest)
            terminal.print("    " + Tr::tr("%1 more are in the report.").arg(shown - verdictsShownOfOneTest));
    }
}

void show(const Report &report, const Report *earlier, Terminal &terminal)
{
    showVerdicts(report, terminal);
    terminal.print({});
    for (const ReportedDevice &device : report.devices) {
        if (!device.unreachable.isEmpty())
            terminal.print(printable(Tr::tr("Unreachable: %1: %2").arg(device.name, device.unreachable)));
    }
    if (const QStringList devices = report.untested("device"); !devices.isEmpty() && report.scope.isEmpty())
        terminal.print(printable(Tr::tr("No test selects: %1").arg(someOf(devices))));
    if (const QStringList tests = report.untested("test"); !tests.isEmpty())
        terminal.print(printable(Tr::tr("Tests without a device") + ": " + someOf(tests)));
    for (const QString &gap : report.gaps)
        terminal.print(terminal.mark(Outcome::Error) + ' ' + printable(gap));
    for (const QString &note : report.notes)
        terminal.print(printable(note));
    if (earlier) {
        const std::vector<ChangedResult> differences = compareReports(*earlier, report);
        terminal.print(Tr::tr("Since %1: %2").arg(earlier->started.toString(Qt::ISODate), trendSummary(differences)));
        for (const auto &[difference, devices] : groupDifferences(differences))
            terminal.print(printable(
                QString("    %1: %2: %3").arg(difference.latest().test, transitionOf(difference), devices.join(", "))));
    }
    terminal.print(terminal.mark(report.outcome()) + ' ' +
                   printable(QString("%1: %2 (%3)").arg(report.headline(), report.tally().summary(), report.source)));
}

Result<int> run(const CommandLine &parser, Terminal &terminal)
{
    const QString path = parser.positionalArguments().value(0, ".");
    Rules unread;
    unread.projectFolder = QFile::exists(path) ? projectOf(path) : path;
    const QString folder = parser.isSet("out") ? parser.value("out") : reportsFolder(unread.projectFolder);
    const auto replaceOldReport = [&](const Error &cause) {
        return QFile::exists(folder + "/report.json") ? writeFileSet(folder, reportFiles(brokenReport(unread, cause)))
                                                      : Result<>();
    };
    auto earlier = namedReport(parser.value("compare"));
    // A run that is killed cannot replace the last run's files afterwards.
    LABGATE_TRY(replaceOldReport(cancelled()));
    const auto options = runOptions(parser);
    const auto rules = !options ? options.error() : !earlier ? earlier.error() : openRules(parser, terminal);
    if (!rules) {
        LABGATE_TRY(replaceOldReport(rules.error()));
        return rules.error();
    }
    const Report *before = nullptr;
    const auto chooseEarlier = [&](const Report &report) {
        if (parser.value("compare") == u"last")
            earlier = lastRunLike(rules->projectFolder, report);
        // This run's results are worth more than the comparison.
        if (!earlier)
            terminal.complain(earlier.error().message);
        return before = earlier && *earlier ? &**earlier : nullptr;
    };
    const Audit made = audit(
        *rules, {*options, [&] { return gather(parser, *rules, options->scope, terminal); }, folder, chooseEarlier},
        terminal.context());
    if (made.failure)
        return made.kept ? *made.failure : made.kept.error();
    show(made.report, before, terminal);
    if (parser.isSet("json"))
        terminal.printData(canonicalJson(reportToJson(made.report, before)));
    LABGATE_TRY(made.kept);
    terminal.print(Tr::tr("Reports: %1/").arg(folder));
    return made.report.outcome() == Outcome::Passed ? 0 : 1;
}

Result<int> pollAndSave(const CommandLine &parser, Terminal &terminal)
{
    if (parser.isSet("lab") && parser.isSet("testbed"))
        return badInput(Tr::tr("Give either --testbed or --lab."));
    const auto rules = LABGATE_GET(openRules(parser, terminal));
    const QString folder = parser.isSet("out") ? parser.value("out") : savedStateFolder(rules.projectFolder);
    LABGATE_TRY(checkStateFolder(folder));
    auto live = LABGATE_GET(openLive(parser, rules, terminal));
    Fleet &fleet = live.fleet;
    fleet.describe(rules);
    LABGATE_TRY(assign(rules, fleet, {.devices = parser.values("device")}));
    QStringList names = distinct(parser.isSet("device") ? parser.values("device") : fleet.names());
    live.devices->prepare(names, terminal.context());
    LABGATE_TRY(poll(rules, fleet, names, readerOf(*live.devices, terminal.context()), terminal.context()));
    LABGATE_TRY(saveState(fleet, names, folder));
    QStringList failures;
    int answered = 0;
    for (const QString &name : std::as_const(names)) {
        const Member &device = *fleet.find(name);
        if (!device.unreachable.isEmpty())
            failures << Tr::tr("%1 could not be reached: %2").arg(name, device.unreachable);
        for (const Output &output : device.outputs) {
            // Nothing was sent to a device of which no config is known, such as a host.
            if (!output.text && !output.origin.isEmpty())
                failures << output.text.error().message;
            answered += output.text ? 1 : 0;
        }
    }
    for (const QString &failure : std::as_const(failures))
        terminal.print(terminal.mark(Outcome::Error) + ' ' + printable(failure));
    terminal.print(
        Tr::tr("Saved in %1/ (devices: %2, outputs: %3, failures: %4). The files hold the devices' secrets.")
            .arg(folder, QString::number(names.size()), QString::number(answered), QString::number(failures.size())));
    return failures.isEmpty() && answered > 0 ? 0 : 1;
}

Result<int> init(const CommandLine &parser, Terminal &terminal)
{
    const auto written =
        LABGATE_GET(addStarterRules(projectOf(parser.positionalArguments().value(0, ".")),
                                    parser.isSet("platform") ? parser.values("platform") : starterPlatforms()));
    for (const QString &path : written)
        terminal.print(Tr::tr("Wrote %1").arg(path));
    if (written.isEmpty())
        terminal.print(Tr::tr("The starter rules are already there."));
    return 0;
}

Result<int> importFromNetBox(const CommandLine &parser, Terminal &terminal)
{
    if (parser.value("out").isEmpty())
        return badInput(Tr::tr("Give the project's folder with --out."));
    const QString path = QDir::cleanPath(parser.value("out") + "/testbed.yaml");
    if (QFile::exists(path) && !parser.isSet("force"))
        return badInput(Tr::tr("%1 is already there. Use --force to replace it.").arg(path));
    const auto imported = LABGATE_GET(
        importNetBox({parser.positionalArguments().front(), parser.values("filter"),
                      qEnvironmentVariable("NETBOX_TOKEN"), parser.isSet("remember"), parser.value("ca-file")},
                     *prompterOf(parser, terminal), terminal.context()));
    // Config contexts often hold keys and communities.
    LABGATE_TRY(writePrivateFile(path, imported.testbed.toUtf8()));
    for (const QString &note : imported.notes)
        terminal.complain(note);
    terminal.print(Tr::tr("Wrote %1 (devices: %2)").arg(path, QString::number(imported.deviceCount)));
    return 0;
}

} // namespace

Result<QString> validateCompliance(const QString &path, FileProblems &problems)
{
    Rules rules = readRules(projectOf(path));
    const auto isNamed = [&](const QString &file) { return QFileInfo(file) == QFileInfo(path); };
    if (rules.files.empty() || !(QFileInfo(path).isDir() || std::ranges::any_of(rules.texts.keys(), isNamed)))
        return badInput(
            Tr::tr("%1 is not a project with rule files in its compliance/ folder, nor one of those files.").arg(path));
    const Result<> checked = checkPrograms(rules);
    for (const RuleFile &file : rules.files)
        problems.emplace_back(file.path, file.problems);
    LABGATE_TRY(checked);
    return Tr::tr("tests: %1, selectors: %2").arg(rules[Section::Tests].size()).arg(rules[Section::Selectors].size());
}

std::vector<Verb> complianceVerbs()
{
    const QCommandLineOption noPrompt{"no-prompt", Tr::tr("Ask nothing: no password, no token, no host key.")};
    const QList<QCommandLineOption> live{{"lab", Tr::tr("Poll a lab that is up, or that of a topology file."), "LAB"},
                                         {{"t", "testbed"}, Tr::tr("Poll a testbed's devices."), "FILE"},
                                         {"device", Tr::tr("Only this device. May be repeated."), "NAME"},
                                         noPrompt};
    return {
        {"compliance run", "[PROJECT]", Tr::tr("Run the compliance tests, and write their reports."),
         live +
             QList<QCommandLineOption>{
                 {"source", Tr::tr("Read a data source, a folder or a Git URL; with --testbed, for its devices."),
                  "SOURCE"},
                 {"saved", Tr::tr("Read what 'compliance poll' saved.")},
                 {"test", Tr::tr("Only this test. May be repeated."), "NAME"},
                 {"tag", Tr::tr("Only tests with this tag. May be repeated."), "TAG"},
                 {"selector", Tr::tr("Only this selector's devices and tests. May be repeated."), "NAME"},
                 {"fail-on", Tr::tr("The lowest severity that fails the run: LOW, MIDDLE or HIGH."), "SEVERITY", "LOW"},
                 {"compare", Tr::tr("Compare with an earlier report.json, or with the 'last' run."), "REPORT"},
                 {"explain", Tr::tr("nothing, failures or everything."), "WHAT", "failures"},
                 {"time-limit", Tr::tr("Processor seconds for one test on one device."), "SECONDS", "10"},
                 {"out", Tr::tr("Where the reports go, instead of reports/compliance/."), "DIR"},
                 {"json", Tr::tr("Print the report as JSON.")}},
         run},
        {"compliance poll", "[PROJECT]", Tr::tr("Save the devices' state for offline runs."),
         live +
             QList<QCommandLineOption>{{"out", Tr::tr("Where it goes, instead of .labgate/compliance/state/."), "DIR"}},
         pollAndSave},
        {"compliance init",
         "[PROJECT]",
         Tr::tr("Add the starter rules to a project."),
         {{"platform", Tr::tr("Only those for frr, ios or eos. May be repeated."), "NAME"}},
         init},
        {"import netbox",
         "URL",
         Tr::tr("Make a testbed of NetBox's devices."),
         {{"out", Tr::tr("The folder that gets testbed.yaml."), "DIR"},
          {"filter", Tr::tr("One of NetBox's device filters, such as site=oslo. May be repeated."), "KEY=VALUE"},
          {"ca-file", Tr::tr("A PEM file of the certificates to trust."), "FILE"},
          {"remember", Tr::tr("Put the token from NETBOX_TOKEN into the keychain.")},
          {"force", Tr::tr("Replace a testbed.yaml that is there.")},
          noPrompt},
         importFromNetBox}};
}

} // namespace labgate::cli
