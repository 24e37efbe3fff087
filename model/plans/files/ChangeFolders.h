#pragma once

#include <QStringList>

// A sign-off writes its change into a folder of the project. That holds plans, jobs and parameters of its own.

namespace labgate {

/// Relative to the project: `changes/<lab>-<digest>`.
QString changeFolderFor(const QString &lab, const QString &digest);
/// The one that is this path or holds it; empty if there is none.
QString changeFolderOf(const QString &path);
/// Newest first.
QStringList changeFoldersIn(const QString &project);

/// The plan with checks, a gate and an undo around the change. It need not exist.
QString guardedPlanIn(const QString &changeFolder);
/// That plan or, where there is none, the one that only sends the change.
QString bestPlanIn(const QString &changeFolder);
/// The ID of the guarded plan's scenario, by which a journal tells that it has shipped this change.
QString shippingScenario(const QString &changeFolder);
/// Where the review's marks go once the change is the baseline.
QString archivedMarksIn(const QString &changeFolder);

} // namespace labgate
