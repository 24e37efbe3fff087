#pragma once

#include "Marks.h"

class QPainter;

namespace labgate::graph {

/// Below this zoom nodes are plain dots; above the second, labels and states have their text.
constexpr double smallestShapeZoom = 0.3;
constexpr double smallestLabelZoom = 0.5;

/// Draws the part of the scene in `area` on the canvas colour, with as much detail as the zoom makes readable.
/// The painter is in the scene's coordinates.
void paintScene(QPainter &painter, const Scene &scene, const Marks &marks, const QRectF &area, double zoom);

/// A ring round a vertex.
void paintRing(QPainter &painter, const Vertex &vertex, const QPen &pen);

} // namespace labgate::graph
