#pragma once

#include "widgets/graph/Scene.h"

namespace labgate::graph {

enum class Layout {
    Automatic, ///< Tiers for a fabric, left to right for another small lab, otherwise organic.
    LeftToRight,
    Tiers,
    Organic,
    Circle,
    Grid,
};

/// A position for every vertex; no two overlap.
NodePositions layOut(const Scene &scene, Layout layout);

/// Positions for the vertices that have none, near their neighbours. The others are not disturbed.
NodePositions placeNewcomers(const Scene &scene, const NodePositions &known);

/// The nearest place at which one more node has room.
QPointF roomNear(const Scene &scene, const QPointF &wanted);

} // namespace labgate::graph
