#include "HistoryPane.h"

#include "compliance/reports/ReportFiles.h"
#include "results/RunComparison.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"

#include <QPushButton>
#include <QSplitter>

namespace labgate {
namespace {

using theme::Cell;
using theme::Table;

QString explanationOf(const ResultNode &result)
{
    const auto failed = std::ranges::find_if(result.children, &ResultNode::isBad);
    if (result.message.isEmpty() && result.observed.isEmpty() && failed != result.children.end())
        return explanationOf(*failed);
    return (result.message.isEmpty() ? result.observed : result.message).section('\n', 0, 0);
}

QString devicesOf(const ResultNode &result)
{
    QStringList devices{result.node};
    for (const ResultNode &child : result.children)
        devices << (child.isBad() ? child.node : QString());
    return someOf(distinct(without(devices, {QString()})), 3);
}

Result<ResultNode> load(const HistoryEntry &entry)
{
    if (QFileInfo(entry.folder).isFile())
        return LABGATE_GET(compliance::loadReport(entry.folder)).toResultNode();
    return loadRun(entry);
}

Cell trendCell(Trend trend)
{
    return {trendLabel(trend), {}, theme::scaledFont(1, trend == Trend::Same ? QFont::Normal : QFont::DemiBold)};
}

Cell verdictCell(const compliance::RuleResult *result)
{
    return result ? Cell(statusLabel(result->status), theme::statusIcon(result->status)) : Cell("—");
}

Cell verdictCell(const ResultNode *result)
{
    return result ? Cell(statusLabel(result->status()), theme::statusIcon(result->status())) : Cell("—");
}

} // namespace

HistoryPane::HistoryPane()
    : m_runs(
          new Table("runList", tr("Past runs"), {tr("Started"), tr("Kind"), tr("Name"), tr("Result"), tr("Took")}, 4)),
      m_details(new Table("runDetails", tr("Verdicts"))), m_open(new QPushButton(tr("Open"))),
      m_compare(new QPushButton(tr("Compare with previous")))
{
    setObjectName("historyPane");
    m_runs->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_summary->setObjectName("runSummary");
    m_open->setObjectName("openRun");
    m_open->setToolTip(tr("Show this run's verdicts and evidence in the list of checks"));
    m_compare->setObjectName("compareRuns");
    m_compare->setToolTip(tr("Or select any two runs, with Ctrl held"));
    QBoxLayout *bar = theme::row({.margins = {10, 4, 6, 4}, .spacing = 6}, {{m_summary, 1}, m_compare, m_open});
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_runs);
    splitter->addWidget(theme::pane({bar, theme::rule(), {m_details, 1}}));
    splitter->setSizes({560, 500});
    addWidget(new theme::EmptyState(
        "history", tr("No runs yet"),
        tr("Every gate, plan, compliance run and review is kept here, to open again or to compare.")));
    addWidget(splitter);

    connect(m_runs->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPane::showSelection);
    connect(m_runs, &Table::activated, m_open, &QPushButton::click);
    connect(m_open, &QPushButton::clicked, this, [this] {
        emit runOpened(HistoryEntry(m_entries.at(size_t(m_runs->selectionModel()->selectedRows().front().row()))),
                       ResultNode(m_run));
    });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        m_runs->selectionModel()->select(m_runs->model()->index(previousRow(), 0),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
    });
    connect(m_details, &Table::activated, this, [this](const QModelIndex &index) {
        const auto [role, name] = m_listed.at(size_t(index.row()));
        if (m_kind != RunKind::Gate && m_kind != RunKind::Review)
            emit testRequested(m_kind, name);
        else if (role != ResultRole::Step)
            emit definitionRequested(role, name);
    });
}

void HistoryPane::setWorkFolder(const QString &folder)
{
    m_workFolder = folder;
    refresh();
}

void HistoryPane::showEvent(QShowEvent *)
{
    refresh();
}

void HistoryPane::refresh()
{
    if (!isVisible())
        return;
    m_runs->setRows({});
    m_entries = m_workFolder.isEmpty() ? std::vector<HistoryEntry>() : compliance::listEveryRun(m_workFolder);
    std::vector<theme::TableRow> rows;
    for (const HistoryEntry &entry : m_entries) {
        const QString count = entry.total == 0 ? QString()
                                               : " · " + (entry.kind == RunKind::Learning ? tr("%1 of %2 learned")
                                                                                          : tr("%1 of %2 passed"))
                                                             .arg(entry.good)
                                                             .arg(entry.total);
        rows.push_back({{entry.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"),
                         runKindLabel(entry.kind),
                         entry.name,
                         {statusLabel(entry.status) + count, theme::statusIcon(entry.status)},
                         formatDuration(entry.duration)}});
    }
    m_runs->setRows(std::move(rows));
    setCurrentIndex(m_entries.empty() ? 0 : 1);
    m_runs->setCurrentRow(0);
}

