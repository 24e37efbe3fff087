#pragma once

#include "Report.h"

namespace labgate::compliance {

/// With `earlier`, these also tell what has changed since.
Json reportToJson(const Report &report, const Report *earlier = nullptr);
QByteArray reportHtml(const Report &report, const Report *earlier = nullptr);
QByteArray reportJunit(const Report &report);
/// No cell is one that a spreadsheet would run as a formula.
QByteArray reportCsv(const Report &report);

/// `report.json`, `report.html`, `junit.xml` and `results.csv`.
FileSet reportFiles(const Report &report, const Report *earlier = nullptr);

/// Where those go by default.
QString reportsFolder(const QString &projectFolder);

/// From a `report.json`, or a folder that holds one.
Result<Report> loadReport(const QString &path);

/// Keeps the run in the project's history, and returns the path of its report.
Result<QString> recordReport(const QString &projectFolder, const Report &report);

struct RecordedReport {
    QString path;
    QDateTime started;
};

/// Newest first.
std::vector<RecordedReport> recordedReports(const QString &projectFolder);
/// listHistory(), with the runs that 0.3.0 kept apart. The `folder` of one of those is its report's file.
std::vector<HistoryEntry> listEveryRun(const QString &projectFolder);
/// The latest recorded run that is worth comparing with: it ended, was narrowed in no other way, and had some of the
/// same devices. Against any other, a regression would show as merely new.
Result<std::optional<Report>> lastRunLike(const QString &projectFolder, const Report &report);

} // namespace labgate::compliance
