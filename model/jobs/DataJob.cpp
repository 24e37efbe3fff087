#include "DataJob.h"

#include "JobPrograms.h"
#include "Placeholders.h"
#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "core/system/Files.h"
#include "evaluate/Evaluator.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr double largestKnob = 1e15;

JsonObject ownKnobs(Archetype archetype)
{
    switch (archetype) {
    case Archetype::Static:
        return {{"allow_new", false}};
    case Archetype::Gate:
        return {{"timeout", 60}, {"interval", 5}};
    case Archetype::Change:
        return {{"timeout", 30}, {"interval", 1}};
    default:
        return {};
    }
}

/// The written value as the type of the default, whether or not it is in quotes.
Result<Json> knobValue(const QString &name, const Json &usual, const Json &written)
{
    const YamlNode plain = YamlNode::scalar(JsonView(written).text().trimmed(), YamlNode::Style::Plain);
    if (usual.is_number()) {
        const auto number = plain.toNumber();
        if (!number || !(*number >= 0 && *number <= largestKnob))
            return badInput(Tr::tr("'%1' must be a number that is not negative.").arg(name));
        return *number == double(qint64(*number)) ? Json(std::int64_t(*number)) : Json(*number);
    }
    if (usual.is_bool()) {
        if (const auto flag = plain.toBoolean())
            return Json(*flag);
        return badInput(Tr::tr("'%1' must be true or false.").arg(name));
    }
    if (written.is_object())
        return badInput(Tr::tr("'%1' must be text.").arg(name));
    return json(written.is_array() ? JsonView(written).texts().join('\n') : JsonView(written).text());
}

std::vector<YamlNode> itemsOf(const YamlNode &oneOrList)
{
    if (oneOrList.isList())
        return {oneOrList.items().begin(), oneOrList.items().end()};
    return oneOrList.isMap() ? std::vector{oneOrList} : std::vector<YamlNode>();
}

class JobReader
{
public:
    JobReader(DataJob &job, YamlNode values) : m_job(job), m_values(std::move(values)) {}

    void read()
    {
        readKnobs();
        m_job.description = prose("description");
        m_job.setup = prose("setup");
        m_job.procedure = prose("procedure");
        m_job.passCriteria = prose("pass_criteria");
        m_job.platforms = m_values["platforms"].texts();
        m_job.collection = m_values["collection"].text();
        m_job.noun = m_values["noun"].text();
        m_job.objects = m_values["gather"]["objects"].text();
        m_job.readings.push_back(reading({}, m_values["gather"]));
        for (const YamlEntry &entry : m_values["gather"]["with"].entries()) {
            checkName(entry.key, {"device", "knobs", "model"});
            m_job.readings.push_back(reading(entry.key.text(), entry.value));
        }
        m_job.matches = m_values["matches"].text();
        m_job.awaitsAbsence = m_values["await"].text() == u"absent";
        m_job.series = m_values["series"].text();
        m_job.defaultOperator = m_values["operator"].text();
        if (m_job.archetype == Archetype::Change)
            readChange();
    }

private:
    void checkName(const YamlNode &key, const QStringList &taken)
    {
        static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
        if (taken.contains(key.text()))
            m_job.problems.error(key.span(), Tr::tr("The name '%1' is taken.").arg(key.text()));
        else if (!key.text().contains(identifier))
            m_job.problems.error(key.span(), Tr::tr("'%1' must be letters, digits and '_'.").arg(key.text()));
    }

    void readKnobs()
    {
        m_job.knobs = ownKnobs(m_job.archetype);
        for (const YamlEntry &entry : m_values["knobs"].entries()) {
            checkName(entry.key, {"device", "devices", "id", "saved", "before"});
            const Json written = entry.value.isNull() ? Json("") : entry.value.toJson();
            Json &knob = m_job.knobs[entry.key.text().toStdString()];
            if (const auto value = knobValue(entry.key.text(), knob.is_null() ? written : knob, written))
                knob = *value;
            else
                m_job.problems.error(entry.value.span(), value.error().message);
        }
    }

    QString withPlaceholders(const YamlNode &value, Destination destination, const QStringList &names)
    {
        const auto checked = checkPlaceholders(value.text(), destination, [&](const QString &name) {
            return names.contains(name) || m_job.knobs.contains(name.toStdString());
        });
        if (!checked)
            m_job.problems.error(value.span(), checked.error().message);
        return value.text().trimmed();
    }

    QString prose(const QString &key) { return withPlaceholders(m_values[key], Destination::Prose, {}); }

    /// The template itself, or the name of its file.
    QString textFsm(const YamlNode &value)
    {
        const QString name = value.text().trimmed();
        if (!name.endsWith(".textfsm") || name.contains('\n'))
            return value.text();
        const QString beside = QFileInfo(m_job.path).dir().filePath(name);
        const auto text =
            readText(QFile::exists(beside) || !QFile::exists(":/jobs/" + name) ? beside : ":/jobs/" + name);
        if (!text)
            m_job.problems.error(value.span(), text.error().message);
        return text ? *text : QString();
    }