// The last run of the same kind and name that came to any result, before the one that is selected; or -1.
int HistoryPane::previousRow() const
{
    const QModelIndexList rows = m_runs->selectionModel()->selectedRows();
    if (rows.size() != 1)
        return -1;
    const auto selected = m_entries.begin() + rows.front().row();
    const auto found = std::find_if(selected + 1, m_entries.end(), [&](const HistoryEntry &entry) {
        return entry.total > 0 && entry.kind == selected->kind && entry.name == selected->name;
    });
    return found == m_entries.end() ? -1 : int(found - m_entries.begin());
}

void HistoryPane::showSelection()
{
    QModelIndexList rows = m_runs->selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    m_open->setEnabled(false);
    m_compare->setEnabled(previousRow() >= 0);
    m_details->setHeadings({}, 0);
    m_listed.clear();
    if (rows.empty() || rows.size() > 2)
        return m_summary->setText(tr("Select one run to see its verdicts, or two to compare them."));
    auto later = load(m_entries.at(size_t(rows.front().row())));
    const auto earlier = rows.size() == 2 ? load(m_entries.at(size_t(rows.back().row()))) : ResultNode();
    if (!later || !earlier)
        return m_summary->setText((later ? earlier : later).error().message);
    m_run = *std::move(later);
    m_open->setEnabled(rows.size() == 1);
    const HistoryEntry &first = m_entries.at(size_t(rows.back().row()));
    const HistoryEntry &last = m_entries.at(size_t(rows.front().row()));
    m_kind = last.kind;
    if (rows.size() == 1)
        showRun();
    else if (first.kind == RunKind::Compliance && last.kind == RunKind::Compliance)
        showComplianceComparison(first, last);
    else
        showComparison(*earlier);
}

void HistoryPane::showRun()
{
    std::vector<theme::TableRow> rows;
    for (const bool isBad : {true, false}) {
        for (const ResultNode &result : m_run.children) {
            if (result.isBad() != isBad)
                continue;
            rows.push_back({{result.title(), verdictCell(&result), devicesOf(result), explanationOf(result)}});
            m_listed.emplace_back(result.role, result.name);
        }
    }
    m_summary->setText(m_run.message.isEmpty() ? m_run.tally().summary() : m_run.message.section('\n', 0, 0));
    m_details->setHeadings({tr("Check"), tr("Verdict"), tr("Node"), tr("Observed")}, 3);
    m_details->setRows(std::move(rows));
}

void HistoryPane::showComparison(const ResultNode &earlier)
{
    const auto compared = compareRuns(earlier, m_run);
    std::vector<theme::TableRow> rows;
    for (const auto &one : compared) {
        rows.push_back({{one.latest().title(), trendCell(one.trend), verdictCell(one.before), verdictCell(one.after),
                         explanationOf(one.latest())}});
        m_listed.emplace_back(one.latest().role, one.latest().name);
    }
    showCompared(std::move(rows), statusLabel(earlier.status()) + " → " + statusLabel(m_run.status()) + "  ·  " +
                                      trendSummary(compared));
}

// Only the reports know each device's verdict, and whether it was the rule that changed.
void HistoryPane::showComplianceComparison(const HistoryEntry &earlier, const HistoryEntry &later)
{
    const auto before = compliance::loadReport(earlier.folder);
    const auto after = compliance::loadReport(later.folder);
    if (!before || !after)
        return m_summary->setText((before ? after : before).error().message);
    const auto compared = compliance::compareReports(*before, *after);
    std::vector<theme::TableRow> rows;
    for (const auto &one : compared) {
        rows.push_back({{tr("%1 on %2").arg(one.latest().test, one.latest().place()), trendCell(one.trend),
                         verdictCell(one.before), verdictCell(one.after), one.latest().message}});
        m_listed.emplace_back(ResultRole::Test, one.latest().test);
    }
    showCompared(std::move(rows), trendSummary(compared));
}

void HistoryPane::showCompared(std::vector<theme::TableRow> rows, const QString &summary)
{
    m_summary->setText(summary);
    m_details->setHeadings({tr("Check"), tr("Difference"), tr("Earlier"), tr("Later"), tr("Observed")}, 4);
    m_details->setRows(std::move(rows));
}

} // namespace labgate
