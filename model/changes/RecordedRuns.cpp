#include "RecordedRuns.h"

#include "core/Tr.h"
#include "core/system/Files.h"

namespace labgate {
namespace {

constexpr qint64 longestTimer = 3600;

QString acceptanceMark(const RecordedRun &run)
{
    return QFileInfo(run.path).path() + '/' + run.id + ".accepted";
}

RecordedRun readRun(const QString &path)
{
    RecordedRun run{.path = path, .id = Journal::idOf(path), .isUnfinished = Journal::isUnfinished(path)};
    const auto journal = Journal::open(path, Journal::Access::Read);
    if (!journal) {
        run.problem = journal.error().message;
        run.isLive = journal.error().kind != ErrorKind::Invalid;
        return run;
    }
    run.started = (*journal)->started().toLocalTime();
    run.target = (*journal)->target();
    run.changes = (*journal)->stillChanged();
    run.changesByTest = (*journal)->stillChangedByTest();
    run.isAccepted = QFile::exists(acceptanceMark(run));
    run.problem = (*journal)->damage();
    run.isUnfinished &= !(*journal)->openEntries().empty() || !run.problem.isEmpty();
    run.isPartlyKept = run.isUnfinished && (*journal)->openEntries() != (*journal)->entriesInPlace();
    const JournalEntries onRealDevices = (*journal)->entries(
        [&](const JournalEntry &entry) { return entry.endpoints.value(entry.device) != run.target; });
    run.isOfLab = run.target.startsWith(u"lab ") && onRealDevices.empty();
    return run;
}

/// The journal's name changes when its last entry is closed.
Result<std::unique_ptr<Journal>> reopen(const RecordedRun &run)
{
    const QString finished = QFileInfo(run.path).path() + '/' + run.id + ".jsonl";
    return Journal::open(QFile::exists(finished) ? finished : run.path, Journal::Access::Continue);
}

/// Connects to the devices, unless one is not where the run found it.
Result<> reach(const JournalEntries &entries, ChangeNetwork &network, const RunContext &context)
{
    QMap<QString, QString> endpoints;
    for (const JournalEntry *entry : entries)
        endpoints.insert(entry->endpoints);
    for (const auto &[device, endpoint] : endpoints.asKeyValueRange()) {
        if (network.endpoint(device) != endpoint)
            return Error{Tr::tr("The run changed %1 at %2, which is not where %3 has it.")
                             .arg(device, endpoint, network.label())};
    }
    network.prepare(endpoints.keys(), context);
    return {};
}

} // namespace

QList<int> RecordedRun::entries() const
{
    QList<int> numbers;
    for (const StillChanged &change : changesByTest)
        numbers += change.entries;
    return numbers;
}

QStringList RecordedRun::devices() const
{
    return mapped(changes, &StillChanged::device);
}

bool RecordedRun::keeps(const QString &scenario) const
{
    return !isLive && !isUnfinished && findBy(changesByTest, scenario, &StillChanged::scenario);
}

QStringList RecordedRun::unsavedDevices() const
{
    QStringList names;
    for (const StillChanged &change : changes) {
        if (change.needsSaving)
            names << change.device;
    }
    return names;
}

std::vector<RecordedRun> recordedRuns(const QString &project, RunSelection selection)
{
    std::vector<RecordedRun> runs;
    for (const QString &path : Journal::paths(project)) {
        if (selection == RunSelection::Unfinished && !Journal::isUnfinished(path))
            continue;
        RecordedRun run = readRun(path);
        if (selection == RunSelection::Unfinished ? run.isUnfinished
                                                  : (!run.changes.empty() && !run.isOfLab) || !run.problem.isEmpty())
            runs.push_back(std::move(run));
    }
    return runs;
}

Result<RecordedRun> findRecordedRun(const QString &project, const QString &name)
{
    QStringList paths = Journal::paths(project);
    if (name == u"last") {
        for (const QString &path : std::as_const(paths)) {
            // A run that has been undone stays the last one, so that asking twice never takes back an older one.
            if (RecordedRun run = readRun(path); !run.isOfLab)
                return run;
        }
        return badInput(Tr::tr("No run has changed a real device from this folder."));
    }
    paths.removeIf([&](const QString &path) { return !Journal::idOf(path).startsWith(name); });
    if (paths.size() == 1)
        return readRun(paths.front());
    return badInput(
        (paths.isEmpty() ? Tr::tr("No recorded run is called '%1'.") : Tr::tr("Several recorded runs start with '%1'."))
            .arg(name));
}

QString undoNotApproved()
{
    return Tr::tr("The undo was not approved.");
}

Result<std::vector<NotRestored>> undoRun(const RecordedRun &run, ChangeNetwork &network, JobUndoer &jobs,
                                         const Approver &approver, const RunContext &context, const QList<int> &only)
{
    const auto journal = LABGATE_GET(reopen(run));
    const JournalEntries entries =
        run.isUnfinished && only.isEmpty() ? journal->openEntries() : journal->entriesInPlace(only);
    LABGATE_TRY(reach(entries, network, context));
    DeviceLocks locks(network);
    for (const JournalEntry *entry : entries)
        LABGATE_TRY(locks.take(entry->device));
    Undoer undoer({network, *journal, locks, context}, jobs, entries);
    LABGATE_TRY(pause({}, context.stop));
    if (!undoer.hasSteps() || approver.approve(undoer.preview()))
        undoer.undo(approver.mayOverwrite);
    std::vector<NotRestored> left = undoer.notRestored(undoNotApproved());
    std::ranges::move(undoer.withoutWayBack(), std::back_inserter(left));
    return left;
}

Result<bool> saveRun(const RecordedRun &run, ChangeNetwork &network, const Approver &approver,
                     const RunContext &context)
{
    const auto journal = LABGATE_GET(reopen(run));
    const QStringList devices = RecordedRun{.changes = journal->stillChanged()}.unsavedDevices();
    LABGATE_TRY(reach(journal->entries([&](const JournalEntry &entry) { return devices.contains(entry.device); }),
                      network, context));
    Preview preview{Preview::Purpose::Save};
    QStringList failures;
    for (const QString &device : devices) {
        const auto step = saveStepFor(network, device);
        if (!step) {
            failures << step.error().message;
        } else if (*step) {
            preview.actions.push_back({.device = device, .steps = {**step}});
            preview.endpoints[device] = network.endpoint(device);
        }
    }
    if (!preview.actions.empty() && !approver.approve(preview))
        return false;
    DeviceLocks locks(network);
    for (const PlannedAction &action : preview.actions) {
        if (const Result<> saved = saveConfig({network, *journal, locks, context}, {}, action.device); !saved)
            failures << saved.error().withContext(action.device).message;
    }
    return failures.isEmpty() ? Result<bool>(true) : Error{failures.join('\n')};
}

Result<> keepChanges(const RecordedRun &run)
{
    if (!run.problem.isEmpty())
        return Journal::setAside(run.path);
    const auto journal = LABGATE_GET(reopen(run));
    for (const JournalEntry *entry : journal->openEntries()) {
        if (!entry->ticket.isEmpty() && !entry->isReadBack &&
            entry->time.secsTo(QDateTime::currentDateTimeUtc()) < longestTimer)
            return Error{Tr::tr("A rollback timer may still take the change on %1 back. Preview the undo first, which "
                                "reads the device.")
                             .arg(entry->device)};
    }
    for (const JournalEntry *entry : journal->openEntries())
        journal->close(*entry, Journal::Closing::Kept);
    return {};
}

Result<> acceptChanges(const RecordedRun &run)
{
    return writeFile(acceptanceMark(run), {});
}

} // namespace labgate
