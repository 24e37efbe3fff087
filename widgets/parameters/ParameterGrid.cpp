#include "ParameterGrid.h"

#include "ParameterModel.h"
#include "control/plan/ParameterDocument.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace labgate {
namespace {

class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const QStringList choices = index.data(ParameterModel::ChoicesRole).toStringList();
        QWidget *editor = nullptr;
        if (choices.isEmpty()) {
            auto *line = new QLineEdit(parent);
            line->setMaxLength(std::numeric_limits<int>::max());
            editor = line;
        } else {
            auto *box = new QComboBox(parent);
            box->addItems(choices);
            editor = box;
        }
        editor->setObjectName("cell");
        editor->setAutoFillBackground(true);
        return editor;
    }
};

} // namespace

ParameterGrid::ParameterGrid(QWidget *parent)
    : QWidget(parent), m_model(new ParameterModel(this)), m_filter(new QLineEdit), m_kinds(new QComboBox),
      m_view(new QTableView), m_tools(new QHBoxLayout)
{
    m_filter->setObjectName("candidateFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the candidates"));
    m_filter->setToolTip(tr("Rows that have all of these words. A word with - before it must be absent."));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(theme::icon("search", theme::Tone::Muted), QLineEdit::LeadingPosition);
    theme::named(m_kinds, "candidateKinds", tr("Rows to show"));
    m_kinds->addItems({tr("All"), tr("Ticked"), tr("Unticked"), tr("Stale"), tr("Relearned")});

    theme::named(m_view, "candidates", tr("Candidates"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new CellDelegate(this));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    QHeaderView *header = m_view->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(100);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);
    createActions();

    m_tools->setContentsMargins(8, 6, 6, 6);
    m_tools->setSpacing(4);
    for (QWidget *tool : std::initializer_list<QWidget *>{m_filter, m_kinds, theme::actionButton(m_commands[0]),
                                                          theme::actionButton(m_commands[1])})
        m_tools->addWidget(tool);
    theme::tightColumn(this, {m_tools, theme::rule(), {theme::inset(m_view), 1}});
    setFocusProxy(m_view);

    const auto filter = [this] { m_model->setFilter(m_filter->text(), RowKinds(m_kinds->currentIndex())); };
    connect(m_filter, &QLineEdit::textChanged, this, filter);
    connect(m_kinds, &QComboBox::currentIndexChanged, this, filter);
    connect(m_model, &ParameterModel::refused, this, &ParameterGrid::refused);
    connect(m_model, &QAbstractItemModel::modelReset, this, &ParameterGrid::fitColumns);
    connect(m_model, &QAbstractItemModel::modelReset, this, &ParameterGrid::enableActions);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ParameterGrid::enableActions);
    enableActions();
}

void ParameterGrid::createActions()
{
    const auto add = [this](const QString &id, const QString &text, const QString &icon, const QKeySequence &keys,
                            const auto &triggered) {
        QAction *action = theme::newAction(this, "parameters." + id, text, icon, keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, triggered);
        m_view->addAction(action);
        m_commands << action;
        return action;
    };
    add("tickAll", tr("Tick all rows shown"), "tick-all", {},
        [this] { report(m_document->setTicked(m_model->shownRows(), true)); });
    add("untickAll", tr("Untick all rows shown"), "tick-none", {},
        [this] { report(m_document->setTicked(m_model->shownRows(), false)); });
    m_onSelection = {add("toggle", tr("Tick or untick the selection"), {}, Qt::Key_Space, [this] { toggleSelected(); }),
                     add("only", tr("Tick only the selection"), {}, Qt::SHIFT | Qt::Key_Space,
                         [this] { report(m_document->tickOnly(selectedRows())); }),
                     add("takeCurrent", tr("Take the current values of the selection"), {}, {},
                         [this] { report(m_document->takeCurrent(selectedRows())); })};
}

void ParameterGrid::addTool(QWidget *tool)
{
    m_tools->addWidget(tool);
}

void ParameterGrid::setDocument(ParameterDocument *document)
{
    commit();
    m_model->setDocument(nullptr);
    m_document = document;
    m_filter->clear();
    m_kinds->setCurrentIndex(0);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_fittedHeaders.clear();
    m_model->setDocument(document);
}

void ParameterGrid::commit()
{
    if (QWidget *editor = m_view->indexWidget(m_view->currentIndex())) {
        emit m_view->itemDelegate()->commitData(editor);
        emit m_view->itemDelegate()->closeEditor(editor);
    }
}

void ParameterGrid::fitColumns()
{
    constexpr int widest = 260;
    QStringList headers;
    for (int column = 0; column < m_model->columnCount(); ++column)
        headers << m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    if (m_model->rowCount() == 0 || std::exchange(m_fittedHeaders, headers) == headers)
        return;
    // Otherwise the last column would never become narrower than it has been stretched.
    m_view->horizontalHeader()->setStretchLastSection(false);
    for (int column = 0; column < headers.size(); ++column) {
        m_view->resizeColumnToContents(column);
        // An object's name may get a warning before it.
        m_view->setColumnWidth(column, std::min(widest, m_view->columnWidth(column) + (column == 1 ? 30 : 6)));
    }
    m_view->horizontalHeader()->setStretchLastSection(true);
}

void ParameterGrid::enableActions()
{
    for (QAction *action : std::as_const(m_commands)) {
        action->setEnabled(m_document && (m_onSelection.contains(action) ? m_view->selectionModel()->hasSelection()
                                                                         : m_model->rowCount() > 0));
    }
}

std::vector<int> ParameterGrid::selectedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(m_model->shownRows()[size_t(row)]);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void ParameterGrid::toggleSelected()
{
    const std::vector<int> rows = selectedRows();
    const auto isTicked = [this](int row) { return m_document->table()->rows()[size_t(row)].inFile != nullptr; };
    report(m_document->setTicked(rows, !std::ranges::all_of(rows, isTicked)));
}

void ParameterGrid::report(const Result<> &outcome)
{
    if (!outcome)
        emit refused(outcome.error().message);
}

} // namespace labgate
