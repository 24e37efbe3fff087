#include "ResultsPane.h"

#include "ComplianceLook.h"
#include "ExplanationView.h"
#include "MatrixView.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStackedWidget>

namespace labgate::compliance {
namespace {

using theme::Tone;

constexpr size_t mostRunsListed = 50;

QString shownTime(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    return local.toString(local.date() == QDate::currentDate() ? QString("HH:mm:ss") : QString("yyyy-MM-dd HH:mm"));
}

} // namespace

ResultsPane::ResultsPane(const Desk &desk, QAction *run)
    : m_desk(desk), m_pages(new QStackedWidget), m_summary(new theme::Banner),
      m_notes(new theme::ElidedLabel(QString(), Tone::Muted)), m_matrix(new MatrixView)
{
    m_summary->setObjectName("complianceSummary");
    auto *filled = new QWidget;
    QBoxLayout *top = theme::row({.margins = {8, 8, 8, 0}, .spacing = 8}, {m_summary});
    m_notes->setObjectName("complianceNotes");
    QBoxLayout *notes = theme::row({.margins = {12, 4, 8, 0}, .spacing = 8}, {m_notes});
    QBoxLayout *row = theme::row(toolRow);
    m_grouping = addChoice(row, "grouping", tr("Group by"));
    m_grouping->addItem(tr("Severity"), "severity");
    for (const QString &key : aspectKeys())
        m_grouping->addItem(aspectLabel(key), key);
    m_filter = addChoice(row, "matrixFilter", tr("Show"));
    m_filter->addItems({tr("Everything"), tr("Findings"), tr("Changes")});
    m_earlier = addChoice(row, "earlierRun", tr("Compare with"));
    row->addStretch();
    theme::tightColumn(
        filled, {top,
                 notes,
                 row,
                 theme::rule(),
                 {desk.mode.split("complyMatrixSplit", Qt::Vertical, m_matrix, buildDetails(), 0, {340, 230}), 1}});
    auto *empty = new theme::EmptyState("comply", tr("No results yet"),
                                        tr("Run the tests to see every device against every test."));
    empty->addButton(run);
    m_pages->addWidget(filled);
    m_pages->addWidget(empty);
    theme::tightColumn(this, {m_pages});

    for (QComboBox *box : {m_grouping, m_filter})
        connect(box, &QComboBox::currentIndexChanged, this, &ResultsPane::present);
    connect(m_earlier, &QComboBox::currentIndexChanged, this,
            [this] { m_desk.auditor.compareWith(m_earlier->currentData().toString()); });
    connect(m_matrix, &MatrixView::cellChanged, this, &ResultsPane::showCell);
    connect(m_matrix, &QAbstractItemView::activated, m_edit, &QPushButton::click);
}

QComboBox *ResultsPane::addChoice(QBoxLayout *row, const QString &name, const QString &label)
{
    auto *box = theme::named(new QComboBox, name, label);
    box->setToolTip(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_captions << new theme::Label(label, Tone::Muted);
    row->addWidget(m_captions.back());
    row->addWidget(box);
    row->addSpacing(8);
    return box;
}

/// In a narrow window the captions give way, so that what is chosen can be read.
void ResultsPane::fitChoices()
{
    constexpr int gaps = 84;
    int needed = gaps;
    for (const QWidget *part : m_captions + QList<QWidget *>{m_grouping, m_filter, m_earlier})
        needed += part->sizeHint().width();
    for (QWidget *caption : std::as_const(m_captions))
        caption->setVisible(needed <= width());
}

void ResultsPane::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    fitChoices();
}

QWidget *ResultsPane::buildDetails()
{
    m_icon = new theme::IconView({}, 18);
    m_title = theme::named(new theme::ElidedLabel, "verdictTitle");
    m_title->setFont(theme::scaledFont(1, QFont::DemiBold));
    m_message = theme::named(theme::paragraph(), "verdictMessage");
    m_message->setContentsMargins(38, 0, 12, 8);
    m_edit = new QPushButton(tr("Open in the editor"));
    m_waive = new QPushButton(tr("Waive"));
    m_steps = new ExplanationView("verdictSteps");
    auto *details = new QWidget;
    QBoxLayout *row = theme::row(toolRow, {m_icon, {m_title, 1}, m_waive, m_edit});
    theme::tightColumn(details, {row, m_message, theme::rule(), {m_steps, 1}});
    for (const auto &[button, wish] :
         {std::pair(m_edit, &ResultsPane::editWanted), std::pair(m_waive, &ResultsPane::waiverWanted)}) {
        connect(button, &QPushButton::clicked, this, [this, signal = wish] {
            if (const Matrix::Cell *cell = m_matrix->currentCell())
                emit(this->*signal)(QString(cell->verdict().test), QString(cell->verdict().device));
        });
    }
    return details;
}

void ResultsPane::present()
{
    const auto &report = m_desk.auditor.report();
    m_pages->setCurrentIndex(report ? 0 : 1);
    if (!report)
        return;
    const QScopedValueRollback arranging(m_isArranging, true);
    listRuns();
    fitChoices();
    showSummary(*report);
    m_matrix->setMatrix(std::make_shared<const Matrix>(report, m_desk.auditor.earlier(),
                                                       m_grouping->currentData().toString(),
                                                       Matrix::Filter(m_filter->currentIndex())),
                        m_desk.auditor.staleTests());
}

void ResultsPane::goTo(const QString &test, const QString &device)
{
    const QScopedValueRollback arranging(m_isArranging, true);
    const Matrix::Cell *cell = m_matrix->currentCell();
    if (!cell || (!test.isEmpty() && cell->verdict().test != test) ||
        (!device.isEmpty() && cell->verdict().device != device))
        m_matrix->goTo(test, device);
}

void ResultsPane::listRuns()
{
    const QSignalBlocker quiet(m_earlier);
    m_earlier->clear();
    m_earlier->addItem(tr("No other run"));
    const auto &earlier = m_desk.auditor.earlier();
    for (const RecordedReport &run : m_desk.auditor.otherRuns()) {
        const bool isChosen = earlier && earlier->started == run.started;
        if (size_t(m_earlier->count()) <= mostRunsListed || isChosen)
            m_earlier->addItem(tr("Run of %1").arg(shownTime(run.started)), run.path);
        if (isChosen)
            m_earlier->setCurrentIndex(m_earlier->count() - 1);
    }
}

void ResultsPane::showSummary(const Report &report)
{
    QStringList about{report.source, shownTime(report.started)};
    about.removeAll(QString());
    if (!report.scope.isEmpty())
        about << tr("only %1").arg(report.scope);
    if (const auto &earlier = m_desk.auditor.earlier())
        about << tr("since %1: %2").arg(shownTime(earlier->started), trendSummary(compareReports(*earlier, report)));
    QStringList lines{report.headline() + ": " + report.tally().summary(), about.join(" · ")};
    QStringList unreachable;
    for (const ReportedDevice &device : report.devices) {
        if (!device.unreachable.isEmpty())
            unreachable << device.name;
    }
    if (!unreachable.isEmpty())
        lines << tr("Unreachable (%1): %2").arg(unreachable.size()).arg(unreachable.mid(0, 10).join(", "));
    const bool isStale = !m_desk.auditor.staleTests().isEmpty();
    if (isStale)
        lines << tr("Hollow marks may be out of date. Run the tests again.");
    m_summary->setMessage(
        isStale ? Tone::Muted : theme::toneOf(report.outcome()),
        theme::outcomeIcon(report.outcome(), isStale ? theme::GlyphFill::Hollow : theme::GlyphFill::Solid),
        (lines + report.gaps).join('\n'));
    m_notes->setText(report.notes.join(' '));
    m_notes->setToolTip(theme::plainToolTip(report.notes.join('\n')));
    m_notes->setVisible(!report.notes.isEmpty());
}

void ResultsPane::showCell()
{
    const Matrix::Cell *cell = m_matrix->currentCell();
    const RuleResult *now = cell ? cell->now : nullptr;
    m_icon->setIcon(now ? iconOf(now->status) : theme::outcomeIcon(Outcome::NotRun));
    m_title->setText(cell                                ? cell->summary()
                     : m_matrix->model()->rowCount() > 0 ? tr("No result here")
                                                         : tr("Nothing to show"));
    m_message->setText(!now                            ? QString()
                       : now->status == Status::Passed ? tr("The editor explains why it holds.")
                                                       : (now->message.left(400) + '\n' + now->waiver).trimmed());
    m_steps->setSteps(now ? now->steps : std::vector<ExplanationStep>());
    m_edit->setEnabled(cell != nullptr);
    m_waive->setVisible(now && now->status == Status::Failed);
    if (cell && !m_isArranging)
        emit verdictChosen(QString(cell->verdict().test), QString(cell->verdict().device));
}

} // namespace labgate::compliance
