#pragma once

#include "Canvas.h"
#include "Gestures.h"

namespace labgate::graph {

/// What a drag from the palette carries: a NodeType as a number.
inline const QString nodeMimeType = QStringLiteral("application/x-labgate-node-type");

/// The canvas with its mouse and keys. It selects and moves by itself, and asks for every other edit.
class GraphView : public Canvas
{
    Q_OBJECT

public:
    explicit GraphView(TopologyDocument &document, QWidget *parent = nullptr);
    ~GraphView() override;

    /// Pulls a line from the vertex until another is clicked, or reached with the arrows and Enter.
    void pickFrom(const QString &from, std::function<void(const QString &)> arrive);
    /// Makes a drag from any part of a node draw a link, once.
    void armLinking();
    /// In the scene: under the mouse, or in the middle of the view if the mouse is elsewhere.
    QPointF pointOfInterest() const;
    /// The last of the selection.
    Hit current() const;
    void select(const Hit &hit);
    bool isSelected(const Hit &hit) const;
    /// In the scene; for nothing, the middle of the view.
    QPointF centreOf(const Hit &hit) const;

signals:
    /// Either key may be a segment's.
    void linkDrawn(const QString &from, const QString &to);
    void nodeDropped(labgate::NodeType type, const QPointF &position);
    void activated();
    void doubleClicked();
    void menuRequested(const QPoint &globalPoint, const QPointF &scenePoint);
    /// Escape, or the end of picking or linking.
    void modeEnded();

protected:
    void paintOver(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    const Vertex *knobOwner() const;
    bool isOnKnob(const QPointF &point) const;
    void toggle(const Hit &hit);
    void hover(const QPointF &point);
    void finishGesture(const QPointF &point);
    void cancel();
    void stepToward(const QPointF &direction, Qt::KeyboardModifiers modifiers);
    void stepThroughLinks(int step);

    std::unique_ptr<Gesture> m_gesture;
    Hit m_hovered;
    /// The node whose links `[` and `]` step through.
    QString m_linkOwner;
    QPointF m_pressPoint;
    bool m_isPicking = false;
    bool m_isLinking = false;
    bool m_isSpaceHeld = false;
};

/// Shows every GraphView to screen readers as a list of its nodes and links.
void installAccessibility();

/// Tells them what the selection has moved to.
void announceCurrent(GraphView &view);

} // namespace labgate::graph
