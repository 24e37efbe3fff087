#include "GraphPreview.h"

#include "core/Tr.h"
#include "widgets/graph/ScenePainter.h"
#include "widgets/graph/layout/Layout.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>

namespace labgate {

GraphPreview::GraphPreview()
{
    theme::named(this, "importGraph", Tr::tr("The lab that will be made"));
    setMinimumSize(320, 260);
    setMouseTracking(true);
}

void GraphPreview::showFile(const GateFile &file)
{
    m_scene = graph::Scene(file);
    m_scene.place(graph::layOut(m_scene, graph::Layout::Automatic), graph::Labels::Interfaces);
    // A long row would be drawn tiny in a pane of this shape.
    if (zoom() < graph::smallestLabelZoom)
        m_scene.place(graph::layOut(m_scene, graph::Layout::Organic), graph::Labels::Interfaces);
    m_marks = graph::Marks(m_scene, {}, {});
    setAccessibleDescription(m_scene.nodeNames().join(", "));
    fit();
}

void GraphPreview::showMarks(const GraphMarks &marks)
{
    m_marks = graph::Marks(m_scene, {.modeMarks = marks}, {});
    update();
}

QTransform GraphPreview::sceneToView() const
{
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(zoom(), zoom())
        .translate(-area().center().x(), -area().center().y());
}

graph::Hit GraphPreview::hitAt(const QPointF &viewPoint) const
{
    return m_scene.hitAt(sceneToView().inverted().map(viewPoint), 4 / zoom());
}

QString GraphPreview::linkableAt(const QPointF &viewPoint) const
{
    const graph::Hit hit = hitAt(viewPoint);
    const QString node = hit.vertex ? m_scene.vertices()[*hit.vertex].key : QString();
    return m_linkable.contains(node) ? node : QString();
}

bool GraphPreview::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString text = graph::describe(m_scene, m_marks, hitAt(help->pos())).join('\n');
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : theme::plainToolTip(text), this);
    return true;
}

void GraphPreview::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    m_from = event->button() == Qt::LeftButton ? linkableAt(m_pointer) : QString();
}

void GraphPreview::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    setCursor(m_from.isEmpty() && linkableAt(m_pointer).isEmpty() ? Qt::ArrowCursor : Qt::CrossCursor);
    if (!m_from.isEmpty())
        update();
}

void GraphPreview::mouseReleaseEvent(QMouseEvent *event)
{
    const QString from = std::exchange(m_from, {});
    const QString to = linkableAt(event->position());
    update();
    if (!from.isEmpty() && !to.isEmpty() && from != to)
        emit linkDrawn(from, to);
}

QRectF GraphPreview::area() const
{
    return m_scene.bounds().adjusted(-40, -40, 40, 30);
}

double GraphPreview::zoom() const
{
    return std::min({1.15, width() / area().width(), height() / area().height()});
}

void GraphPreview::fit()
{
    // Names stay readable as the shapes shrink.
    m_scene.setTextScale(std::clamp(0.8 / zoom(), 1.0, 1.7));
    m_scene.place({}, m_scene.labels());
    update();
}

void GraphPreview::resizeEvent(QResizeEvent *)
{
    fit();
}

void GraphPreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(theme::Tone::Line));
    painter.setBrush(theme::color(theme::Tone::Canvas));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (m_scene.vertices().empty())
        return;
    painter.setTransform(sceneToView());
    graph::paintScene(painter, m_scene, m_marks, area(), zoom());
    if (const graph::Vertex *from = m_scene.vertex(m_from)) {
        painter.resetTransform();
        painter.setPen(QPen(theme::color(theme::Tone::Accent), 2, Qt::DashLine));
        painter.drawLine(toView(from->centre), m_pointer);
    }
}

} // namespace labgate
