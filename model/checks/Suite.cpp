#include "Suite.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"

#include <QFileInfo>

#include <algorithm>

namespace labgate {
namespace {

constexpr size_t maxSteps = 1'000'000;
constexpr size_t maxMembers = 100'000;

void readChecks(GateFile &file, const Kinds &kinds, FieldScope &scope)
{
    const auto add = [&](Check check) {
        if (scope.tests.contains(check.name))
            file.problems.error(check.values["name"].span(), Tr::tr("There is already a test '%1'.").arg(check.name));
        if (!check.name.isEmpty())
            scope.tests << check.name;
        file.checks.push_back(std::move(check));
    };
    for (const YamlNode &entry : file.topology.values["packs"].items()) {
        for (Check &check : readPack(entry, file.path, {file.topology, kinds, scope, file.problems}))
            add(std::move(check));
    }
    int index = 0;
    size_t members = 0;
    for (const YamlNode &written : file.topology.values["tests"].items()) {
        Check check = readCheck(written, file.topology, kinds, file.problems);
        check.index = index++;
        if ((members += check.members.size()) > maxMembers)
            return file.problems.error(
                written.span(),
                Tr::tr("The tests on several nodes name more than the limit of %L1 nodes in all.").arg(maxMembers));
        add(std::move(check));
    }
}

void addSteps(Scenario &scenario, Step step, GateFile &file, size_t &total)
{
    if (!step.values["include"].exists()) {
        scenario.steps.push_back(std::move(step));
    } else if (file.checks.empty()) {
        file.problems.error(step.values.span(), Tr::tr("There are no tests to include."));
    } else if ((total += file.checks.size()) > maxSteps) {
        file.problems.error(step.values.span(),
                            Tr::tr("The scenarios have more than the limit of %L1 steps.").arg(maxSteps));
    } else {
        for (const Check &check : file.checks)
            scenario.steps.push_back({step.kind, YamlNode::fromJson(json(check.name), step.values.span()), step.index});
    }
}

void readScenarios(GateFile &file, const Kinds &kinds, const FieldScope &scope)
{
    const Field description = Field("scenario", FieldType::Record).of(scenarioFields());
    QSet<QString> ids;
    size_t includedSteps = 0;
    for (const YamlNode &written : file.topology.values["scenarios"].items()) {
        const YamlNode values = readField(written, description, scope, file.problems);
        Scenario scenario{
            values["id"].text(), values["description"].text(), {}, int(file.scenarios.size()), written.span()};
        if (values["id"].exists() && ids.contains(scenario.id))
            file.problems.error(values["id"].span(), Tr::tr("There is already a scenario '%1'.").arg(scenario.id));
        ids << scenario.id;
        int index = 0;
        for (const YamlNode &writtenStep : values["steps"].items()) {
            Step step = readStep(writtenStep, {file.topology, kinds, scope, file.problems});
            step.index = index++;
            if (step.kind)
                addSteps(scenario, std::move(step), file, includedSteps);
        }
        file.scenarios.push_back(std::move(scenario));
    }
}

void collectWords(const YamlNode &value, QStringList &words)
{
    static const QStringList pacing{"timeout", "interval_s", "per_attempt_timeout_s", "count", "listener", "mode"};
    if (value.isScalar())
        words << value.text();
    for (const YamlNode &item : value.items())
        collectWords(item, words);
    for (const YamlEntry &entry : value.entries()) {
        const QString &key = entry.key.text();
        if (pacing.contains(key) || (key == u"expect" && entry.value.text() == u"pass"))
            continue;
        if ((entry.value.isMap() && key != u"target") || key == u"expect")
            words << key;
        collectWords(entry.value, words);
    }
}

GateFile withMeaning(GateFile file)
{
    if (!file.root.exists())
        return file;
    file.topology = readTopology(file.root, file.path, file.problems);
    file.topology.folder = QFileInfo(file.path).absolutePath();
    // Past the limit no node was read, and every test would complain about that.
    if (file.topology.values["nodes"].items().size() > size_t(limits::labNodes))
        return file;
    FieldScope scope = file.topology.scope;
    readChecks(file, *file.kinds, scope);
    readScenarios(file, *file.kinds, scope);
    file.topology.scope = scope;
    return file;
}

} // namespace

std::vector<Field> scenarioFields()
{
    return {Field("id", FieldType::Text).required(), Field("description", FieldType::LongText),
            Field("steps", FieldType::Any).required().list()};
}

Step readStep(const YamlNode &written, const Validation &validation)
{
    // Only the step that is written needs its whole description.
    std::vector<Field> choices;
    for (const StepKind &kind : validation.kinds.steps) {
        const YamlNode &value = written.anyCase(kind.id);
        choices.push_back(value.exists() ? kind.describe(value, validation.kinds) : Field(kind.id, FieldType::Any));
    }
    const int errorsBefore = validation.problems.errorCount();
    const YamlNode read = readField(written, Field("step", FieldType::OneOf).of(std::move(choices)), validation.scope,
                                    validation.problems);
    if (!read.exists() || validation.problems.errorCount() > errorsBefore)
        return {};
    Step step{validation.kinds.step(read.entries().front().key.text()), read.entries().front().value};
    if (step.kind->validate)
        step.kind->validate(step.values, validation);
    return validation.problems.errorCount() > errorsBefore ? Step() : step;
}

QString Step::summary() const
{
    QStringList words;
    if (kind->id != u"fault")
        words << kind->id;
    collectWords(values, words);
    return words.join(' ');
}

const Check *GateFile::check(const QString &name) const
{
    return findBy(checks, name, &Check::name);
}

const Scenario *GateFile::scenario(const QString &id) const
{
    return findBy(scenarios, id, &Scenario::id);
}

JsonObject GateFile::resolved() const
{
    JsonObject file = topology.resolved();
    for (const QString &key : QStringList{"intent", "candidate_changes", "exclusions"}) {
        if (topology.values[key].exists())
            file[key.toStdString()] = topology.values[key].toJson();
    }
    auto tests = mapped<JsonArray>(checks, &Check::resolved);
    file["tests"] = std::move(tests);
    JsonArray scenarioList;
    for (const Scenario &scenario : scenarios) {
        JsonArray steps;
        for (const Step &step : scenario.steps)
            steps.push_back(JsonObject{{step.kind->id.toStdString(), step.values.toJson()}});
        scenarioList.push_back(
            JsonObject{{"id", json(scenario.id)}, {"description", json(scenario.description)}, {"steps", steps}});
    }
    file["scenarios"] = std::move(scenarioList);
    return file;
}

GateFile readGateFile(const QString &text, const QString &path, const Kinds &kinds)
{
    GateFile file{.path = path, .text = text, .kinds = &kinds};
    file.root = parseYaml(text, file.problems);
    return withMeaning(std::move(file));
}

GateFile readGateFile(const PatchedYaml &parsed, const QString &path, const Kinds &kinds)
{
    return withMeaning({.path = path, .text = parsed.text, .root = parsed.root, .kinds = &kinds});
}

Result<GateFile> loadGateFile(const QString &path, const Kinds &kinds)
{
    const auto text = LABGATE_GET(readText(path));
    GateFile file = readGateFile(text, path, kinds);
    if (file.problems.hasErrors())
        return badInput(file.problems.format(path));
    return file;
}

} // namespace labgate
