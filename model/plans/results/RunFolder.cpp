#include "RunFolder.h"

#include "Masked.h"
#include "core/Tr.h"
#include "core/json/Json.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "results/Junit.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include <cstdio>
#include <set>

namespace labgate {
namespace {

QString numbered(const QString &name, int repeat)
{
    return repeat == 0 ? name : name + '-' + QString::number(repeat).rightJustified(2, '0');
}

Json textOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : json(text);
}

double secondsOf(Milliseconds duration)
{
    return double(duration.count()) / 1000;
}

/// What run.json and result.json both say of a test.
JsonObject testSummary(const PlanTestResult &test)
{
    JsonObject summary{{"test_id", json(test.id)},
                       {"title", json(test.title)},
                       {"status", json(planStatusKey(test.status))},
                       {"elapsed_seconds", secondsOf(test.elapsed)}};
    if (!test.error.isEmpty())
        summary["error"] = json(test.error);
    if (test.cause != PlanCause::None)
        summary[causeField(test.status).toStdString()] = json(planCauseKey(test.cause));
    else if (test.status == Status::Error)
        summary["error_code"] = json(planCauseKey(PlanCause::ExecutionError));
    return summary;
}

JsonObject checkJson(const PlanCheck &check)
{
    JsonObject object{{"status", json(planStatusKey(check.status))}, {"message", json(check.message)}};
    for (const auto &[key, text] : {std::pair{"device", &check.device},
                                    {"family", &check.family},
                                    {"expected", &check.expected},
                                    {"observed", &check.observed}}) {
        if (!text->isEmpty())
            object[key] = json(*text);
    }
    return object;
}

JsonObject testDetails(const PlanTestResult &test)
{
    JsonObject details = testSummary(test);
    details["version"] = runFormatVersion;
    details.emplace("error", nullptr);
    details.emplace("error_code", nullptr);
    details["error_traceback"] = textOrNull(test.traceback);
    details["job"] = json(test.job);
    details["archetype"] = textOrNull(test.archetype);
    details["devices"] = json(test.devices);
    details["checks"] = mapped<JsonArray>(test.checks, checkJson);
    details["command_executions"] = mapped<JsonArray>(test.commands, [](const CommandExecution &command) {
        return JsonObject{{"device", json(command.device)},        {"command", json(command.command)},
                          {"output", json(command.output)},        {"parsed", command.parsed},
                          {"elapsed_ms", command.elapsed.count()}, {"cached", command.isCached}};
    });
    details["metadata_sections"] = mapped<JsonArray>(test.sections, [](const MetadataSection &section) {
        return JsonObject{{"heading", json(section.heading)}, {"content", json(section.content)}};
    });
    details["sent"] = mapped<JsonArray>(test.sent, [](const SentLine &line) {
        return JsonObject{{"device", json(line.device)},
                          {"text", json(line.text)},
                          {"state", json(lineFateKeys().at(int(line.state)))},
                          {"undo", line.isUndo}};
    });
    JsonObject &devices = details["not_applicable_devices"].emplace_object();
    for (const auto &[device, reason] : test.notApplicableDevices)
        devices[device.toStdString()] = json(reason);
    return details;
}

JsonObject innerJson(const auto &item, const char *childKey, JsonArray children)
{
    JsonObject object{{"id", json(item.id)}, {"status", json(planStatusKey(rolledUp(item.tally())))}};
    if (!item.name.isEmpty())
        object["name"] = json(maskSecrets(item.name));
    if (!item.description.isEmpty())
        object["description"] = json(maskSecrets(item.description));
    object[childKey] = std::move(children);
    return object;
}

/// Builds run.json, and writes each test's own file on the way.
class RunWriter
{
public:
    explicit RunWriter(QString folder) : m_folder(std::move(folder)) {}

    JsonObject runJson(const PlanResult &run)
    {
        const Tally tally = run.tally();
        JsonObject summary{{"status", json(planStatusKey(run.status()))}, {"total", tally.total()}};
        for (const Status status : planStatuses)
            summary[planStatusKey(status).toStdString()] = tally.count(status);
        QStringList notes;
        for (const QString &note : run.notes)
            notes << maskSecrets(note);
        JsonObject object{{"version", runFormatVersion},
                          {"summary", summary},
                          {"mode", json(planModeKey(run.mode))},
                          {"plan", json(run.plan)},
                          {"target", json(maskSecrets(run.target))},
                          {"started_at", json(run.started.toUTC().toString(Qt::ISODateWithMs))},
                          {"elapsed_seconds", secondsOf(run.elapsed)},
                          {"cancelled", run.isCancelled},
                          {"error", textOrNull(maskSecrets(run.error))},
                          {"notes", json(notes)},
                          {"not_restored", notRestoredJson(run)},
                          {"journal", textOrNull(run.journalId)}};
        object["still_changed"] = mapped<JsonArray>(run.stillChanged, [](const StillChanged &left) {
            return JsonObject{{"device", json(left.device)},
                              {"summary", json(left.summary)},
                              {"lines", json(maskSecrets(left.lines.join('\n')).split('\n', Qt::SkipEmptyParts))},
                              {"needs_saving", left.needsSaving}};
        });
        object["scenarios"] = mapped<JsonArray>(run.scenarios, [&](const PlanScenarioResult &scenario) {
            const auto convert = [&](const PlanPhaseResult &phase) { return phaseJson(scenario.id, phase); };
            return innerJson(scenario, "phases", mapped<JsonArray>(scenario.phases, convert));
        });
        return object;
    }

