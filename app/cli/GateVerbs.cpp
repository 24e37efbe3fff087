#include "GateVerbs.h"

#include "SpeedOption.h"
#include "Terminal.h"
#include "TestbedVerbs.h"
#include "checks/gate/Gate.h"
#include "checks/gate/NamedLab.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "engine/AllKinds.h"
#include "results/GateResults.h"
#include "results/Junit.h"

#include <QFileInfo>

namespace labgate::cli {
namespace {

QList<QCommandLineOption> testOptions()
{
    return QList<QCommandLineOption>{
               {"name", Tr::tr("Run only this test. Can be repeated."), "NAME"},
               {"kind", Tr::tr("Run only tests of this kind, such as ping."), "KIND"},
               {"tag", Tr::tr("Run only tests with this tag. Can be repeated; any one is enough."), "TAG"},
               {"keep-going", Tr::tr("Carry on after a failure.")}} +
           scenarioOptions() +
           QList<QCommandLineOption>{
               {"testbed", Tr::tr("Run the checks on the real devices of the same names, not on a lab."), "FILE"},
               {"list-scenarios", Tr::tr("List the scenarios without booting.")},
               {"precheck-controlplane", Tr::tr("Judge the BGP sessions before scenarios too.")},
               {"candidate-config", Tr::tr("Add the configs in DIR/frr and DIR/nft to the running nodes first."),
                "DIR"},
               {"candidate-replace", Tr::tr("Boot with the candidates in place of the nodes' configs.")},
               candidateMergeOption(),
               {"two-run", Tr::tr("Run without and with the candidates, and compare.")},
               {"two-run-topology", Tr::tr("The file for --two-run."), "FILE"},
               {"state-capture", Tr::tr("Save the nodes' state: none, pre, post or both."), "WHEN", "none"},
               {"state-profile", Tr::tr("What to save. Can be repeated; the default is everything."), "PROFILE"},
               speedOption(),
               {"settle-timeout", Tr::tr("Give up if the lab has not settled after this many seconds."), "SECONDS"},
               {"junit", Tr::tr("Also write a JUnit report."), "FILE"},
               {"json", Tr::tr("Print results.json, and nothing else on standard output.")},
               {"verbose", Tr::tr("Trace commands and their output.")},
               {"scenario-verbose", Tr::tr("Trace scenario steps.")}};
}

Result<GateOptions> gateOptions(const CommandLine &parser)
{
    const QString capture = parser.value("state-capture");
    if (!QStringList{"none", "pre", "post", "both"}.contains(capture))
        return badInput(Tr::tr("--state-capture must be none, pre, post or both."));
    const auto speed = LABGATE_GET(speedOf(parser));
    const auto mode = LABGATE_GET(candidateModeOf(parser));
    GateOptions options{.selection = scenarioSelection(parser),
                        .keepGoing = parser.isSet("keep-going"),
                        .precheckScenarios = parser.isSet("precheck-controlplane"),
                        .candidateFolder = parser.value("candidate-config"),
                        .candidateMode = mode,
                        .captureBefore = capture == u"pre" || capture == u"both",
                        .captureAfter = capture == u"post" || capture == u"both",
                        .stateProfiles = parser.values("state-profile"),
                        .speed = speed};
    options.selection.names = parser.values("name");
    options.selection.kind = parser.value("kind").toLower();
    options.selection.tags = parser.values("tag");
    // An unset shell variable must not turn a test of the change into a test of the baseline.
    const bool needsCandidates =
        parser.isSet("candidate-config") || parser.isSet("two-run") || mode != CandidateMode::Unsaid;
    if (needsCandidates && options.candidateFolder.isEmpty())
        return badInput(Tr::tr("Name the candidates' folder with --candidate-config DIR."));
    options.settleTimeout = LABGATE_GET(settleTimeoutOf(parser));
    return options;
}

/// A file with errors is returned too if it names its lab, so that its results say "fail" instead of staying stale.
Result<NamedLab> openSubject(const QString &subject, Terminal &terminal)
{
    if (!QFileInfo(subject).isFile() && readScalar(subject, Field({}, FieldType::Name), {}) &&
        !subject.endsWith(".yaml") && !subject.endsWith(".yml"))
        return attachTo(subject, ".", allKinds());
    const auto text = LABGATE_GET(readText(subject));
    GateFile file = readGateFile(text, subject, allKinds());
    const QString problems = file.problems.format(subject);
    if (file.topology.name.isEmpty())
        return badInput(problems);
    if (!problems.isEmpty() && !file.problems.hasErrors())
        terminal.complain(problems);
    return NamedLab{std::move(file)};
}

Result<int> listScenarios(const GateFile &file, bool asJson, Terminal &terminal)
{
    if (file.problems.hasErrors())
        return badInput(file.problems.format(file.path));
    JsonArray list;
    for (const Scenario &scenario : file.scenarios) {
        list.push_back(JsonObject{
            {"id", json(scenario.id)}, {"description", json(scenario.description)}, {"steps", scenario.steps.size()}});
        terminal.print(Tr::tr("%1 (steps: %2) %3")
                           .arg(scenario.id, QString::number(scenario.steps.size()), scenario.description.simplified())
                           .trimmed());
    }
    if (asJson)
        terminal.printData(canonicalJson(JsonObject{{"schema_version", "1"}, {"scenarios", list}}));
    return 0;
}

Result<> writeRequested(const CommandLine &parser, const GateReport &report, const QByteArray &results,
                        Terminal &terminal)
{
    if (parser.isSet("json"))
        terminal.printData(results);
    return parser.isSet("junit") ? writeFile(parser.value("junit"), junitReport(report.run, report.started))
                                 : Result<>();
}

Result<int> deliver(const CommandLine &parser, const GateReport &report, const FileSet &files, Terminal &terminal)
{
    const auto exitCode = conclude(report, files, terminal);
    LABGATE_TRY(writeRequested(parser, report, files["results.json"], terminal));
    return exitCode;
}

Result<int> test(const CommandLine &parser, Terminal &terminal)
{
    const QStringList subjects = parser.positionalArguments() + parser.values("two-run-topology");
    if (subjects.isEmpty() || subjects.front() != subjects.back())
        return badInput(Tr::tr("Name one topology file, or one lab that is up."));
    const auto options = LABGATE_GET(gateOptions(parser));
    const auto subject = openSubject(subjects.front(), terminal);
    if (!subject) {
        // An earlier report must not stand as this run's.
        const GateReport report = brokenRun(subjects.front(), "resolve", subject.error());
        LABGATE_TRY(writeRequested(
            parser, report, canonicalJson(gateResults(report.run, report.started, report.exitCode(), {})), terminal));
        return subject.error();
    }
    const GateFile &file = subject->file;
    if (parser.isSet("list-scenarios"))
        return listScenarios(file, parser.isSet("json"), terminal);
    if (parser.isSet("testbed") || subject->lab)
        LABGATE_TRY(checkSpeedOn(parser.isSet("testbed") ? nullptr : subject->lab.get(), parser));
    if (parser.isSet("testbed")) {
        const auto report = runGateOnTestbed(parser, file, options, terminal);
        return report ? deliver(parser, *report, resultFiles(file, *report), terminal) : report.error();
    }
    // What cannot run at all is refused, and recorded, by the single run below.
    if (parser.isSet("two-run") && checkGateOptions(file, options)) {
        const TwoRunReport both = runTwice(file, options, terminal.context());
        terminal.print('\n' + Tr::tr("From the baseline to the change:") + '\n' + both.differences.trimmed());
        LABGATE_TRY(deliver(parser, both.change, both.files, terminal));
        return both.exitCode();
    }
    const GateReport report = subject->lab ? runGateOn(Target::of(*subject->lab), file, options, terminal.context())
                                           : runGate(file, options, terminal.context());
    return deliver(parser, report, resultFiles(file, report), terminal);
}

/// The selection, the candidates and the speed that a stored run had.
GateOptions optionsOf(JsonView results, const GateFile &file)
{
    const JsonView summary = results["summary"];
    const auto listed = [&](const QString &key) {
        // Several names are joined by commas, but one name may hold a comma too.
        if (file.check(summary[key].text()) || file.scenario(summary[key].text()))
            return QStringList{summary[key].text()};
        return summary[key].isArray()             ? summary[key].texts()
               : summary[key].value().is_string() ? summary[key].text().split(',', Qt::SkipEmptyParts)
                                                  : QStringList();
    };
    const int speed = int(std::clamp<qint64>(results["speed"].integer().value_or(1), 1, LabClock::highestSpeed));
    // Results of 0.3.0 do not say this, and have the speed 1 where none was chosen.
    const bool isSpeedChosen = results["speed_chosen"].exists() ? results["speed_chosen"].isTrue() : speed > 1;
    return {.selection = {listed("filtered_by_name"), listed("filtered_by_kind").value(0), listed("filtered_by_tag"),
                          listed("scenario"), summary["all_scenarios"].isTrue()},
            .keepGoing = summary["keep_going"].isTrue(),
            .precheckScenarios = summary["precheck_controlplane"].isTrue(),
            .candidateFolder = results["candidate_apply"]["input_dir"].text(),
            .candidateMode = results["candidate_apply"]["replaced"].isTrue() ? CandidateMode::Replace
                             : results["candidate_apply"]["merged"].isTrue() ? CandidateMode::Merge
                                                                             : CandidateMode::Unsaid,
            .speed = isSpeedChosen ? speed : LabClock::defaultSpeed};
}

Result<Json> storedResults(const QString &path, bool needed)
{
    if (!needed && !QFileInfo::exists(path))
        return Json();
    const auto content = LABGATE_GET(readFile(path));
    auto results = parseJson(content);
    if (!results)
        return results.error().withContext(path);
    const JsonView stored(*results);
    if (needed && stored["generator"].text() == u"labgate" &&
        stored["tamper_check"]["digest"].text() != resultsChecksum(*results))
        return Error{Tr::tr("%1 does not match its checksum, so it was changed after the run.").arg(path)};
    return results;
}

Result<int> replay(const CommandLine &parser, Terminal &terminal)
{
    const QString folder = parser.positionalArguments().front();
    const auto file = LABGATE_GET(loadRecordedGateFile(folder, allKinds()));
    const auto before = LABGATE_GET(storedResults(folder + "/results.json", parser.isSet("verify-results")));
    const GateReport report = runGate(file, optionsOf(before, file), terminal.context());
    const FileSet files = resultFiles(file, report);
    const auto exitCode = conclude(report, files, terminal);
    if (!exitCode || !parser.isSet("verify-results"))
        return exitCode;
    const Json after = *parseJson(files["results.json"]);
    const QStringList differences = verdictDifferences(before, after);
    terminal.print(differences.isEmpty() ? Tr::tr("Every verdict is the same as before.")
                                         : Tr::tr("Verdicts differ:") + '\n' + differences.join('\n'));
    return differences.isEmpty() ? *exitCode : 1;
}

} // namespace

QCommandLineOption candidateMergeOption()
{
    return {"candidate-merge", Tr::tr("Merge even a whole config in, which keeps the lines that it lacks.")};
}

Result<CandidateMode> candidateModeOf(const CommandLine &parser)
{
    if (parser.isSet("candidate-merge") && parser.isSet("candidate-replace"))
        return badInput(Tr::tr("Give only one of --candidate-merge and --candidate-replace."));
    if (parser.isSet("candidate-replace"))
        return CandidateMode::Replace;
    return parser.isSet("candidate-merge") ? CandidateMode::Merge : CandidateMode::Unsaid;
}

QList<QCommandLineOption> scenarioOptions()
{
    return {{"scenario", Tr::tr("Run this scenario in place of the tests. Can be repeated."), "ID"},
            {"all-scenarios", Tr::tr("Run every scenario in place of the tests.")}};
}

Result<std::optional<Milliseconds>> settleTimeoutOf(const CommandLine &parser)
{
    if (!parser.isSet("settle-timeout"))
        return {};
    const auto seconds =
        readScalar(parser.value("settle-timeout"), Field({}, FieldType::Number).within(0.001, 86400), {});
    if (!seconds)
        return badInput("--settle-timeout: " + seconds.error().message);
    return std::optional(fromSeconds(seconds->toDouble()));
}

Selection scenarioSelection(const CommandLine &parser)
{
    return {.scenarios = parser.values("scenario"), .allScenarios = parser.isSet("all-scenarios")};
}

Result<std::unique_ptr<Lab>> bootPrivateLab(const Topology &topology, Terminal &terminal, int speed)
{
    auto lab = Lab::boot(topology, terminal.context(), speed);
    if (!lab && lab.error().kind == ErrorKind::Invalid)
        return Error{lab.error().message};
    return lab;
}

Result<GateFile> loadWithWarnings(const QString &path, Terminal &terminal)
{
    auto file = loadGateFile(path, allKinds());
    if (const QString warnings = file ? file->problems.format(path) : QString(); !warnings.isEmpty())
        terminal.complain(warnings);
    return file;
}

GateReport brokenRun(const QString &lab, const QString &phase, const Error &error)
{
    return {{.role = ResultRole::Run, .name = lab, .kind = phase, .outcome = Outcome::Error, .message = error.message},
            QDateTime::currentDateTimeUtc()};
}

Result<int> conclude(const GateReport &report, const FileSet &files, Terminal &terminal)
{
    const ResultNode &run = report.run;
    const auto saved = saveGateReport(".", report, files);
    if (!run.message.isEmpty())
        terminal.complain(run.message);
    if (run.kind == u"resolve")
        return report.exitCode();

    QStringList counts;
    for (const Outcome outcome : {Outcome::Passed, Outcome::Failed, Outcome::Error, Outcome::NotRun}) {
        if (run.count(outcome) > 0)
            counts << QString("%1 %2").arg(run.count(outcome)).arg(outcomeLabel(outcome).toLower());
    }
    const Json details = run.details;
    const QStringList leftOut = JsonView(details)["summary"]["scenarios_not_selected"].texts();
    terminal.print('\n' + Tr::tr("%1 %2 %3: %4 in %5")
                              .arg(terminal.mark(run.outcome), outcomeLabel(run.outcome).toUpper(), run.name,
                                   counts.join(", "), formatDuration(run.duration)));
    if (!leftOut.isEmpty())
        terminal.print(Tr::tr("Scenarios not run: %1 (see --scenario and --all-scenarios)").arg(leftOut.join(", ")));
    for (const QString &line : JsonView(details)["fidelity"]["statement"].texts())
        terminal.print(line);
    LABGATE_TRY(saved);
    terminal.print(Tr::tr("Results: %1").arg("labs/clab-" + run.name + '/'));
    return report.exitCode();
}

std::vector<Verb> gateVerbs()
{
    return {{"test", "[FILE|LAB]", Tr::tr("The gate: boot a file, test it and end it. Or test a lab that is up."),
             testOptions(), test},
            {"replay",
             "DIR",
             Tr::tr("Run the gate again from a result folder."),
             {{"gate", Tr::tr("Accepted for Cassian Gate's scripts; a replay is always a gate.")},
              {"verify-results", Tr::tr("Exit with 1 if a verdict differs from the stored one.")}},
             replay}};
}

} // namespace labgate::cli
