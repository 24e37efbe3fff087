#include "RunFolder.h"
#include "core/Tr.h"
#include "core/json/JsonFile.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

Result<Json> readStored(const QString &path)
{
    auto stored = LABGATE_GET(readOwnJsonFile(path));
    if (JsonView(stored)["version"].integer().value_or(runFormatVersion) > runFormatVersion)
        return Error{Tr::tr("%1 was written by a newer Labgate.").arg(path)};
    return stored;
}

Result<PlanTestResult> readTest(JsonView summary, const QString &runFolder)
{
    const auto status = statusFromKey(summary["status"].text());
    if (!status || std::ranges::count(planStatuses, *status) == 0 || !summary["test_id"].value().is_string())
        return Error{Tr::tr("%1/run.json holds a test without an ID or a known status.").arg(runFolder)};
    PlanTestResult test{.id = summary["test_id"].text(),
                        .title = summary["title"].textOrEmpty(),
                        .status = *status,
                        .error = summary["error"].textOrEmpty(),
                        .elapsed = fromSeconds(summary["elapsed_seconds"].text().toDouble())};
    const QString cause = summary[causeField(*status)].text();
    for (int each = 0; each <= int(PlanCause::Cancelled); ++each)
        test.cause = planCauseKey(PlanCause(each)) == cause ? PlanCause(each) : test.cause;
    const QString path = summary["result_path"].textOrEmpty();
    if (path.isEmpty())
        return test;
    // Only the last steps count, so that a run can be moved and a path cannot lead elsewhere.
    const auto stored = LABGATE_GET(readStored(runFolder + "/test-cases/" + path.section('/', -2)));
    const JsonView details(stored);
    test.job = details["job"].textOrEmpty();
    test.archetype = details["archetype"].textOrEmpty();
    test.devices = details["devices"].texts();
    test.traceback = details["error_traceback"].textOrEmpty();
    for (const JsonView check : details["checks"].items()) {
        test.checks.push_back({statusFromKey(check["status"].text()).value_or(Status::Error), check["message"].text(),
                               check["device"].text(), check["family"].text(), check["expected"].text(),
                               check["observed"].text()});
    }
    for (const JsonView section : details["metadata_sections"].items())
        test.sections.push_back({section["heading"].text(), section["content"].text()});
    for (const auto &[device, reason] : details["not_applicable_devices"].members())
        test.notApplicableDevices.emplace_back(device, reason.text());
    for (const JsonView line : details["sent"].items()) {
        const qsizetype fate = lineFateKeys().indexOf(line["state"].text());
        test.sent.push_back({line["device"].text(), line["text"].text(), fate < 0 ? LineFate::Unknown : LineFate(fate),
                             line["undo"].isTrue()});
    }
    return test;
}

template <typename Item>
Item &addInner(std::vector<Item> &items, JsonView stored)
{
    items.push_back({stored["id"].text(), stored["name"].textOrEmpty(), stored["description"].textOrEmpty()});
    return items.back();
}

Result<> readPhase(PlanPhaseResult &phase, JsonView stored, const QString &runFolder)
{
    for (const JsonView storedGroup : stored["test_case_groups"].items()) {
        PlanGroupResult &group = addInner(phase.groups, storedGroup);
        for (const JsonView summary : storedGroup["test_cases"].items()) {
            auto test = LABGATE_GET(readTest(summary, runFolder));
            group.tests.push_back(std::move(test));
        }
    }
    return {};
}

} // namespace

QStringList runFolders(const QString &resultsFolder, PlanMode mode)
{
    const QRegularExpression form(R"(\A(\d{4}-\w{3}-\d\d)-(\d\d-\d\d-\d\d)-)" + planModeKey(mode) + R"((?:-(\d+))?\z)");
    std::vector<std::tuple<QDate, QString, int, QString>> runs;
    for (const QFileInfo &folder : QDir(resultsFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto match = form.match(folder.fileName());
        const QDate day = QLocale::c().toDate(match.captured(1), "yyyy-MMM-dd");
        if (day.isValid() && QFileInfo::exists(folder.filePath() + "/run.json"))
            runs.emplace_back(day, match.captured(2), match.captured(3).toInt(), folder.filePath());
    }
    std::ranges::sort(runs, std::greater());
    return mapped(runs, [&](const auto &run) { return std::get<3>(run); });
}

Result<PlanResult> readRun(const QString &runFolder)
{
    const auto stored = LABGATE_GET(readStored(runFolder + "/run.json"));
    const JsonView root(stored);
    if (!root["scenarios"].isArray())
        return Error{Tr::tr("%1/run.json has no list of scenarios.").arg(runFolder)};
    PlanResult run{.plan = root["plan"].textOrEmpty(),
                   .mode = root["mode"].text() == u"learning" ? PlanMode::Learning : PlanMode::Testing,
                   .target = root["target"].textOrEmpty(),
                   .started = QDateTime::fromString(root["started_at"].text(), Qt::ISODateWithMs),
                   .elapsed = fromSeconds(root["elapsed_seconds"].text().toDouble()),
                   .isCancelled = root["cancelled"].isTrue(),
                   .error = root["error"].textOrEmpty(),
                   .notes = root["notes"].texts()};
    for (const JsonView left : root["not_restored"].items())
        run.notRestored.push_back(
            {left["device"].text(), left["commands"].texts(), left["reason"].text(), left["paste"].text()});
    for (const JsonView left : root["still_changed"].items())
        run.stillChanged.push_back(
            {left["device"].text(), left["summary"].text(), left["lines"].texts(), left["needs_saving"].isTrue()});
    run.journalId = root["journal"].textOrEmpty();
    for (const JsonView storedScenario : root["scenarios"].items()) {
        PlanScenarioResult &scenario = addInner(run.scenarios, storedScenario);
        for (const JsonView phase : storedScenario["phases"].items())
            LABGATE_TRY(readPhase(addInner(scenario.phases, phase), phase, runFolder));
    }
    return run;
}

Result<PlanResult> readNewestRun(const QString &resultsFolder, PlanMode mode)
{
    const QStringList folders = runFolders(resultsFolder, mode);
    if (folders.isEmpty())
        return Error{Tr::tr("%1 holds no run in %2 mode.").arg(resultsFolder, planModeKey(mode))};
    return readRun(folders.front());
}

} // namespace labgate
