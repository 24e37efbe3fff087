#include "Canvas.h"

#include "ScenePainter.h"
#include "widgets/graph/layout/Layout.h"
#include "widgets/theme/Parts.h"

#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>
#include <QtMath>

#include <algorithm>

namespace labgate::graph {
namespace {

constexpr double leastZoom = 0.002;
constexpr double mostZoom = 4;

/// In steps, since labels must find their places again at each.
double textScaleAt(double zoom)
{
    return zoom >= 0.9 || zoom < smallestShapeZoom ? 1 : zoom >= 0.75 ? 1.15 : 1.35;
}

void paintDots(QPainter &painter, const QRectF &area, double zoom)
{
    constexpr double spacing = 30;
    if (zoom < smallestLabelZoom)
        return;
    const QColor ink = theme::mix(theme::color(theme::Tone::Canvas), theme::color(theme::Tone::Muted), 0.3);
    const QSizeF size(1 / zoom, 1 / zoom);
    for (int column = qFloor(area.left() / spacing); column * spacing <= area.right() + 1; ++column) {
        for (int row = qFloor(area.top() / spacing); row * spacing <= area.bottom() + 1; ++row)
            painter.fillRect(QRectF(QPointF(column, row) * spacing, size), ink);
    }
}

} // namespace

Canvas::Canvas(TopologyDocument &document, QWidget *parent) : QWidget(parent), m_document(document)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
    connect(&document, &TopologyDocument::opened, this, [this] {
        m_scene = {};
        m_overlay = {
            .coverage = m_overlay.coverage, .modeMarks = m_overlay.modeMarks, .isTargetReal = m_overlay.isTargetReal};
        m_marks.reset();
        m_staysFitted = true;
    });
    connect(&document, &TopologyDocument::changed, this, &Canvas::rebuild);
    connect(&document, &TopologyDocument::positionsChanged, this, [this] { preview({}); });
    connect(&document, &TopologyDocument::selectionChanged, this, &Canvas::followSelection);
    rebuild();
}

const Marks &Canvas::marks() const
{
    if (!m_marks)
        m_marks.emplace(m_scene, m_overlay, m_document.selection());
    return *m_marks;
}

Overlay &Canvas::changeOverlay()
{
    m_marks.reset();
    invalidate();
    return m_overlay;
}

void Canvas::setLabels(Labels labels)
{
    m_labels = labels;
    preview({});
}

void Canvas::preview(const NodePositions &positions)
{
    NodePositions shown = m_document.positions();
    shown.insert(positions);
    m_scene.setTextScale(textScaleAt(m_zoom));
    m_scene.place(shown, m_labels);
    invalidate();
}

void Canvas::rebuild()
{
    const GateFile &file = m_document.lastGoodFile();
    const Scene before = std::exchange(m_scene, Scene(file));
    // A name that is being retyped keeps its place.
    for (size_t i = 0; before.vertices().size() == m_scene.vertices().size() && i < before.vertices().size(); ++i) {
        const QString &key = m_scene.vertices()[i].key;
        if (!m_document.positions().contains(key) && !m_scene.vertex(before.vertices()[i].key))
            m_document.adoptPositions({{key, before.vertices()[i].centre}});
    }
    m_document.adoptPositions(placeNewcomers(m_scene, m_document.positions()));
    preview({});

    followSelection();
    Overlay &overlay = changeOverlay();
    overlay.paths.clear();
    if (overlay.coverage)
        overlay.coverage = coverageOf(file);
    if (m_staysFitted)
        fit();
    emit sceneChanged();
}

void Canvas::followSelection()
{
    const GateFile &file = m_document.lastGoodFile();
    const Check *check = m_document.selection().check.isEmpty() ? nullptr : file.check(m_document.selection().check);
    changeOverlay().named = check && check->kind ? coverageOf(*check, file.topology) : Coverage();
}

void Canvas::invalidate()
{
    m_layerOrigin.reset();
    update();
}

Hit Canvas::hitAt(const QPointF &viewPoint) const
{
    return m_scene.hitAt(toScene(viewPoint), 7 / m_zoom);
}

