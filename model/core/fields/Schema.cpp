#include "FieldReader.h"

namespace labgate {
namespace {

JsonObject anyOf(JsonArray choices)
{
    return {{"anyOf", std::move(choices)}};
}

/// A schema's patterns take no flags.
JsonObject inAnyCase(const QStringList &words)
{
    QString pattern;
    for (const QString &word : words) {
        pattern += '|';
        for (const QChar letter : word)
            pattern += letter.isLetter() ? QString("[%1%2]").arg(letter.toLower(), letter.toUpper())
                                         : QString("[%1]").arg(letter);
    }
    return {{"type", "string"}, {"pattern", json("^(" + pattern.mid(1) + ")$")}};
}

JsonObject numberSchema(const Field &field)
{
    JsonObject schema{
        {"type", JsonArray{field.type == FieldType::Integer ? Json("integer") : Json("number"), "string"}},
        {"pattern", "^\\s*[-+]?[0-9.]"}};
    if (field.minimum > std::numeric_limits<double>::lowest())
        schema["minimum"] = field.minimum;
    if (field.maximum < std::numeric_limits<double>::max())
        schema["maximum"] = field.maximum;
    return schema;
}

JsonObject oneValue(const Field &field)
{
    switch (field.type) {
    case FieldType::Any:
        return {};
    case FieldType::Record: {
        JsonObject record = schemaOf(field.children, field.unknownKeys);
        if (!field.shorthand.isEmpty())
            record["type"] = {"object", "string", "number"};
        return record;
    }
    case FieldType::OneOf: {
        JsonObject record = schemaOf(field.children, UnknownKeys::Refuse);
        record.erase("allOf");
        record["minProperties"] = record["maxProperties"] = 1;
        return record;
    }
    case FieldType::Table:
        return {{"type", "object"}, {"additionalProperties", schemaOf(field.children.back())}};
    case FieldType::Choice:
        // YAML reads some choices, such as `on` and `4`, as other types.
        return anyOf({JsonObject{{"enum", json(field.choices)}}, inAnyCase(field.choices),
                      JsonObject{{"type", JsonArray{"boolean", "number"}}}});
    case FieldType::Integer:
    case FieldType::Number:
        return numberSchema(field);
    case FieldType::Boolean:
        return anyOf({JsonObject{{"type", "boolean"}}, inAnyCase({"true", "false", "yes", "no", "on", "off"})});
    default:
        return {{"type", {"string", "number", "boolean"}}};
    }
}

} // namespace

JsonObject schemaOf(const Field &field)
{
    JsonObject schema = oneValue(field);
    const JsonObject list{{"type", "array"}, {"items", schema}};
    if (field.shape != FieldShape::One)
        schema = field.shape == FieldShape::List ? list : anyOf({schema, list});
    if (!field.isRequired)
        schema = anyOf({std::move(schema), JsonObject{{"type", "null"}}});
    if (const QString text = (field.label + '\n' + field.help).trimmed(); !text.isEmpty())
        schema["description"] = json(text);
    if (!field.defaultValue.is_null())
        schema["default"] = field.defaultValue;
    return schema;
}

JsonObject schemaOf(const std::vector<Field> &record, UnknownKeys unknownKeys)
{
    JsonObject properties;
    JsonArray demands;
    for (const Field &field : record) {
        JsonArray spellings;
        for (const QString &key : QStringList{field.key} + field.aliases) {
            properties[key.toStdString()] = schemaOf(field);
            spellings.push_back(JsonObject{{"required", json(QStringList{key})}});
        }
        if (field.isRequired && !field.isDeferred)
            demands.push_back(anyOf(std::move(spellings)));
    }
    JsonObject schema{{"type", "object"},
                      {"properties", std::move(properties)},
                      {"additionalProperties", unknownKeys == UnknownKeys::Warn}};
    if (!demands.empty())
        schema["allOf"] = std::move(demands);
    return schema;
}

JsonObject schemaWhere(const QString &key, const QString &value, JsonObject then)
{
    const JsonObject condition{{"required", json(QStringList{key})},
                               {"properties", JsonObject{{key.toStdString(), inAnyCase({value})}}}};
    return {{"if", condition}, {"then", std::move(then)}};
}

} // namespace labgate
