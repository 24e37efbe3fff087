#include "Gestures.h"

#include "Canvas.h"
#include "ScenePainter.h"
#include "core/Tr.h"
#include "widgets/graph/layout/Occupancy.h"
#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QPainter>

namespace labgate::graph {
namespace {

NodePositions selectionMovedBy(const Canvas &canvas, const QPointF &distance)
{
    NodePositions moved;
    for (size_t i = 0; i < canvas.scene().vertices().size(); ++i) {
        const QString &key = canvas.scene().vertices()[i].key;
        if (canvas.marks().vertices[i].isSelected)
            moved.insert(key, snapped(canvas.document().positions().value(key) + distance));
    }
    return moved;
}

void commitMove(Canvas &canvas, const NodePositions &moved, const QString &mergeKey = {})
{
    // Only edits of the text can be refused.
    std::ignore = canvas.document().apply(
        DocumentChange{.description = Tr::tr("Move"), .positions = moved, .mergeKey = mergeKey});
}

class Pan : public Gesture
{
public:
    Pan(Canvas &canvas, const QPointF &start) : m_canvas(canvas), m_held(canvas.toScene(start))
    {
        canvas.setCursor(Qt::ClosedHandCursor);
    }

    ~Pan() override { m_canvas.unsetCursor(); }

    void move(const QPointF &point) override { m_canvas.panBy(point - m_canvas.toView(m_held)); }

private:
    Canvas &m_canvas;
    const QPointF m_held;
};

class Move : public Gesture
{
public:
    Move(Canvas &canvas, const QPointF &start) : m_canvas(canvas), m_start(canvas.toScene(start)) {}

    ~Move() override
    {
        if (!m_moved.isEmpty())
            m_canvas.preview({});
    }

    void move(const QPointF &point) override
    {
        const QPointF distance = m_canvas.toScene(point) - m_start;
        if (m_moved.isEmpty() && distance.manhattanLength() * m_canvas.zoom() < QApplication::startDragDistance())
            return;
        const NodePositions moved = selectionMovedBy(m_canvas, distance);
        if (std::exchange(m_moved, moved) != moved)
            m_canvas.preview(moved);
        m_canvas.holdStill();
    }

    void finish(const QPointF &) override { commitMove(m_canvas, std::exchange(m_moved, {})); }

private:
    Canvas &m_canvas;
    const QPointF m_start;
    NodePositions m_moved;
};

class Frame : public Gesture
{
public:
    Frame(Canvas &canvas, const QPointF &start) : m_canvas(canvas), m_frame(canvas.toScene(start), QSizeF(0, 0)) {}

    void move(const QPointF &point) override { m_frame.setBottomRight(m_canvas.toScene(point)); }

    void finish(const QPointF &) override
    {
        DocumentSelection selection = m_canvas.document().selection();
        for (const Vertex *vertex : framed()) {
            if (!vertex->segment)
                selection.nodes << vertex->key;
            else if (!selection.links.contains(*vertex->segment))
                selection.links << *vertex->segment;
        }
        selection.nodes.removeDuplicates();
        m_canvas.document().select(selection);
    }

    void paint(QPainter &painter) const override
    {
        QColor ink = theme::color(theme::Tone::Accent);
        for (const Vertex *vertex : framed())
            paintRing(painter, *vertex, QPen(ink, 0));
        painter.setPen(QPen(ink, 0));
        ink.setAlpha(24);
        painter.setBrush(ink);
        painter.drawRect(m_frame.normalized());
    }

private:
    std::vector<const Vertex *> framed() const
    {
        std::vector<const Vertex *> inside;
        for (const Vertex &vertex : m_canvas.scene().vertices()) {
            if (vertex.body().intersects(m_frame))
                inside.push_back(&vertex);
        }
        return inside;
    }

    Canvas &m_canvas;
    QRectF m_frame;
};

class Pull : public Gesture
{
public:
    Pull(Canvas &canvas, QString from, std::function<void(const QString &)> arrive)
        : m_canvas(canvas), m_from(std::move(from)), m_arrive(std::move(arrive))
    {
    }

    void move(const QPointF &point) override { m_point = point; }

    void finish(const QPointF &point) override
    {
        m_point = point;
        if (const Vertex *end = target())
            m_arrive(QString(end->key));
    }

    void paint(QPainter &painter) const override
    {
        const Vertex *from = m_canvas.scene().vertex(m_from);
        if (!from || !m_point)
            return;
        const Vertex *end = target();
        const QPen pen(theme::color(theme::Tone::Accent), 2 / std::min(1.0, m_canvas.zoom()));
        QLineF line(from->centre, end ? end->centre : m_canvas.toScene(*m_point));
        const double rim = 25 / std::max(line.length(), 50.0);
        line = {line.pointAt(rim), line.pointAt(end ? 1 - rim : 1)};
        paintRing(painter, *from, pen);
        if (end)
            paintRing(painter, *end, pen);
        painter.setPen(QPen(pen.color(), pen.widthF(), end ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(line);
    }

private:
    const Vertex *target() const
    {
        const auto hit = m_canvas.hitAt(*m_point).vertex;
        const Vertex *vertex = hit ? &m_canvas.scene().vertices()[*hit] : nullptr;
        return vertex && vertex->key != m_from ? vertex : nullptr;
    }

    Canvas &m_canvas;
    const QString m_from;
    const std::function<void(const QString &)> m_arrive;
    std::optional<QPointF> m_point;
};

} // namespace

std::unique_ptr<Gesture> panGesture(Canvas &canvas, const QPointF &start)
{
    return std::make_unique<Pan>(canvas, start);
}

std::unique_ptr<Gesture> moveGesture(Canvas &canvas, const QPointF &start)
{
    return std::make_unique<Move>(canvas, start);
}

std::unique_ptr<Gesture> frameGesture(Canvas &canvas, const QPointF &start)
{
    return std::make_unique<Frame>(canvas, start);
}

std::unique_ptr<Gesture> pullGesture(Canvas &canvas, const QString &from, std::function<void(const QString &)> arrive)
{
    return std::make_unique<Pull>(canvas, from, std::move(arrive));
}

void nudgeSelection(Canvas &canvas, const QPointF &distance)
{
    canvas.holdStill();
    commitMove(canvas, selectionMovedBy(canvas, distance), "nudge " + canvas.document().selection().nodes.join(' '));
}

} // namespace labgate::graph
