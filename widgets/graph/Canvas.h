#pragma once

#include "Marks.h"

#include <QPixmap>
#include <QWidget>

namespace labgate::graph {

/// Shows the document's scene through a viewport that pans and zooms. GraphView adds the editing.
/// The drawing is kept as a pixmap, so panning paints only the strips that come into view.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    explicit Canvas(TopologyDocument &document, QWidget *parent = nullptr);

    TopologyDocument &document() const { return m_document; }
    const Scene &scene() const { return m_scene; }
    const Marks &marks() const;
    const Overlay &overlay() const { return m_overlay; }
    bool isEditable() const { return !m_overlay.modeMarks; }
    /// For a change, which shows at the next paint.
    Overlay &changeOverlay();
    void setLabels(Labels labels);
    /// Shows nodes somewhere else than the document has them, until called with none.
    void preview(const NodePositions &positions);

    double zoom() const { return m_zoom; }
    QPointF toScene(const QPointF &point) const { return (point - m_origin) / m_zoom; }
    QPointF toView(const QPointF &point) const { return point * m_zoom + m_origin; }
    Hit hitAt(const QPointF &viewPoint) const;

    void panBy(const QPointF &distance);
    /// What is at `pivot` in the view stays there.
    void zoomTo(double zoom, const QPointF &pivot);
    /// Keeps everything in view through resizing too, until the view is moved or held.
    void fit();
    bool isFitted() const { return m_staysFitted; }
    void holdStill() { m_staysFitted = false; }
    /// Pans only if the point is out of view.
    void reveal(const QPointF &scenePoint);

signals:
    void sceneChanged();
    void viewportChanged();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    /// For what changes with every move of the mouse. The painter is in the scene's coordinates.
    virtual void paintOver(QPainter &painter) = 0;

private:
    void rebuild();
    void followSelection();
    void invalidate();
    void setViewport(double zoom, const QPointF &origin);
    void paintLayer(const QRect &pixels);

    TopologyDocument &m_document;
    Scene m_scene;
    Overlay m_overlay;
    mutable std::optional<Marks> m_marks;
    Labels m_labels = Labels::Interfaces;
    double m_zoom = 1;
    /// Where the scene's origin is in the view; always on a whole device pixel.
    QPointF m_origin;
    bool m_staysFitted = true;
    QPixmap m_layer;
    /// Nothing while the layer is out of date.
    std::optional<QPointF> m_layerOrigin;
};

} // namespace labgate::graph
