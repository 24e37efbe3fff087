#pragma once

#include "core/Result.h"

#include <vector>

namespace labgate {

struct Example {
    QString name;
    /// The file's `intent`.
    QString purpose;
};

/// The projects that are built into the program.
std::vector<Example> examples();

/// Where new projects and copies of examples go unless the user says otherwise.
QString projectsFolder();

/// Copies the example to a new folder below projectsFolder(), and returns that.
Result<QString> copyExample(const QString &name);

} // namespace labgate
