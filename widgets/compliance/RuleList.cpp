#include "RuleList.h"

#include "ComplianceLook.h"
#include "widgets/checks/CheckListModel.h"
#include "widgets/checks/CheckRowDelegate.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace labgate::compliance {
namespace {

using theme::Tone;

void setNote(QListWidgetItem &row, const QString &note, Tone tone = Tone::Muted)
{
    row.setData(CheckListModel::NoteRole, note);
    row.setData(CheckListModel::NoteToneRole, int(tone));
    row.setData(Qt::AccessibleDescriptionRole, note);
}

void describeTest(QListWidgetItem &row, const Rule &test, const std::optional<Tally> &tally, bool isStale)
{
    const auto worst = tally ? tally->worst() : std::nullopt;
    row.setIcon(worst ? iconOf(*worst, isStale) : theme::outcomeIcon(Outcome::NotRun));
    if (!test.values["enabled"].boolean(true))
        setNote(row, RuleList::tr("off"));
    else if (tally && !worst)
        setNote(row, RuleList::tr("idle"));
    else if (worst && tally->bad() > 0)
        setNote(row, RuleList::tr("%1 of %2 fail").arg(tally->bad()).arg(tally->total()), toneOf(*worst));
    if (tally) {
        const QString summary = worst ? tally->summary() : RuleList::tr("Its selectors pick no device.");
        row.setData(Qt::AccessibleDescriptionRole, summary);
        row.setToolTip(
            theme::plainToolTip(test.name + '\n' + test.values["description"].text().trimmed() + '\n' + summary));
    }
}

} // namespace

RuleList::RuleList(const Desk &desk, const QList<QAction *> &adding, const QList<QAction *> &onRule)
    : m_desk(desk), m_filter(new QLineEdit), m_list(new QListWidget)
{
    m_filter->setObjectName("ruleFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter rules by name or tag"));
    m_filter->addAction(theme::icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    theme::named(m_list, "ruleList", tr("Rules"));
    m_list->setItemDelegate(new CheckRowDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(onRule);
    QToolButton *add = theme::iconButton("add", tr("Add a rule"));
    auto *menu = new QMenu(add);
    menu->addActions(adding);
    connect(add, &QToolButton::clicked, menu, [add, menu] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    QBoxLayout *row = theme::row({.margins = {8, 4, 4, 4}, .spacing = 4}, {{m_filter, 1}, add});
    theme::tightColumn(this, {row, theme::rule(), {m_list, 1}});
    setMinimumWidth(180);
    connect(m_filter, &QLineEdit::textChanged, this, [this] { present(m_current); });
    const auto choose = [this] {
        if (const int row = m_list->currentRow(); row >= 0 && m_places[size_t(row)].index >= 0)
            emit chosen(RulePlace(m_places[size_t(row)]));
    };
    connect(m_list, &QListWidget::currentRowChanged, this, choose);
    connect(m_list, &QListWidget::clicked, this, choose);
}

void RuleList::present(const RulePlace &current)
{
    m_current = current;
    const auto rules = m_desk.project.rules();
    const auto &report = m_desk.auditor.report();
    const QMap<QString, Tally> tallies = report ? report->tallyBy("test") : QMap<QString, Tally>();
    const QSet<QString> stale = m_desk.auditor.staleTests();
    const QSignalBlocker quiet(m_list);
    m_places.clear();
    // Rows are reused, since this may be called from one's own click.
    const auto nextRow = [this](const RulePlace &place, const QString &text) {
        if (int(m_places.size()) == m_list->count())
            m_list->addItem(QString());
        QListWidgetItem *row = m_list->item(int(m_places.size()));
        m_places.push_back(place);
        row->setText(text);
        row->setData(CheckListModel::IsHeadingRole, place.index < 0);
        row->setFlags(place.index < 0 ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        return row;
    };
    for (const Section section : allSections) {
        std::vector<const Rule *> shown;
        for (const Rule &rule : (*rules)[section]) {
            if ((QStringList{rule.name} + rule.values["tags"].texts())
                    .join(' ')
                    .contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
                shown.push_back(&rule);
        }
        if (!shown.empty())
            setNote(*nextRow({}, sectionTitle(section)), QString::number(shown.size()));
        for (const Rule *rule : shown) {
            QListWidgetItem &row = *nextRow(RulePlace::of(*rule), rule->name.isEmpty() ? tr("(no name)") : rule->name);
            row.setIcon(iconOf(section));
            row.setToolTip(theme::plainToolTip((rule->name + '\n' + rule->values["description"].text()).trimmed()));
            setNote(row, {});
            if (section == Section::Tests)
                describeTest(row, *rule,
                             tallies.contains(rule->name) ? std::optional(tallies[rule->name]) : std::nullopt,
                             stale.contains(rule->name));
            if (!rules->problemsIn(*rule).empty())
                setNote(row, tr("mistake"), Tone::Failed);
        }
    }
    while (m_list->count() > int(m_places.size()))
        delete m_list->takeItem(m_list->count() - 1);
    const auto row = std::ranges::find(m_places, current);
    m_list->setCurrentRow(current.index < 0 || row == m_places.end() ? -1 : int(row - m_places.begin()));
}

} // namespace labgate::compliance
