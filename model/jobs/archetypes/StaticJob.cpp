#include "Archetypes.h"
#include "core/Tr.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/run/RunState.h"

namespace labgate {
namespace {

JsonView below(JsonView value, const QStringList &path)
{
    for (const QString &key : path)
        value = value[key];
    return value;
}

/// `learned` is what the device had when it was learned; what the file lacks of that, a person removed.
void compare(const JobWork &work, const QString &device, JsonView current, JsonView learned)
{
    const JsonView expected = work.entry(device)[work.job.collection];
    int equal = 0;
    int ignored = 0;
    bool hasFailed = false;
    const auto shown = [&](JsonView side, const Pairing &pair) { return briefly(side, pair.key(work.job.collection)); };
    const auto fail = [&](const QString &family, const QString &message, const Pairing &pair) {
        work.test.check({Status::Failed, device + ": " + message, device, family, shown(pair.expected, pair),
                         shown(pair.current, pair)});
        hasFailed = true;
    };
    for (const Pairing &pair : pairUp(expected, current)) {
        const QString place = pair.place(work.job.collection);
        if (pair.isEqual()) {
            ++equal;
        } else if (!pair.expected.exists()) {
            if (work.knobs.at("allow_new").as_bool() || below(learned, pair.path).exists())
                ++ignored;
            else
                fail(work.family("UNEXPECTED_"), Tr::tr("%1 has appeared since learning.").arg(place), pair);
        } else if (!pair.current.exists()) {
            // What is empty is never gathered, so an empty value is met by an absence, if its name is known to be
            // right.
            if (!withoutEmpty(pair.expected.value()).is_null()) {
                fail(work.family("MISSING_"), Tr::tr("%1 is gone.").arg(place), pair);
            } else if (!pair.expected.value().is_structured() && !below(learned, pair.path).exists()) {
                work.test.check(Status::Error, device, {}, neverSeen({place}));
            }
        } else {
            const auto [wanted, found] = contrasted(pair.expected, pair.current, pair.key(work.job.collection));
            fail("VALUE_MISMATCH", Tr::tr("%1 is %2, and should be %3.").arg(place, found, wanted), pair);
        }
    }
    if (ignored > 0)
        work.test.check(Status::Info, device, {}, Tr::tr("Not in the file, and not checked: %1.").arg(ignored));
    if (hasFailed)
        return;
    if (equal > 0)
        work.test.check(Status::Passed, device, "VALUES_MATCH", Tr::tr("All values match (%1).").arg(equal));
    else
        work.test.check(Status::NotApplicable, device, {}, Tr::tr("The file lists nothing to compare."));
}

} // namespace

Result<> runStatic(const JobWork &work)
{
    const std::string collection = work.job.collection.toStdString();
    if (work.test.mode() == PlanMode::Learning) {
        return work.learn([&](const QString &, const Json &objects) -> Result<Json> {
            Json kept = withoutEmpty(objects);
            return kept.is_null() ? Json() : Json(JsonObject{{collection, std::move(kept)}});
        });
    }
    work.reportUnknownDevices();
    const std::optional<Learned> record = work.test.run().store.learned(work.test.address().test);
    const JsonView learned = record ? JsonView(record->candidates)["devices"] : JsonView();
    for (const JobWork::Sample &sample : work.sample(work.test.targets(), CacheUse::Shared)) {
        const QString &device = sample.device;
        const Json *objects = work.take(sample);
        if (!objects)
            continue;
        const Json current = withoutEmpty(*objects);
        if (work.entry(device)[work.job.collection].exists()) {
            compare(work, device, current, learned[device][work.job.collection]);
        } else if (current.is_null() && !work.entry(device).exists()) {
            work.notApplicable(device, {}, Tr::tr("There is nothing to compare"));
        } else if (learned[device].exists() && work.entry(device).members().empty()) {
            work.test.check(Status::NotApplicable, device, {}, Tr::tr("It was removed from the file."));
        } else {
            work.test.check(Status::Failed, device, "MISSING_LEARNED_BASELINE",
                            Tr::tr("The parameter file has no '%1' for it.").arg(work.job.collection));
        }
    }
    return {};
}

} // namespace labgate
