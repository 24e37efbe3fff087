#include "Archetypes.h"
#include "SeenObjectStore.h"
#include "core/Tr.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"
#include "lab/LabClock.h"

namespace labgate {
namespace {

QStringList stillThere(const JobWork &work, JsonView listed, JsonView current)
{
    QStringList found;
    for (const QStringList &path : locate(listed, current).present)
        found << Tr::tr("%1 is still there").arg(Pairing{path}.place(work.job.collection));
    return found;
}

/// A mapping or list that a person has emptied awaits nothing. A name with an empty value is still a name.
bool awaitsValue(JsonView listed)
{
    if (listed.isObject())
        return std::ranges::any_of(listed.members(), [](const auto &member) { return awaitsValue(member.second); });
    return listed.isArray() ? !listed.items().empty() : listed.exists();
}

Result<QStringList> differences(const JobWork &work, const QString &device, const Json &objects)
{
    const Json current = withoutEmpty(objects);
    const JsonView expected = work.entry(device)[work.job.collection];
    if (work.job.awaitsAbsence)
        return stillThere(work, expected, current);

    std::vector<Pairing> pairs = pairUp(expected, current);
    std::erase_if(pairs, [](const Pairing &pair) { return !awaitsValue(pair.expected); });
    JsonArray cases;
    for (const Pairing &pair : pairs) {
        if (!work.job.matches.isEmpty() && pair.current.exists())
            cases.push_back(JsonObject{{"expected", pair.expected.value()}, {"current", pair.current.value()}});
    }
    const auto verdicts = LABGATE_GET(work.programs(device).matching(std::move(cases)));
    QStringList found;
    auto verdict = verdicts.begin();
    for (const Pairing &pair : pairs) {
        const QString place = pair.place(work.job.collection);
        const QString key = pair.key(work.job.collection);
        if (!pair.current.exists())
            found << Tr::tr("%1 is missing").arg(place);
        else if (work.job.matches.isEmpty() ? !pair.isEqual() : !*verdict++)
            found << Tr::tr("%1 is %2, not %3").arg(place, briefly(pair.current, key), briefly(pair.expected, key));
    }
    return found;
}

struct Look {
    JobWork::Sample sample;
    /// An Error if the device could not be read.
    Result<QStringList> differences;

