#include "ChangeChoice.h"

#include "core/Tr.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"

namespace labgate {
namespace {

/// Where the change never came, its restore would alter what somebody else has set.
void leaveOutSpared(const JobWork &work, std::vector<ChangeShare> &shares)
{
    for (ChangeShare &share : shares) {
        std::erase_if(share.objects, [&](const ChangeObject &object) {
            const bool wasSpared = work.test.run().wasSpared({share.device, object.id});
            if (wasSpared) {
                work.test.check(Status::NotApplicable, share.device, {},
                                Tr::tr("This run did not change %1, so it is left as it is.").arg(object.id));
            }
            return wasSpared;
        });
    }
    std::erase_if(shares, [](const ChangeShare &share) { return share.objects.empty(); });
}

} // namespace

Result<Json> candidatesAmong(const JobWork &work, const QString &device, const Json &state)
{
    std::vector<ChangeObject> objects;
    for (const auto &[id, record] : JsonView(state).members())
        objects.push_back({.id = id, .after = record.value()});
    const auto eligible = LABGATE_GET(work.programs(device).eligible(objects));
    JsonObject candidates;
    for (size_t i = 0; i < objects.size(); ++i) {
        if (!eligible[i])
            continue;
        JsonObject fields;
        for (const QString &field : work.job.learnedFields)
            fields[field.toStdString()] = JsonView(objects[i].after)[field].value();
        candidates[objects[i].id.toStdString()] =
            fields.empty() ? std::move(objects[i].after) : Json(std::move(fields));
    }
    return Json(JsonObject{{work.job.collection.toStdString(), std::move(candidates)}});
}

QStringList inChangeOrder(const DataJob &job, const QStringList &targets)
{
    const QSet<QString> known = setOf(targets);
    QStringList ordered = job.deviceOrder;
    ordered.removeIf([&](const QString &device) { return !known.contains(device); });
    ordered += targets;
    return distinct(ordered);
}

Result<ChangeChoice> resolveChoice(const JobWork &work, bool isAllOrNothing)
{
    const std::optional<Learned> learned = work.test.run().store.learned(work.test.address().test);
    const QSet<QString> targets(work.test.targets().begin(), work.test.targets().end());
    ChangeChoice choice;
    std::vector<ChangeShare> &shares = choice.shares;
    for (const QString &device : inChangeOrder(work.job, work.test.targets())) {
        auto objects = LABGATE_GET(chosenObjects(work.job, work.parameters, device));
        LABGATE_TRY(work.programs(device).applySteps(objects));
        const bool wasOffered = work.entry(device).exists() || (learned && learned->endpoints.contains(device));
        if (!objects.empty()) {
            shares.push_back({device, std::move(objects)});
        } else if (wasOffered || !work.job.suits(work.test.network().os(device))) {
            work.test.check(Status::NotApplicable, device, {}, Tr::tr("Nothing is chosen here."));
        } else {
            work.test.check(Status::Failed, device, "MISSING_LEARNED_PARAMETERS",
                            Tr::tr("The parameter file does not list it."));
            choice.isComplete = false;
        }
    }
    for (const auto &[device, entry] : JsonView(work.parameters)["devices"].members()) {
        if (targets.contains(device) || entry[work.job.collection].members().empty())
            continue;
        const bool isKnown = !work.test.network().endpoint(device).isEmpty();
        work.test.check(isKnown && !isAllOrNothing ? Status::Info : Status::Failed, device, {},
                        Tr::tr("It is in the parameter file, but is not a target of this test."));
        choice.isComplete = false;
    }
    if (shares.empty()) {
        work.test.check(Status::Failed, {}, "MISSING_LEARNED_PARAMETERS",
                        Tr::tr("The parameter file lists nothing to change on the test's targets."));
    }
    if (work.test.isRestoring())
        leaveOutSpared(work, shares);
    return choice;
}

} // namespace labgate
