
#include "AllKinds.h"
#include "checks/Suite.h"
#include "compliance/rules/Rules.h"
#include "core/fields/FieldReader.h"
#include "device/testbed/TestbedFields.h"
#include "jobs/DataJob.h"
#include "plans/files/Plan.h"
#include "topology/TopologyFields.h"

namespace labgate {
namespace {

using enum UnknownKeys;

JsonObject listOf(JsonObject item)
{
    return {{"type", JsonArray{"array", "null"}}, {"items", std::move(item)}};
}

JsonObject tableOf(JsonObject value)
{
    return {{"type", JsonArray{"object", "null"}}, {"additionalProperties", std::move(value)}};
}

/// For a key whose description is FieldType::Any, since what it holds depends on its kind.
JsonObject with(JsonObject record, const char *key, JsonObject value)
{
    record["properties"].as_object()[key] = std::move(value);
    return record;
}

JsonObject byKind(const std::vector<Field> &naming, JsonArray cases)
{
    JsonObject schema = schemaOf(naming, Warn);
    if (const Json *demands = schema.if_contains("allOf"))
        cases.insert(cases.end(), demands->as_array().begin(), demands->as_array().end());
    schema["allOf"] = std::move(cases);
    return schema;
}

JsonObject nodeSchema()
{
    JsonArray cases;
    for (const NodeKind &kind : nodeKinds())
        cases.push_back(schemaWhere("type", kind.id, schemaOf(kind.fields, Warn)));
    return byKind({*findField(nodeKinds().front().fields, "type")}, std::move(cases));
}

JsonObject testSchema()
{
    QStringList kinds{"invariant"};
    QStringList types;
    JsonArray cases;
    for (const CheckKind &kind : allKinds().checks) {
        types << kind.id;
        if (!kind.isInvariant)
            kinds << kind.id;
        cases.push_back(schemaWhere(kind.isInvariant ? QString("type") : QString("kind"), kind.id,
                                    schemaOf(kind.allFields(), Warn)));
    }
    return byKind({Field("kind", FieldType::Choice).among(kinds), Field("type", FieldType::Choice).among(types)},
                  std::move(cases));
}

JsonObject topologySchema()
{
    // A step may take one form as a mapping and another as a single value.
    JsonArray forms;
    for (const YamlNode &written : {YamlNode(), YamlNode::map({})}) {
        std::vector<Field> steps;
        for (const StepKind &kind : allKinds().steps)
            steps.push_back(kind.describe(written, allKinds()));
        forms.push_back(schemaOf(Field("step", FieldType::OneOf).of(steps)));
    }
    const JsonObject scenario = with(schemaOf(scenarioFields(), Refuse), "steps", listOf({{"anyOf", forms}}));
    JsonObject file = with(schemaOf(topologyFields(), Refuse), "nodes", listOf(nodeSchema()));
    file = with(std::move(file), "links", listOf(schemaOf(linkFields(), Warn)));
    return with(with(std::move(file), "tests", listOf(testSchema())), "scenarios", listOf(scenario));
}

JsonObject testbedSchema()
{
    JsonArray cases;
    const std::vector<Field> common = connectionFields({});
    for (const QString &protocol : findField(common, "protocol")->choices)
        cases.push_back(schemaWhere("protocol", protocol, schemaOf(connectionFields(protocol), Warn)));
    const JsonObject device = with(schemaOf(deviceFields(), Warn), "connections", tableOf(byKind(common, cases)));
    return with(schemaOf(testbedFields(), Warn), "devices", tableOf(device));
}

JsonObject planSchema()
{
    const JsonObject scenario =
        with(schemaOf(planScenarioFields(), Warn), "phases", tableOf(schemaOf(planPhaseFields(), Warn)));
    JsonObject file = with(schemaOf(planFields(), Warn), "scenarios", tableOf(scenario));
    file = with(std::move(file), "test_cases", tableOf(schemaOf(planTestFields(), Warn)));
    return with(std::move(file), "test_case_groups", tableOf(schemaOf(planGroupFields(), Warn)));
}

JsonObject jobSchema()
{
    JsonArray cases;
    for (const Archetype archetype : {Archetype::Static, Archetype::Volatile, Archetype::Gate, Archetype::Change})
        cases.push_back(schemaWhere("archetype", archetypeKey(archetype), schemaOf(jobFields(archetype), Refuse)));
    return byKind({*findField(jobFields(Archetype::Static), "archetype")}, std::move(cases));
}

JsonObject complianceSchema()
{
    std::vector<Field> sections;
    for (const compliance::Section section : compliance::allSections) {
        sections.push_back(
            Field(sectionKey(section), FieldType::Record, sectionTitle(section)).of(sectionFields(section)).list());
    }
    return schemaOf(sections, Warn);
}

const QMap<QString, JsonObject (*)()> makers{{"topology", topologySchema},
                                             {"testbed", testbedSchema},
                                             {"plan", planSchema},
                                             {"job", jobSchema},
                                             {"compliance", complianceSchema}};

} // namespace

QStringList schemaKinds()
{
    return makers.keys();
}

Json fileSchema(const QString &kind)
{
    JsonObject schema = makers[kind]();
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = json("Labgate " + kind);
    return schema;
}

} // namespace labgate
