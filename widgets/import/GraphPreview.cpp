#include "GraphPreview.h"

#include "core/Tr.h"
#include "widgets/graph/ScenePainter.h"
#include "widgets/graph/layout/Layout.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

#include <algorithm>

namespace labgate {

GraphPreview::GraphPreview()
{
    theme::named(this, "importGraph", Tr::tr("The lab that will be made"));
    setMinimumSize(320, 260);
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

QRectF GraphPreview::area() const
{
    return m_scene.bounds().adjusted(-30, -30, 30, 30);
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
    painter.translate(QRectF(rect()).center());
    painter.scale(zoom(), zoom());
    painter.translate(-area().center());
    graph::paintScene(painter, m_scene, m_marks, area(), zoom());
}

} // namespace labgate
