#pragma once

#include "ResultNode.h"

#include <QDateTime>
#include <QMap>

namespace labgate {

/// Contents by path relative to a result folder.
using FileSet = QMap<QString, QByteArray>;

Result<> writeFileSet(const QString &folder, const FileSet &files);

enum class RunKind { Gate, Plan, Learning, Compliance, Review };

QString runKindLabel(RunKind kind);

struct HistoryEntry {
    QString folder;
    RunKind kind = RunKind::Gate;
    /// Of the lab, the plan or the project.
    QString name;
    QDateTime started;
    /// Learning proves nothing, so such a run is Learned at best.
    Status status = Status::NotRun;
    Milliseconds duration{0};
    /// The tests that passed or were learned.
    int good = 0;
    int total = 0;
};

/// Keeps a run and its files in a new folder below `.labgate/history/`, which appears whole or not at all.
Result<HistoryEntry> recordRun(const QString &workFolder, RunKind kind, const ResultNode &run, const QDateTime &started,
                               const FileSet &files = {});

/// Newest first. Reads only each entry's small index file.
std::vector<HistoryEntry> listHistory(const QString &workFolder);

/// The children are a gate's tests and scenarios, or the tests in all of a plan's phases.
Result<ResultNode> loadRun(const HistoryEntry &entry);

/// `labs/clab-<lab>` below the work folder.
QString resultFolder(const QString &workFolder, const QString &lab);

/// Swaps in the files of a run in one step. What an earlier run did not write stays.
Result<> publishResults(const QString &folder, const FileSet &files);

} // namespace labgate
