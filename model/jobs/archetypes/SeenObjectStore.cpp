#include "SeenObjectStore.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "jobs/JobPrograms.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"

#include <QFileInfo>

namespace labgate {
namespace {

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
    if (!knobs)
        return;
    const auto devices = JsonView(parameters)["devices"].members();
    // What goes wrong here is the gate's own to report.
    std::ignore = forEachParallel(devices.size(), run.deviceWidth(), [&](size_t i) -> Result<> {
        const auto &[device, entry] = devices[i];
        const Viewpoint viewpoint = viewpointOf(job, *knobs, run.network, device);
        if (!job.suits(run.network.os(device)) || run.sightings.unseen(viewpoint, entry[job.collection]).isEmpty())
            return {};
        const JobPrograms programs(job, run.evaluator, device, run.network.os(device), *knobs, run.plan.dataModel,
                                   context.stop);
        if (const auto state = run.gather(programs, CacheUse::Bypass, context))
            run.sightings.note(viewpoint, state->objects);
        return {};
    });
}

/// Only the code knows what it reads. What it finds on the way is no result of the run.
void letLook(RunState &run, const AbsenceGate &gate, const RunContext &context)
{
    PlanTestResult discarded{.id = gate.address.test, .devices = gate.devices};
    TestRun test(run, gate.address, {}, discarded, context.silent(), false);
    test.onlyLook();
    std::ignore = gate.job->run(test);
}

} // namespace

Viewpoint viewpointOf(const QString &jobName, const JsonObject &way, const PlanNetwork &network, const QString &device)
{
    QStringList place{device};
    if (network.isReal(device))
        place << network.endpoint(device);
    if (!way.empty())
        place << sha256(canonicalJson(way));
    return {jobName, place.join(' ')};
}

Viewpoint viewpointOf(const DataJob &job, JsonObject knobs, const PlanNetwork &network, const QString &device)
{
    knobs.erase("timeout");
    knobs.erase("interval");
    JsonObject way;
    if (!knobs.empty())
        way["knobs"] = std::move(knobs);
    // A slip in an edited job would make all that it saw before look gone. Nobody edits the catalogue's.
    if (!job.path.startsWith(':'))
        way["gather"] = job.root["gather"].toJson();
    if (!job.path.startsWith(':') && job.root["per_platform"].exists())
        way["per_platform"] = job.root["per_platform"].toJson();
    return viewpointOf(QFileInfo(job.path).completeBaseName(), way, network, device);
}

QString neverSeen(const QStringList &places)
{
    return Tr::tr("Never seen here, so perhaps misspelt: %1. If the name is right, learn this test while it is there.")
        .arg(places.join(", "));
}

SeenObjectStore::SeenObjectStore(const QString &project) : m_store(project, project + "/.labgate/seen") {}

Json &SeenObjectStore::namesAt(const Viewpoint &viewpoint)
{
    const auto [entry, isFirst] =
        m_names.try_emplace(viewpoint.job, JsonObject{{"version", 1}, {"devices", JsonObject()}});
    if (const auto stored = isFirst ? m_store.load(entry->first) : Error();
        stored && JsonView(*stored)["devices"].isObject())
        entry->second = *stored;
    return entry->second.at("devices").get_object()[viewpoint.place.toStdString()];
}

void SeenObjectStore::note(const Viewpoint &viewpoint, const Json &objects)
{
    // A lone value has no name but the one that it spells.
    Json present = withoutEmpty(objects);
    if (!present.is_null() && !present.is_structured())
        present = JsonArray{present};
    const std::lock_guard lock(m_mutex);
    if (!present.is_null() && addNames(namesAt(viewpoint), present))
        m_changed << viewpoint.job;
}

Json SeenObjectStore::seen(const Viewpoint &viewpoint)
{
    const std::lock_guard lock(m_mutex);
    return namesAt(viewpoint);
}

QList<QStringList> SeenObjectStore::unseen(const Viewpoint &viewpoint, JsonView listed)
{
    const bool listsNothing = listed.isObject() ? listed.members().empty() : withoutEmpty(listed.value()).is_null();
    const std::lock_guard lock(m_mutex);
    return listsNothing ? QList<QStringList>() : locate(listed, namesAt(viewpoint)).missing;
}

void SeenObjectStore::store()
{
    const std::lock_guard lock(m_mutex);
    for (const QString &name : std::exchange(m_changed, {}))
        std::ignore = m_store.save(name, m_names[name]);
}

void lookAhead(RunState &run, const RunContext &context)
{
    for (const auto &[testId, gate] : run.absenceGates) {
        const auto parameters = run.store.load(testId);
        if (parameters && gate.job->data())
            lookFor(run, *gate.job->data(), *parameters, context);
        else if (parameters && !gate.devices.isEmpty())
            letLook(run, gate, context);
    }
}

} // namespace labgate
