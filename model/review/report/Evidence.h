#pragma once

#include "results/History.h"
#include "results/Html.h"
#include "review/signoff/Marks.h"

namespace labgate::review {

/// `review.html`, `review.md` and `review.json`, with secrets masked.
FileSet evidenceFiles(const Review &review, const Marks &marks);

/// Keeps the review and its evidence in the history. A difference passes only if it is marked as intended.
Result<HistoryEntry> recordReview(const QString &workFolder, const Review &review, const Marks &marks,
                                  const FileSet &evidence);

/// `labs/clab-<name>/review` below the work folder.
QString evidenceFolder(const QString &workFolder, const QString &lab);

/// Each difference as a block that opens to its rows side by side. Without marks, none are shown.
Html differencesHtml(const std::vector<Difference> &differences, const Marks *marks);

/// The headlines of the change and of the rollback, and the order of the devices. Empty if nothing was watched.
QStringList watchedLines(const Review &review);

/// "12 routes, 4 sessions, ..."
QString comparedText(const Review &review);
/// What a failure breaks in one version, in words.
QString damageText(const std::optional<std::vector<Damage>> &damage, qsizetype shown);

} // namespace labgate::review
