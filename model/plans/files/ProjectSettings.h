#pragma once

#include "core/Result.h"

namespace labgate {

/// Where a project keeps its files: the defaults, or what `[tool.huginn]` in its pyproject.toml says.
struct ProjectSettings {
    QString plan = "test_plan";
    /// Also the file that an inventory plugin `file:PATH` names.
    QString testbed = "testbed.yaml";
    /// Whether the table has the key `testbed`.
    bool namesTestbed = false;
    /// As written.
    QString inventoryPlugin;
    QString parametersFolder = "parameters";
    QString resultsFolder = "results";
    QString reportsFolder = "reports";
    /// Empty for `artifacts` in each run's folder.
    QString outputFolder;
    QString logFile = "huginn.log";
    QString logLevel = "INFO";
    bool warnsOfUnknownKeys = true;
    /// About something in the table that has no effect.
    QString warning;
};

/// Paths start with the folder; an empty one is the working directory. Fails, with file and line, on text that is
/// not TOML and on a key or value that the table cannot have.
Result<ProjectSettings> readProjectSettings(const QString &folder);

} // namespace labgate
