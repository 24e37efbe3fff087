#include "Auditor.h"

#include "compliance/Run.h"
#include "compliance/inventory/DataSource.h"
#include "control/Task.h"
#include "control/lab/LabController.h"
#include "core/Translation.h"
#include "lab/Lab.h"

namespace labgate::compliance {
namespace {

/// With a scope, only the devices that its tests can read are polled.
Result<Fleet> gather(const Rules &rules, const Origin &origin, Fleet inventory, const std::optional<Scope> &scope,
                     const LiveTarget &live, const RunContext &context)
{
    if (origin.kind == Origin::Kind::DataSource)
        return readDataSource(rules, origin.name, {}, context);
    if (origin.kind == Origin::Kind::SavedPoll)
        return loadState(savedStateFolder(rules.projectFolder));
    if (live.lab)
        LABGATE_TRY(live.lab->settle(context));
    Fleet fleet = live.lab ? fleetOf(*live.lab) : std::move(inventory);
    const auto needed = prepareFor(rules, fleet, scope.value_or(Scope()));
    LABGATE_TRY(needed);
    const QStringList names = scope ? *needed : fleet.names();
    live.devices->prepare(names, context);
    LABGATE_TRY(poll(rules, fleet, names, readerOf(*live.devices, context), context));
    return fleet;
}

/// For the editor, a device that a run did not need keeps the state that it had.
void keepUnpolled(Fleet &fleet, const Fleet &former)
{
    for (Member &device : fleet.devices) {
        if (const Member *old = former.find(device.name); old && !device.collected.isValid())
            device = {device.name, device.facts, old->outputs, old->collected, old->unreachable};
    }
}

Result<> writeReportFiles(const Rules &rules, const Report &report)
{
    const Language english(Language::OfFiles);
    return writeFileSet(reportsFolder(rules.projectFolder), reportFiles(report));
}

} // namespace

Origin Origin::of(const Rule &dataSource, const Rules &rules)
{
    return {Kind::DataSource, &dataSource == defaultDataSource(rules) ? QString() : dataSource.name};
}

Auditor::Auditor(RuleProject &project, LabController &controller) : m_project(project), m_controller(controller)
{
    connect(&project, &RuleProject::changed, this, [this] { m_described.reset(); });
}

void Auditor::forget()
{
    m_origin = {};
    m_inventory = {};
    m_report = m_earlier = nullptr;
    ++m_reading;
    setCollected(nullptr);
    emit reportChanged();
}

void Auditor::followProject()
{
    if (m_project.folder().isEmpty())
        return;
    m_origin = {defaultDataSource(*m_project.rules()) ? Origin::Kind::DataSource : Origin::Kind::Target};
    if (const auto runs = otherRuns(); !runs.empty()) {
        load(runs.front().path, [this](std::shared_ptr<const Report> report) {
            m_report = std::move(report);
            m_isReportOld = true;
        });
    }
}

void Auditor::setOrigin(const Origin &origin)
{
    if (std::exchange(m_origin, origin) != origin)
        setCollected(nullptr);
}

void Auditor::setInventory(Fleet inventory)
{
    const bool isOther = inventory.source != m_inventory.source;
    const auto isSame = [](const Member &a, const Member &b) { return a.name == b.name && a.facts == b.facts; };
    if (!isOther && std::ranges::equal(inventory.devices, m_inventory.devices, isSame))
        return;
    m_inventory = std::move(inventory);
    if (m_origin.kind == Origin::Kind::Target && (isOther || !m_collected))
        setCollected(nullptr);
}

void Auditor::setCollected(std::shared_ptr<const Fleet> fleet)
{
    m_collected = std::move(fleet);
    m_described.reset();
    emit fleetChanged();
}

std::shared_ptr<const Fleet> Auditor::fleet()
{
    if (!m_described) {
        Fleet fleet = m_collected ? *m_collected : m_origin.kind == Origin::Kind::Target ? m_inventory : Fleet();
        fleet.describe(*m_project.rules());
        m_described = std::make_shared<const Fleet>(std::move(fleet));
    }
    return m_described;
}

void Auditor::collect(bool saves)
{
    perform(tr("Collect state"), {}, saves);
}

void Auditor::run(const Scope &scope)
{
    perform(tr("Compliance tests"), scope, false);
}

void Auditor::perform(const QString &title, const std::optional<Scope> &scope, bool saves)
{
    emit m_controller.aboutToRead();
    const std::shared_ptr<const Rules> rules = m_project.rules();
    // State is needed to write a test, so collecting does not wait until every rule is right.
    if ((rules->hasErrors() && (scope || saves)) || (scope && rules->files.empty()))
        return emit refused();
    struct Work {
        std::shared_ptr<Fleet> fleet;
        std::shared_ptr<const Report> report;
    };
    const auto made = std::make_shared<Work>();
    const Origin origin = saves ? Origin() : m_origin;
    const bool isReportWhole = m_report && m_report->scope.isEmpty() && !m_report->isCancelled;
    const std::shared_ptr<const Report> earlier = isReportWhole ? m_report : m_earlier;
    const bool isWhole = scope && scope->label().isEmpty();
    // If the window is closed during the run, nothing is left to replace the last run's files afterwards.
    if (const auto written = isWhole ? writeReportFiles(*rules, brokenReport(*rules, cancelled())) : Result<>();
        !written)
        return emit failed(written.error().message);
    const auto work = [=, inventory = m_inventory](const LiveTarget &live, const RunContext &context) -> Result<> {
        auto fleet = gather(*rules, origin, inventory, scope, live, context);
        LABGATE_TRY(fleet);
        fleet->describe(*rules);
        made->fleet = std::make_shared<Fleet>(*std::move(fleet));
        if (saves)
            return saveState(*made->fleet, made->fleet->names(), savedStateFolder(rules->projectFolder));
        if (!scope) {
            context.report(event::PhaseBegan{tr("Collected from %1").arg(made->fleet->source)});
            return {};
        }
        auto report = judge(*rules, *made->fleet, {*scope}, context);
        LABGATE_TRY(report);
        made->report = std::make_shared<const Report>(*std::move(report));
        context.report(event::PhaseBegan{made->report->headline() + ": " + made->report->tally().summary()});
        if (!isWhole)
            return {};
        LABGATE_TRY(recordReport(rules->projectFolder, *made->report));
        return writeFileSet(reportsFolder(rules->projectFolder), reportFiles(*made->report, earlier.get()));
    };
    const auto done = [=, this, target = m_inventory.source](const Result<> &outcome) {
        if (made->fleet && origin == m_origin && target == m_inventory.source) {
            if (m_collected)
                keepUnpolled(*made->fleet, *m_collected);
            setCollected(made->fleet);
        }
        if (saves && outcome)
            emit stateSaved(savedStateFolder(rules->projectFolder));
        if (!scope)
            return;
        if (!made->report)
            made->report = breakOff(*rules, *scope, outcome ? cancelled() : outcome.error());
        ++m_reading;
        m_earlier = earlier;
        m_report = made->report;
        m_isReportOld = false;
        emit reportChanged();
        emit ran(m_report->scope.isEmpty());
    };
    m_controller.perform({.title = title,
                          .needs = origin.kind == Origin::Kind::Target ? Task::Needs::Target : Task::Needs::Nothing,
                          .work = work,
                          .done = done});
}

std::shared_ptr<const Report> Auditor::breakOff(const Rules &rules, const Scope &scope, const Error &error)
{
    Report report = brokenReport(rules, error);
    report.scope = scope.label();
    if (report.scope.isEmpty()) {
        const auto recorded = recordReport(rules.projectFolder, report);
        if (const auto written = writeReportFiles(rules, report); !written || !recorded)
            emit failed(written ? recorded.error().message : written.error().message);
    }
    return std::make_shared<const Report>(std::move(report));
}

QSet<QString> Auditor::staleTests()
{
    QSet<QString> stale;
    if (!m_report)
        return stale;
    const auto rules = m_project.rules();
    for (const ReportedTest &test : m_report->tests) {
        const Rule *now = rules->find(Section::Tests, test.name);
        if (m_isReportOld || !now || checksumOf(*rules, *now) != test.checksum)
            stale << test.name;
    }
    return stale;
}

std::vector<RecordedReport> Auditor::otherRuns() const
{
    std::vector<RecordedReport> runs = recordedReports(m_project.folder());
    std::erase_if(runs, [this](const RecordedReport &run) { return m_report && run.started == m_report->started; });
    return runs;
}

void Auditor::compareWith(const QString &path)
{
    if (!path.isEmpty())
        return load(path, [this](std::shared_ptr<const Report> report) { m_earlier = std::move(report); });
    ++m_reading;
    m_earlier.reset();
    emit reportChanged();
}

void Auditor::load(const QString &path, const std::function<void(std::shared_ptr<const Report>)> &take)
{
    m_controller.workers().start(
        Lane::Reads, [path] { return loadReport(path); }, this,
        [this, take, reading = ++m_reading](const Result<Report> &report) {
            if (reading != m_reading)
                return;
            if (report)
                take(std::make_shared<const Report>(*report));
            else
                emit failed(report.error().message);
            emit reportChanged();
        });
}

Result<QString> Auditor::publish()
{
    const Language english(Language::OfFiles);
    const QString folder = reportsFolder(m_project.folder());
    LABGATE_TRY(writeFileSet(folder, reportFiles(*m_report, m_earlier.get())));
    return folder + "/report.html";
}

} // namespace labgate::compliance
