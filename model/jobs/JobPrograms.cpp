#include "JobPrograms.h"

#include "Placeholders.h"
#include "config/ConfigBlock.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "device/testbed/Profile.h"
#include "evaluate/Evaluator.h"
#include "state/DeviceState.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr int mostRepeats = 1000;
constexpr double longestWaitSeconds = 86'400;

/// On one line, so that an error in the job's own program keeps its line number.
QString withHelpers(const QString &program)
{
    static const QString helpers =
        QString(*readText(":/jobs/helpers.jq")).remove(QRegularExpression("(?m)^#.*")).simplified();
    static const QRegularExpression mention("seconds|config_|ospf_in|keyed|by_interface|route_paths|interface_status");
    return program.contains(mention) ? helpers + ' ' + program : program;
}

/// Takes a list of [id, saved, input], and gives the outputs for each.
QString forEachObject(const QString &condition)
{
    return "map(. as [$id, $saved, $input] | [$input | (" + condition + "\n)])";
}

Result<Json> blockIn(const QByteArray &output, const QString &os, const QString &block)
{
    const Profile profile = LABGATE_GET(loadProfile(os));
    if (!profile.access.syntax)
        return Error{Tr::tr("The profile %1 has no 'config'.").arg(profile.name)};
    const ConfigTree config = LABGATE_GET(parseRunningConfig(QString::fromUtf8(output), *profile.access.syntax));
    // Lines that can be typed need not be lines that can be removed.
    const Result<QString> removal = removalOfBlock(config, block);
    return Json(JsonObject{{"effect", json(effectOfBlock(config, block))},
                           {"removal", removal ? json(*removal) : Json()},
                           {"obstacle", removal ? Json() : json(removal.error().message)}});
}

Json caseOf(const ChangeObject &object, Json input)
{
    return JsonArray{json(object.id), object.saved, std::move(input)};
}

} // namespace

JobPrograms::JobPrograms(const DataJob &job, Evaluator &evaluator, const QString &device, QString os,
                         const JsonObject &knobs, const Json &model, std::stop_token stop)
    : m_job(job.on(os)), m_evaluator(evaluator), m_device(json(device)), m_os(std::move(os)), m_knobs(knobs),
      m_model(model), m_stop(std::move(stop))
{
}

Result<Json> JobPrograms::run(const QString &key, const QString &program, const Json &input, JsonObject variables) const
{
    variables["device"] = m_device;
    variables["knobs"] = m_knobs;
    // It may be large.
    if (program.contains(u"$model"))
        variables["model"] = m_model;
    auto outputs = m_evaluator.jq(withHelpers(program), input, variables, m_stop);
    if (!outputs)
        return outputs.error().withContext(key);
    if (outputs->size() != 1)
        return Error{Tr::tr("%1 must give one value, and gave %2.").arg(key).arg(outputs->size())};
    return std::move(outputs->front());
}

Result<> JobPrograms::check(const QString &program, Input input) const
{
    QStringList names{"device", "knobs", "model"};
    for (const Reading &reading : m_job.readings) {
        if (input == Input::Output && !reading.name.isEmpty())
            names << reading.name;
    }
    return m_evaluator.checkJq(withHelpers(input == Input::Object ? forEachObject(program) : program), names, m_stop);
}

Result<Json> JobPrograms::parse(const Reading &reading, const QString &command, const Reply &reply) const
{
    if (!reading.block.isEmpty())
        return blockIn(reply.output, m_os, JsonView(m_knobs)[reading.block].text());
    if (reading.parser == Reading::Parser::Json)
        return parseJson(reply.output);
    if (reading.parser == Reading::Parser::Reader)
        return state::parsedForm(m_os, command, reply);
    const QString text = QString::fromUtf8(reply.output);
    if (reading.parser == Reading::Parser::Text)
        return json(text);
    return m_evaluator.serialize(text, {Serializer::Method::TextFsm, reading.textFsm}, m_stop);
}

Result<Json> JobPrograms::readCommand(const Reading &reading, const Read &read, Gathered &gathered) const
{
    const auto command = LABGATE_GET(
        fillText(reading.command, reading.command.startsWith('/') ? Destination::Http : Destination::Command, {}));
    const auto via = LABGATE_GET(fillText(reading.via, Destination::Prose, {}));
    const auto reply = LABGATE_GET(read(reading.via.isEmpty() ? JsonView(m_device).text() : via, command));
    if (const auto accepted = reply.accepted(); !accepted) {
        if (!reading.via.isEmpty() || !reply.saysUnsupported())
            return accepted.error().withContext(command);
        gathered.unsupported = Tr::tr("Device does not support '%1'").arg(command);
        return Json();
    }
    auto parsed = parse(reading, command, reply);
    return parsed ? parsed : parsed.error().withContext(Tr::tr("Cannot parse the output of '%1'").arg(command));
}

