#include "Occupancy.h"

#include <QtMath>

#include <algorithm>

namespace labgate::graph {
namespace {

QRect cellsUnder(const QRectF &area)
{
    constexpr double side = 128;
    return {QPoint(qFloor(area.left() / side), qFloor(area.top() / side)),
            QPoint(qFloor(area.right() / side), qFloor(area.bottom() / side))};
}

} // namespace

QPointF snapped(const QPointF &point)
{
    return QPointF((point / gridStep).toPoint()) * gridStep;
}

void Occupancy::take(const QRectF &area)
{
    const QRect cells = cellsUnder(area);
    for (int x = cells.left(); x <= cells.right(); ++x) {
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            m_cells[{x, y}] << area;
    }
}

bool Occupancy::isFree(const QRectF &area) const
{
    const QRect cells = cellsUnder(area);
    for (int x = cells.left(); x <= cells.right(); ++x) {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            const QList<QRectF> taken = m_cells.value({x, y});
            if (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(area); }))
                return false;
        }
    }
    return true;
}

QRectF Occupancy::roomAround(const QPointF &centre)
{
    return {centre - QPointF(65, 45), QSizeF(130, 110)};
}

QPointF Occupancy::takeRoomNear(const QPointF &wanted)
{
    constexpr double ringWidth = 90;
    for (int ring = 0;; ++ring) {
        const int places = std::max(1, 4 * ring);
        for (int place = 0; place < places; ++place) {
            const double angle = 2 * M_PI * place / places;
            const QPointF centre = snapped(wanted + QPointF(qCos(angle), qSin(angle)) * ring * ringWidth);
            if (isFree(roomAround(centre))) {
                take(roomAround(centre));
                return centre;
            }
        }
    }
}

} // namespace labgate::graph