    Reading reading(const QString &name, const YamlNode &values)
    {
        const QString parser = values["parse"].text();
        const bool hasTemplate = values["template"].exists();
        if (!parser.isEmpty() && hasTemplate != (parser == u"textfsm"))
            m_job.problems.error(values["parse"].span(), Tr::tr("'template' and 'parse: textfsm' go together."));
        if (const Result<> spaced = checkSpaces(values["command"].text()); !spaced)
            m_job.problems.error(values["command"].span(), spaced.error().message);
        if (values["state"].exists() == values["command"].exists())
            m_job.problems.error(values.span(), Tr::tr("A reading needs either 'state' or 'command'."));
        for (const QString &key : values["state"].exists()   ? QStringList{"parse", "template", "via", "block"}
                                  : values["block"].exists() ? QStringList{"parse", "template", "via", "vrf"}
                                                             : QStringList{"vrf"}) {
            if (values[key].exists())
                m_job.problems.error(values[key].span(),
                                     Tr::tr("'%1' does not go with this kind of reading.").arg(key));
        }
        if (parser == u"reader" && values["via"].exists())
            m_job.problems.error(values["via"].span(),
                                 Tr::tr("'%1' does not go with this kind of reading.").arg("via"));
        if (values["block"].exists() && !m_job.knobs.contains(values["block"].text().toStdString()))
            m_job.problems.error(values["block"].span(),
                                 Tr::tr("The job has no knob '%1'.").arg(values["block"].text()));
        const bool isPath = values["command"].text().startsWith('/');
        return {name,
                withPlaceholders(values["command"], isPath ? Destination::Http : Destination::Command, {"device"}),
                hasTemplate           ? Reading::Parser::TextFsm
                : parser == u"text"   ? Reading::Parser::Text
                : parser == u"reader" ? Reading::Parser::Reader
                                      : Reading::Parser::Json,
                textFsm(values["template"]),
                withPlaceholders(values["via"], Destination::Prose, {}),
                values["state"].text(),
                withPlaceholders(values["vrf"], Destination::Command, {}),
                values["block"].text()};
    }

    std::vector<StepTemplate> steps(const QString &key, const QStringList &names)
    {
        static const QStringList kinds{"exec", "config", "http", "wait"};
        static const QRegularExpression request(R"(\A(GET|HEAD|POST|PUT|PATCH|DELETE) +/)");
        std::vector<StepTemplate> steps;
        for (const YamlNode &values : itemsOf(m_values[key])) {
            QStringList given = kinds;
            given.removeIf([&](const QString &kind) { return values[kind].text().trimmed().isEmpty(); });
            if (given.size() != 1) {
                m_job.problems.error(values.span(), Tr::tr("A step needs exactly one of: %1.").arg(kinds.join(", ")));
                continue;
            }
            const auto kind = StepTemplate::Kind(kinds.indexOf(given.front()));
            const YamlNode &text = values[given.front()];
            if (kind == StepTemplate::Kind::Http && !text.text().contains(request))
                m_job.problems.error(text.span(), Tr::tr("A request starts with its method and path: PUT /links/1."));
            QString filled = withPlaceholders(text, destinationOf(kind), names);
            // A blank last line answers a question with Enter.
            if (kind == StepTemplate::Kind::Exec && text.text().endsWith(u"\n\n"))
                filled += "\n\n";
            steps.push_back({kind, filled, withPlaceholders(values["via"], Destination::Prose, {}),
                             values["when"].text(), values["disconnects"].boolean()});
            for (const YamlNode &answer : values["answers"].items()) {
                steps.back().questions << answer["question"].text();
                steps.back().answers << withPlaceholders(answer["answer"], Destination::Command, names);
            }
            if (values["answers"].exists() && (kind != StepTemplate::Kind::Exec ||
                                               (steps.back().text + steps.back().answers.join(' ')).contains('\n')))
                m_job.problems.error(values["answers"].span(),
                                     Tr::tr("'answers' goes with an 'exec' of one line, and each answer is one line."));
        }
        return steps;
    }

    void readChange()
    {
        m_job.eligible = m_values["eligible"].text();
        m_job.precondition = m_values["precondition"].exists() ? prose("precondition") : QString();
        m_job.learnedFields = m_values["learn"].texts();
        m_job.apply = steps("apply", {"id", "device", "saved"});
        m_job.undo = steps("undo", {"id", "device", "saved", "before"});
        m_job.repeat = prose("repeat");
        m_job.confirm = m_values["confirm"].text();
        m_job.obstacle = m_values["obstacle"].text();
        m_job.restored = m_values["restored"].text();
        m_job.action = m_values["action"].text();
        m_job.isAllOrNothing = m_values["all_or_nothing"].boolean();
        m_job.deviceOrder = m_values["order"].texts();
        if (m_values["undo"].exists() && m_job.restored.isEmpty())
            m_job.problems.error(m_values["undo"].span(), Tr::tr("'undo' needs 'restored', to tell that it worked."));
        const auto isCommand = [](const StepTemplate &step) {
            return step.kind == StepTemplate::Kind::Exec || step.kind == StepTemplate::Kind::Http;
        };
        if (m_job.isAllOrNothing && !m_job.root["undo"].exists() && std::ranges::any_of(m_job.apply, isCommand))
            m_job.problems.error(m_values["all_or_nothing"].span(), Tr::tr("'all_or_nothing' needs 'undo'."));
    }

