#include "DifferencesPage.h"

#include "control/review/ReviewSession.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"
#include "widgets/workspace/Mode.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QToolButton>
#include <array>

namespace labgate {
namespace {

using namespace review;
using theme::Tone;

enum ItemRole { CaptionRole = Qt::UserRole, ToneRole, OutcomeRole, NoteRole };

Tone toneOf(Effect effect)
{
    return std::array{Tone::Failed, Tone::Passed, Tone::Exploratory, Tone::Accent}[size_t(effect)];
}

/// The mark, a caption such as "Route · Lost", the summary and the note.
class DifferenceDelegate : public QStyledItemDelegate
{
public:
    explicit DifferenceDelegate(QListWidget *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int width = m_list->viewport()->width();
        const int lines = index.data(NoteRole).toString().isEmpty() ? 1 : 2;
        return {width, 2 * margin + lines * (option.fontMetrics.height() + gap) + summaryHeight(option, index, width)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int line = option.fontMetrics.height();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme::tint(Tone::Accent));
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme::color(Tone::Accent));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme::color(Tone::Line));
        QRect box = option.rect.adjusted(indent, margin, -margin, -margin);
        theme::paintOutcome(*painter, QRectF(option.rect.left() + 12, box.top() + line / 2.0 - 8, 16, 16),
                            Outcome(index.data(OutcomeRole).toInt()));
        painter->setFont(theme::scaledFont(0.88, QFont::DemiBold));
        painter->setPen(theme::color(Tone(index.data(ToneRole).toInt())));
        painter->drawText(QRect(box.topLeft(), QSize(box.width(), line)), Qt::AlignVCenter,
                          index.data(CaptionRole).toString());
        box.setTop(box.top() + line + gap);
        painter->setFont(option.font);
        painter->setPen(theme::color(Tone::Text));
        painter->drawText(box, Qt::TextWordWrap, index.data().toString());
        painter->setPen(theme::color(Tone::Muted));
        painter->drawText(box, Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data(NoteRole).toString(), Qt::ElideRight, box.width()));
        painter->restore();
    }

private:
    static constexpr int margin = 9;
    static constexpr int gap = 2;
    static constexpr int indent = 38;

    static int summaryHeight(const QStyleOptionViewItem &option, const QModelIndex &index, int width)
    {
        return option.fontMetrics
            .boundingRect(0, 0, width - indent - margin, 0, Qt::TextWordWrap, index.data().toString())
            .height();
    }

    QListWidget *m_list;
};

QHash<QString, GraphMark> marksOf(const QHash<QString, review::Highlight> &highlights)
{
    QHash<QString, GraphMark> marks;
    for (const auto &[place, highlight] : highlights.asKeyValueRange()) {
        const QString &label = highlight.label;
        marks[place] = std::array{GraphMark::lost(label), GraphMark::gained(label), GraphMark::rerouted(label),
                                  GraphMark{.label = "~ " + label}}[size_t(highlight.effect)];
        marks[place].details = highlight.details.mid(0, 8);
    }
    return marks;
}

} // namespace