void Canvas::setViewport(double zoom, const QPointF &origin)
{
    if (std::exchange(m_zoom, zoom) != zoom)
        m_layerOrigin.reset();
    if (m_scene.textScale() != textScaleAt(zoom))
        preview({});
    m_origin = QPointF((origin * devicePixelRatioF()).toPoint()) / devicePixelRatioF();
    m_staysFitted = false;
    update();
    emit viewportChanged();
}

void Canvas::panBy(const QPointF &distance)
{
    setViewport(m_zoom, m_origin + distance);
}

void Canvas::zoomTo(double zoom, const QPointF &pivot)
{
    zoom = std::clamp(zoom, leastZoom, mostZoom);
    setViewport(zoom, pivot - toScene(pivot) * zoom);
}

void Canvas::fit()
{
    constexpr double largestFit = 1.25;
    // Notices float at the top.
    const QRectF room = QRectF(rect()).adjusted(12, 48, -12, -12);
    // The zoom sets the size of the text, which moves the bounds.
    for (int round = 0; round < 2; ++round) {
        const QRectF all = m_scene.bounds();
        const double zoom =
            m_scene.vertices().size() < 2
                ? 1
                : std::clamp(std::min(room.width() / all.width(), room.height() / all.height()), leastZoom, largestFit);
        setViewport(zoom, room.center() - all.center() * zoom);
    }
    m_staysFitted = true;
}

void Canvas::reveal(const QPointF &scenePoint)
{
    if (!QRectF(rect()).adjusted(12, 12, -12, -12).contains(toView(scenePoint)))
        panBy(QRectF(rect()).center() - toView(scenePoint));
}

bool Canvas::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const QStringList lines = describe(m_scene, marks(), hitAt(help->pos()));
        QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : theme::plainToolTip(lines.join('\n')),
                           this);
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto *pinch = static_cast<QNativeGestureEvent *>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomTo(m_zoom * (1 + pinch->value()), pinch->position());
        return true;
    }
    return QWidget::event(event);
}

void Canvas::resizeEvent(QResizeEvent *event)
{
    if (m_staysFitted) {
        fit();
    } else if (event->oldSize().isValid()) {
        const QSizeF growth = event->size() - event->oldSize();
        panBy(QPointF(growth.width(), growth.height()) / 2);
    }
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    const bool isTouchPad = event->deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPointF distance =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    if (event->modifiers() & Qt::ShiftModifier)
        panBy(distance.transposed());
    else if (!(event->modifiers() & Qt::ControlModifier) && (isTouchPad || distance.x() != 0))
        panBy(distance);
    else
        zoomTo(m_zoom * qPow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::paintLayer(const QRect &pixels)
{
    const double ratio = devicePixelRatioF();
    QPainter painter(&m_layer);
    painter.setClipRect(pixels);
    painter.fillRect(pixels, theme::color(theme::Tone::Canvas));
    painter.translate(m_origin * ratio);
    painter.scale(m_zoom * ratio, m_zoom * ratio);
    const QRectF area = painter.transform().inverted().mapRect(QRectF(pixels));
    paintDots(painter, area, m_zoom);
    paintScene(painter, m_scene, marks(), area, m_zoom);
}

void Canvas::paintEvent(QPaintEvent *)
{
    const double ratio = devicePixelRatioF();
    const QSize pixels(qCeil(width() * ratio), qCeil(height() * ratio));
    if (m_layer.size() != pixels) {
        m_layer = QPixmap(pixels);
        m_layerOrigin.reset();
    }
    QRegion exposed = m_layer.rect();
    if (m_layerOrigin) {
        const QPoint shift = ((m_origin - *m_layerOrigin) * ratio).toPoint();
        exposed -= m_layer.rect().translated(shift);
        m_layer.scroll(shift.x(), shift.y(), m_layer.rect());
    }
    for (const QRect &strip : exposed)
        paintLayer(strip);
    m_layerOrigin = m_origin;

    QPainter painter(this);
    painter.drawPixmap(QRectF({}, QSizeF(pixels) / ratio), m_layer, m_layer.rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(m_origin);
    painter.scale(m_zoom, m_zoom);
    paintOver(painter);
}

} // namespace labgate::graph