    DataJob &m_job;
    YamlNode m_values;
};

/// The job's keys, with those of an item of `per_platform` in their place.
YamlNode overridden(const YamlNode &values, const YamlNode &variant)
{
    std::vector<YamlEntry> entries(variant.entries().begin(), variant.entries().end());
    std::ranges::copy_if(values.entries(), std::back_inserter(entries), [&](const YamlEntry &entry) {
        // One platform's way back is none for another platform's commands.
        const QString &key = entry.key.text();
        return !variant[key].exists() && !(key == u"undo" && variant["apply"].exists());
    });
    return YamlNode::map(std::move(entries), values.span());
}

void checkOwnPrograms(const DataJob &job, Diagnostics &problems, Evaluator &evaluator, const std::stop_token &stop)
{
    const Json model;
    const JobPrograms programs(job, evaluator, {}, {}, job.knobs, model, stop);
    const auto report = [&](const YamlNode &value, const auto &check) {
        if (const Result<> checked = value.isScalar() ? check(value.text()) : Result<>(); !checked)
            problems.error(value.span(), checked.error().message);
    };
    const auto condition = [&](const QString &program) { return programs.check(program, JobPrograms::Input::Object); };

    const YamlNode &gather = job.root["gather"];
    report(gather["objects"],
           [&](const QString &program) { return programs.check(program, JobPrograms::Input::Output); });
    for (const Reading &reading : job.readings) {
        report((reading.name.isEmpty() ? gather : gather["with"][reading.name])["template"], [&](const QString &) {
            return evaluator.checkSerializer({Serializer::Method::TextFsm, reading.textFsm}, stop);
        });
    }
    for (const QString &key : QStringList{"matches", "eligible", "obstacle", "confirm", "restored"})
        report(job.root[key], condition);
    for (const QString &key : QStringList{"apply", "undo"}) {
        for (const YamlNode &step : itemsOf(job.root[key]))
            report(step["when"], condition);
    }
}

} // namespace

bool DataJob::suits(const QString &os) const
{
    return platforms.isEmpty() || platforms.contains(os, Qt::CaseInsensitive);
}

const DataJob &DataJob::on(const QString &os) const
{
    const auto own = std::ranges::find_if(variants, [&](const DataJob &variant) { return variant.suits(os); });
    return own == variants.end() ? *this : *own;
}

Result<JsonObject> DataJob::knobsFrom(JsonView parameters) const
{
    JsonObject values = knobs;
    QStringList unset;
    for (auto &knob : values) {
        const QString name = QString::fromStdString(knob.key());
        if (parameters[name].value().is_null()) {
            unset << name;
            continue;
        }
        const auto value = LABGATE_GET(knobValue(name, knob.value(), parameters[name].value()));
        knob.value() = value;
    }
    for (const auto &[key, value] : parameters.members()) {
        const bool isKnown = key == u"devices" || values.contains(key.toStdString());
        if (const QString hint = isKnown ? QString() : didYouMean(key, unset); !hint.isEmpty())
            return badInput(Tr::tr("The job has no knob '%1'.").arg(key) + hint);
    }
    return values;
}

DataJob readJob(const QString &text, const QString &path)
{
    DataJob job{.path = path, .text = text};
    job.root = parseYaml(text, job.problems);
    if (!job.root.exists())
        return job;
    for (const Archetype archetype : {Archetype::Volatile, Archetype::Gate, Archetype::Change}) {
        if (job.root.anyCase("archetype").text().trimmed().toLower() == archetypeKey(archetype))
            job.archetype = archetype;
    }
    const YamlNode values = readRecord(job.root, jobFields(job.archetype), UnknownKeys::Refuse, {}, job.problems);
    JobReader(job, values).read();
    // A fault in what the variants share is reported once.
    for (const YamlNode &written :
         job.problems.hasErrors() ? std::vector<YamlNode>() : itemsOf(values["per_platform"])) {
        DataJob variant{.path = path, .root = written, .archetype = job.archetype};
        JobReader(variant, overridden(values, written)).read();
        for (const Diagnostic &problem : variant.problems.sorted())
            job.problems.error(problem.span, problem.message);
        job.variants.push_back(std::move(variant));
    }
    return job;
}

void checkPrograms(DataJob &job, Evaluator &evaluator, const std::stop_token &stop)
{
    checkOwnPrograms(job, job.problems, evaluator, stop);
    for (const DataJob &variant : job.variants)
        checkOwnPrograms(variant, job.problems, evaluator, stop);
}

} // namespace labgate
