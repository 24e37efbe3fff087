#include "Archetypes.h"
#include "SeenObjectStore.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"
#include "lab/LabClock.h"

namespace labgate {
namespace {

using Row = GateProgress::Row;

constexpr size_t mostRows = 500;

/// What a gate makes of one device's state.
struct Comparison {
    /// A sentence for each row that is not met.
    QStringList differences;
    std::vector<Row> rows;
};

Comparison compareAbsence(const JobWork &work, const QString &device, JsonView listed, JsonView current)
{
    Comparison found;
    const Whereabouts where = locate(listed, current);
    for (const QStringList &path : where.present) {
        const QString place = Pairing{path}.place(work.job.collection);
        found.differences << Tr::tr("%1 is still there").arg(place);
        found.rows.push_back({device, place, Tr::tr("gone"), Tr::tr("still there")});
    }
    for (const QStringList &path : where.missing)
        found.rows.push_back({device, Pairing{path}.place(work.job.collection), Tr::tr("gone"), Tr::tr("gone"), true});
    return found;
}

/// A mapping or list that a person has emptied awaits nothing. A name with an empty value is still a name.
bool awaitsValue(JsonView listed)
{
    if (listed.isObject())
        return std::ranges::any_of(listed.members(), [](const auto &member) { return awaitsValue(member.second); });
    return listed.isArray() ? !listed.items().empty() : listed.exists();
}

Result<Comparison> compare(const JobWork &work, const QString &device, const Json &objects)
{
    const Json current = withoutEmpty(objects);
    const JsonView expected = work.entry(device)[work.job.collection];
    if (work.job.awaitsAbsence)
        return compareAbsence(work, device, expected, current);

    std::vector<Pairing> pairs = pairUp(expected, current);
    std::erase_if(pairs, [](const Pairing &pair) { return !awaitsValue(pair.expected); });
    JsonArray cases;
    for (const Pairing &pair : pairs) {
        if (!work.job.matches.isEmpty() && pair.current.exists())
            cases.push_back(JsonObject{{"expected", pair.expected.value()}, {"current", pair.current.value()}});
    }
    const auto verdicts = LABGATE_GET(work.programs(device).matching(std::move(cases)));
    Comparison found;
    auto verdict = verdicts.begin();
    for (const Pairing &pair : pairs) {
        const QString place = pair.place(work.job.collection);
        const QString key = pair.key(work.job.collection);
        const bool isMet = pair.current.exists() && (work.job.matches.isEmpty() ? pair.isEqual() : *verdict++);
        if (isMet && found.rows.size() >= mostRows) {
            found.rows.push_back({.isMet = true});
            continue;
        }
        const Row &row =
            found.rows.emplace_back(Row{device, place, briefly(pair.expected, key),
                                        pair.current.exists() ? briefly(pair.current, key) : Tr::tr("missing"), isMet});
        if (!pair.current.exists())
            found.differences << Tr::tr("%1 is missing").arg(place);
        else if (!isMet)
            found.differences << Tr::tr("%1 is %2, not %3").arg(place, row.current, row.expected);
    }
    return found;
}

struct Look {
    JobWork::Sample sample;
    /// An Error if the device could not be read.
    Result<Comparison> found;

