#pragma once

#include "core/json/Json.h"

namespace labgate {

/// What a mapping or a list holds, by name. The items of a list have no content.
std::vector<std::pair<QString, JsonView>> namedIn(JsonView value);

/// Objects, each as its path.
struct Whereabouts {
    QList<QStringList> present;
    QList<QStringList> missing;
};

/// Which of the objects that `listed` names are in `current`. Names match in any letter case, addresses in any
/// spelling, and interfaces also when abbreviated.
Whereabouts locate(JsonView listed, JsonView current);

} // namespace labgate
