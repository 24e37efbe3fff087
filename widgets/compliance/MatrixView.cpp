#include "MatrixView.h"

#include "ComplianceLook.h"
#include "widgets/theme/Parts.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace labgate::compliance {

using theme::Tone;

class MatrixModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(std::shared_ptr<const Matrix> shown, const QSet<QString> &stale)
    {
        beginResetModel();
        matrix = std::move(shown);
        staleTests = stale;
        endResetModel();
    }

    const Matrix::Cell *cellAt(const QModelIndex &index) const
    {
        return index.isValid() ? matrix->cell(index.row(), index.column()) : nullptr;
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(matrix->rows.size()); }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(matrix->columns.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Matrix::Cell *cell = cellAt(index);
        if (cell && role == Qt::AccessibleTextRole)
            return cell->summary();
        return cell && role == Qt::ToolTipRole ? theme::plainToolTip(cell->summary()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QString name =
            orientation == Qt::Horizontal ? matrix->columns.value(section) : matrix->rows.value(section).name;
        return role == Qt::DisplayRole ? name : role == Qt::ToolTipRole ? theme::plainToolTip(name) : QVariant();
    }

    std::shared_ptr<const Matrix> matrix = std::make_shared<const Matrix>();
    QSet<QString> staleTests;
};

namespace {

constexpr int cellWidth = 34;
constexpr int longestColumnName = 190;
constexpr int straightHeight = 30;
constexpr int widestStraightNames = 560;
constexpr double slant = 0.7071;

QColor bandColor(const QWidget &view)
{
    return theme::mix(view.palette().base().color(), theme::color(Tone::Line), 0.3);
}

void paintRowLine(QPainter &painter, const QRect &box, const QWidget &view)
{
    painter.fillRect(box.adjusted(0, box.height() - 1, 0, 0),
                     theme::mix(view.palette().base().color(), theme::color(Tone::Line), 0.5));
}

class CellDelegate : public QStyledItemDelegate
{
public:
    explicit CellDelegate(MatrixModel *model) : QStyledItemDelegate(model), m_model(*model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Matrix::Row &row = m_model.matrix->rows[index.row()];
        const Matrix::Cell *cell = m_model.cellAt(index);
        const QRect box = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(box, row.isHeading ? bandColor(*option.widget) : option.palette.base().color());
        paintRowLine(*painter, box, *option.widget);
        if (option.state & QStyle::State_Selected) {
            painter->setPen({theme::color(Tone::Accent), 1.5});
            painter->setBrush(theme::tint(Tone::Accent));
            painter->drawRoundedRect(QRectF(box).adjusted(2, 1.5, -2, -2.5), 5, 5);
        }
        painter->setPen(theme::color(Tone::Muted));
        if (cell && cell->now) {
            iconOf(cell->now->status, m_model.staleTests.contains(cell->now->test))
                .paint(painter, box.center().x() - 7, box.center().y() - 8, 16, 16);
        } else if (!row.isHeading) {
            painter->drawText(box, Qt::AlignCenter, cell ? QString("–") : QString("·"));
        }
        if (cell && cell->hasChanged) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme::color(Tone::Accent));
            painter->drawPolygon(QPolygonF{box.topRight() + QPointF(-8, 1), box.topRight() + QPointF(0, 1),
                                           box.topRight() + QPointF(0, 9)});
        }
        painter->restore();
    }

private:
    const MatrixModel &m_model;
};

/// Many names are slanted, so that columns can be as narrow as their glyphs.
class ColumnNames : public QHeaderView
{
public:
    explicit ColumnNames(const MatrixModel &model) : QHeaderView(Qt::Horizontal), m_model(model) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(viewport());
        painter.fillRect(rect(), palette().base());
        painter.fillRect(rect().adjusted(0, height() - 1, 0, 0), theme::color(Tone::Line));
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        for (int column = std::max(0, logicalIndexAt(0) - 5);
             column < count() && sectionViewportPosition(column) < width(); ++column) {
            painter.setPen(theme::color(column == currentIndex().column() ? Tone::Accent : Tone::Text));
            if (defaultSectionSize() > cellWidth) {
                painter.drawText(QRect(sectionViewportPosition(column), 0, defaultSectionSize(), height()),
                                 Qt::AlignCenter | Qt::TextSingleLine, m_model.matrix->columns[column]);
                continue;
            }
            painter.resetTransform();
            painter.translate(sectionViewportPosition(column) + cellWidth / 2.0 + 1, height() - 7);
            painter.rotate(-45);
            const int room = int((height() - straightHeight / 2.0) / slant);
            painter.drawText(0, 0, fontMetrics().elidedText(m_model.matrix->columns[column], Qt::ElideMiddle, room));
        }
    }

