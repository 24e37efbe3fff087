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
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addWidget(new theme::EmptyState("checks", tr("No problems"), tr("Mistakes in the file show here as you edit.")));
    addWidget(m_list);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_list, signal, this, [this](const QListWidgetItem *item) {
            if (const QPoint place = item->data(Qt::UserRole).toPoint(); !place.isNull())
                emit placeRequested(place.y(), place.x());
        });
    }
}

void ProblemsPane::setProblems(const std::vector<Diagnostic> &problems)
{
    const QIcon error = theme::outcomeIcon(Outcome::Failed);
    const QIcon warning = theme::icon("warning", theme::Tone::Error);
    m_list->clear();
    for (const Diagnostic &problem : problems | std::views::take(mostRows)) {
        auto *item =
            new QListWidgetItem(problem.severity == Severity::Error ? error : warning,
                                tr("Line %1: %2").arg(problem.span.line).arg(problem.message.simplified()), m_list);
        item->setToolTip(theme::plainToolTip(problem.message));
        item->setData(Qt::UserRole, QPoint(problem.span.column, problem.span.line));
    }
    if (problems.size() > mostRows)
        m_list->addItem(tr("… and %1 more").arg(problems.size() - mostRows));
    setCurrentIndex(problems.empty() ? 0 : 1);
}

} // namespace labgate
