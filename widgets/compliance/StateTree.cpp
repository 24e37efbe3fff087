#include "StateTree.h"

#include "widgets/output/JsonTreeModel.h"
#include "widgets/theme/Parts.h"

#include <QHelpEvent>
#include <QToolTip>

namespace labgate::compliance {

StateTree::StateTree(const QString &name)
{
    setObjectName(name);
    setAccessibleName(tr("State as a tree"));
    setIndentation(14);
    connect(this, &QAbstractItemView::clicked, this, &StateTree::choose);
}

void StateTree::setState(std::shared_ptr<const Json> state)
{
    m_state = std::move(state);
    setJson(m_state);
}

void StateTree::choose(const QModelIndex &index)
{
    if (index.isValid())
        emit chosen(static_cast<JsonTreeModel *>(model())->pathOf(index));
}

bool StateTree::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return JsonTree::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), theme::plainToolTip(indexAt(help->pos()).data().toString()), this);
    return true;
}

void StateTree::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
    else
        JsonTree::keyPressEvent(event);
}

void StateTree::resizeEvent(QResizeEvent *event)
{
    setColumnWidth(0, viewport()->width() * 7 / 10);
    JsonTree::resizeEvent(event);
}

} // namespace labgate::compliance
