#pragma once

#include "jobs/Job.h"

#include <optional>

namespace labgate::python {

/// What a test case's `job:` says of a Python job. Nothing is imported to find it.
struct JobName {
    /// Absolute. Empty for a module that only the interpreter can find.
    QString file;
    /// Empty if the plan names the file.
    QString module;
    /// Empty for the module's first job class.
    QString className;

    /// Nothing for a job of another kind, and for a file that is absent.
    static std::optional<JobName> find(const QString &reference, const QString &project);

    /// Tells its module from others.
    const QString &key() const { return module.isEmpty() ? file : module; }
    /// What the source declares as `ARCHETYPE`, or else what the names say by convention; Code if they say nothing.
    Archetype apparentArchetype(const QString &source) const;
};

} // namespace labgate::python
