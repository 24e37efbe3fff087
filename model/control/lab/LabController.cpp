#include "LabController.h"

#include "StepGate.h"
#include "core/Tr.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"
#include "lab/boot/Doctor.h"

namespace labgate {

/// What a boot or a run leaves behind.
struct LabController::Ending {
    std::shared_ptr<Lab> newLab;
    QByteArray fingerprint;
    std::shared_ptr<const ResultNode> run;
    QString savedIn;
    std::optional<Error> error;
    /// Scenarios leave traces even in a lab that was restored.
    bool ranScenarios = false;
    bool wasChangedAtConsole = false;
    std::function<void(const Result<> &)> done;

    void keep(std::unique_ptr<Lab> lab)
    {
        fingerprint = fingerprintOf(lab->topology());
        newLab = std::move(lab);
    }

    void boot(const GateFile &file, int speed, const RunContext &context);
    void save(const GateFile &file, const GateReport &report, const QString &folder);
};

namespace {

constexpr Milliseconds watchInterval{1000};

/// The cause, and then what this machine lacks for any lab to boot, a line each.
Error bootFailure(const QString &cause)
{
    QString lines = Tr::tr("The lab did not boot: %1").arg(cause);
    for (const Prerequisite &prerequisite : examinePrerequisites()) {
        if (prerequisite.required && !prerequisite.present)
            lines += '\n' + Tr::tr("Missing: %1. %2").arg(prerequisite.name, prerequisite.detail);
    }
    return {lines};
}

Error noTestbed()
{
    return badInput(Tr::tr("The target is the testbed, but testbed.yaml is missing or has errors."));
}

Error noLab(const TopologyDocument &document)
{
    return badInput(
        document.isOpen()
            ? Tr::tr("The lab cannot boot while the topology has errors.")
            : Tr::tr("This project has no topology. Draw one in Lab, or choose the testbed as the target."));
}

} // namespace

void LabController::Ending::boot(const GateFile &file, int speed, const RunContext &context)
{
    auto lab = Lab::boot(file.topology, context, speed);
    if (lab)
        keep(std::move(*lab));
    else if (context.stop.stop_requested())
        error = cancelled();
    else
        error = bootFailure(lab.error().message);
}

void LabController::Ending::save(const GateFile &file, const GateReport &report, const QString &folder)
{
    run = std::make_shared<ResultNode>(report.run);
    if (const auto saved = saveGateReport(folder, report, resultFiles(file, report)))
        savedIn = resultFolder(folder, file.topology.name);
    else
        error = saved.error().withContext(tr("The results were not saved"));
}

LabController::LabController(TopologyDocument &document, QObject *parent)
    : QObject(parent), m_document(document), m_verdicts(document)
{
    connect(&m_workers.events(), &EventQueue::arrived, this, &LabController::follow);
    connect(&document, &TopologyDocument::opened, this, &LabController::forgetProject);
    connect(&document, &TopologyDocument::changed, this, &LabController::stateChanged);
    m_watch.callOnTimeout(this, &LabController::watchLab);
    m_watch.start(watchInterval);
}

LabController::~LabController()
{
    m_work.stop.request_stop();
    m_errandStop.request_stop();
}

bool LabController::isLabOutdated() const
{
    return m_warm.lab && (m_warm.fingerprint != m_verdicts.fingerprint() || isLabAtOtherSpeed());
}

bool LabController::isLabAtOtherSpeed() const
{
    return m_warm.lab && m_warm.lab->clock().chosenSpeed() != m_speed;
}

QString LabController::realTimeNotice() const
{
    return m_warm.lab && !m_warm.lab->clock().fallbackReason().isEmpty() ? m_warm.lab->clock().statement() : QString();
}

void LabController::setSpeed(int speed)
{
    m_speed = speed;
    emit stateChanged();
}

void LabController::setTarget(TargetKind target)
{
    if (!isBusy() && (target == TargetKind::Lab || target == m_target || m_testbed)) {
        m_target = target;
        m_verdicts.setTarget(target == TargetKind::Lab ? 0 : m_testbedNumber);
    }
    emit stateChanged();
}

void LabController::setTestbed(std::shared_ptr<DeviceSet> devices, bool isSavedOutput)
{
    m_isTestbedSavedOutput = isSavedOutput;
    m_workers.start(Lane::Reads, [ending = std::exchange(m_testbed, std::move(devices))] {});
    ++m_testbedNumber;
    // A run that is under way keeps its testbed, and end() catches up.
    setTarget(m_target);
}

std::shared_ptr<const GateFile> LabController::runnableFile()
{
    if (isBusy() || !m_document.isOpen())
        return {};
    if (const Result<> committed = commitEdits(); !committed) {
        emit failed(committed.error().message);
        return {};
    }
    auto file = m_document.snapshot();
    if (!file->problems.hasErrors())
        return file;
    emit refused();
    return {};
}

std::shared_ptr<const GateFile> LabController::runnableFile(const Selection &selection)
{
    auto file = runnableFile();
    if (!file)
        return {};
    Result<> usable = checkGateOptions(*file, {.selection = selection});
    if (m_target == TargetKind::Testbed && !m_testbed)
        usable = noTestbed();
    else if (m_target == TargetKind::Testbed && !chosenBy(selection, *file).scenarios.isEmpty())
        usable = Error{tr("Scenarios break things on purpose, so they run only on the lab.")};
    if (usable)
        return file;
    emit failed(usable.error().message);
    return {};
}

void LabController::runGate(const Selection &selection)
{
    const auto file = runnableFile(selection);
    if (!file)
        return;
    const bool onLab = m_target == TargetKind::Lab;
    if (onLab)
        dropLab();
    const Chosen chosen = chosenBy(selection, *file);
    m_origin = onLab ? VerdictOrigin::Gate : VerdictOrigin::Testbed;
    m_verdicts.begin(chosen.tests, chosen.scenarios);
    const auto work = [=, speed = m_speed, folder = m_document.folder(),
                       testbed = onLab ? nullptr : m_testbed](const RunContext &context) {
        Ending ending{.ranScenarios = !chosen.scenarios.isEmpty()};
        GateOptions options{.selection = selection, .keepGoing = true, .speed = speed};
        options.keepLab = [&ending](std::unique_ptr<Lab> lab) { ending.keep(std::move(lab)); };
        const GateReport report = testbed ? runGateOn({file->topology, *testbed}, *file, options, context)
                                          : labgate::runGate(*file, options, context);
        ending.save(*file, report, folder);
        if (!testbed && !ending.newLab && !context.stop.stop_requested())
            ending.error = bootFailure(report.run.message);
        return ending;
    };
    begin(Activity::BootOrChecks, onLab ? tr("Gate on a clean lab") : tr("Gate on the testbed"), chosen.count(), work);
}

void LabController::run(const Selection &selection, Pace pace)
{
    const auto file = runnableFile(selection);
    if (!file)
        return;
    const bool onLab = m_target == TargetKind::Lab;
    const Chosen chosen = chosenBy(selection, *file);
    if (onLab && isLabOutdated())
        dropLab();
    m_origin = !onLab                 ? VerdictOrigin::Testbed
               : m_warm.isExploratory ? VerdictOrigin::Exploratory
                                      : VerdictOrigin::WarmLab;
    m_stepGate = pace == Pace::StepByStep ? std::make_shared<StepGate>() : nullptr;
    m_verdicts.begin(chosen.tests, chosen.scenarios);
    const QString title = chosen.count() == 1          ? (chosen.tests + chosen.scenarios).first()
                          : chosen.scenarios.isEmpty() ? tr("%1 checks").arg(chosen.count())
                                                       : tr("%1 scenarios").arg(chosen.count());
    const LiveTarget live = onLab ? LiveTarget{m_warm.lab, m_warm.lab.get()} : LiveTarget{m_testbed};
    begin(Activity::BootOrChecks, title, chosen.count(),
          [=, this, speed = m_speed, gate = m_stepGate,
           watch = onLab ? m_warm.watch : nullptr](const RunContext &context) {
              Ending ending{.ranScenarios = !chosen.scenarios.isEmpty()};
              if (!live.devices)
                  ending.boot(*file, speed, context);
              if (ending.error)
                  return ending;
              if (ending.newLab)
                  m_workers.events().post([this, ending] { adoptLab(ending); });
              GateOptions paced{.selection = selection, .keepGoing = true};
              if (gate) {
                  paced.beforeStep = [&](const StepId &step) {
                      gate->pass(context.stop, [&] {
                          m_workers.events().post([this, step] {
                              m_work.pausedAt = step;
                              emit stateChanged();
                          });
                      });
                  };
              }
              const auto isChanged = [&] { return watch && watch->look(*live.lab, context.stop).isChanged; };
              ending.wasChangedAtConsole = isChanged();
              const Target target = live.devices ? live.on(*file) : Target::of(*ending.newLab);
              ending.run = std::make_shared<ResultNode>(runGateOn(target, *file, paced, context).run);
              ending.wasChangedAtConsole = ending.wasChangedAtConsole || (!ending.ranScenarios && isChanged());
              return ending;
          });
}

void LabController::runFailedAgain()
{
    const QStringList tests = m_verdicts.failed(ResultRole::Test);
    const QStringList scenarios = m_verdicts.failed(ResultRole::Scenario);
    // A run has tests or scenarios, never both.
    if (!tests.isEmpty())
        run({.names = tests});
    else if (!scenarios.isEmpty())
        run({.scenarios = scenarios});
}

void LabController::nextStep()
{
    if (!std::exchange(m_work.pausedAt, std::nullopt))
        return;
    m_stepGate->admitOne();
    emit stateChanged();
}

void LabController::resume()
{
    if (m_work.pausedAt)
        m_stepGate->admitAll();
    nextStep();
}

void LabController::stop()
{
    m_work.stop.request_stop();
    std::exchange(m_errandStop, {}).request_stop();
}

// Without devices if a lab has to be booted.
Result<LiveTarget> LabController::targetFor(const Task &task)
{
    if (isBusy())
        return Error{tr("Something else is running. Wait for it, or stop it.")};
    LABGATE_TRY(commitEdits());
    if (task.needs == Task::Needs::Nothing)
        return LiveTarget();
    if (m_target == TargetKind::Testbed)
        return m_testbed ? Result<LiveTarget>({m_testbed}) : noTestbed();
    if (!m_document.isOpen() || m_document.file().problems.hasErrors())
        return noLab(m_document);
    if (task.needs == Task::Needs::CleanTarget || isLabOutdated())
        dropLab();
    return LiveTarget{m_warm.lab, m_warm.lab.get()};
}

void LabController::perform(const Task &task)
{
    const Result<LiveTarget> target = targetFor(task);
    if (!target) {
        emit failed(target.error().message);
        return task.done ? task.done(target.error()) : void();
    }
    const bool onLab = task.needs != Task::Needs::Nothing && m_target == TargetKind::Lab;
    begin(task.changesTarget ? Activity::ChangingTask : Activity::Task, task.title, task.steps,
          [=, this, speed = m_speed, file = m_document.snapshot()](const RunContext &context) {
              Ending ending{.ranScenarios = onLab && task.changesTarget, .done = task.done};
              LiveTarget live{target->devices, target->lab, context.stop};
              if (onLab && !live.lab) {
                  ending.boot(*file, speed, context);
                  if (ending.error)
                      return ending;
                  m_workers.events().post([this, ending] { adoptLab(ending); });
                  live = {ending.newLab, ending.newLab.get(), context.stop};
                  if (const auto settled = live.lab->settle(context); !settled) {
                      ending.error = settled.error();
                      return ending;
                  }
              }
              if (const Result<> worked = task.work(live, context); !worked)
                  ending.error = worked.error();
              return ending;
          });
}

void LabController::boot()
{
    if (const auto file = runnableFile())
        bootFrom(file);
}

void LabController::bootFrom(const std::shared_ptr<const GateFile> &file)
{
    dropLab();
    begin(Activity::BootOrChecks, tr("Boot the lab"), 0, [file, speed = m_speed](const RunContext &context) {
        Ending ending;
        ending.boot(*file, speed, context);
        if (!ending.newLab)
            return ending;
        if (const auto settled = ending.newLab->settle(context); !settled)
            ending.error = settled.error();
        return ending;
    });
}

void LabController::shutDown()
{
    if (isBusy() && m_target == TargetKind::Lab) {
        m_work.abandoned = std::max(m_work.abandoned, Abandoned::Lab);
        stop();
    }
    dropLab();
}

void LabController::dropLab()
{
    if (!m_warm.lab)
        return;
    emit labEnding();
    std::exchange(m_errandStop, {}).request_stop();
    // Ending a lab waits for its processes. What was typed last at its consoles must not go with it.
    const auto watch = m_warm.watch;
    m_workers.start(
        Lane::Changes, [ending = std::exchange(m_warm, {})] { return ending.watch->look(*ending.lab, {}); }, this,
        [this, watch, path = m_document.path()](const NodeWatch::Finding &last) {
            if (path == m_document.path() && m_document.isOpen())
                emit configsSeen(watch, last.configs);
        });
    emit stateChanged();
}

void LabController::forgetProject()
{
    m_work.abandoned = isBusy() ? Abandoned::Project : Abandoned::Nothing;
    stop();
    dropLab();
    m_verdicts.clear();
    m_target = TargetKind::Lab;
    setTarget(m_target);
}

void LabController::withTarget(Need need, TargetUser user)
{
    if (m_target == TargetKind::Testbed && (need == Need::Target || need == Need::CurrentTarget))
        return m_testbed ? user(LiveTarget{m_testbed, nullptr, m_errandStop.get_token()}) : user(noTestbed());
    const bool mustBeCurrent = need == Need::CurrentTarget || need == Need::CurrentLab;
    if (m_warm.lab && !(mustBeCurrent && isLabOutdated()))
        return user(*warmLab());
    if (!isBusy()) {
        const auto file = runnableFile();
        if (!file)
            return user(noLab(m_document));
        bootFrom(file);
    }
    m_waiting.emplace_back(need, std::move(user));
}

std::optional<LiveTarget> LabController::warmLab() const
{
    return m_warm.lab ? std::optional(LiveTarget{m_warm.lab, m_warm.lab.get(), m_errandStop.get_token()})
                      : std::nullopt;
}

void LabController::markExploratory()
{
    m_warm.isExploratory = true;
    if (m_origin == VerdictOrigin::WarmLab)
        m_origin = VerdictOrigin::Exploratory;
    emit stateChanged();
}

void LabController::markCurrent()
{
    m_warm.fingerprint = m_verdicts.fingerprint();
    emit stateChanged();
}

Result<> LabController::commitEdits()
{
    m_unreadable.reset();
    emit aboutToRead();
    return m_unreadable ? Result<>(*m_unreadable) : Result<>();
}

void LabController::countErrands(int change)
{
    m_errands += change;
    emit stateChanged();
}

void LabController::begin(Activity activity, const QString &title, int checks, const Work &work)
{
    m_work = {activity};
    emit workBegan(title, checks);
    emit stateChanged();
    m_workers.start(
        Lane::Runs, [work, context = m_workers.context(m_work.stop.get_token())] { return work(context); }, this,
        [this](const Ending &ending) { end(ending); });
}

void LabController::adoptLab(const Ending &ending)
{
    if (!ending.newLab || ending.newLab == m_warm.lab || m_work.abandoned != Abandoned::Nothing)
        return;
    m_warm.lab = ending.newLab;
    m_warm.watch = std::make_shared<NodeWatch>();
    m_warm.fingerprint = ending.fingerprint;
    emit stateChanged();
}

void LabController::end(const Ending &ending)
{
    adoptLab(ending);
    if (ending.wasChangedAtConsole && m_warm.lab)
        markExploratory();
    const Progress ended = std::exchange(m_work, {});
    m_warm.isExploratory = m_warm.lab && (m_warm.isExploratory || ending.ranScenarios);
    m_warm.hasFaults = m_warm.lab && m_warm.hasFaults;
    const bool isWanted = ended.abandoned != Abandoned::Project;
    if (isWanted) {
        if (ending.run) {
            m_verdicts.finish(*ending.run, m_origin);
            emit runEnded(*ending.run, ending.savedIn);
        }
        if (ending.error && ending.error->kind != ErrorKind::Cancelled)
            emit failed(ending.error->message);
    }
    emit workEnded();
    setTarget(m_target);
    for (auto &[need, user] : std::exchange(m_waiting, {})) {
        if (ended.stop.stop_requested())
            user(cancelled());
        else if (m_warm.lab)
            withTarget(need, std::move(user));
        else
            user(Error{tr("No lab is up.")});
    }
    if (isWanted && ending.done)
        ending.done(ending.error ? Result<>(*ending.error) : Result<>());
}

void LabController::follow(const Event &event)
{
    if (m_work.abandoned == Abandoned::Project)
        return;
    if (const auto *faults = std::get_if<event::FaultsChanged>(&event)) {
        m_warm.hasFaults = !faults->faults.empty() && (m_warm.lab || isBusy());
        emit stateChanged();
    }
    if (!isPerforming())
        m_verdicts.follow(event, m_origin);
    emit eventArrived(event);
}

} // namespace labgate
