#include "Auditor.h"

#include "compliance/inventory/Collecting.h"
#include "control/lab/LabController.h"
#include "core/Translation.h"
#include "lab/Lab.h"

namespace labgate::compliance {
namespace {

/// With a scope, only the devices that its tests can read are polled.
Result<Fleet> gather(const Rules &rules, const Origin &origin, Fleet inventory, const std::optional<Scope> &scope,
                     const LiveTarget &live, const RunContext &context)
{
    if (origin.kind != Origin::Kind::Target) {
        auto fleet = origin.kind == Origin::Kind::DataSource ? readDataSource(rules, origin.name, {}, context)
                                                             : loadState(savedStateFolder(rules.projectFolder));
        if (fleet)
            fleet->describe(rules);
        return fleet;
    }
    if (live.lab)
        LABGATE_TRY(live.lab->settle(context));
    Fleet fleet = live.lab ? fleetOf(*live.lab) : std::move(inventory);
    LABGATE_TRY(collect(rules, fleet, scope, *live.devices, context));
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

void Auditor::collect(Keeping keeping)
{
    emit m_controller.aboutToRead();
    const std::shared_ptr<const Rules> rules = m_project.rules();
    const bool saves = keeping == Keeping::OnDisk;
    // State is needed to write a test, so collecting does not wait until every rule is right.
    if (saves && rules->hasErrors())
        return emit refused();
    const auto made = std::make_shared<Audit>();
    const Origin origin = saves ? Origin() : m_origin;
    const QString folder = savedStateFolder(rules->projectFolder);
    const auto work = [=, inventory = m_inventory](const LiveTarget &live, const RunContext &context) -> Result<> {
        auto fleet = LABGATE_GET(gather(*rules, origin, inventory, {}, live, context));
        made->fleet = std::move(fleet);
        context.report(event::PhaseBegan{tr("Collected from %1").arg(made->fleet->source)});
        return saves ? saveState(*made->fleet, made->fleet->names(), folder) : Result<>();
    };
    perform({.title = tr("Collect state"),
             .work = work,
             .done =
                 [=, this](const Result<> &outcome) {
                     if (saves && outcome)
                         emit stateSaved(folder);
                 }},
            origin, made);
}

void Auditor::run(const Scope &scope)
{
    emit m_controller.aboutToRead();
    const std::shared_ptr<const Rules> rules = m_project.rules();
    if (rules->hasErrors() || rules->files.empty())
        return emit refused();
    const bool isReportWhole = m_report && m_report->scope.isEmpty() && !m_report->isCancelled;
    const std::shared_ptr<const Report> earlier = isReportWhole ? m_report : m_earlier;
    const QString folder = scope.label().isEmpty() ? reportsFolder(rules->projectFolder) : QString();
    // If the window is closed during the run, nothing is left to replace the last run's files afterwards.
    if (!folder.isEmpty()) {
        const Language english(Language::OfFiles);
        if (const auto written = writeFileSet(folder, reportFiles(brokenReport(*rules, cancelled()))); !written)
            return emit failed(written.error().message);
    }

    const auto made = std::make_shared<Audit>();
    const auto auditWith = [=](const std::function<Result<Fleet>()> &source, const RunContext &context) {
        const Language english(Language::OfFiles);
        *made = audit(*rules, {{scope}, source, folder, [earlier](const Report &) { return earlier.get(); }}, context);
    };
    const auto work = [=, origin = m_origin, inventory = m_inventory](const LiveTarget &live,
                                                                      const RunContext &context) {
        auditWith([&] { return gather(*rules, origin, inventory, scope, live, context); }, context);
        if (!made->failure)
            context.report(event::PhaseBegan{made->report.headline() + ": " + made->report.tally().summary()});
        return made->failure ? *made->failure : made->kept;
    };
    const auto done = [=, this](const Result<> &outcome) {
        // The work never began if the target could not be had.
        if (!outcome && !made->report.started.isValid())
            auditWith([&] { return outcome.error(); }, {});
        ++m_reading;
        m_earlier = earlier;
        m_report = std::make_shared<const Report>(std::move(made->report));
        m_isReportOld = false;
        emit reportChanged();
        emit ran(m_report->scope.isEmpty());
    };
    perform({.title = tr("Compliance tests"), .work = work, .done = done}, m_origin, made);
}

void Auditor::perform(Task task, const Origin &origin, const std::shared_ptr<Audit> &made)
{
    task.needs = origin.kind == Origin::Kind::Target ? Task::Needs::Target : Task::Needs::Nothing;
    task.done = [=, this, done = task.done, target = m_inventory.source](const Result<> &outcome) {
        if (made->fleet && origin == m_origin && target == m_inventory.source) {
            if (m_collected)
                keepUnpolled(*made->fleet, *m_collected);
            setCollected(std::make_shared<const Fleet>(*std::move(made->fleet)));
        }
        done(outcome);
    };
    m_controller.perform(task);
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
