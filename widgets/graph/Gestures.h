#pragma once

#include <QPointF>
#include <QString>

#include <functional>
#include <memory>

class QPainter;

namespace labgate::graph {

class Canvas;

/// What the mouse does from a press to its release. Points are in the view. One that is dropped has changed nothing
/// that needs undoing.
class Gesture
{
public:
    virtual ~Gesture() = default;

    virtual void move(const QPointF &point) = 0;
    virtual void finish(const QPointF &) {}
    /// In the scene's coordinates.
    virtual void paint(QPainter &) const {}
};

std::unique_ptr<Gesture> panGesture(Canvas &canvas, const QPointF &start);
/// Moves the selected nodes and segments as one undo step.
std::unique_ptr<Gesture> moveGesture(Canvas &canvas, const QPointF &start);
/// Adds the nodes inside a frame to the selection.
std::unique_ptr<Gesture> frameGesture(Canvas &canvas, const QPointF &start);
/// Pulls a line from one vertex, and hands over the key of another on which it ends.
std::unique_ptr<Gesture> pullGesture(Canvas &canvas, const QString &from, std::function<void(const QString &)> arrive);

/// Moves the selected nodes and segments by a distance in the scene.
void nudgeSelection(Canvas &canvas, const QPointF &distance);

} // namespace labgate::graph
