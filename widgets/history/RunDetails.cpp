#include "RunDetails.h"

#include "results/RunComparison.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

#include <algorithm>

namespace labgate::history {
namespace {

QString explanationOf(const ResultNode &result)
{
    const auto failed = std::ranges::find_if(result.children, &ResultNode::isBad);
    if (result.message.isEmpty() && failed != result.children.end())
        return explanationOf(*failed);
    return result.message.isEmpty() ? result.observed : result.message;
}

QTreeWidgetItem *newRow(const ResultNode &result, const QStringList &cells)
{
    const QString explanation = explanationOf(result);
    auto *row = new QTreeWidgetItem(QStringList(result.name) << cells << explanation.section('\n', 0, 0));
    row->setData(0, Qt::UserRole, int(result.role));
    if (!explanation.isEmpty())
        row->setToolTip(row->columnCount() - 1, theme::plainToolTip(explanation));
    return row;
}

void setOutcome(QTreeWidgetItem &row, int column, const ResultNode *result)
{
    row.setText(column, result ? outcomeLabel(result->outcome) : "—");
    if (result)
        row.setIcon(column, theme::outcomeIcon(result->outcome));
}

} // namespace

QTreeWidget *newTable(const QString &objectName, const QString &accessibleName)
{
    auto *table = new QTreeWidget;
    table->setObjectName(objectName);
    table->setAccessibleName(accessibleName);
    table->setFrameShape(QFrame::NoFrame);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->header()->setResizeContentsPrecision(100);
    return table;
}

QWidget *withMargin(QTreeWidget *table)
{
    auto *ground = new QWidget;
    ground->setBackgroundRole(QPalette::Base);
    ground->setAutoFillBackground(true);
    auto *layout = new QVBoxLayout(ground);
    layout->setContentsMargins(7, 0, 0, 0);
    layout->addWidget(table);
    return ground;
}

void fitColumns(QTreeWidget &table)
{
    constexpr int widest = 280;
    constexpr int narrowestLast = 60;
    table.header()->setStretchLastSection(false);
    for (int column = 0; column < table.columnCount() - 1; ++column) {
        table.resizeColumnToContents(column);
        table.setColumnWidth(column, std::min(widest, table.columnWidth(column) + 12));
    }
    table.setColumnWidth(table.columnCount() - 1, narrowestLast);
    table.header()->setStretchLastSection(true);
}

RunDetails::RunDetails(QWidget *parent)
    : QWidget(parent), m_bar(new QHBoxLayout), m_summary(theme::paragraph()),
      m_rows(newTable("runDetails", tr("Verdicts")))
{
    m_summary->setObjectName("runSummary");
    m_bar->setContentsMargins(10, 4, 6, 4);
    m_bar->setSpacing(6);
    m_bar->addWidget(m_summary, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_bar);
    layout->addWidget(theme::rule());
    layout->addWidget(withMargin(m_rows), 1);
    connect(m_rows, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *row) {
        emit activated(ResultRole(row->data(0, Qt::UserRole).toInt()), row->text(0));
    });
}

void RunDetails::addButton(QWidget *button)
{
    m_bar->addWidget(button);
}

void RunDetails::present(const QString &summary, const QStringList &columns, const QList<QTreeWidgetItem *> &rows)
{
    m_summary->setText(summary);
    m_rows->clear();
    m_rows->setColumnCount(int(columns.size()));
    m_rows->setHeaderLabels(columns);
    m_rows->addTopLevelItems(rows);
    fitColumns(*m_rows);
}

void RunDetails::showMessage(const QString &text)
{
    present(text, {}, {});
}

void RunDetails::showRun(const ResultNode &run)
{
    QList<QTreeWidgetItem *> rows;
    for (const bool isBad : {true, false}) {
        for (const ResultNode &result : run.children) {
            if (result.isBad() != isBad)
                continue;
            rows << newRow(result, {QString(), result.node});
            setOutcome(*rows.last(), 1, &result);
        }
    }
    QStringList counts;
    for (const Outcome outcome : {Outcome::Failed, Outcome::Error, Outcome::Passed, Outcome::NotRun}) {
        if (run.count(outcome) > 0)
            counts << tr("%1: %2").arg(outcomeLabel(outcome)).arg(run.count(outcome));
    }
    present(run.message.isEmpty() ? counts.join("  ·  ") : run.message.section('\n', 0, 0),
            {tr("Check"), tr("Verdict"), tr("Node"), tr("Observed")}, rows);
}

void RunDetails::showComparison(const ResultNode &before, const ResultNode &after)
{
    QList<QTreeWidgetItem *> rows;
    QMap<Trend, int> counts;
    for (const ComparedResult &compared : compareRuns(before, after)) {
        ++counts[compared.trend];
        rows << newRow(compared.latest(), {trendLabel(compared.trend), QString(), QString()});
        setOutcome(*rows.last(), 2, compared.before);
        setOutcome(*rows.last(), 3, compared.after);
        if (compared.trend != Trend::Same)
            rows.last()->setFont(1, theme::scaledFont(1, QFont::DemiBold));
    }
    QStringList parts;
    for (const auto &[trend, count] : counts.asKeyValueRange())
        parts << tr("%1: %2").arg(trendLabel(trend)).arg(count);
    if (before.outcome != after.outcome)
        parts.prepend(outcomeLabel(before.outcome) + " → " + outcomeLabel(after.outcome));
    present(parts.join("  ·  "), {tr("Check"), tr("Difference"), tr("Earlier"), tr("Later"), tr("Observed")}, rows);
}

} // namespace labgate::history
