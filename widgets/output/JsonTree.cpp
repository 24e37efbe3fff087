#include "JsonTree.h"

#include "JsonTreeModel.h"
#include "widgets/theme/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include <deque>

namespace labgate {
namespace {

constexpr int rowsUnfoldedAtFirst = 300;

} // namespace

JsonTree::JsonTree(QWidget *parent) : QTreeView(parent), m_model(new JsonTreeModel(this))
{
    setObjectName("answerTree");
    setModel(m_model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setFont(theme::monospaceFont());
    setIndentation(16);
    setColumnWidth(0, fontMetrics().averageCharWidth() * 44);
    setAccessibleName(tr("Answer as a tree"));
    connect(this, &QAbstractItemView::clicked, this, &JsonTree::pick);
}

void JsonTree::setJson(std::shared_ptr<const Json> json)
{
    m_model->setJson(std::move(json));
    int rows = m_model->rowCount();
    for (std::deque<QModelIndex> open{{}}; !open.empty(); open.pop_front()) {
        for (int row = 0; row < m_model->rowCount(open.front()) && rows < rowsUnfoldedAtFirst; ++row) {
            const QModelIndex index = m_model->index(row, 0, open.front());
            if (const int below = m_model->rowCount(index); below > 0 && rows + below <= rowsUnfoldedAtFirst) {
                rows += below;
                expand(index);
                open.push_back(index);
            }
        }
    }
}

bool JsonTree::find(const QString &text, theme::FindBar::Direction direction)
{
    using Direction = theme::FindBar::Direction;
    const auto matches = m_model->matches(text);
    if (matches.empty())
        return false;
    std::vector<int> here;
    for (QModelIndex step = currentIndex(); step.isValid(); step = step.parent())
        here.insert(here.begin(), step.row());
    const auto later = direction == Direction::Next ? std::ranges::upper_bound(matches, here)
                                                    : std::ranges::lower_bound(matches, here);
    const size_t position =
        size_t(later - matches.begin()) + (direction == Direction::Previous ? matches.size() - 1 : 0);
    QModelIndex index;
    for (const int row : matches[position % matches.size()])
        index = m_model->index(row, 0, index);
    setCurrentIndex(index);
    scrollTo(index, PositionAtCenter);
    return true;
}

QString JsonTree::currentText() const
{
    const Json &value = m_model->valueAt(currentIndex());
    return value.is_primitive() ? JsonView(value).text() : QString::fromUtf8(canonicalJson(value));
}

void JsonTree::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(currentIndex());
    else if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(currentText());
    else
        QTreeView::keyPressEvent(event);
}

void JsonTree::pick(const QModelIndex &index)
{
    if (const Json &value = m_model->valueAt(index); value.is_primitive() && !value.is_null())
        emit valuePicked(m_model->pathOf(index), value);
}

} // namespace labgate