    bool isMet() const { return differences && differences->isEmpty(); }
    QString text() const { return differences ? differences->join("; ") : differences.error().message; }
};

std::vector<Look> look(const JobWork &work, const QStringList &devices)
{
    std::vector<Look> looks;
    for (JobWork::Sample &sample : work.sample(devices, CacheUse::Bypass)) {
        Result<QStringList> found = !sample.state ? sample.state.error()
                                    : sample.state->unsupported.isEmpty()
                                        ? differences(work, sample.device, sample.state->objects)
                                        : Error{sample.state->unsupported};
        looks.push_back({std::move(sample), std::move(found)});
    }
    return looks;
}

/// A device that cannot be read may be on its way back, so that is tried again too.
Result<std::vector<Look>> await(const JobWork &work, const QStringList &devices)
{
    const LabClock &clock = work.test.network().clock();
    for (const auto start = clock.now();;) {
        std::vector<Look> looks = look(work, devices);
        const Milliseconds left = work.seconds("timeout") - clock.since(start);
        if (std::ranges::all_of(looks, &Look::isMet) || left <= Milliseconds(0))
            return looks;
        LABGATE_TRY(clock.pause(std::min(left, std::max(work.seconds("interval"), shortestInterval)),
                                work.test.context().stop));
    }
}

/// Nothing of a misspelt name is ever there, so its absence proves nothing.
void doubtUnseen(const JobWork &work, Look &look)
{
    if (!look.isMet() || !work.job.awaitsAbsence)
        return;
    const QString &device = look.sample.device;
    QStringList places;
    for (const QStringList &path :
         work.test.run().sightings.unseen(work.viewpoint(device), work.entry(device)[work.job.collection]))
        places << Pairing{path}.place(work.job.collection);
    if (!places.isEmpty())
        look.differences = Error{neverSeen(places)};
}

/// Returns whether to wait once more.
bool offerChoice(const JobWork &work, const std::vector<Look> &looks)
{
    QStringList found;
    for (const Look &seen : looks) {
        if (!seen.isMet())
            found << work.test.masked(seen.sample.device + ": " + seen.text());
    }
    RunState &run = work.test.run();
    const QString &id = work.test.address().test;
    const std::stop_token &stop = work.test.context().stop;
    if (found.isEmpty() || run.isWindingUp)
        return false;
    const std::lock_guard lock(run.personMutex);
    const Operator::GateChoice choice = run.person.gateFailed(id, found, stop);
    if (choice == Operator::GateChoice::Restore)
        run.wantsUndo = run.isWindingUp = true;
    if (choice == Operator::GateChoice::Hold)
        return run.person.release(Tr::tr("The gate %1 is on hold, and will look again when you go on.").arg(id), stop);
    return choice == Operator::GateChoice::Retry;
}

bool awaitsSomething(const DataJob &job, JsonView listed)
{
    if (!listed.isObject())
        return !withoutEmpty(listed.value()).is_null();
    return job.awaitsAbsence ? !listed.members().empty() && !locate(listed, {}).missing.isEmpty() : awaitsValue(listed);
}

/// A device in the file is awaited even if the test's target has lost it: leaving it out would open the gate.
QStringList awaitedDevices(const JobWork &work)
{
    QStringList devices;
    for (const auto &[device, entry] : JsonView(work.parameters)["devices"].members()) {
        if (awaitsSomething(work.job, entry[work.job.collection])) {
            devices << device;
        } else if (!withoutEmpty(entry.value()).is_null()) {
            work.test.check(Status::Failed, device, "MISSING_LEARNED_PARAMETERS",
                            Tr::tr("The parameter file has no '%1' for it.").arg(work.job.collection));
        }
    }
    return devices;
}

} // namespace

Result<> runGate(const JobWork &work)
{
    if (work.test.mode() == PlanMode::Learning) {
        return work.learn([&](const QString &, const Json &objects) -> Result<Json> {
            const Json kept = withoutEmpty(objects);
            return Json(JsonObject{{work.job.collection.toStdString(), kept.is_null() ? JsonObject() : kept}});
        });
    }
    const QStringList devices = awaitedDevices(work);
    if (devices.isEmpty()) {
        work.test.check(Status::Failed, {}, "MISSING_LEARNED_PARAMETERS",
                        Tr::tr("The parameter file lists nothing to wait for."));
        return {};
    }
    for (const QString &device : devices)
        LABGATE_TRY(work.test.network().device(device));

    const LabClock &clock = work.test.network().clock();
    const auto start = clock.now();
    auto looks = await(work, devices);
    while (looks && offerChoice(work, *looks))
        looks = await(work, devices);
    LABGATE_TRY(looks);
    for (Look &seen : *looks)
        doubtUnseen(work, seen);
    const bool isOpen = std::ranges::all_of(*looks, &Look::isMet);
    const QString waited = formatDuration(clock.since(start));
    for (const Look &seen : *looks) {
        const QString &device = seen.sample.device;
        if (!work.take(seen.sample))
            continue;
        if (!seen.differences)
            work.test.check(Status::Error, device, {}, seen.text());
        else if (!seen.isMet())
            work.test.check(
                Status::Failed, device, "GATE_TIMEOUT",
                Tr::tr("Not reached within %1: %2").arg(formatDuration(work.seconds("timeout")), seen.text()));
        else if (isOpen)
            work.test.check(Status::Passed, device, "GATE_PASSED", Tr::tr("Reached after %1.").arg(waited));
    }
    return {};
}

} // namespace labgate
