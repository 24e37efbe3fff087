#pragma once

#include "widgets/graph/Marks.h"

#include <QWidget>

namespace labgate {

/// A topology in a dialog, drawn to fit.
class GraphPreview : public QWidget
{
    Q_OBJECT

public:
    GraphPreview();

    void showFile(const GateFile &file);
    void showMarks(const GraphMarks &marks);
    /// A link can be drawn from one of these nodes to another.
    void setLinkable(const QSet<QString> &nodes) { m_linkable = nodes; }
    const graph::Scene &scene() const { return m_scene; }
    QPointF toView(const QPointF &scenePoint) const { return sceneToView().map(scenePoint); }

signals:
    void linkDrawn(const QString &from, const QString &to);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void fit();
    QRectF area() const;
    double zoom() const;
    QTransform sceneToView() const;
    graph::Hit hitAt(const QPointF &viewPoint) const;
    QString linkableAt(const QPointF &viewPoint) const;

    graph::Scene m_scene;
    graph::Marks m_marks;
    QSet<QString> m_linkable;
    /// While a link is being drawn.
    QString m_from;
    QPointF m_pointer;
};

} // namespace labgate
