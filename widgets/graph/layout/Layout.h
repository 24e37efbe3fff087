#pragma once

#include "widgets/graph/Scene.h"

#include <QMap>
#include <QPointF>
#include <vector>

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

struct GraphvizJob {
    /// "dot", "neato" or "sfdp"
    const char *engine = "dot";
    size_t vertices = 0;
    std::vector<std::pair<size_t, size_t>> edges;
    /// Vertices that `dot` keeps side by side.
    std::vector<std::vector<size_t>> ranks;
    QMap<QByteArray, QByteArray> attributes;
};

/// The centre of each vertex, with y growing downwards; empty if Graphviz fails. For one thread only.
std::vector<QPointF> runGraphviz(const GraphvizJob &job);

} // namespace labgate::graph
