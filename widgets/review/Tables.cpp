#include "Tables.h"

#include "ReviewSession.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "review/compare/TextDiff.h"
#include "review/report/Evidence.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QSyntaxHighlighter>
#include <QTreeWidget>

namespace labgate {
namespace {

using namespace review;
using theme::Tone;

constexpr int toneRole = Qt::UserRole;

/// Cells have room around them, start at the top, and take their tone when painted, so that it follows the scheme.
class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int lines = int(index.data().toString().count('\n')) + 1;
        return {QStyledItemDelegate::sizeHint(option, index).width() + 16,
                lines * option.fontMetrics.lineSpacing() + 12};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, theme::color(Tone(index.siblingAtColumn(0).data(toneRole).toInt())));
    }
};

/// Text in which headings stand out and, in a diff, so do the lines that come and go.
class Listing : public QPlainTextEdit
{
public:
    static inline const QString heading = "▸ ";

    Listing(const QString &name, const QString &title) : m_colours(new Colours(document()))
    {
        setObjectName(name);
        setAccessibleName(title);
        setReadOnly(true);
        setFrameShape(QFrame::NoFrame);
        setFont(theme::monospaceFont());
        setLineWrapMode(NoWrap);
        setTabStopDistance(fontMetrics().horizontalAdvance("    "));
        document()->setDocumentMargin(12);
    }

protected:
    void changeEvent(QEvent *event) override
    {
        QPlainTextEdit::changeEvent(event);
        if (event->type() == QEvent::PaletteChange)
            m_colours->rehighlight();
    }

private:
    struct Colours : QSyntaxHighlighter {
        using QSyntaxHighlighter::QSyntaxHighlighter;
        void highlightBlock(const QString &line) override
        {
            QTextCharFormat format;
            if (line.startsWith(heading))
                format.setFontWeight(QFont::Bold);
            else if (line.startsWith('+') || line.startsWith('-'))
                format.setForeground(theme::color(line.startsWith('+') ? Tone::Passed : Tone::Failed));
            setFormat(0, int(line.size()), format);
        }
    };
    Colours *m_colours;
};

QWidget *titled(const QString &title, QWidget *content)
{
    auto *pane = new QWidget;
    auto *layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    theme::Label *label = theme::heading(title);
    label->setContentsMargins(12, 10, 12, 10);
    layout->addWidget(label);
    layout->addWidget(theme::rule());
    layout->addWidget(content, 1);
    return pane;
}

QWidget *inLine(Qt::Orientation orientation, const QList<QWidget *> &panes)
{
    const bool isRow = orientation == Qt::Horizontal;
    auto *page = new QWidget;
    auto *layout = new QBoxLayout(isRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *pane : panes) {
        if (pane != panes.front())
            layout->addWidget(theme::rule(isRow ? Qt::Vertical : Qt::Horizontal));
        layout->addWidget(pane, 1);
    }
    return page;
}

void follow(ReviewSession &session, QWidget *page, const std::function<void(const Review &)> &show)
{
    QObject::connect(&session, &ReviewSession::reviewed, page, [&session, show] {
        if (session.review())
            show(*session.review());
    });
}

void showVerdicts(QTreeWidget *table, std::vector<VerdictPair> verdicts)
{
    std::ranges::sort(verdicts, {}, [](const VerdictPair &one) {
        return std::tuple(!one.blocks(), one.before == one.after, one.name);
    });
    table->clear();
    for (const VerdictPair &verdict : verdicts) {
        const auto word = [](Outcome outcome) {
            return outcome == Outcome::NotRun ? QString("—") : outcomeLabel(outcome);
        };
        QTreeWidgetItem *row =
            addRow(table, {verdict.name, verdict.isCompliance ? Tr::tr("Compliance") : Tr::tr("Check"),
                           word(verdict.before), word(verdict.after), verdict.message});
        row->setIcon(2, theme::outcomeIcon(verdict.before));
        row->setIcon(3, theme::outcomeIcon(verdict.after));
    }
    if (verdicts.empty())
        addRow(table, {Tr::tr("The project has no checks.")}, Tone::Muted)->setFirstColumnSpanned(true);
}

} // namespace