private:
    const MatrixModel &m_model;
};

/// Each name with the share of its results that passed.
class RowNames : public QHeaderView
{
public:
    explicit RowNames(const MatrixModel &model) : QHeaderView(Qt::Vertical), m_model(model) {}

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QHeaderView::paintEvent(event);
        QPainter(viewport()).fillRect(rect().adjusted(0, length() - offset(), 0, 0), palette().base());
    }

    void paintSection(QPainter *painter, const QRect &box, int section) const override
    {
        const Matrix::Row &row = m_model.matrix->rows[section];
        painter->fillRect(box, row.isHeading ? bandColor(*this) : palette().base().color());
        paintRowLine(*painter, box, *this);
        QRect room = box.adjusted(row.isHeading || !m_model.matrix->rows.front().isHeading ? 12 : 22, 0, -10, -1);
        painter->setFont(theme::scaledFont(0.9));
        painter->setPen(theme::color(row.tally.bad() > 0 ? toneOf(*row.tally.worst()) : Tone::Muted));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, row.tally.share());
        room.setRight(room.right() - painter->fontMetrics().horizontalAdvance(row.tally.share()) - 8);
        painter->setFont(theme::scaledFont(1, row.isHeading ? QFont::DemiBold : QFont::Normal));
        painter->setPen(theme::color(section == currentIndex().row() ? Tone::Accent : Tone::Text));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(row.name, Qt::ElideMiddle, room.width()));
    }

private:
    const MatrixModel &m_model;
};

} // namespace

MatrixView::MatrixView() : m_model(new MatrixModel(this))
{
    theme::named(this, "matrix", tr("Results by device and test"));
    setHorizontalHeader(new ColumnNames(*m_model));
    setVerticalHeader(new RowNames(*m_model));
    setModel(m_model);
    setItemDelegate(new CellDelegate(m_model));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    for (QHeaderView *names : {horizontalHeader(), verticalHeader()}) {
        names->setSectionResizeMode(QHeaderView::Fixed);
        names->setMinimumSectionSize(1);
    }
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    // A slanted name reaches into other sections, so a scrolled header is painted whole.
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, horizontalHeader()->viewport(),
            qOverload<>(&QWidget::update));
}

void MatrixView::setMatrix(std::shared_ptr<const Matrix> matrix, const QSet<QString> &staleTests)
{
    const std::shared_ptr<const Matrix> former = m_model->matrix;
    const Matrix::Cell *current = currentCell();
    int columnName = 0;
    for (const QString &name : matrix->columns)
        columnName = std::max(columnName, fontMetrics().horizontalAdvance(name));
    int rowName = 0;
    for (const Matrix::Row &row : matrix->rows)
        rowName = std::max(rowName, fontMetrics().horizontalAdvance(row.name));
    const int straight = std::max(columnName + 24, 2 * cellWidth);
    const bool isSlanted = straight * matrix->columns.size() > widestStraightNames;
    horizontalHeader()->setDefaultSectionSize(isSlanted ? cellWidth : straight);
    m_namesHeight = straightHeight + (isSlanted ? int(std::min(columnName, longestColumnName) * slant) : 0);
    verticalHeader()->setFixedWidth(std::clamp(rowName + 110, 180, 320));
    m_model->set(std::move(matrix), staleTests);
    updateGeometries();
    if (current)
        goTo(current->verdict().test, current->verdict().device);
    if (!currentCell())
        goTo({}, {});
    emit cellChanged();
}

/// The names never take the room of the rows.
void MatrixView::updateGeometries()
{
    horizontalHeader()->setFixedHeight(std::min(m_namesHeight, std::max(2 * straightHeight, height() * 2 / 5)));
    QTableView::updateGeometries();
}

const Matrix::Cell *MatrixView::currentCell() const
{
    return m_model->cellAt(currentIndex());
}

void MatrixView::goTo(const QString &test, const QString &device)
{
    if (const auto place = m_model->matrix->find(test, device))
        setCurrentIndex(m_model->index(place->first, place->second));
}

/// Rows go on to the edge, past the last column.
void MatrixView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    const int end = horizontalHeader()->length() - horizontalHeader()->offset();
    for (int row = std::max(0, rowAt(0)); row < m_model->matrix->rows.size() && rowViewportPosition(row) < height();
         ++row) {
        const QRect rest(end, rowViewportPosition(row), std::max(0, viewport()->width() - end), rowHeight(row));
        if (m_model->matrix->rows[row].isHeading)
            painter.fillRect(rest, bandColor(*this));
        paintRowLine(painter, rest, *this);
    }
}

void MatrixView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    for (QHeaderView *names : {horizontalHeader(), verticalHeader()})
        names->viewport()->update();
    emit cellChanged();
}

} // namespace labgate::compliance
