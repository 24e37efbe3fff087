#pragma once

#include "document/TopologyDocument.h"
#include "document/edits/TopologyEdits.h"

#include <QAction>

namespace labgate::graph {

class GraphView;
class Notice;

/// An action whose shortcut works while the view has the focus.
QAction *addViewAction(QWidget &view, const QString &id, const QString &text, const QString &iconName,
                       const QList<QKeySequence> &shortcuts, const std::function<void()> &run);

/// The edits that the graph offers, enabled to fit the selection.
class EditActions : public QObject
{
    Q_OBJECT

public:
    EditActions(GraphView &view, Notice &notice);

    /// While a context menu is open, new nodes go where it was asked for.
    void setMenuPoint(const std::optional<QPointF> &point) { m_menuPoint = point; }
    QList<QAction *> all() const;
    void enable();

    /// One for each NodeKind, with its NodeType as data.
    QList<QAction *> add;
    QAction *link;
    QAction *segment;
    QAction *ebgp;
    QAction *ospf;
    QAction *ibgp;
    QAction *cut;
    QAction *copy;
    QAction *paste;
    QAction *duplicate;
    QAction *rename;
    QAction *remove;
    QAction *selectAll;

private:
    bool attempt(const Result<DocumentChange> &change);
    QPointF target() const;
    void addNodeAt(NodeType type, const QPointF &position);
    void linkSelection();
    void linkVertices(const QString &from, const QString &to);
    void setUp(Routing routing);
    void pasteText(const QString &text, const QPointF &centre);
    void removeSelection();
    void beginRenaming();

    GraphView &m_view;
    Notice &m_notice;
    TopologyDocument &m_document;
    std::optional<QPointF> m_menuPoint;
};

} // namespace labgate::graph