Result<Json> JobPrograms::readTopic(const Reading &reading, const Read &read, Gathered &gathered) const
{
    const QString vrf = LABGATE_GET(fillText(reading.vrf, Destination::Command, {}));
    auto answer = state::readState(m_os, {reading.topic, vrf == u"all" ? QString() : vrf},
                                   [&](const QString &command) { return read(JsonView(m_device).text(), command); });
    if (!answer && answer.error().kind == ErrorKind::Absent) {
        gathered.unsupported = answer.error().message;
        return Json();
    }
    LABGATE_TRY(answer);
    // Every archetype draws conclusions from what is missing.
    LABGATE_TRY(answer->understood());
    if (m_job.awaitsAbsence && !answer->gaps.isEmpty())
        return Error{Tr::tr("Not all could be read, which proves no absence: %1").arg(answer->gaps.join(' '))};
    gathered.gaps += answer->gaps;
    return Json(std::move(answer->records));
}

Result<Gathered> JobPrograms::gather(const Read &read) const
{
    Gathered gathered;
    JsonObject others;
    for (const Reading &reading : m_job.readings) {
        Json parsed = LABGATE_GET(reading.topic.isEmpty() ? readCommand(reading, read, gathered)
                                                          : readTopic(reading, read, gathered));
        if (!gathered.unsupported.isEmpty())
            return Gathered{.unsupported = gathered.unsupported};
        (reading.name.isEmpty() ? gathered.parsed : others[reading.name.toStdString()]) = std::move(parsed);
    }
    auto objects = LABGATE_GET(run("objects", m_job.objects, gathered.parsed, std::move(others)));
    gathered.objects = std::move(objects);
    const bool needsMapping = m_job.archetype == Archetype::Change || m_job.archetype == Archetype::Volatile;
    if (needsMapping && gathered.objects.is_null())
        gathered.objects.emplace_object();
    if (needsMapping && !gathered.objects.is_object())
        return Error{Tr::tr("objects must give a mapping from identifiers.")};
    return gathered;
}

Result<std::vector<bool>> JobPrograms::judge(const QString &key, const QString &condition, JsonArray cases) const
{
    std::vector<bool> verdicts;
    if (cases.empty())
        return verdicts;
    const size_t count = cases.size();
    const auto answers = LABGATE_GET(run(key, forEachObject(condition), std::move(cases)));
    for (const JsonView answer : JsonView(answers).items()) {
        const std::vector<JsonView> outputs = answer.items();
        if (outputs.size() != 1 || !outputs.front().value().is_bool())
            return Error{Tr::tr("%1 must give true or false, and gave %2.").arg(key, answer.text().left(200))};
        verdicts.push_back(outputs.front().isTrue());
    }
    if (verdicts.size() != count)
        return Error{Tr::tr("%1 must be one jq expression.").arg(key)};
    return verdicts;
}

Result<std::vector<bool>> JobPrograms::eligible(const std::vector<ChangeObject> &objects) const
{
    JsonArray cases;
    for (const ChangeObject &object : objects) {
        if (!object.after.is_null())
            cases.push_back(caseOf(object, object.after));
    }
    const auto answers = LABGATE_GET(judge("eligible", m_job.eligible, std::move(cases)));
    std::vector<bool> verdicts;
    auto next = answers.begin();
    for (const ChangeObject &object : objects)
        verdicts.push_back(!object.after.is_null() && *next++);
    return verdicts;
}

QString JobPrograms::obstacle(const ChangeObject &object) const
{
    if (m_job.obstacle.isEmpty() || object.after.is_null())
        return {};
    const auto answers = run("obstacle", forEachObject(m_job.obstacle), JsonArray{caseOf(object, object.after)});
    return answers ? JsonView(*answers).items().at(0).texts().join('\n') : answers.error().message;
}

Result<std::vector<bool>> JobPrograms::confirmed(const std::vector<ChangeObject> &objects, Milliseconds elapsed) const
{
    JsonArray cases;
    for (const ChangeObject &object : objects) {
        cases.push_back(caseOf(
            object, {{"before", object.before}, {"after", object.after}, {"elapsed", double(elapsed.count()) / 1000}}));
    }
    return judge("confirm", m_job.confirm, std::move(cases));
}

Result<std::vector<bool>> JobPrograms::restored(const std::vector<ChangeObject> &objects) const
{
    JsonArray cases;
    for (const ChangeObject &object : objects)
        cases.push_back(caseOf(object, {{"before", object.before}, {"after", object.after}}));
    return judge("restored", m_job.restored, std::move(cases));
}