QTreeWidget *reviewTable(const QString &name, const QString &title, const QStringList &headings, int narrow)
{
    auto *table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setHeaderLabels(headings);
    // The first column lines up with the titles above it.
    table->setIndentation(9);
    table->headerItem()->setText(0, "  " + headings.front() + "  ");
    table->setFrameShape(QFrame::NoFrame);

    table->setAlternatingRowColors(true);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setItemDelegate(new CellDelegate(table));
    for (int column = 0; column < headings.size(); ++column)
        table->header()->setSectionResizeMode(column,
                                              column < narrow ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
    return table;
}

QTreeWidgetItem *addRow(QTreeWidget *table, const QStringList &cells, Tone tone)
{
    auto *row = new QTreeWidgetItem(cells);
    row->setData(0, toneRole, int(tone));
    for (int column = 0; column < cells.size(); ++column)
        row->setToolTip(column, theme::plainToolTip(cells[column]));
    table->addTopLevelItem(row);
    return row;
}

QWidget *newVerdictsPage(ReviewSession &session)
{
    QTreeWidget *verdicts =
        reviewTable("reviewVerdicts", Tr::tr("Verdicts"),
                    {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Why")}, 4);
    QTreeWidget *untested =
        reviewTable("reviewUntested", Tr::tr("Untested"), {Tr::tr("Node"), Tr::tr("Clause"), Tr::tr("Why")}, 2);
    QWidget *page = inLine(Qt::Vertical, {titled(Tr::tr("Checks and compliance tests"), verdicts),
                                          titled(Tr::tr("What the lab could not test"), untested)});
    follow(session, page, [=](const Review &review) {
        showVerdicts(verdicts, review.verdicts);
        untested->clear();
        for (const Untested &clause : review.untested)
            addRow(untested, {clause.node, clause.clause, clause.reason})
                ->setIcon(0, theme::icon("warning", Tone::Error));
        for (const QString &limit : review.limits)
            addRow(untested, {limit})->setFirstColumnSpanned(true);
        if (untested->topLevelItemCount() == 0)
            addRow(untested, {Tr::tr("No changed policy clause went unexercised.")}, Tone::Muted)
                ->setFirstColumnSpanned(true);
    });
    return page;
}

QWidget *newFailuresPage(ReviewSession &session, QAction *sweep)
{
    auto *invitation = new theme::EmptyState("fault", Tr::tr("What would a single failure break?"),
                                             Tr::tr("A sweep takes each link and router down in turn, before and after "
                                                    "the change, and shows the weaknesses that it adds or removes."));
    invitation->addButton(sweep);
    QTreeWidget *table = reviewTable("reviewFailures", Tr::tr("Failures"),
                                     {Tr::tr("Failure"), Tr::tr("Breaks before"), Tr::tr("Breaks after")}, 1);
    auto *page = new QStackedWidget;
    page->addWidget(invitation);
    page->addWidget(table);
    follow(session, page, [=](const Review &review) {
        constexpr qsizetype shown = 6;
        page->setCurrentIndex(review.sweep ? 1 : 0);
        std::vector<Failure> failures = review.sweep ? review.sweep->failures : std::vector<Failure>();
        const auto isHarmless = [](const Failure &one) { return !one.after || one.after->empty(); };
        std::ranges::sort(failures, {}, [&](const Failure &one) {
            return std::tuple(one.before == one.after, isHarmless(one), one.name);
        });
        table->clear();
        for (const Failure &failure : failures) {
            const bool isSame = failure.before == failure.after;
            QTreeWidgetItem *row =
                addRow(table, {failure.name, damageText(failure.before, shown), damageText(failure.after, shown)},
                       isSame ? Tone::Muted : Tone::Text);
            row->setIcon(0, theme::outcomeIcon(isHarmless(failure) ? Outcome::Passed : Outcome::Failed,
                                               isSame ? theme::GlyphFill::Hollow : theme::GlyphFill::Solid));
        }
    });
    return page;
}

QWidget *newCommandsPage(ReviewSession &session)
{
    auto *diff = new Listing("reviewDiff", Tr::tr("Config changes"));
    auto *commands = new Listing("reviewCommands", Tr::tr("Commands"));
    auto *rollback = new Listing("reviewRollback", Tr::tr("Rollback"));
    QWidget *page =
        inLine(Qt::Horizontal, {titled(diff->accessibleName(), diff), titled(commands->accessibleName(), commands),
                                titled(rollback->accessibleName(), rollback)});
    follow(session, page, [=](const Review &review) {
        QHash<Listing *, QStringList> blocks;
        const auto add = [&](Listing *listing, const QString &title, const QString &text) {
            if (!text.isEmpty())
                blocks[listing] << Listing::heading + title + '\n' + maskSecrets(text);
        };
        for (const review::TextChange &text : review.proposal.texts)
            add(diff, text.title, text.diff);
        for (const DeviceChange &deviceChange :
             review.failure ? std::span<const DeviceChange>() : review.deviceChanges) {
            add(diff, Tr::tr("Running config of %1").arg(deviceChange.node),
                unifiedDiff(deviceChange.before, deviceChange.after));
            add(commands, deviceChange.node, shownCommands(deviceChange, review.timeline.pause));
            add(commands, Tr::tr("How they differ from your lines for %1").arg(deviceChange.node),
                deviceChange.moves().join('\n'));
            add(rollback, deviceChange.node, deviceChange.rollback);
        }
        for (Listing *listing : {diff, commands, rollback})
            listing->setPlainText(blocks.value(listing, {Tr::tr("None.")}).join('\n'));
    });
    return page;
}

} // namespace labgate
