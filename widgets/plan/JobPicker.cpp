#include "JobPicker.h"

#include "PlanLook.h"
#include "checks/Suite.h"
#include "control/plan/PlanProject.h"
#include "jobs/Catalogue.h"
#include "jobs/archetypes/CheckJob.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace labgate {

using Kind = PlanFilling::Kind;

JobPicker::JobPicker(PlanProject &project, const GateFile &topology, const QString &title, Offer offer, QWidget *parent)
    : QDialog(parent), m_project(project), m_filter(new QLineEdit), m_list(new QTreeWidget),
      m_detail(theme::paragraph({}, theme::Tone::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QBoxLayout *column = theme::dialogColumn(this, title,
                                             tr("A check compares state with what was learned, a change acts on the "
                                                "objects that you choose, and a gate waits for a state."));
    m_filter->setObjectName("jobFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the jobs"));
    m_filter->addAction(theme::icon("search", theme::Tone::Muted), QLineEdit::LeadingPosition);
    theme::named(m_list, "jobs", tr("Jobs"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(14);
    m_list->setColumnWidth(0, 320);
    m_detail->setMinimumHeight(3 * fontMetrics().height());
    m_detail->setAlignment(Qt::AlignTop);
    column->addWidget(m_filter);
    column->addWidget(m_list, 1);
    column->addWidget(m_detail);
    QPushButton *accept = theme::addDialogButtons(this, tr("Choose"));
    accept->setDefault(true);
    accept->setEnabled(false);

    const std::shared_ptr<const Plan> plan = project.plan();
    QTreeWidgetItem *own = addSection(tr("In this project"));
    if (offer == Offer::JobsAndGroups) {
        for (const PlanGroup &group : plan->groups)
            addChoice(own, {Kind::Group, group.id}, group.id,
                      group.members.size() == 1 ? tr("The group, with its one test")
                                                : tr("The group, with its %1 tests").arg(group.members.size()));
    } else if (offer == Offer::JobsAndTests) {
        for (const PlanTest &test : plan->tests)
            addChoice(own, {Kind::Test, test.id}, test.id, tr("The test case again, with the same parameters"));
    }
    for (const QString &reference : project.ownJobs())
        addJob(own, reference, reference);
    addChecks(topology);
    addCatalogue();
    QTreeWidgetItem *fresh = addSection(tr("A new job of your own"));
    for (const Archetype archetype : {Archetype::Static, Archetype::Change, Archetype::Gate, Archetype::Volatile})
        addChoice(fresh, {.archetype = archetype}, tr("New %1").arg(labelOf(archetype)),
                  tr("Compose it against live output"));

    connect(m_filter, &QLineEdit::textChanged, this, &JobPicker::filter);
    connect(new QShortcut(Qt::Key_Down, m_filter, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, m_list,
            qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this, accept](const QTreeWidgetItem *item) {
        accept->setEnabled(m_choices.contains(item));
        m_detail->setText(item ? item->text(1) : QString());
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, accept, &QPushButton::click);
    connect(this, &QDialog::accepted, this, &JobPicker::finish);
    filter();
    resize(820, 560);
}

QTreeWidgetItem *JobPicker::addSection(const QString &title)
{
    auto *section = new QTreeWidgetItem(m_list, {title});
    section->setFlags(Qt::ItemIsEnabled);
    section->setFont(0, theme::scaledFont(1, QFont::DemiBold));
    section->setExpanded(true);
    return section;
}

void JobPicker::addChoice(QTreeWidgetItem *section, const PlanFilling &filling, const QString &name,
                          const QString &detail)
{
    auto *item = new QTreeWidgetItem(section, {name, detail.simplified()});
    item->setIcon(0, filling.kind == Kind::Job ? iconOf(filling.archetype) : theme::icon("plan", theme::Tone::Muted));
    item->setForeground(1, theme::color(theme::Tone::Muted));
    m_choices.insert(item, filling);
}

void JobPicker::addJob(QTreeWidgetItem *section, const QString &reference, const QString &name)
{
    const auto loaded = m_project.job(reference);
    if (!loaded)
        return;
    // It becomes the test's title, in a file, so it is not translated.
    const DataJob *data = loaded->job->data();
    const QString description = data                   ? data->description.simplified()
                                : reference == u"undo" ? QString("Take back what this scenario has changed.")
                                : reference == u"save" ? QString("Save the running config.")
                                                       : QString();
    const QString sentence = description.section(". ", 0, 0).section(", ", 0, 0);
    addChoice(section,
              {Kind::Job, reference, sentence.endsWith('.') ? sentence.chopped(1) : sentence,
               loaded->job->apparentArchetype()},
              name, description);
}

void JobPicker::addChecks(const GateFile &topology)
{
    if (topology.checks.empty())
        return;
    QTreeWidgetItem *section = addSection(tr("Checks of the topology"));
    const QString all = checksReference(topology.path);
    addChoice(section, {Kind::Job, all, "The topology's checks hold"}, tr("All checks"),
              tr("Every check whose node the target has"));
    for (const QString &tag : tagsIn(topology))
        addChoice(section, {Kind::Job, all + ':' + tag, tag}, tag, tr("The checks with this tag"));
    for (const Check &check : topology.checks)
        addChoice(section, {Kind::Job, all.chopped(1) + ':' + check.name, check.name}, check.name,
                  check.kind ? check.kind->title : QString());
}

void JobPicker::addCatalogue()
{
    QTreeWidgetItem *builtIn = addSection(tr("Any platform"));
    addJob(builtIn, "undo", "undo");
    addJob(builtIn, "save", "save");
    QHash<QString, QTreeWidgetItem *> sections;
    for (const QString &entry : catalogueEntries()) {
        const QString subject = entry.section('/', 0, 0);
        if (!sections.contains(subject))
            sections[subject] = addSection(tr("Catalogue: %1").arg(subject));
        addJob(sections[subject], entry, entry.section('/', 1));
    }
}

void JobPicker::filter()
{
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *first = nullptr;
    for (int position = 0; position < m_list->topLevelItemCount(); ++position) {
        QTreeWidgetItem *section = m_list->topLevelItem(position);
        bool hasAny = false;
        for (int row = 0; row < section->childCount(); ++row) {
            QTreeWidgetItem *item = section->child(row);
            const QString text = m_choices[item].name + ' ' + item->text(0) + ' ' + item->text(1);
            item->setHidden(!std::ranges::all_of(
                words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); }));
            hasAny = hasAny || !item->isHidden();
            first = first || item->isHidden() ? first : item;
        }
        section->setHidden(!hasAny);
    }
    m_list->setCurrentItem(words.isEmpty() ? nullptr : first);
}

void JobPicker::finish()
{
    PlanFilling filling = m_choices.value(m_list->currentItem());
    if (filling.name.isEmpty()) {
        const auto created =
            m_project.createJob("my_" + archetypeKey(filling.archetype), starterJob(filling.archetype));
        if (!created)
            return emit failed(created.error().message);
        filling.name = *created;
    }
    emit picked(filling);
}

} // namespace labgate
