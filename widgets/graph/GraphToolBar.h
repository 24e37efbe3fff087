#pragma once

#include <QCoreApplication>
#include <QToolBar>

class QToolButton;

namespace labgate::graph {

class EditActions;
class ViewActions;

/// The node palette, whose buttons can be dragged onto the graph, and the graph's other tools.
class GraphToolBar : public QToolBar
{
    Q_DECLARE_TR_FUNCTIONS(labgate::graph::GraphToolBar)

public:
    GraphToolBar(const EditActions &edits, const ViewActions &views, QAction *find);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QToolButton *addButton(QAction *action);
    void addMenuButton(const QString &iconName, const QString &text, const QList<QList<QAction *>> &groups);

    /// Those that show their text while there is room.
    QList<QToolButton *> m_named;
    QPoint m_pressPoint;
};

} // namespace labgate::graph
