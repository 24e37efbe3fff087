#pragma once

#include "results/ResultNode.h"

#include <QWidget>

class QBoxLayout;
class QTreeWidget;
class QTreeWidgetItem;

namespace labgate::theme {
class Label;
}

namespace labgate::history {

/// The verdicts of one run, or what differs between two.
class RunDetails : public QWidget
{
    Q_OBJECT

public:
    explicit RunDetails(QWidget *parent = nullptr);

    /// Beside the summary.
    void addButton(QWidget *button);
    void showRun(const ResultNode &run);
    void showComparison(const ResultNode &before, const ResultNode &after);
    void showMessage(const QString &text);

signals:
    void activated(labgate::ResultRole role, const QString &name);

private:
    void present(const QString &summary, const QStringList &columns, const QList<QTreeWidgetItem *> &rows);

    QBoxLayout *m_bar;
    theme::Label *m_summary;
    QTreeWidget *m_rows;
};

/// A table of plain rows, whose last column takes the rest of the width.
QTreeWidget *newTable(const QString &objectName, const QString &accessibleName);
QWidget *withMargin(QTreeWidget *table);
void fitColumns(QTreeWidget &table);

} // namespace labgate::history