DifferencesPage::DifferencesPage(ReviewSession &session, Mode &mode)
    : m_session(session), m_mode(mode),
      m_intended(theme::newAction(this, "review.intended", tr("Intended"), {}, tr("Ctrl+Shift+Y"))),
      m_unintended(theme::newAction(this, "review.unintended", tr("Not intended"), {}, tr("Ctrl+Shift+X"))),
      m_unmark(theme::newAction(this, "review.unmark", tr("Remove mark"))),
      m_makeCheck(theme::newAction(this, "review.makeCheck", tr("Make a check"), "checks")),
      m_listPages(new QStackedWidget), m_list(new QListWidget)
{
    m_intended->setIcon(theme::outcomeIcon(Outcome::Passed));
    m_unintended->setIcon(theme::outcomeIcon(Outcome::Failed));
    for (QAction *action : {m_intended, m_unintended}) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, action](bool isOn) {
            mark(!isOn ? Intent::Unmarked : action == m_intended ? Intent::Intended : Intent::Unintended);
        });
    }
    connect(m_unmark, &QAction::triggered, this, [this] { mark(Intent::Unmarked); });
    connect(m_makeCheck, &QAction::triggered, this, [this] { m_session.addChecks(*selected().front()); });

    theme::named(m_list, "reviewDifferences", tr("Differences in behaviour"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new DifferenceDelegate(m_list));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(markActions());
    m_listPages->addWidget(m_list);
    m_listPages->addWidget(new theme::EmptyState(
        "review", tr("No change in behaviour"),
        tr("Sessions, routes, advertisements, rules and traffic are as before, and no step does harm.")));

    QSplitter *right = mode.split("reviewDetails", Qt::Vertical, makeGraph(), makeDetails(), 0, {400, 300});
    theme::column({.in = this}, {mode.split("reviewDifferences", Qt::Horizontal, m_listPages, right, 1, {360, 900})});

    connect(m_list, &QListWidget::itemSelectionChanged, this, &DifferencesPage::showSelection);
    connect(&session, &ReviewSession::reviewed, this, &DifferencesPage::showReview);
    connect(&session, &ReviewSession::standingChanged, this, &DifferencesPage::showMarks);
}

QWidget *DifferencesPage::makeGraph()
{
    m_side = theme::tabBar(tr("What the graph shows"), {tr("Before"), tr("After"), tr("Both")});
    m_side->setObjectName("reviewSide");
    m_side->setCurrentIndex(int(Side::Both));
    connect(m_side, &QTabBar::currentChanged, this, &DifferencesPage::showOnGraph);
    QBoxLayout *bar = theme::row(
        {.margins = {4, 0, 12, 0}},
        {m_side, theme::Gap{}, new theme::Label(tr("+ gained    − lost    → rerouted    ~ changed"), Tone::Muted)});
    return theme::pane({bar, theme::rule(), {m_mode.workspace().newGraphSlot(), 1}});
}

QWidget *DifferencesPage::makeDetails()
{
    m_summary = theme::named(theme::paragraph(), "reviewSummary");
    m_summary->setFont(theme::scaledFont(1.05, QFont::DemiBold));
    m_note = theme::named(new QLineEdit, "reviewNote", tr("Note"));
    m_note->setPlaceholderText(tr("Note: why this is, or is not, what you meant"));
    connect(m_note, &QLineEdit::editingFinished, this, &DifferencesPage::commit);
    m_rows =
        new theme::Table("reviewRows", tr("Before and after"), {tr("Node"), tr("What"), tr("Before"), tr("After")}, 2);

    QBoxLayout *buttons = theme::row({.spacing = 6}, {theme::actionButton(m_intended, Qt::ToolButtonTextBesideIcon),
                                                      theme::actionButton(m_unintended, Qt::ToolButtonTextBesideIcon),
                                                      {m_note, 1},
                                                      theme::actionButton(m_makeCheck, Qt::ToolButtonTextBesideIcon)});
    QBoxLayout *top = theme::column({.margins = {12, 10, 12, 10}, .spacing = 8}, {m_summary, buttons});
    m_details = new QWidget;
    theme::tightColumn(m_details, {top, theme::rule(), {m_rows, 1}});
    return m_details;
}

std::vector<const Difference *> DifferencesPage::selected() const
{
    std::vector<const Difference *> chosen;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->isSelected())
            chosen.push_back(&m_session.review()->differences[size_t(row)]);
    }
    return chosen;
}

void DifferencesPage::commit()
{
    if (m_noted && m_note->isModified()) {
        m_note->setModified(false);
        m_session.setNote(*m_noted, m_note->text().trimmed());
    }
}

void DifferencesPage::showReview()
{
    m_noted = nullptr;
    QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Difference &difference :
         m_session.review() ? std::span(m_session.review()->differences) : std::span<const Difference>()) {
        auto *item = new QListWidgetItem(difference.summary, m_list);
        item->setData(CaptionRole, QString(effectLabel(difference.effect) + " · " + areaLabel(difference.area)));
        item->setData(ToneRole, int(toneOf(difference.effect)));
    }
    m_listPages->setCurrentIndex(m_list->count() > 0 ? 0 : 1);
    m_details->setVisible(m_list->count() > 0);
    quiet.unblock();
    showSelection();
}

