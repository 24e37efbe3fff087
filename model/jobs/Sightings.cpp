#include "Sightings.h"

#include "Absence.h"
#include "Comparison.h"
#include "JobPrograms.h"
#include "PlanNetwork.h"
#include "RunState.h"

#include <QFileInfo>

namespace labgate {
namespace {

QString nameOf(const DataJob &job)
{
    return QFileInfo(job.path).completeBaseName();
}

/// Returns whether any was new.
bool addNames(Json &names, JsonView objects)
{
    bool isNew = !names.is_object();
    JsonObject &known = isNew ? names.emplace_object() : names.get_object();
    for (const auto &[name, content] : namedIn(objects)) {
        const auto [entry, wasAdded] = known.emplace(name.toStdString(), true);
        isNew |= wasAdded;
        if (content.value().is_structured())
            isNew |= addNames(entry->value(), content);
    }
    return isNew;
}

void lookFor(RunState &run, const DataJob &job, const Json &parameters, const RunContext &context)
{
    const auto knobs = job.knobsFrom(parameters);
    if (!knobs || knobs->at("allow_unseen").as_bool())
        return;
    const auto devices = JsonView(parameters)["devices"].members();
    // What goes wrong here is the gate's own to report.
    std::ignore = forEachParallel(devices.size(), run.deviceWidth(), [&](size_t i) -> Result<> {
        const auto &[device, entry] = devices[i];
        if (!job.suits(run.network.os(device)) || run.sightings.unseen(job, device, entry[job.collection]).isEmpty())
            return {};
        const JobPrograms programs(job, run.evaluator, device, *knobs, run.plan.dataModel, context.stop);
        if (const auto state = run.gather(programs, CacheUse::Bypass, context))
            run.sightings.note(job, device, state->objects);
        return {};
    });
}

} // namespace

Sightings::Sightings(const QString &project) : m_store(project, project + "/.labgate/seen") {}

Json &Sightings::namesOn(const DataJob &job, const QString &device)
{
    const auto [entry, isFirst] =
        m_names.try_emplace(nameOf(job), JsonObject{{"version", 1}, {"devices", JsonObject()}});
    if (const auto stored = isFirst ? m_store.load(entry->first) : Error();
        stored && JsonView(*stored)["devices"].isObject())
        entry->second = *stored;
    return entry->second.at("devices").get_object()[device.toStdString()];
}

void Sightings::note(const DataJob &job, const QString &device, const Json &objects)
{
    // A lone value has no name but the one that it spells.
    Json present = withoutEmpty(objects);
    if (!present.is_null() && !present.is_structured())
        present = JsonArray{present};
    const std::lock_guard lock(m_mutex);
    if (!present.is_null() && addNames(namesOn(job, device), present))
        m_changed << nameOf(job);
}

QList<QStringList> Sightings::unseen(const DataJob &job, const QString &device, JsonView listed)
{
    const std::lock_guard lock(m_mutex);
    return withoutEmpty(listed.value()).is_null() ? QList<QStringList>() : locate(listed, namesOn(job, device)).missing;
}

void Sightings::store()
{
    const std::lock_guard lock(m_mutex);
    for (const QString &name : std::exchange(m_changed, {}))
        std::ignore = m_store.save(name, m_names[name]);
}

void lookAhead(RunState &run, const RunContext &context)
{
    for (const auto &[testId, job] : run.absenceGates) {
        if (const auto parameters = run.store.load(testId))
            lookFor(run, *job, *parameters, context);
    }
}

} // namespace labgate
