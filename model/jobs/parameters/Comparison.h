#pragma once

#include "core/json/Json.h"

namespace labgate {

/// A place where a parameter file and a device can be set side by side. A side is missing where it has nothing.
struct Pairing {
    QStringList path;
    JsonView expected;
    JsonView current;

    /// "Gi1 192.0.2.9"; for a lone value, the collection's name.
    QString place(const QString &collection) const { return path.isEmpty() ? collection : path.join(' '); }
    /// What the two values stand under.
    QString key(const QString &collection) const { return path.isEmpty() ? collection : path.last(); }
    /// As text, so 65001 and "65001" are equal. "__exists__" takes any value.
    bool isEqual() const;
};

/// Goes down both as far as both are mappings: the file's entries in their order, then what only the device has.
std::vector<Pairing> pairUp(JsonView expected, JsonView current);

/// As `==`, which in Boost 1.81 copies every member of an object to compare it. For whole files.
bool isSame(const Json &one, const Json &other);

/// Without null and empty values, at any depth. Null if nothing is left.
Json withoutEmpty(const Json &value);

} // namespace labgate
