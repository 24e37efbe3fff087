#include "Table.h"

#include "Parts.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace labgate::theme {
namespace {

/// Gives cells room around them.
class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int lines = int(index.data().toString().count('\n')) + 1;
        return {QStyledItemDelegate::sizeHint(option, index).width() + 16,
                lines * option.fontMetrics.lineSpacing() + 10};
    }
};

} // namespace

class Table::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(const QStringList &newHeadings, std::vector<TableRow> newRows)
    {
        if (newHeadings == headings && newRows.size() == rows.size() && !rows.empty()) {
            rows = std::move(newRows);
            return emit dataChanged(index(0, 0), index(int(rows.size()) - 1, int(headings.size()) - 1));
        }
        beginResetModel();
        headings = newHeadings;
        rows = std::move(newRows);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(rows.size()); }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(headings.size()); }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        // The first heading lines up with its indented column.
        return role == Qt::DisplayRole ? QString(QString(section == 0 ? 2 : 0, ' ') + headings.value(section))
                                       : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const TableRow &row = rows.at(size_t(index.row()));
        const Cell cell = size_t(index.column()) < row.cells.size() ? row.cells[size_t(index.column())] : Cell();
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
            return role == Qt::DisplayRole ? cell.text : plainToolTip(cell.text);
        if (role == Qt::DecorationRole && !cell.icon.isNull())
            return cell.icon;
        if (role == Qt::FontRole && cell.font)
            return *cell.font;
        return role == Qt::ForegroundRole ? color(row.tone) : QVariant();
    }

    QStringList headings;
    std::vector<TableRow> rows;
};

Table::Table(const QString &name, const QString &title, const QStringList &headings, int narrow)
    : m_model(new Model(this))
{
    setObjectName(name);
    setAccessibleName(title);
    setModel(m_model);
    setIndentation(9);
    setFrameShape(NoFrame);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new CellDelegate(this));
    header()->setResizeContentsPrecision(100);
    header()->setStretchLastSection(false);
    setHeadings(headings, narrow);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) { emit currentRowChanged(current.row()); });
}

void Table::setHeadings(const QStringList &headings, int narrow)
{
    m_narrow = narrow;
    m_model->replace(headings, {});
    fitColumns();
}

void Table::setRows(std::vector<TableRow> rows)
{
    m_model->replace(m_model->headings, std::move(rows));
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (const bool spans = m_model->rows[size_t(row)].cells.size() == 1; spans != isFirstColumnSpanned(row, {}))
            setFirstColumnSpanned(row, {}, spans);
    }
    fitColumns();
}

void Table::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

// The last columns must stay in sight, however long the names are.
void Table::fitColumns()
{
    int room = viewport()->width();
    for (int column = 0; column < header()->count(); ++column) {
        header()->setSectionResizeMode(column, column < m_narrow ? QHeaderView::Interactive : QHeaderView::Stretch);
        const int wanted = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
        if (column < m_narrow)
            setColumnWidth(column, std::min(wanted, std::max(80, room - 90 * (header()->count() - column - 1))));
        room -= columnWidth(column);
    }
}

} // namespace labgate::theme