    Result<> written;

private:
    JsonObject phaseJson(const QString &scenario, const PlanPhaseResult &phase)
    {
        return innerJson(phase, "test_case_groups", mapped<JsonArray>(phase.groups, [&](const PlanGroupResult &group) {
                             const auto convert = [&](const PlanTestResult &test) {
                                 return writeTest(scenario, phase.id, group.id, masked(test));
                             };
                             return innerJson(group, "test_cases", mapped<JsonArray>(group.tests, convert));
                         }));
    }

    QString freeName(QString wanted)
    {
        static const QRegularExpression unsafe("[^A-Za-z0-9._-]+");
        constexpr qsizetype longestName = 200;
        wanted = wanted.replace(unsafe, "-").left(longestName);
        // Lower case, as some file systems do not tell the cases apart.
        for (int &repeat = m_repeats[wanted.toLower()];; ++repeat) {
            if (const QString name = numbered(wanted, repeat); m_taken.insert(name.toLower()).second)
                return name;
        }
    }

    JsonObject writeTest(const QString &scenario, const QString &phase, const QString &group,
                         const PlanTestResult &test)
    {
        const QString folder = "test-cases/" + freeName(scenario + '-' + phase + '-' + test.id);
        JsonObject details = testDetails(test);
        details["scenario"] = json(scenario);
        details["phase"] = json(phase);
        details["group"] = json(group);
        // Nothing is replaced here, and waiting for the disk after each of thousands of files would take minutes.
        QDir(m_folder).mkpath(folder);
        QFile file(m_folder + '/' + folder + "/result.json");
        if (!file.open(QIODevice::WriteOnly) || file.write(canonicalJson(maskedResult(std::move(details)))) < 0 ||
            !file.flush())
            written = Error{Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString())};
        JsonObject summary = testSummary(test);
        summary["result_path"] = json(folder + "/result.json");
        return summary;
    }

    QString m_folder;
    QHash<QString, int> m_repeats;
    std::set<QString> m_taken;
};

/// Some file systems have no links; the report stands without one.
void linkLatest(const QString &reportsFolder, const QString &report)
{
    const QString fresh = reportsFolder + '/' + report + "/latest";
    if (QFile::link(report, fresh) && std::rename(QFile::encodeName(fresh).constData(),
                                                  QFile::encodeName(reportsFolder + "/latest").constData()) != 0)
        QFile::remove(fresh);
}

JunitCase junitCase(const PlanTestResult &test)
{
    QStringList all;
    QStringList deciding;
    for (const PlanCheck &check : test.checks) {
        all << '[' + planStatusKey(check.status) + "] " + check.message;
        if (check.status == test.status)
            deciding << check.message;
    }
    const QString status = planStatusKey(test.status);
    const QString cause = planCauseKey(test.cause);
    return {.name = test.id,
            .outcome = test.status == Status::LostApplicability ? Outcome::Failed : outcomeOf(test.status),
            .duration = test.elapsed,
            .type = cause.isEmpty()                ? status
                    : test.status == Status::Error ? cause
                                                   : status + ':' + cause,
            .message = test.reason(),
            .text = test.traceback.isEmpty() ? deciding.join('\n') : test.traceback,
            .output = all.join('\n')};
}

} // namespace

QString causeField(Status status)
{
    return status == Status::Skipped   ? QString("skip_kind")
           : status == Status::Blocked ? QString("block_kind")
                                       : QString("error_code");
}

Result<QString> createRunFolder(const QString &resultsFolder, const QString &suffix, const QDateTime &started)
{
    const QString name = QLocale::c().toString(started.toLocalTime(), u"yyyy-MMM-dd-HH-mm-ss") + '-' + suffix;
    for (int repeat = 0;; ++repeat) {
        const QString folder = QDir(resultsFolder).filePath(numbered(name, repeat));
        if (QDir().mkpath(resultsFolder) && QDir().mkdir(folder))
            return folder;
        if (const QString cause = qt_error_string(errno); !QFileInfo::exists(folder))
            return badInput(Tr::tr("Cannot create a folder in %1: %2").arg(resultsFolder, cause));
    }
}

QByteArray planJunitReport(const PlanResult &run)
{
    std::vector<JunitSuite> suites;
    run.forEachTest([&](const auto &scenario, const auto &phase, const auto &group, const PlanTestResult &test) {
        if (&test == &group.tests.front())
            suites.push_back({scenario.id + '.' + phase.id + '.' + group.id});
        suites.back().cases.push_back(junitCase(test));
    });
    // JUnit counts a blocked test as skipped, so a run that did not pass could otherwise look green.
    const bool showsWhy = outcomeOf(rolledUp(run.tally())) != Outcome::NotRun && run.reason().isEmpty();
    if (run.exitCode() != 0 && !showsWhy) {
        const QString reason = run.reason().isEmpty() ? Tr::tr("Some tests were blocked.") : run.reason();
        suites.push_back({"run", {{.name = "run", .outcome = Outcome::Error, .type = "run", .message = reason}}});
    }
    return junitDocument("huginn", suites, run.started);
}

Result<QString> writeRun(const PlanResult &run, const QString &runFolder, const QString &reportsFolder)
{
    RunWriter writer(runFolder);
    LABGATE_TRY(writeFile(runFolder + "/run.json", canonicalJson(maskedResult(writer.runJson(run)))));
    LABGATE_TRY(writer.written);
    LABGATE_TRY(writeFile(runFolder + "/junit.xml", planJunitReport(run)));
    const QString report = QFileInfo(runFolder).fileName() + "/html";
    const QString page = QDir(reportsFolder).filePath(report + "/index.html");
    LABGATE_TRY(writeFile(page, planHtmlReport(run)));
    linkLatest(reportsFolder, report);
    return page;
}

Result<HistoryEntry> recordRun(const QString &project, const PlanResult &run)
{
    return recordRun(project, run.mode == PlanMode::Learning ? RunKind::Learning : RunKind::Plan, toResultNode(run),
                     run.started);
}

} // namespace labgate
