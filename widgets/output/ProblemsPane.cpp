#include "ProblemsPane.h"

#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QListWidget>

#include <ranges>

namespace labgate {
namespace {

constexpr int mostRows = 1000;

} // namespace

ProblemsPane::ProblemsPane(QWidget *parent) : QStackedWidget(parent), m_list(new QListWidget)
{
    theme::named(m_list, "problems", tr("Problems"));
    m_list->setFrameShape(NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addWidget(new theme::EmptyState("checks", tr("No problems"), tr("Mistakes in the file show here as you edit.")));
    addWidget(m_list);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_list, signal, this, [this](const QListWidgetItem *item) {
            if (const QPoint place = item->data(Qt::UserRole).toPoint(); !place.isNull())
                emit placeRequested(item->data(Qt::UserRole + 1).toString(), place.y(), place.x());
        });
    }
}

void ProblemsPane::setProblems(const std::vector<ListedProblem> &problems)
{
    const QIcon error = theme::outcomeIcon(Outcome::Failed);
    const QIcon warning = theme::icon("warning", theme::Tone::Error);
    m_list->clear();
    for (const auto &[file, problem] : problems | std::views::take(mostRows)) {
        const QString line = QString::number(problem.span.line);
        const QString name = file.section('/', -1);
        const QString place = file.isEmpty()          ? tr("Line %1").arg(line)
                              : problem.span.line > 0 ? tr("%1, line %2").arg(name, line)
                                                      : name;
        auto *item = new QListWidgetItem(problem.severity == Severity::Error ? error : warning,
                                         place + ": " + problem.message.simplified(), m_list);
        item->setData(Qt::UserRole + 1, file);
        item->setToolTip(theme::plainToolTip(problem.message));
        item->setData(Qt::UserRole, QPoint(problem.span.column, problem.span.line));
    }
    if (problems.size() > mostRows)
        m_list->addItem(tr("… and %1 more").arg(problems.size() - mostRows));
    setCurrentIndex(problems.empty() ? 0 : 1);
}

} // namespace labgate
