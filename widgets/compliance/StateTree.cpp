#include "StateTree.h"

#include "widgets/output/JsonTreeModel.h"
#include "widgets/theme/Parts.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QToolTip>

namespace labgate::compliance {

StateTree::StateTree(const QString &name)
{
    theme::named(this, name, tr("State as a tree"));
    setIndentation(14);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setMinimumSectionSize(1);
    connect(this, &QTreeView::expanded, this, &StateTree::widenLines);
    connect(this, &QAbstractItemView::clicked, this, &StateTree::choose);
}

void StateTree::setState(std::shared_ptr<const Json> state)
{
    m_state = std::move(state);
    setJson(m_state);
    widenLines({});
}

/// A line of a config, and a block of them, has no value worth a column.
void StateTree::widenLines(const QModelIndex &parent)
{
    const auto *tree = static_cast<JsonTreeModel *>(model());
    for (int row = 0; row < tree->rowCount(parent); ++row) {
        const QModelIndex index = tree->index(row, 0, parent);
        const Json &value = tree->valueAt(index);
        if (value.is_object() || (value == Json(true) && index.data().toString().contains(' ')))
            setFirstColumnSpanned(row, parent, true);
        if (isExpanded(index))
            widenLines(index);
    }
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
    setColumnWidth(0, viewport()->width() * 6 / 10);
    setColumnWidth(1, viewport()->width() - columnWidth(0));
    JsonTree::resizeEvent(event);
}

} // namespace labgate::compliance
