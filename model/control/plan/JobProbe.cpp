#include "JobProbe.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/secrets/Sealing.h"
#include "jobs/run/PlanNetwork.h"

namespace labgate {
namespace {

constexpr size_t devicesAtOnce = 16;

Result<Json> plainParameters(const JobSetting &setting)
{
    return setting.parameters ? unsealed(*setting.parameters) : Json();
}

Result<Reply> readFrom(PlanNetwork &network, const QString &name, const QString &command, const RunContext &context)
{
    const auto device = LABGATE_GET(network.device(name));
    return device->read(command, context);
}

/// The objects whose precondition does not hold.
Result<QSet<QString>> ineligibleAmong(const Json &objects, JsonView saved, const JobPrograms &programs)
{
    std::vector<ChangeObject> candidates;
    for (const auto &[id, record] : JsonView(objects).members())
        candidates.push_back({.id = id, .saved = saved[id].value(), .after = record.value()});
    const auto verdicts = LABGATE_GET(programs.eligible(candidates));
    QSet<QString> ineligible;
    for (size_t i = 0; i < candidates.size(); ++i) {
        if (!verdicts[i])
            ineligible << candidates[i].id;
    }
    return ineligible;
}

} // namespace

Result<CurrentState> readCurrent(const JobSetting &setting, PlanNetwork &network, Evaluator &evaluator,
                                 const RunContext &context)
{
    const DataJob &job = *setting.job->data();
    const auto parameters = LABGATE_GET(plainParameters(setting));
    const auto knobs = LABGATE_GET(job.knobsFrom(parameters));
    QStringList devices = setting.targets;
    devices.removeIf([&](const QString &name) { return !job.suits(network.os(name)); });
    network.prepare(devices, context);

    CurrentState current;
    JsonObject seen;
    std::mutex mutex;
    Sealer sealer;
    if (setting.parameters)
        sealer.imitate(*setting.parameters);
    const auto readOne = [&](const QString &name) -> Result<> {
        const JobPrograms programs(job, evaluator, name, network.os(name), knobs, setting.model, context.stop);
        auto gathered = programs.gather([&](const QString &device, const QString &command) {
            auto reply = readFrom(network, device, command, context);
            if (reply)
                sealer.noteReply(reply->output);
            return reply;
        });
        LABGATE_TRY(gathered);
        if (!gathered->unsupported.isEmpty())
            return Error{gathered->unsupported};
        const JsonView saved = JsonView(parameters)["devices"][name][job.collection];
        const auto ineligible = LABGATE_GET(
            job.archetype == Archetype::Change ? ineligibleAmong(gathered->objects, saved, programs) : QSet<QString>());
        const std::scoped_lock lock(mutex);
        current.ineligible.insert(name, ineligible);
        seen[name.toStdString()].emplace_object()[job.collection.toStdString()] = std::move(gathered->objects);
        return {};
    };
    LABGATE_TRY(forEachParallel(size_t(devices.size()), devicesAtOnce, [&](size_t position) -> Result<> {
        const QString &name = devices.at(qsizetype(position));
        const Result<> read = readOne(name);
        const std::scoped_lock lock(mutex);
        if (!read)
            current.unread.insert(name, sealer.masked(read.error().message));
        return context.stop.stop_requested() ? cancelled() : Result<>();
    }));
    current.state = LABGATE_GET(sealer.sealed(JsonObject{{"devices", std::move(seen)}}));
    return current;
}

Result<std::vector<DeviceCommands>> commandsOf(const JobSetting &setting, Evaluator &evaluator,
                                               const std::stop_token &stop)
{
    const DataJob &job = *setting.job->data();
    const auto parameters = LABGATE_GET(plainParameters(setting));
    const auto knobs = LABGATE_GET(job.knobsFrom(parameters));
    const QSet<QString> targets = setOf(setting.targets);
    std::vector<DeviceCommands> all;
    for (const auto &[name, entry] : JsonView(parameters)["devices"].members()) {
        if (stop.stop_requested())
            return cancelled();
        const auto objects = chosenObjects(job, parameters, name);
        if (objects && objects->empty())
            continue;
        const auto steps = !objects ? objects.error()
                           : !targets.contains(name)
                               ? Error{Tr::tr("It is not a target of this test.")}
                               : JobPrograms(job, evaluator, name, setting.systems[name], knobs, setting.model, stop)
                                     .applySteps(*objects);
        DeviceCommands &commands = all.emplace_back(DeviceCommands{name});
        if (!steps) {
            commands.obstacle = steps.error().message;
            continue;
        }
        for (const ChangeSteps &ofObject : *steps)
            commands.lines += stepLines(ofObject, name);
        commands.lines = maskSecrets(commands.lines.join('\n')).split('\n');
    }
    return all;
}

JobTrial tryJob(const DataJob &job, const QString &device, const Json &model, const JobTrial &earlier,
                PlanNetwork *network, Evaluator &evaluator, const RunContext &context)
{
    JobTrial trial{.replies = earlier.replies, .os = network ? network->os(device) : earlier.os};
    Sealer sealer;
    const auto read = [&](const QString &name, const QString &command) -> Result<Reply> {
        if (!trial.replies.contains({name, command})) {
            const auto reply = LABGATE_GET(network ? readFrom(*network, name, command, context)
                                                   : Error{Tr::tr("Press Try to send '%1' to %2.").arg(command, name)});
            trial.replies.insert({name, command}, reply);
        }
        const Reply &reply = trial.replies[{name, command}];
        sealer.noteReply(reply.output);
        if (trial.output.isEmpty())
            trial.output = maskSecrets(reply.output + reply.errors);
        return reply;
    };
    const auto attempt = [&]() -> Result<> {
        // The input of `objects` is worth seeing most while that is still wrong.
        DataJob plain = job.on(trial.os);
        plain.variants.clear();
        plain.objects = ".";
        plain.archetype = Archetype::Static;
        const auto input =
            LABGATE_GET(JobPrograms(plain, evaluator, device, trial.os, job.knobs, model, context.stop).gather(read));
        if (!input.unsupported.isEmpty())
            return Error{input.unsupported};
        trial.parsed = std::make_shared<const Json>(sealer.masked(input.parsed));
        const JobPrograms programs(job, evaluator, device, trial.os, job.knobs, model, context.stop);
        const auto gathered = LABGATE_GET(programs.gather(read));
        trial.objects =
            std::make_shared<const Json>(sealer.masked(JsonObject{{job.collection.toStdString(), gathered.objects}}));
        if (job.archetype != Archetype::Change || !gathered.objects.is_object())
            return {};
        const auto ineligible = LABGATE_GET(ineligibleAmong(gathered.objects, {}, programs));
        trial.eligible = int(std::ssize(gathered.objects.get_object()) - ineligible.size());
        return {};
    };
    if (const Result<> tried = attempt(); !tried)
        trial.problem = sealer.masked(tried.error().message);
    return trial;
}

} // namespace labgate
