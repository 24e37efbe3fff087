#include "HistoryPane.h"

#include "RunDetails.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTreeWidget>

#include <algorithm>

namespace labgate {

class HistoryPane::Private
{
public:
    explicit Private(HistoryPane &pane)
        : q(pane), pages(new QStackedLayout(&pane)), runs(history::newTable("runList", tr("Past runs"))),
          details(new history::RunDetails), open(new QPushButton(tr("Open"))),
          compare(new QPushButton(tr("Compare with previous")))
    {
        runs->setHeaderLabels({tr("Started"), tr("Lab"), tr("Passed"), tr("Took")});
        runs->setSelectionMode(QAbstractItemView::ExtendedSelection);
        open->setObjectName("openRun");
        open->setToolTip(tr("Show this run's verdicts and evidence in the list of checks"));
        compare->setObjectName("compareRuns");
        compare->setToolTip(tr("Or select any two runs, with Ctrl held"));
        details->addButton(compare);
        details->addButton(open);

        auto *splitter = new QSplitter;
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(history::withMargin(runs));
        splitter->addWidget(details);
        splitter->setStretchFactor(1, 1);
        splitter->setSizes({420, 500});
        pages->addWidget(new theme::EmptyState("history", tr("No runs yet"),
                                               tr("Every run of the gate is kept here, to open again or to compare.")));
        pages->addWidget(splitter);

        connect(runs, &QTreeWidget::itemSelectionChanged, &pane, [this] { showSelection(); });
        connect(runs, &QTreeWidget::itemActivated, &pane, [this] { openCurrent(); });
        connect(open, &QPushButton::clicked, &pane, [this] { openCurrent(); });
        connect(compare, &QPushButton::clicked, &pane,
                [this] { runs->topLevelItem(previousRow())->setSelected(true); });
        connect(details, &history::RunDetails::activated, &pane, &HistoryPane::definitionRequested);
    }

    void list()
    {
        isStale = !q.isVisible();
        if (isStale)
            return;
        runs->clear();
        entries = workFolder.isEmpty() ? std::vector<HistoryEntry>() : listHistory(workFolder);
        QList<QTreeWidgetItem *> rows;
        for (const HistoryEntry &entry : entries) {
            rows << new QTreeWidgetItem(
                {entry.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"), entry.lab,
                 tr("%1 of %2").arg(entry.passed).arg(entry.passed + entry.failed + entry.notRun),
                 formatDuration(entry.duration)});
            rows.last()->setIcon(0, theme::outcomeIcon(entry.outcome));
            rows.last()->setData(0, Qt::AccessibleDescriptionRole, outcomeLabel(entry.outcome));
        }
        runs->addTopLevelItems(rows);
        history::fitColumns(*runs);
        pages->setCurrentIndex(entries.empty() ? 0 : 1);
        runs->setCurrentItem(rows.value(0));
    }

    HistoryPane &q;
    QString workFolder;
    /// The folder is read only while the pane shows.
    bool isStale = true;

private:
    /// Newest first.
    std::vector<int> selectedRows() const
    {
        std::vector<int> rows;
        for (const QModelIndex &index : runs->selectionModel()->selectedRows())
            rows.push_back(index.row());
        std::ranges::sort(rows);
        return rows;
    }

    /// The run of the same lab before the one selected, or -1.
    int previousRow() const
    {
        const std::vector<int> rows = selectedRows();
        if (rows.size() != 1)
            return -1;
        const auto selected = entries.begin() + rows.front();
        const auto found = std::ranges::find(selected + 1, entries.end(), selected->lab, &HistoryEntry::lab);
        return found == entries.end() ? -1 : int(found - entries.begin());
    }

    std::optional<ResultNode> load(int row)
    {
        auto run = loadRun(entries[size_t(row)]);
        if (!run)
            details->showMessage(run.error().message);
        return run ? std::optional(std::move(*run)) : std::nullopt;
    }

    void showSelection()
    {
        const std::vector<int> rows = selectedRows();
        open->setEnabled(rows.size() == 1);
        compare->setEnabled(previousRow() >= 0);
        if (rows.empty() || rows.size() > 2) {
            details->showMessage(tr("Select one run to see its verdicts, or two to compare them."));
            return;
        }
        const auto later = load(rows.front());
        if (later && rows.size() == 1)
            details->showRun(*later);
        else if (const auto earlier = later ? load(rows.back()) : std::nullopt)
            details->showComparison(*earlier, *later);
    }

    void openCurrent()
    {
        const std::vector<int> rows = selectedRows();
        if (const auto run = rows.size() == 1 ? load(rows.front()) : std::nullopt)
            emit q.runOpened(HistoryEntry(entries[size_t(rows.front())]), *run);
    }

    std::vector<HistoryEntry> entries;
    QStackedLayout *pages;
    QTreeWidget *runs;
    history::RunDetails *details;
    QPushButton *open;
    QPushButton *compare;
};

HistoryPane::HistoryPane(QWidget *parent) : QWidget(parent), m_private(std::make_unique<Private>(*this))
{
    setObjectName("historyPane");
}

HistoryPane::~HistoryPane() = default;

void HistoryPane::setWorkFolder(const QString &folder)
{
    m_private->workFolder = folder;
    refresh();
}

void HistoryPane::refresh()
{
    m_private->list();
}

void HistoryPane::showEvent(QShowEvent *)
{
    if (m_private->isStale)
        refresh();
}

} // namespace labgate
