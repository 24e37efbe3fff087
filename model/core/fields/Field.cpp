#include "Field.h"

#include <algorithm>
#include <array>

namespace labgate {

Field::Field(QString key, FieldType type, QString label, QString help)
    : key(std::move(key)), type(type), label(std::move(label)), help(std::move(help))
{
}

Field::Field(const Field &) = default;
Field::Field(Field &&) noexcept = default;
Field &Field::operator=(const Field &) = default;
Field &Field::operator=(Field &&) noexcept = default;
Field::~Field() = default;

Field &&Field::required() &&
{
    isRequired = true;
    return std::move(*this);
}

Field &&Field::deferred() &&
{
    isDeferred = true;
    return std::move(*this);
}

Field &&Field::advanced() &&
{
    isAdvanced = true;
    return std::move(*this);
}

Field &&Field::ignored() &&
{
    isIgnored = true;
    return std::move(*this);
}

Field &&Field::list() &&
{
    shape = FieldShape::List;
    return std::move(*this);
}

Field &&Field::oneOrList() &&
{
    shape = FieldShape::OneOrList;
    return std::move(*this);
}

Field &&Field::alias(const QStringList &names) &&
{
    aliases = names;
    return std::move(*this);
}

Field &&Field::among(const QStringList &names) &&
{
    choices = names;
    return std::move(*this);
}

Field &&Field::byDefault(const Json &value) &&
{
    defaultValue = value;
    return std::move(*this);
}

Field &&Field::within(double lowest, double highest) &&
{
    minimum = lowest;
    maximum = highest;
    return std::move(*this);
}

Field &&Field::only(AddressFamily addressFamily) &&
{
    family = addressFamily;
    return std::move(*this);
}

Field &&Field::orShorthand(const QString &pattern) &&
{
    shorthand = pattern;
    return std::move(*this);
}

Field &&Field::of(std::vector<Field> fields, UnknownKeys unknown) &&
{
    children = std::move(fields);
    unknownKeys = unknown;
    return std::move(*this);
}

const Field *findField(const std::vector<Field> &fields, const QString &key)
{
    const auto found = std::ranges::find_if(
        fields, [&](const Field &field) { return field.key == key || field.aliases.contains(key); });
    return found == fields.end() ? nullptr : &*found;
}

std::vector<Field> operator+(std::vector<Field> first, const std::vector<Field> &second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Json describeField(const Field &field)
{
    static constexpr std::array typeNames{
        "text",    "text",           "name",      "choice",    "integer",         "number",         "boolean",
        "scalar",  "regex",          "command",   "AS number", "community",       "MAC address",    "address",
        "prefix",  "address/length", "interface", "node",      "node or address", "node:interface", "test",
        "mapping", "one of",         "table",     "any"};
    static_assert(typeNames.size() == size_t(FieldType::Any) + 1);

    JsonObject description{{"key", json(field.key)},
                           {"type", typeNames[size_t(field.type)]},
                           {"list", field.shape != FieldShape::One},
                           {"required", field.isRequired},
                           {"help", json(field.help)}};
    if (!field.aliases.isEmpty())
        description["aliases"] = json(field.aliases);
    if (!field.choices.isEmpty())
        description[field.type == FieldType::Node ? "node_types" : "choices"] = json(field.choices);
    if (!field.defaultValue.is_null())
        description["default"] = field.defaultValue;
    JsonArray children;
    for (const Field &child : field.children)
        children.push_back(describeField(child));
    if (!children.empty())
        description["fields"] = children;
    return description;
}

} // namespace labgate
