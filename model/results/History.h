#pragma once

#include "ResultNode.h"

#include <QDateTime>
#include <QMap>

namespace labgate {

/// Contents by path relative to a result folder.
using FileSet = QMap<QString, QByteArray>;

Result<> writeFileSet(const QString &folder, const FileSet &files);

struct HistoryEntry {
    QString folder;
    QString lab;
    QDateTime started;
    Outcome outcome = Outcome::NotRun;
    Milliseconds duration{0};
    int passed = 0;
    int failed = 0; ///< Errors included.
    int notRun = 0;
};

/// Keeps a run and its files in a new folder below `.labgate/history/`, which appears whole or not at all.
Result<HistoryEntry> recordRun(const QString &workFolder, const ResultNode &run, const QDateTime &started,
                               const FileSet &files);

/// Newest first. Reads only each entry's small index file.
std::vector<HistoryEntry> listHistory(const QString &workFolder);

Result<ResultNode> loadRun(const HistoryEntry &entry);

/// `labs/clab-<lab>` below the work folder.
QString resultFolder(const QString &workFolder, const QString &lab);

/// Swaps in the files of a run in one step. What an earlier run did not write stays.
Result<> publishResults(const QString &folder, const FileSet &files);

} // namespace labgate
