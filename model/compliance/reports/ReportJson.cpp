#include "ReportFiles.h"
#include "core/Tr.h"
#include "core/Version.h"
#include "core/json/Json.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace labgate::compliance {
namespace {

constexpr int formatVersion = 1;

const QStringList &stepKinds()
{
    static const QStringList kinds{"value", "diff", "culprit", "note"};
    return kinds;
}

Json orNull(const QString &text)
{
    return text.isEmpty() ? Json() : json(text);
}

Json tallyToJson(const Tally &tally)
{
    JsonObject counts{{"total", tally.total()}};
    for (const Status status : {Status::Passed, Status::Waived, Status::Failed, Status::Error, Status::Rejected})
        counts[statusKey(status).toStdString()] = tally.count(status);
    counts["percentage"] =
        tally.total() == 0 ? Json() : Json(qint64(tally.count(Status::Passed)) * 100 / tally.total());
    return counts;
}

JsonObject identityOf(const RuleResult &verdict)
{
    return {{"test", json(verdict.test)},
            {"device", json(verdict.device)},
            {"dynamic_pair", orNull(verdict.pair)},
            {"severity", json(levelKey(verdict.severity))}};
}

Json verdictToJson(const RuleResult &verdict)
{
    JsonArray steps;
    for (const ExplanationStep &step : verdict.steps) {
        JsonObject row{
            {"kind", json(stepKinds()[int(step.kind)])}, {"source", json(step.source)}, {"value", json(step.value)}};
        if (!step.diff.is_null())
            row["diff"] = step.diff;
        steps.push_back(std::move(row));
    }
    JsonObject result = identityOf(verdict);
    result["status"] = json(statusKey(verdict.status));
    result["message"] = json(verdict.message);
    result["waiver"] = orNull(verdict.waiver);
    result["explanation"] = std::move(steps);
    return result;
}

Level levelIn(JsonView stored)
{
    return levelFromKey(stored.text()).value_or(Level::Low);
}

RuleResult verdictFromJson(JsonView stored)
{
    RuleResult verdict{.test = stored["test"].text(),
                       .device = stored["device"].text(),
                       .pair = stored["dynamic_pair"].textOrEmpty(),
                       .severity = levelIn(stored["severity"]),
                       .status =
                           std::min(statusFromKey(stored["status"].text()).value_or(Status::Error), Status::Rejected),
                       .message = stored["message"].text(),
                       .waiver = stored["waiver"].textOrEmpty()};
    for (const JsonView step : stored["explanation"].items()) {
        const auto kind = ExplanationStep::Kind(std::max<qsizetype>(0, stepKinds().indexOf(step["kind"].text())));
        verdict.steps.push_back({kind, step["source"].text(), step["value"].text(), step["diff"].value()});
    }
    return verdict;
}

Json deviceToJson(const ReportedDevice &device)
{
    JsonObject entry{{"name", json(device.name)},
                     {"collected", orNull(device.collected.toString(Qt::ISODate))},
                     {"unreachable", orNull(device.unreachable)},
                     {"state_sha256", orNull(device.stateChecksum)},
                     {"reading_sha256", orNull(device.readingChecksum)}};
    for (const QString &key : aspectKeys())
        entry[key.toStdString()] = orNull(device.aspects.value(key));
    return entry;
}

Json testToJson(const ReportedTest &test)
{
    return JsonObject{{"name", json(test.name)},
                      {"description", json(test.description)},
                      {"severity", json(levelKey(test.severity))},
                      {"definition", json(test.definition)},
                      {"sha256", json(test.checksum)}};
}

Json differenceToJson(const ChangedResult &difference)
{
    static const QStringList kinds{"regressed", "changed", "rule_changed", "added", "fixed", "removed"};
    JsonObject entry = identityOf(difference.latest());
    entry["change"] = json(kinds[int(difference.trend)]);
    entry["before"] = difference.before ? json(statusKey(difference.before->status)) : Json();
    entry["after"] = difference.after ? json(statusKey(difference.after->status)) : Json();
    return entry;
}

Report reportFromJson(JsonView stored)
{
    Report report{.project = stored["project"].text(),
                  .source = stored["source"].text(),
                  .scope = stored["scope"].textOrEmpty(),
                  .started = QDateTime::fromString(stored["started"].text(), Qt::ISODateWithMs),
                  .duration = Milliseconds(stored["duration_ms"].integer().value_or(0)),
                  .failOn = levelIn(stored["fail_on"]),
                  .isCancelled = stored["cancelled"].isTrue(),
                  .notes = stored["notes"].texts(),
                  .gaps = stored["gaps"].texts()};
    for (const auto &[path, checksum] : stored["rule_files"].members())
        report.ruleFiles[path] = checksum.text();
    for (const JsonView entry : stored["devices"].items()) {
        ReportedDevice device{.name = entry["name"].text(),
                              .collected = QDateTime::fromString(entry["collected"].text(), Qt::ISODate),
                              .unreachable = entry["unreachable"].textOrEmpty(),
                              .stateChecksum = entry["state_sha256"].textOrEmpty(),
                              .readingChecksum = entry["reading_sha256"].textOrEmpty()};
        for (const QString &key : aspectKeys())
            device.aspects[key] = entry[key].textOrEmpty();
        report.devices.push_back(std::move(device));
    }
    for (const JsonView test : stored["tests"].items())
        report.tests.push_back({test["name"].text(), test["description"].text(), levelIn(test["severity"]),
                                test["definition"].text(), test["sha256"].text()});
    for (const JsonView waiver : stored["waivers"].items())
        report.waivers.push_back({waiver["test"].text(), waiver["devices"].texts(), waiver["reason"].text(),
                                  QDate::fromString(waiver["until"].text(), Qt::ISODate),
                                  int(waiver["uses"].integer().value_or(0))});
    for (const JsonView result : stored["results"].items())
        report.results.push_back(verdictFromJson(result));
    return report;
}

/// Version 0.3.0 kept them apart from the history.
QFileInfoList releasedRuns(const QString &projectFolder)
{
    return QDir(projectFolder + "/.labgate/compliance/runs").entryInfoList({"*.json"}, QDir::Files);
}

} // namespace

