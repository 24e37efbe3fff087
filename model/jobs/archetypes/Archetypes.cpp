#include "Archetypes.h"

#include "core/Tr.h"
#include "device/remote/TestbedDevices.h"
#include "jobs/Placeholders.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"

namespace labgate {
namespace {

constexpr qsizetype evidenceBytes = qsizetype(256) * 1024;

void describe(const JobWork &work)
{
    const std::pair<QString, QString> texts[] = {{Tr::tr("Description"), work.job.description},
                                                 {Tr::tr("Setup"), work.job.setup},
                                                 {Tr::tr("Procedure"), work.job.procedure},
                                                 {Tr::tr("Pass/Fail Criteria"), work.job.passCriteria}};
    work.test.edit([&](PlanTestResult &result) {
        for (const auto &[heading, text] : texts) {
            if (!text.isEmpty())
                result.sections.push_back({heading, withKnobs(text, work.knobs)});
        }
    });
}

} // namespace

QString evidenceOf(const Reply &reply)
{
    const QByteArray whole = reply.output + reply.errors;
    if (whole.size() <= evidenceBytes)
        return QString::fromUtf8(whole);
    // Whole lines, since masking goes by line.
    const QByteArray kept = whole.left(whole.lastIndexOf('\n', evidenceBytes) + 1);
    return QString::fromUtf8(kept) + Tr::tr("[%1 more bytes]").arg(whole.size() - kept.size());
}

JobPrograms JobWork::programs(const QString &device) const
{
    return {job, test.evaluator(), device, test.network().os(device), knobs, test.dataModel(), test.context().stop};
}

Viewpoint JobWork::viewpoint(const QString &device) const
{
    return viewpointOf(job, knobs, test.network(), device);
}

Milliseconds JobWork::seconds(const char *knob) const
{
    constexpr double week = 604'800;
    return fromSeconds(std::min(knobs.at(knob).to_number<double>(), week));
}

JobWork::Sample JobWork::sample(const QString &device, CacheUse use) const
{
    Sample sample{device};
    if (const QString os = test.network().os(device); !job.suits(os)) {
        sample.state->unsupported = Tr::tr("The job is for %1, not for %2").arg(job.platforms.join(", "), os);
        return sample;
    }
    sample.state = programs(device).gather([&](const QString &asked, const QString &command) -> Result<Reply> {
        auto read = LABGATE_GET(test.read(asked, command, use));
        sample.commands.push_back({asked, command, evidenceOf(read.reply), {}, read.elapsed, read.isCached});
        return std::move(read.reply);
    });
    if (sample.state && job.awaitsAbsence)
        test.run().sightings.note(viewpoint(device), sample.state->objects);
    if (sample.state && !sample.commands.empty() && sample.commands.front().output.size() < evidenceBytes / 2)
        sample.commands.front().parsed = sample.state->objects;
    return sample;
}

std::vector<JobWork::Sample> JobWork::sample(const QStringList &devices, CacheUse use) const
{
    std::vector<Sample> samples(size_t(devices.size()));
    std::ignore = forEachParallel(samples.size(), test.run().deviceWidth(), [&](size_t i) -> Result<> {
        samples[i] = sample(devices[qsizetype(i)], use);
        return {};
    });
    return samples;
}

void JobWork::record(const Sample &sample) const
{
    for (const CommandExecution &execution : sample.commands)
        test.record(execution);
}

void JobWork::notApplicable(const QString &device, const QString &family, const QString &reason) const
{
    test.check(Status::NotApplicable, device, family, reason);
    test.edit([&](PlanTestResult &result) { result.notApplicableDevices.emplace_back(device, reason); });
}

const Json *JobWork::take(const Sample &sample) const
{
    record(sample);
    for (const QString &gap : sample.state ? sample.state->gaps : QStringList())
        test.check(Status::Info, sample.device, {}, Tr::tr("Not read: %1").arg(gap));
    if (!sample.state)
        test.check(Status::Error, sample.device, "MISSING_CURRENT_STATE", sample.state.error().message);
    else if (sample.state->unsupported.isEmpty())
        return &sample.state->objects;
    else if (test.mode() == PlanMode::Testing && entry(sample.device).exists())
        test.check(Status::LostApplicability, sample.device, "NOT_SUPPORTED_REASON", sample.state->unsupported);
    else
        notApplicable(sample.device, "NOT_SUPPORTED_REASON", sample.state->unsupported);
    return nullptr;
}

Result<> JobWork::learn(const std::function<Result<Json>(const QString &, const Json &)> &entryFor) const
{
    JsonObject devices;
    bool isWhole = true;
    bool hasAny = false;
    for (const Sample &seen : sample(test.targets(), CacheUse::Shared)) {
        const Json *objects = take(seen);
        auto stored = LABGATE_GET(objects ? entryFor(seen.device, *objects) : Json());
        if (objects && stored.is_null())
            notApplicable(seen.device, {}, Tr::tr("There is nothing to learn"));
        isWhole &= bool(seen.state);
        hasAny |= !stored.is_null();
        devices[seen.device.toStdString()] = std::move(stored);
    }
    // Half a baseline would pass for a whole one.
    if (!isWhole)
        return {};
    JsonObject state = knobs;
    state.erase("allow_new");
    state["devices"] = std::move(devices);
    LABGATE_TRY(test.learn(job.archetype, std::move(state)));
    if (hasAny)
        test.check(Status::Passed, {}, {}, Tr::tr("Learned the parameters."));
    return {};
}

void JobWork::reportUnknownDevices() const
{
    const TestbedDevices *testbed = test.network().testbed();
    QStringList unknown;
    for (const auto &[device, listed] : JsonView(parameters)["devices"].members()) {
        if (test.network().endpoint(device).isEmpty() && !(testbed && testbed->testbed().device(device)))
            unknown << device;
    }
    if (unknown.isEmpty())
        return;
    // One that was learned is spelt right, and belongs to another network or has left this one.
    const std::optional<Learned> learned = test.run().store.learned(test.address().test);
    for (const QString &device : std::as_const(unknown)) {
        if (!learned || !JsonView(learned->candidates)["devices"][device].exists())
            test.check(Status::Error, device, {}, Tr::tr("The parameter file lists it, but there is no such device."));
    }
}

Result<> runDataJob(const DataJob &job, TestRun &test)
{
    JobWork work{job, test};
    if (test.mode() == PlanMode::Testing || test.hasParameters()) {
        auto parameters = LABGATE_GET(test.parameters());
        work.parameters = std::move(parameters);
        if (!JsonView(work.parameters)["devices"].isObject())
            return badInput(Tr::tr("The parameter file needs a mapping 'devices'."));
    }
    work.knobs = LABGATE_GET(job.knobsFrom(work.parameters));
    describe(work);
    switch (job.archetype) {
    case Archetype::Volatile:
        return runVolatile(work);
    case Archetype::Gate:
        return runGate(work);
    case Archetype::Change:
        return runChange(work);
    default:
        return runStatic(work);
    }
}

} // namespace labgate
