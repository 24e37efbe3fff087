#include "GraphView.h"

#include "ScenePainter.h"
#include "widgets/graph/layout/Occupancy.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace labgate::graph {
namespace {

constexpr double knobRadius = 7;

QPointF directionOf(int key)
{
    return {double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
            double((key == Qt::Key_Down) - (key == Qt::Key_Up))};
}

} // namespace

GraphView::GraphView(TopologyDocument &document, QWidget *parent) : Canvas(document, parent)
{
    theme::named(this, "graphView", tr("Topology graph"));
    setAccessibleDescription(tr("The arrow keys go from node to node, and [ and ] through a node's links."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    installAccessibility();
    connect(&document, &TopologyDocument::opened, this, [this] { m_hovered = {}; });
    connect(this, &Canvas::sceneChanged, this, [this] { m_hovered = {}; });
    connect(&document, &TopologyDocument::selectionChanged, this, [this] {
        const Hit hit = current();
        if (hit != Hit() && !hasFocus())
            reveal(centreOf(hit));
        announceCurrent(*this);
    });
}

GraphView::~GraphView() = default;

void GraphView::pickFrom(const QString &from, std::function<void(const QString &)> arrive)
{
    m_gesture = pullGesture(*this, from, std::move(arrive));
    m_isPicking = true;
    setFocus();
}

void GraphView::armLinking()
{
    m_isLinking = true;
    setCursor(Qt::CrossCursor);
    setFocus();
}

QPointF GraphView::pointOfInterest() const
{
    return toScene(underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
}

Hit GraphView::current() const
{
    const DocumentSelection &selection = document().selection();
    if (const Vertex *vertex = selection.nodes.isEmpty() ? nullptr : scene().vertex(selection.nodes.last()))
        return {size_t(vertex - scene().vertices().data())};
    return selection.links.isEmpty() || selection.links.last() >= scene().links().size()
               ? Hit()
               : Hit{{}, selection.links.last()};
}

QPointF GraphView::centreOf(const Hit &hit) const
{
    if (hit.vertex)
        return scene().vertices()[*hit.vertex].centre;
    const auto wire = std::ranges::find(scene().wires(), hit.link, &Wire::link);
    return wire == scene().wires().end() ? toScene(rect().center()) : wire->middle;
}

bool GraphView::isSelected(const Hit &hit) const
{
    return hit.link ? document().selection().links.contains(*hit.link)
                    : hit.vertex && marks().vertices[*hit.vertex].isSelected;
}

void GraphView::select(const Hit &hit)
{
    DocumentSelection selection;
    if (hit.link)
        selection.links << *hit.link;
    else if (hit.vertex)
        selection.nodes << scene().vertices()[*hit.vertex].key;
    document().select(selection);
}

void GraphView::toggle(const Hit &hit)
{
    DocumentSelection selection{document().selection().nodes, document().selection().links};
    const auto flip = [](auto &list, const auto &item) {
        if (!list.removeOne(item))
            list << item;
    };
    if (hit.link)
        flip(selection.links, *hit.link);
    else if (hit.vertex)
        flip(selection.nodes, scene().vertices()[*hit.vertex].key);
    document().select(selection);
}

const Vertex *GraphView::knobOwner() const
{
    return m_hovered.vertex && isEditable() && !m_gesture && zoom() >= smallestShapeZoom
               ? &scene().vertices()[*m_hovered.vertex]
               : nullptr;
}

bool GraphView::isOnKnob(const QPointF &point) const
{
    return knobOwner() && QLineF(knobOwner()->knob(), toScene(point)).length() <= knobRadius + 4;
}

void GraphView::paintOver(QPainter &painter)
{
    QColor accent = theme::color(theme::Tone::Accent);
    if (m_gesture) {
        m_gesture->paint(painter);
    } else if (const Vertex *vertex = knobOwner()) {
        const QPointF knob = vertex->knob();
        painter.setPen(QPen(theme::color(theme::Tone::Canvas), 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(accent);
        painter.drawEllipse(knob, knobRadius + 1, knobRadius + 1);
        painter.drawLine(knob - QPointF(3, 0), knob + QPointF(3, 0));
        painter.drawLine(knob - QPointF(0, 3), knob + QPointF(0, 3));
    }
}

void GraphView::hover(const QPointF &point)
{
    // The knob lies outside its node, and must not vanish on the way to it.
    const Vertex *owner = knobOwner();
    const bool staysNear = isOnKnob(point) || (owner && owner->body().adjusted(0, 0, 8, 0).contains(toScene(point)));
    if (const Hit hit = staysNear ? m_hovered : hitAt(point); std::exchange(m_hovered, hit) != hit)
        update();
    if (m_isLinking || isOnKnob(point))
        setCursor(Qt::CrossCursor);
    else
        setCursor(m_isSpaceHeld ? Qt::OpenHandCursor : m_hovered.link ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = m_pressPoint = event->position();
    if (m_gesture)
        return;
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        m_gesture = panGesture(*this, point);
        return;
    }
    if (event->button() != Qt::LeftButton)
        return;
    hover(point);
    const Hit hit = m_hovered;
    const bool extends = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (hit.vertex && (m_isLinking || isOnKnob(point))) {
        const QString from = scene().vertices()[*hit.vertex].key;
        m_gesture = pullGesture(*this, from, [this, from](const QString &to) { emit linkDrawn(from, to); });
    } else if (hit == Hit()) {
        if (!extends)
            select({});
        m_gesture = frameGesture(*this, point);
    } else if (extends) {
        toggle(hit);
    } else {
        if (!isSelected(hit) || !hit.vertex)
            select(hit);
        if (hit.vertex)
            m_gesture = moveGesture(*this, point);
    }
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_gesture) {
        hover(event->position());
        return;
    }
    m_gesture->move(event->position());
    update();
}

void GraphView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_gesture || event->button() == Qt::RightButton)
        return;
    const QPointF point = event->position();
    const bool isClick = (point - m_pressPoint).manhattanLength() < QApplication::startDragDistance() &&
                         event->button() == Qt::LeftButton && !m_isPicking && !m_isSpaceHeld;
    // A click where a drag would have drawn a link leaves the line at the mouse for a second click.
    if (isClick && m_hovered.vertex && (m_isLinking || hitAt(point).vertex != m_hovered.vertex)) {
        m_isPicking = true;
        return;
    }
    finishGesture(point);
    if (isClick && m_hovered.vertex && !event->modifiers())
        select(m_hovered);
    hover(point);
}

void GraphView::finishGesture(const QPointF &point)
{
    const std::unique_ptr<Gesture> gesture = std::exchange(m_gesture, {});
    if (m_isPicking || m_isLinking)
        cancel();
    gesture->finish(point);
    update();
}

void GraphView::cancel()
{
    m_gesture.reset();
    m_isPicking = false;
    m_isLinking = false;
    unsetCursor();
    update();
    emit modeEnded();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !event->modifiers() && !m_gesture && hitAt(event->position()) != Hit())
        emit doubleClicked();
    else
        mousePressEvent(event);
}

void GraphView::leaveEvent(QEvent *)
{
    m_hovered = {};
    update();
}

void GraphView::contextMenuEvent(QContextMenuEvent *event)
{
    cancel();
    QPointF point = event->pos();
    if (event->reason() == QContextMenuEvent::Keyboard)
        point = toView(centreOf(current()));
    else if (const Hit hit = hitAt(point); !isSelected(hit))
        select(hit);
    emit menuRequested(mapToGlobal(point.toPoint()), toScene(point));
}

void GraphView::stepToward(const QPointF &direction, Qt::KeyboardModifiers modifiers)
{
    const Hit from = current();
    const QPointF origin = centreOf(from);
    Hit best;
    double leastCost = std::numeric_limits<double>::max();
    for (size_t i = 0; i < scene().vertices().size(); ++i) {
        const Vertex &vertex = scene().vertices()[i];
        const QPointF offset = vertex.centre - origin;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = std::abs(QPointF::dotProduct(offset, direction.transposed()));
        const double cost = std::abs(ahead) + 2 * aside;
        if (!vertex.segment && (ahead > 0 || from == Hit()) && cost < leastCost) {
            leastCost = cost;
            best = {i};
        }
    }
    if (!best.vertex)
        return;
    reveal(centreOf(best));
    if (m_isPicking)
        m_gesture->move(toView(centreOf(best)));
    if (modifiers & Qt::ShiftModifier) {
        QStringList nodes = document().selection().nodes;
        nodes.removeOne(scene().vertices()[*best.vertex].key);
        document().select({nodes << scene().vertices()[*best.vertex].key});
    } else {
        select(best);
    }
}

void GraphView::stepThroughLinks(int step)
{
    const Hit from = current();
    if (from.vertex)
        m_linkOwner = scene().vertices()[*from.vertex].key;
    const Vertex *owner = scene().vertex(m_linkOwner);
    if (!owner || owner->wires.empty())
        return;
    const auto count = int(owner->wires.size());
    const auto linkOf = [this](size_t wire) { return scene().wires()[wire].link; };
    const auto at = int(std::ranges::find(owner->wires, from.link, linkOf) - owner->wires.begin());
    const int next = at == count && step > 0 ? 0 : (at + step + count) % count;
    select({{}, linkOf(owner->wires[size_t(next)])});
    reveal(centreOf(current()));
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const QPointF direction = directionOf(key); !direction.isNull()) {
        if (event->modifiers() & Qt::AltModifier)
            panBy(direction * -60);
        else if (event->modifiers() & Qt::ControlModifier)
            nudgeSelection(*this, direction * gridStep);
        else
            stepToward(direction, event->modifiers());
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight) {
        stepThroughLinks(key == Qt::Key_BracketRight ? 1 : -1);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && current() != Hit()) {
        if (m_isPicking)
            finishGesture(toView(centreOf(current())));
        else
            emit activated();
    } else if (key == Qt::Key_Escape) {
        if (!m_gesture && !m_isLinking && overlay().paths.empty())
            select({});
        changeOverlay().paths.clear();
        cancel();
    } else if (key == Qt::Key_Space) {
        m_isSpaceHeld = true;
        if (!m_gesture)
            setCursor(Qt::OpenHandCursor);
    } else {
        event->ignore();
    }
}

void GraphView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceHeld = false;
        unsetCursor();
    }
}

void GraphView::focusOutEvent(QFocusEvent *)
{
    m_isSpaceHeld = false;
}

void GraphView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(nodeMimeType));
}

void GraphView::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    setFocus();
    emit nodeDropped(NodeType(event->mimeData()->data(nodeMimeType).toInt()), snapped(toScene(event->position())));
}

} // namespace labgate::graph
