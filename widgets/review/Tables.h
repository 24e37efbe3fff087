#pragma once

#include "widgets/theme/Theme.h"

class QAction;
class QTreeWidget;
class QTreeWidgetItem;
class QWidget;

namespace labgate {

class ReviewSession;

/// A read-only table of plain text. The first `narrow` columns fit their content, and the others share the rest.
QTreeWidget *reviewTable(const QString &name, const QString &title, const QStringList &headings, int narrow);
QTreeWidgetItem *addRow(QTreeWidget *table, const QStringList &cells, theme::Tone tone = theme::Tone::Text);

// These follow the session's review by themselves.

/// The verdicts before and after, and what the review could not test.
QWidget *newVerdictsPage(ReviewSession &session);
QWidget *newFailuresPage(ReviewSession &session, QAction *sweep);
/// How the configs differ, and what each device would be sent.
QWidget *newCommandsPage(ReviewSession &session);

} // namespace labgate
