#pragma once

#include "PlanResult.h"
#include "results/History.h"

namespace labgate {

/// Of run.json, result.json and validate.json. Huginn's have none.
constexpr int runFormatVersion = 1;

/// The key under which the files keep the cause of this status: "error_code", "skip_kind" or "block_kind".
QString causeField(Status status);

/// Creates `<results>/2027-Mar-04-09-30-00-<suffix>`, with "-01" after it on a clash, and returns its path. The suffix
/// is a mode's key or "validate". Call it before a run, so that output that cannot be written stops it from starting.
/// The default output directory is `artifacts` in it.
Result<QString> createRunFolder(const QString &resultsFolder, const QString &suffix, const QDateTime &started);

/// Writes each test's result.json, junit.xml and run.json into the run's folder, and the report to
/// `<reports>/<run>/html/index.html`, to which `<reports>/latest` then leads. Returns the report's path.
Result<QString> writeRun(const PlanResult &run, const QString &runFolder, const QString &reportsFolder);

/// Keeps the run in the project's history.
Result<HistoryEntry> recordRun(const QString &project, const PlanResult &run);

/// One self-contained page.
QByteArray planHtmlReport(const PlanResult &run);
QByteArray planJunitReport(const PlanResult &run);

/// Folders of this mode that hold a run.json, newest first by the time in their names.
QStringList runFolders(const QString &resultsFolder, PlanMode mode);

/// Reads Labgate's files and Huginn's. Command executions are left out.
Result<PlanResult> readRun(const QString &runFolder);

/// Fails if there is none.
Result<PlanResult> readNewestRun(const QString &resultsFolder, PlanMode mode);

} // namespace labgate