Json reportToJson(const Report &report, const Report *earlier)
{
    JsonObject groups;
    for (const QString &key : QStringList{"severity", "test", "device"} + aspectKeys()) {
        JsonObject &group = groups[key.toStdString()].emplace_object();
        for (const auto &[name, tally] : report.tallyBy(key).asKeyValueRange())
            group[name.toStdString()] = tallyToJson(tally);
    }
    JsonObject ruleFiles;
    for (const auto &[path, checksum] : report.ruleFiles.asKeyValueRange())
        ruleFiles[path.toStdString()] = json(checksum);
    const auto waiverToJson = [&](const ReportedWaiver &waiver) {
        return JsonObject{{"test", json(waiver.test)},
                          {"devices", json(waiver.devices)},
                          {"reason", json(waiver.reason)},
                          {"until", json(waiver.until.toString(Qt::ISODate))},
                          {"expired", report.hasExpired(waiver)},
                          {"uses", waiver.uses}};
    };
    JsonObject stored{{"format", "labgate-compliance-report"},
                      {"version", formatVersion},
                      {"labgate", json(version())},
                      {"project", json(report.project)},
                      {"source", json(report.source)},
                      {"scope", orNull(report.scope)},
                      {"started", json(report.started.toString(Qt::ISODateWithMs))},
                      {"duration_ms", report.duration.count()},
                      {"fail_on", json(levelKey(report.failOn))},
                      {"cancelled", report.isCancelled},
                      {"outcome", json(outcomeKey(report.outcome()))},
                      {"notes", json(report.notes)},
                      {"gaps", json(report.gaps)},
                      {"totals", tallyToJson(report.tally())}};
    stored["groups"] = std::move(groups);
    stored["rule_files"] = std::move(ruleFiles);
    stored["devices"] = mapped<JsonArray>(report.devices, deviceToJson);
    stored["tests"] = mapped<JsonArray>(report.tests, testToJson);
    stored["waivers"] = mapped<JsonArray>(report.waivers, waiverToJson);
    stored["results"] = mapped<JsonArray>(report.results, verdictToJson);
    if (earlier)
        stored["comparison"] =
            JsonObject{{"started", json(earlier->started.toString(Qt::ISODateWithMs))},
                       {"source", json(earlier->source)},
                       {"differences", mapped<JsonArray>(compareReports(*earlier, report), differenceToJson)}};
    return stored;
}