    bool isMet() const { return found && found->differences.isEmpty(); }
    QString text() const { return found ? capped(found->differences, 5).join("; ") : found.error().message; }
};

std::vector<Look> look(const JobWork &work, const QStringList &devices, CacheUse use)
{
    std::vector<Look> looks;
    for (JobWork::Sample &sample : work.sample(devices, use)) {
        Result<Comparison> found = !sample.state ? sample.state.error()
                                   : sample.state->unsupported.isEmpty()
                                       ? compare(work, sample.device, sample.state->objects)
                                       : Error{sample.state->unsupported};
        looks.push_back({std::move(sample), std::move(found)});
    }
    return looks;
}

GateProgress progressOf(const JobWork &work, const std::vector<Look> &looks, Milliseconds left)
{
    GateProgress progress{.testId = work.test.address().test, .left = std::max(left, Milliseconds(0))};
    for (const Look &seen : looks) {
        if (seen.found)
            progress.rows.insert(progress.rows.end(), seen.found->rows.begin(), seen.found->rows.end());
        else
            progress.rows.push_back({.device = seen.sample.device, .current = seen.text()});
    }
    progress.total = int(progress.rows.size());
    progress.met = int(std::ranges::count(progress.rows, true, &Row::isMet));
    if (progress.rows.size() > mostRows) {
        std::ranges::stable_partition(progress.rows, std::not_fn(&Row::isMet));
        std::erase_if(progress.rows, [](const Row &row) { return row.device.isEmpty(); });
        progress.rows.resize(std::min(progress.rows.size(), mostRows));
    }
    for (Row &row : progress.rows) {
        for (QString *text : {&row.place, &row.expected, &row.current})
            *text = maskSecrets(work.test.masked(*text));
    }
    return progress;
}

/// A device that cannot be read may be on its way back, so that is tried again too.
Result<std::vector<Look>> await(const JobWork &work, const QStringList &devices)
{
    const LabClock &clock = work.test.network().clock();
    Operator &person = work.test.run().person;
    // The log shows the first look, and is spared its repeats.
    CacheUse use = CacheUse::Bypass;
    for (const auto start = clock.now();; use = CacheUse::Poll) {
        std::vector<Look> looks = look(work, devices, use);
        const Milliseconds left = work.seconds("timeout") - clock.since(start);
        const bool isWanted = !person.isPresent() || person.watchGate(progressOf(work, looks, left));
        if (std::ranges::all_of(looks, &Look::isMet) || left <= Milliseconds(0) || !isWanted)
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
        look.found = Error{neverSeen(places)};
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
    if (choice == Operator::GateChoice::Hold && !run.isWindingUp)
        return run.person.release(Tr::tr("The gate %1 is on hold, and will look again when you go on.").arg(id),
                                  stop) &&
               !run.isWindingUp;
    return choice == Operator::GateChoice::Retry && !run.isWindingUp;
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

/// The values of `state` that `other` lacks or, unless `onlyLacking`, has otherwise. Null if there are none.
Json partUnlike(JsonView state, JsonView other, bool onlyLacking)
{
    if (!state.isObject() || !other.isObject())
        return !other.exists() || (!onlyLacking && state.value() != other.value()) ? state.value() : Json();
    JsonObject part;
    for (const auto &[key, value] : state.members()) {
        if (Json own = partUnlike(value, other[key], onlyLacking); !own.is_null())
            part[key.toStdString()] = std::move(own);
    }
    return part.empty() ? Json() : Json(std::move(part));
}

/// A gate that learned a network which has not recovered would pass on the real one in that state.
Result<> checkRecovered(const JobWork &work)
{
    const RunState::GateStates &states = work.test.run().statesToReturnTo;
    // The same gate may stand before the undo too.
    for (const QString &device : work.test.run().journal.openEntries().empty() ? work.test.targets() : QStringList()) {
        const auto start = states.find({work.test.address().test, device});
        if (start == states.end())
            continue;
        const JobWork::Sample seen = work.sample(device, CacheUse::Shared);
        const Json was = withoutEmpty(start->second);
        const Json is = seen.state ? withoutEmpty(seen.state->objects) : was;
        for (const Pairing &pair : pairUp(was, is)) {
            if (!pair.isEqual() && work.job.matches.isEmpty() && awaitsValue(pair.expected))
                return Error{
                    Tr::tr("After the undo, %1 on %2 is not as it was before the change, so the gate has learned "
                           "nothing. Put the lab right before you go on from a hold.")
                        .arg(pair.place(work.job.collection), device)};
        }
    }
    return {};
}

/// After a rehearsed change it learns what that has altered, since all else would hold before the change too.
Result<> learnGate(const JobWork &work)
{
    LABGATE_TRY(checkRecovered(work));
    const auto altered = [&](const QString &device, const Json &objects) {
        const auto &states = work.test.run().statesBeforeChange;
        const auto before = states.find({work.test.address().test, device});
        if (before == states.end())
            return withoutEmpty(objects);
        const Json was = withoutEmpty(before->second);
        const Json is = withoutEmpty(objects);
        return work.job.awaitsAbsence ? partUnlike(was, is.is_null() ? JsonView() : JsonView(is), true)
                                      : partUnlike(is, was, false);
    };
    const bool followsChange = std::ranges::any_of(work.test.targets(), [&](const QString &device) {
        return work.test.run().statesBeforeChange.contains({work.test.address().test, device});
    });
    const bool isAnyAltered =
        followsChange &&
        std::ranges::any_of(work.sample(work.test.targets(), CacheUse::Shared), [&](const JobWork::Sample &seen) {
            return seen.state && seen.state->unsupported.isEmpty() &&
                   !altered(seen.device, seen.state->objects).is_null();
        });
    if (followsChange && !isAnyAltered) {
        work.test.check(Status::Info, {}, "GATE_SAW_NO_CHANGE",
                        work.job.awaitsAbsence
                            ? Tr::tr("The change removed nothing that this gate reads. It lists all that is there, and "
                                     "will not open until you cut that down.")
                            : Tr::tr("The change added or altered nothing that this gate reads. It lists all that is "
                                     "there, and so may open at once."));
    }
    return work.learn([&](const QString &device, const Json &objects) -> Result<Json> {
        const Json kept = isAnyAltered ? altered(device, objects) : withoutEmpty(objects);
        return Json(JsonObject{{work.job.collection.toStdString(), kept.is_null() ? JsonObject() : kept}});
    });
}

/// With no looks, and a failure recorded, if the file lists nothing.
Result<std::vector<Look>> awaitListed(const JobWork &work)
{
    const QStringList devices = awaitedDevices(work);
    if (devices.isEmpty())
        work.test.check(Status::Failed, {}, "MISSING_LEARNED_PARAMETERS",
                        Tr::tr("The parameter file lists nothing to wait for."));
    for (const QString &device : devices)
        LABGATE_TRY(work.test.network().device(device));
    return await(work, devices);
}

/// The person may have mended the file while the gate waited for an answer.
Result<std::vector<Look>> awaitAsSaved(JobWork &work)
{
    work.parameters = LABGATE_GET(work.test.parameters());
    work.knobs = LABGATE_GET(work.job.knobsFrom(work.parameters));
    return awaitListed(work);
}

} // namespace

Result<> runGate(JobWork &work)
{
    if (work.test.mode() == PlanMode::Learning)
        return learnGate(work);
    const LabClock &clock = work.test.network().clock();
    const auto start = clock.now();
    auto looks = awaitListed(work);
    while (looks && offerChoice(work, *looks))
        looks = awaitAsSaved(work);
    work.test.run().person.gateEnded(work.test.address().test);
    LABGATE_TRY(looks);
    for (Look &seen : *looks)
        doubtUnseen(work, seen);
    const bool isOpen = std::ranges::all_of(*looks, &Look::isMet);
    const QString waited = formatDuration(clock.since(start));
    for (const Look &seen : *looks) {
        const QString &device = seen.sample.device;
        if (!work.take(seen.sample))
            continue;
        if (!seen.found)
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
