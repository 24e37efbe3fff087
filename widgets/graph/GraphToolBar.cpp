#include "GraphToolBar.h"

#include "GraphView.h"
#include "widgets/graph/actions/EditActions.h"
#include "widgets/graph/actions/ViewActions.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QApplication>
#include <QDrag>
#include <QLayout>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolButton>

namespace labgate::graph {

GraphToolBar::GraphToolBar(const EditActions &edits, const ViewActions &views, QAction *find)
{
    theme::named(this, "graphToolBar", tr("Graph tools"));
    setIconSize({18, 18});
    for (QAction *action : edits.add) {
        m_named << addButton(action);
        m_named.last()->installEventFilter(this);
    }
    addSeparator();
    m_named << addButton(edits.link) << addButton(edits.ebgp) << addButton(edits.ospf) << addButton(edits.ibgp);

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    for (QAction *action : {find, views.coverage, views.fit})
        addButton(action);
    addMenuButton("arrange", tr("Arrange"), {views.layouts});
    addMenuButton("more", tr("Zoom, labels and export"),
                  {{views.zoomIn, views.zoomOut, views.actualSize}, views.labels, views.exports});
}

QToolButton *GraphToolBar::addButton(QAction *action)
{
    addAction(action);
    auto *button = static_cast<QToolButton *>(widgetForAction(action));
    button->setAccessibleName(action->text());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void GraphToolBar::addMenuButton(const QString &iconName, const QString &text, const QList<QList<QAction *>> &groups)
{
    QToolButton *button = theme::iconButton(iconName, text);
    button->setIcon(theme::icon(iconName));
    auto *menu = new QMenu(button);
    for (const QList<QAction *> &group : groups) {
        menu->addSeparator();
        menu->addActions(group);
    }
    // A button that owns a menu would get an arrow squeezed into its corner.
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    addWidget(button);
}

bool GraphToolBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    auto *button = static_cast<QToolButton *>(watched);
    const QPoint point = static_cast<QMouseEvent *>(event)->pos();
    if (event->type() == QEvent::MouseButtonPress)
        m_pressPoint = point;
    if (!button->isDown() || (point - m_pressPoint).manhattanLength() < QApplication::startDragDistance())
        return false;

    button->setDown(false);
    auto *content = new QMimeData;
    content->setData(nodeMimeType, QByteArray::number(button->defaultAction()->data().toInt()));
    auto *drag = new QDrag(button);
    drag->setMimeData(content);
    drag->setPixmap(button->icon().pixmap({32, 32}, devicePixelRatioF()));
    drag->setHotSpot({16, 16});
    drag->exec(Qt::CopyAction);
    return true;
}

void GraphToolBar::resizeEvent(QResizeEvent *event)
{
    for (const auto style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
        for (QToolButton *button : std::as_const(m_named))
            button->setToolButtonStyle(style);
        layout()->invalidate();
        if (layout()->sizeHint().width() <= width())
            break;
    }
    QToolBar::resizeEvent(event);
}

} // namespace labgate::graph