Result<Report> loadReport(const QString &path)
{
    // A report of many devices is larger than any input, so the limit for those does not apply.
    QFile file(QFileInfo(path).isDir() ? path + "/report.json" : path);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return badInput(Tr::tr("Cannot read the report %1.").arg(file.fileName()));
    const auto stored = parseJson(file.readAll());
    if (!stored || JsonView(*stored)["format"].text() != u"labgate-compliance-report")
        return badInput(Tr::tr("%1 is not a compliance report in JSON.").arg(file.fileName()));
    if (const JsonView version = JsonView(*stored)["version"]; version.integer() != formatVersion)
        return badInput(
            Tr::tr("%1 is of version %2, which this Labgate cannot read.").arg(file.fileName(), version.text()));
    return reportFromJson(*stored);
}

Result<QString> recordReport(const QString &projectFolder, const Report &report)
{
    const auto entry = LABGATE_GET(recordRun(projectFolder, RunKind::Compliance, report.toResultNode(), report.started,
                                             {{"report.json", compactJson(reportToJson(report)) + '\n'}}));
    return entry.folder + "/report.json";
}

std::vector<RecordedReport> recordedReports(const QString &projectFolder)
{
    std::vector<RecordedReport> reports;
    for (const HistoryEntry &entry : listHistory(projectFolder)) {
        if (entry.kind == RunKind::Compliance)
            reports.push_back({entry.folder + "/report.json", entry.started});
    }
    for (const QFileInfo &file : releasedRuns(projectFolder)) {
        if (const auto started = QDateTime::fromString(file.baseName() + 'Z', u"yyyyMMdd-HHmmss-zzzt");
            started.isValid())
            reports.push_back({file.filePath(), started});
    }
    std::ranges::sort(reports, std::greater(),
                      [](const RecordedReport &one) { return one.started.toMSecsSinceEpoch(); });
    return reports;
}

std::vector<HistoryEntry> listEveryRun(const QString &projectFolder)
{
    std::vector<HistoryEntry> entries = listHistory(projectFolder);
    for (const QFileInfo &file : releasedRuns(projectFolder)) {
        if (const auto report = loadReport(file.filePath())) {
            const ResultNode run = report->toResultNode();
            entries.push_back({file.filePath(), RunKind::Compliance, run.name, report->started, run.status(),
                               run.duration, run.count(Outcome::Passed), int(run.children.size())});
        }
    }
    std::ranges::sort(entries, std::greater(), [](const HistoryEntry &one) { return one.started.toMSecsSinceEpoch(); });
    return entries;
}

Result<std::optional<Report>> lastRunLike(const QString &projectFolder, const Report &report)
{
    const auto names = mapped<QSet<QString>>(report.devices, &ReportedDevice::name);
    const auto isShared = [&](const ReportedDevice &device) { return names.contains(device.name); };
    for (const RecordedReport &recorded : recordedReports(projectFolder)) {
        auto run = LABGATE_GET(loadReport(recorded.path));
        const bool covers = !run.isCancelled && (run.scope.isEmpty() || run.scope == report.scope);
        if (covers && std::ranges::any_of(run.devices, isShared))
            return std::optional(std::move(run));
    }
    return {};
}

} // namespace labgate::compliance
