#pragma once

#include "widgets/graph/Scene.h"

namespace labgate::graph {

/// Straight where it can be. Parallel wires bow apart, and a wire bows round a node that it would seem to end at.
void routeWires(std::vector<Wire> &wires, const std::vector<Vertex> &vertices);

/// Slides each state and label along its wire until it covers nothing. One that finds no room is left out.
void placeLabels(std::vector<Wire> &wires, const std::vector<Vertex> &vertices, Labels labels, const QFont &font);

/// A curve whose middle lies `bow` to the side of the straight line.
QPolygonF bowedLine(const QPointF &from, const QPointF &to, double bow);

double distanceTo(const QPolygonF &line, const QPointF &point);

} // namespace labgate::graph