Result<std::vector<bool>> JobPrograms::matching(JsonArray pairs) const
{
    for (Json &pair : pairs)
        pair = caseOf({}, std::move(pair));
    return judge("matches", m_job.matches, std::move(pairs));
}

Result<QString> JobPrograms::fillText(const QString &text, Destination destination, const ChangeObject &object) const
{
    const Json id = json(object.id);
    return fillPlaceholders(text, destination, [&](const QString &name) {
        return name == u"id"       ? JsonView(id)
               : name == u"device" ? JsonView(m_device)
               : name == u"saved"  ? JsonView(object.saved)
               : name == u"before" ? JsonView(object.before)
                                   : JsonView(m_knobs)[name];
    });
}

Result<ChangeStep> JobPrograms::fillStep(const StepTemplate &step, const ChangeObject &object) const
{
    const auto text = LABGATE_GET(fillText(step.text, destinationOf(step.kind), object));
    if (step.kind == StepTemplate::Kind::Wait) {
        bool isNumber = false;
        const double seconds = text.toDouble(&isNumber);
        if (!isNumber || !(seconds >= 0 && seconds <= longestWaitSeconds))
            return badInput(Tr::tr("A wait takes from 0 to 86400 seconds, not '%1'.").arg(text));
        return ChangeStep{.pause = fromSeconds(seconds)};
    }
    const auto via = LABGATE_GET(fillText(step.via, Destination::Prose, object));
    const QString device = step.via.isEmpty() ? JsonView(m_device).text() : via;
    if (device.isEmpty() || text.trimmed().isEmpty())
        return badInput(Tr::tr("The step '%1' comes out empty.").arg(step.via + step.text));
    const auto kind = step.kind == StepTemplate::Kind::Config ? Change::Kind::Config : Change::Kind::Command;
    Change change{kind, text, step.questions, !step.questions.isEmpty()};
    for (const QString &answer : step.answers) {
        const auto filled = LABGATE_GET(fillText(answer, Destination::Command, object));
        change.text += '\n' + filled;
    }
    if (change.text.endsWith('\n') && !step.answers.isEmpty())
        change.text += '\n';
    return stepFor(device, change, step.disconnects);
}

Result<std::vector<ChangeSteps>> JobPrograms::fill(const std::vector<StepTemplate> &templates,
                                                   const std::vector<ChangeObject> &objects) const
{
    std::vector<ChangeSteps> steps(objects.size());
    for (const StepTemplate &step : templates) {
        Result<std::vector<bool>> isWanted = std::vector(objects.size(), true);
        if (!step.when.isEmpty()) {
            JsonArray cases;
            for (const ChangeObject &object : objects)
                cases.push_back(
                    caseOf(object, JsonObject{{"before", &templates == &m_job.undo ? object.before : Json()}}));
            isWanted = judge("when", step.when, std::move(cases));
        }
        LABGATE_TRY(isWanted);
        for (size_t i = 0; i < objects.size(); ++i) {
            if (!(*isWanted)[i])
                continue;
            auto filled = LABGATE_GET(fillStep(step, objects[i]));
            steps[i].push_back(std::move(filled));
        }
    }
    return steps;
}

Result<std::vector<ChangeSteps>> JobPrograms::applySteps(const std::vector<ChangeObject> &objects) const
{
    const QString repeat = withKnobs(m_job.repeat, m_knobs.get_object());
    const int times = repeat.toInt();
    if (times < 1 || times > mostRepeats)
        return badInput(Tr::tr("A change repeats from 1 to 1000 times, not '%1'.").arg(repeat));
    auto steps = LABGATE_GET(fill(m_job.apply, objects));
    for (ChangeSteps &own : steps) {
        const ChangeSteps once = times > 1 ? own : ChangeSteps();
        for (int i = 1; i < times; ++i)
            own.insert(own.end(), once.begin(), once.end());
    }
    return steps;
}

Result<std::vector<ChangeSteps>> JobPrograms::undoSteps(const std::vector<ChangeObject> &objects) const
{
    return fill(m_job.undo, objects);
}

Result<std::vector<ChangeObject>> chosenObjects(const DataJob &job, JsonView parameters, const QString &device)
{
    const JsonView entry = parameters["devices"][device];
    const JsonView collection = entry[job.collection];
    const bool isEmptyEntry = !entry.exists() || (entry.isObject() && entry.value().get_object().empty());
    if (!collection.isObject() && !isEmptyEntry) {
        return badInput(Tr::tr("devices.%1.%2 must be a mapping from identifiers.").arg(device, job.collection));
    }
    std::vector<ChangeObject> objects;
    for (const auto &[id, record] : collection.members())
        objects.push_back({id, record.value()});
    return objects;
}

} // namespace labgate