void DifferencesPage::showSelection()
{
    // More would only be scrolled past; the evidence has them all.
    constexpr int mostRows = 1000;
    commit();
    const std::vector<const Difference *> chosen = selected();
    m_noted = chosen.size() == 1 ? chosen.front() : nullptr;
    m_summary->setText(m_noted          ? m_noted->summary
                       : chosen.empty() ? tr("All differences. Choose one to mark it.")
                                        : tr("%1 differences").arg(chosen.size()));
    std::vector<theme::TableRow> rows;
    size_t total = 0;
    for (const Difference *difference : chosen.empty() ? everyDifference(m_session.review()) : chosen) {
        for (const Row &row : difference->rows) {
            if ((chosen.empty() && row.follows) || ++total > mostRows)
                continue;
            rows.push_back({{row.key.node, row.follows ? "↳ " + row.what() : row.what(), row.describe(Version::Before),
                             row.describe(Version::After)},
                            row.follows ? Tone::Muted : Tone::Text});
        }
    }
    if (total > mostRows)
        rows.push_back({{tr("%1 more are in the evidence").arg(total - mostRows)}, Tone::Muted});
    m_rows->setRows(std::move(rows));
    showMarks();
    showOnGraph();
}

void DifferencesPage::showMarks()
{
    const Marks &marks = m_session.marks();
    const std::vector<const Difference *> all = everyDifference(m_session.review());
    if (all.size() != size_t(m_list->count()))
        return;
    for (int row = 0; row < m_list->count(); ++row) {
        const Mark mark = marks.marks[all[size_t(row)]->id];
        QListWidgetItem *item = m_list->item(row);
        item->setData(OutcomeRole, int(outcomeOf(mark.intent)));
        item->setData(NoteRole, mark.note.simplified());
        item->setData(Qt::AccessibleDescriptionRole, intentLabel(mark.intent));
    }
    m_list->doItemsLayout();
    const std::vector<const Difference *> chosen = selected();
    const auto allAre = [&](Intent intent) {
        return !chosen.empty() && std::ranges::all_of(chosen, [&](const Difference *one) {
            return marks.marks[one->id].intent == intent;
        });
    };
    m_intended->setChecked(allAre(Intent::Intended));
    m_unintended->setChecked(allAre(Intent::Unintended));
    for (QAction *action : {m_intended, m_unintended, m_unmark})
        action->setEnabled(!chosen.empty());
    m_note->setEnabled(m_noted);
    if (!m_note->isModified())
        m_note->setText(m_noted ? marks.marks[m_noted->id].note : QString());
    m_makeCheck->setEnabled(m_noted && !m_session.checksFor(*m_noted).empty());
    m_makeCheck->setToolTip(!m_makeCheck->isEnabled() ? tr("No kind of check can say this, or the file has it already")
                            : m_intended->isChecked() ? tr("Add a check that keeps it as it is after the change")
                                                      : tr("Add a check that keeps it as it was before the change"));
}

void DifferencesPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showOnGraph();
}

void DifferencesPage::choose(const Difference &difference)
{
    m_list->setCurrentRow(int(&difference - m_session.review()->differences.data()),
                          QItemSelectionModel::ClearAndSelect);
    m_list->setFocus();
}

void DifferencesPage::showOnGraph()
{
    const Review *review = m_session.review();
    const std::vector<const Difference *> chosen = selected();
    const Highlights highlights = review ? highlightsOf(chosen.empty() ? everyDifference(review) : chosen,
                                                        review->proposal.changed.topology, Side(m_side->currentIndex()))
                                         : Highlights();
    m_mode.setGraphMarks(graphMarksOf(highlights));
}

void DifferencesPage::mark(Intent intent)
{
    commit();
    m_session.mark(selected(), intent);
}

GraphMarks graphMarksOf(const review::Highlights &highlights)
{
    return {marksOf(highlights.nodes), marksOf(highlights.links)};
}

} // namespace labgate
