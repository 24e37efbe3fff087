#include "Comparison.h"

#include <algorithm>
#include <cmath>

namespace labgate {
namespace {

void descend(const Pairing &here, std::vector<Pairing> &pairs)
{
    const bool isGone = !here.current.exists();
    if (!here.expected.isObject() || !(here.current.isObject() || (isGone && here.path.isEmpty()))) {
        pairs.push_back(here);
        return;
    }
    for (const auto &[key, expected] : here.expected.members())
        descend({here.path + QStringList{key}, expected, here.current[key]}, pairs);
    for (const auto &[key, current] : here.current.members()) {
        if (!here.expected[key].exists())
            pairs.push_back({here.path + QStringList{key}, {}, current});
    }
}

/// A spreadsheet writes 65001 as 65001.0, and macOS an accent as a character of its own.
QString comparable(JsonView value)
{
    constexpr double largestExact = 1e15;
    const double *number = value.value().if_double();
    if (number && std::abs(*number) < largestExact && *number == std::trunc(*number))
        return QString::number(qint64(*number));
    return value.text().normalized(QString::NormalizationForm_C);
}

bool isSameValue(JsonView one, JsonView other)
{
    return one.text() == other.text() || comparable(one) == comparable(other);
}

} // namespace

bool Pairing::isEqual() const
{
    if (!expected.exists() || !current.exists())
        return false;
    if (expected.isArray() && current.isArray())
        return std::ranges::equal(expected.items(), current.items(), isSameValue);
    return expected.text() == u"__exists__" || isSameValue(expected, current);
}

std::vector<Pairing> pairUp(JsonView expected, JsonView current)
{
    std::vector<Pairing> pairs;
    descend({{}, expected, current.value().is_null() ? JsonView() : current}, pairs);
    return pairs;
}

bool isSame(const Json &one, const Json &other)
{
    if (!one.is_object() || !other.is_object())
        return one == other;
    const JsonObject &others = other.get_object();
    return one.get_object().size() == others.size() && std::ranges::all_of(one.get_object(), [&](const auto &member) {
               const Json *counterpart = others.if_contains(member.key());
               return counterpart && isSame(member.value(), *counterpart);
           });
}

Json withoutEmpty(const Json &value)
{
    if (const JsonObject *object = value.if_object()) {
        JsonObject kept;
        for (const auto &member : *object) {
            if (Json inner = withoutEmpty(member.value()); !inner.is_null())
                kept[member.key()] = std::move(inner);
        }
        return kept.empty() ? Json() : Json(std::move(kept));
    }
    const bool isEmpty =
        (value.is_string() && value.get_string().empty()) || (value.is_array() && value.get_array().empty());
    return isEmpty ? Json() : value;
}

} // namespace labgate
