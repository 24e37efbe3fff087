#include "ItemPane.h"

#include "PlanLook.h"
#include "control/plan/PlanProject.h"
#include "jobs/Catalogue.h"
#include "plans/files/Plan.h"
#include "widgets/forms/RecordEditors.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/DocumentForm.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace labgate {
namespace {

using Level = PlanPlace::Level;

const std::vector<Field> &fieldsOf(Level level)
{
    static const std::array describers{planFields, planScenarioFields, planPhaseFields, planGroupFields,
                                       planTestFields};
    return describers.at(size_t(level))();
}

QStringList idsOf(const auto &items)
{
    return mapped(items, &PlanItem::id);
}

} // namespace

QString fileOf(const Plan &plan, const PlanPlace &place)
{
    if (place.level() != Level::Plan)
        return place.itemIn(plan) ? place.itemIn(plan)->file : QString();
    const auto named =
        std::ranges::find_if(plan.files, [](const PlanFile &file) { return file.root["name"].exists(); });
    return named != plan.files.end() ? named->path
           : !plan.scenarios.empty() ? plan.scenarios.front().file
           : plan.files.empty()      ? QString()
                                     : plan.files.front().path;
}

ItemPane::ItemPane(PlanProject &project, QWidget *parent)
    : QWidget(parent), m_project(project), m_title(theme::heading({})), m_id(new QLineEdit),
      m_idRow(labelledRow(tr("ID"), m_id)), m_form(new DocumentForm), m_notice(new theme::Banner)
{
    theme::named(m_id, "id", tr("ID"));
    m_notice->setObjectName("itemNotice");
    m_form->setSuggester(
        [this](const Field &field, const QString &, const QString &) { return suggestionsFor(field); });
    QBoxLayout *column = theme::scrollingColumn(this);
    for (QWidget *part : std::initializer_list<QWidget *>{m_title, m_notice, m_idRow, m_form})
        column->addWidget(part);
    connect(m_id, &QLineEdit::editingFinished, this, &ItemPane::rename);
    connect(m_form, &DocumentForm::refused, this, &ItemPane::refuse);
}

void ItemPane::setPlace(const PlanPlace &place)
{
    const QString file = fileOf(*m_project.plan(), place);
    const auto document = file.isEmpty() ? nullptr : m_project.yamlDocument(file);
    if (std::exchange(m_place, place) != place || !m_id->isModified()) {
        m_id->setText(place.id());
        m_id->setCursorPosition(0);
        m_notice->hide();
    }
    m_title->setText(file.isEmpty() ? tr("Not in a plan") : labelOf(place.level()));
    m_idRow->setVisible(!file.isEmpty() && place.level() != Level::Plan);
    const QStringList apart = place.level() == Level::Plan ? QStringList{"test_cases", "test_case_groups", "scenarios"}
                              : place.level() == Level::Scenario ? QStringList("phases")
                                                                 : QStringList();
    m_form->bind(
        document ? *document : nullptr, place.path(),
        [level = place.level()](const YamlNode &) { return fieldsOf(level); }, apart,
        place.level() == Level::Plan ? tr("the plan") : place.id());
    if (!document)
        refuse(document.error().message);
}

void ItemPane::commit()
{
    m_form->flush();
    rename();
}

void ItemPane::rename()
{
    const QString id = m_id->text().trimmed();
    if (!m_id->isModified() || id == m_place.id())
        return;
    m_id->setModified(false);
    m_form->flush();
    if (const auto place = m_project.rename(m_place, id))
        emit renamed(*place);
    else
        refuse(place.error().message);
}

void ItemPane::refuse(const QString &message)
{
    m_notice->setMessage(theme::Tone::Error, tr("Not applied. %1").arg(message));
}

QStringList ItemPane::suggestionsFor(const Field &field) const
{
    const Plan &plan = *m_project.plan();
    const PlanScenario *scenario = plan.scenario(m_place.scenario);
    // In a target, `groups` are those of devices.
    const bool isOfTests = field.key == u"test_case_groups" ||
                           (field.key == u"groups" && field.label == findField(planGroupFields(), "groups")->label);
    QStringList names;
    if (field.key == u"job")
        names = m_project.ownJobs() + catalogueEntries();
    else if (field.key == u"tests" || field.key == u"exclude_tests")
        names = idsOf(plan.tests);
    else if (isOfTests)
        names = idsOf(plan.groups);
    else if (field.key == u"depends_on" && scenario)
        names = idsOf(scenario->phases);
    if (field.key == u"depends_on")
        names.removeAll(m_place.phase);
    for (const PlanDevice &device : m_project.inventory()) {
        if (field.key.endsWith("devices"))
            names << device.name;
        else if (field.key == u"os")
            names << device.os;
        else if (field.key == u"groups" && !isOfTests)
            names << device.groups;
    }
    return names;
}

} // namespace labgate
