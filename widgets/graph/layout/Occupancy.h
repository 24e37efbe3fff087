#pragma once

#include <QHash>
#include <QPoint>
#include <QRectF>

namespace labgate::graph {

/// The parts of the plane that are taken. A question costs the same however many there are.
class Occupancy
{
public:
    void take(const QRectF &area);
    bool isFree(const QRectF &area) const;
    /// The nearest point on the grid at which a node has room, which it then takes.
    QPointF takeRoomNear(const QPointF &wanted);

    /// What a node needs for itself, its name and the labels of its links.
    static QRectF roomAround(const QPointF &centre);

private:
    QHash<QPoint, QList<QRectF>> m_cells;
};

constexpr double gridStep = 10;

QPointF snapped(const QPointF &point);

} // namespace labgate::graph
