#pragma once

#include "core/json/Json.h"

#include <QSet>

namespace labgate::python {

/// Something that a device's entry in a parameter file calls by name, such as a neighbour.
struct ListedName {
    QString name;
    /// The way to it through the entry, its collection first. Empty if it is only a value somewhere.
    QStringList path;
};

/// Labgate does not know the layout of a Python job's file, so it goes by convention. Names are the keys and items of
/// each collection, any other key or item that holds a digit, and values that are an address or an interface.
std::vector<ListedName> namesListedIn(JsonView entry);

/// The way to every key and item of a state.
QSet<QStringList> pathsIn(JsonView state);

/// As a whole word and in the same spelling, since the job compares in a way of its own.
bool mentions(const QString &text, const QString &name);

} // namespace labgate::python
