#include "PlanOutline.h"

#include "PlanLook.h"
#include "control/plan/PlanProject.h"
#include "widgets/theme/Parts.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace labgate {
namespace {

using Level = PlanPlace::Level;

constexpr int noteRole = Qt::UserRole;
/// A plan with more appearances of tests than this starts with its groups folded.
constexpr int mostRowsUnfolded = 60;

QStringList keyOf(const PlanPlace &place)
{
    return QStringList{place.scenario, place.phase} + place.groups;
}

bool holds(const PlanPlace &outer, PlanPlace inner)
{
    while (inner != outer && inner.level() != Level::Plan)
        inner = inner.parent();
    return inner == outer;
}

/// Writes a note at the end of the row, where the name leaves room.
class NoteDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QStyleOptionViewItem filled = option;
        initStyleOption(&filled, index);
        const QRect room =
            option.rect.adjusted(40 + QFontMetrics(filled.font).horizontalAdvance(filled.text), 0, -8, 0);
        const QFont font = theme::scaledFont(0.9);
        QStringList parts = index.data(noteRole).toString().split(" · ");
        while (!parts.isEmpty() && QFontMetrics(font).horizontalAdvance(parts.join(" · ")) > room.width())
            parts.removeLast();
        painter->save();
        painter->setFont(font);
        painter->setPen(theme::color(theme::Tone::Muted));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, parts.join(" · "));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {100, option.fontMetrics.height() + 9};
    }
};

} // namespace

class PlanOutline::Item : public QTreeWidgetItem
{
public:
    Item(QTreeWidgetItem *parent, PlanPlace at) : QTreeWidgetItem(parent), place(std::move(at)) {}

    const PlanPlace place;
    bool isFilled = false;
};

PlanOutline::PlanOutline(PlanProject &project, const PlanRunner &runner, QWidget *parent)
    : QTreeWidget(parent), m_project(project), m_runner(runner)
{
    theme::named(this, "planOutline", tr("The plan"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({16, 16});
    setExpandsOnDoubleClick(true);
    setItemDelegate(new NoteDelegate(this));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto noteFolding = [this](QTreeWidgetItem *row) {
        if (const auto *item = dynamic_cast<Item *>(row); item && !m_isArranging)
            m_folding[keyOf(item->place)] = item->isExpanded();
    };
    connect(this, &QTreeWidget::itemExpanded, this, &PlanOutline::fill);
    connect(this, &QTreeWidget::itemExpanded, this, noteFolding);
    connect(this, &QTreeWidget::itemCollapsed, this, noteFolding);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *row) {
        if (const auto *item = dynamic_cast<Item *>(row); item && !m_isArranging)
            emit chosen(PlanPlace(item->place));
    });
}

void PlanOutline::rebuild()
{
    const QScopedValueRollback arranging(m_isArranging, true);
    const int scrolled = verticalScrollBar()->value();
    clear();
    if (!m_project.hasPlan())
        return;
    const std::shared_ptr<const Plan> plan = m_project.plan();
    m_isSmall = testsAt(*plan, {}).size() <= mostRowsUnfolded;
    auto *whole = new Item(invisibleRootItem(), {});
    whole->setText(0, plan->name.isEmpty() ? plan->path.section('/', -1) : plan->name);
    whole->setFont(0, theme::scaledFont(1, QFont::DemiBold));
    whole->isFilled = true;
    showStanding(*whole);
    for (const PlanPlace &scenario : placesBelow(*plan, {}))
        addItem(invisibleRootItem(), scenario);
    if (const std::vector<PlanPlace> unused = unusedPlaces(*plan); !unused.empty()) {
        auto *heading = new QTreeWidgetItem(this, {tr("In no phase")});
        heading->setFlags(Qt::ItemIsEnabled);
        for (const PlanPlace &place : unused)
            addItem(heading, place);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PlanOutline::addItem(QTreeWidgetItem *parent, const PlanPlace &place)
{
    const Plan &plan = *m_project.plan();
    const PlanItem *defined = place.itemIn(plan);
    auto *item = new Item(parent, place);
    item->setText(0, place.level() == Level::Test || !defined ? place.id() : defined->name);
    item->setData(0, noteRole, defined ? noteOf(place) : tr("undefined"));
    if (place.level() <= Level::Phase)
        item->setFont(0, theme::scaledFont(1, QFont::DemiBold));
    showStanding(*item);
    if (place.level() == Level::Test)
        return;
    item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    const bool isSmall = m_isSmall && place.groups.size() <= 1;
    const QScopedValueRollback arranging(m_isArranging, true);
    const bool isFirst = !plan.scenarios.empty() && place.scenario == plan.scenarios.front().id;
    item->setExpanded(m_folding.value(keyOf(place), isSmall || (isFirst && place.level() < Level::Group)));
    if (item->isExpanded())
        fill(item);
}

void PlanOutline::fill(QTreeWidgetItem *row)
{
    auto *item = dynamic_cast<Item *>(row);
    if (!item || std::exchange(item->isFilled, true))
        return;
    for (const PlanPlace &place : placesBelow(*m_project.plan(), item->place))
        addItem(item, place);
}

QString PlanOutline::noteOf(const PlanPlace &place) const
{
    if (place.level() == Level::Test) {
        const auto loaded = m_project.jobOf(place.test);
        if (loaded && loaded->job->archetype() == Archetype::Code &&
            loaded->job->apparentArchetype() == Archetype::Change)
            return labelOf(Archetype::Change) + " · " + labelOf(Archetype::Code);
        return !loaded                                         ? tr("no job")
               : loaded->job->archetype() == Archetype::Static ? QString()
                                                               : labelOf(loaded->job->archetype());
    }
    if (place.level() != Level::Phase)
        return place.level() == Level::Scenario ? tr("scenario") : tr("group");
    const auto *phase = static_cast<const PlanPhase *>(place.itemIn(*m_project.plan()));
    QStringList notes;
    if (phase->isAlways)
        notes << (phase->isOnlyIfFailed ? tr("after a failure") : tr("always"));
    if (phase->hold)
        notes << tr("holds");
    QStringList earlier;
    for (const QString &id : phase->dependsOn) {
        const PlanItem *other = place.withId(id).itemIn(*m_project.plan());
        earlier << (other ? other->name : id);
    }
    if (!earlier.isEmpty())
        notes << tr("after %1").arg(earlier.join(", "));
    return notes.join(" · ");
}

void PlanOutline::showStanding(Item &item) const
{
    const PlanStanding standing = m_runner.standing(item.place);
    const QString summary = summaryOf(standing);
    const PlanItem *defined = item.place.itemIn(*m_project.plan());
    item.setIcon(0, iconOf(standing));
    item.setData(0, Qt::AccessibleDescriptionRole, summary);
    item.setToolTip(0, theme::plainToolTip(defined ? defined->name + '\n' + summary : summary));
}

void PlanOutline::showStandings()
{
    for (QTreeWidgetItemIterator row(this); *row; ++row) {
        if (auto *item = dynamic_cast<Item *>(*row))
            showStanding(*item);
    }
}

void PlanOutline::setPlace(const PlanPlace &place)
{
    const QScopedValueRollback arranging(m_isArranging, true);
    for (QTreeWidgetItemIterator row(this); *row; ++row) {
        auto *item = dynamic_cast<Item *>(*row);
        if (item && item->place == place)
            return setCurrentItem(item);
        if (item && item->place.level() != Level::Plan && holds(item->place, place))
            fill(item);
    }
    setCurrentItem(nullptr);
}

} // namespace labgate
