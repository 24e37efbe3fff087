#include "Mode.h"

#include "widgets/theme/Parts.h"

#include <QSettings>
#include <QSplitter>

namespace labgate {

Mode::Mode(Workspace &workspace, QString id, QString title)
    : m_workspace(workspace), m_id(std::move(id)), m_title(std::move(title))
{
}

void Mode::setUndoStack(QUndoStack *stack)
{
    m_undoStack = stack;
    emit undoStackChanged();
}

void Mode::setProblems(std::vector<ListedProblem> problems)
{
    m_problems = std::move(problems);
    emit problemsChanged();
}

void Mode::setGraphMarks(GraphMarks marks)
{
    m_graphMarks = std::move(marks);
    emit graphMarksChanged();
}

QSplitter *Mode::split(const QString &name, Qt::Orientation orientation, QWidget *first, QWidget *second, int growing,
                       const QList<int> &sizes)
{
    auto *splitter = theme::named(new QSplitter(orientation), name);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(growing, 2);
    splitter->setStretchFactor(1 - growing, orientation == Qt::Vertical ? 1 : 0);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes(sizes);
    splitter->restoreState(QSettings().value("layout/" + name).toByteArray());
    m_splitters.insert(splitter, sizes);
    return splitter;
}

void Mode::resetLayout()
{
    for (const auto &[splitter, sizes] : m_splitters.asKeyValueRange())
        splitter->setSizes(sizes);
}

void Mode::saveLayout() const
{
    for (const QSplitter *splitter : m_splitters.keys())
        QSettings().setValue("layout/" + splitter->objectName(), splitter->saveState());
}

} // namespace labgate
