#include "PlanEditing.h"

#include "control/plan/PlanProject.h"
#include "document/TopologyDocument.h"
#include "plans/files/ChangeFolders.h"
#include "widgets/plan/dialogs/TemplateDialog.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>

namespace labgate {

using Level = PlanPlace::Level;
using Offer = JobPicker::Offer;
using theme::newAction;

PlanEditing::PlanEditing(Mode &mode, PlanProject &project)
    : QObject(&mode), create(newAction(this, "plan.create", tr("Create a pla&n…"), "plan")),
      fromTemplate(newAction(this, "plan.template", tr("Start &from a template…"), "scenario")),
      addTest(newAction(this, "plan.addTest", tr("Add a &test case…"), "add")),
      addGroup(newAction(this, "plan.addGroup", tr("Add a &group…"))),
      addPhase(newAction(this, "plan.addPhase", tr("&Add a phase…"))),
      addScenario(newAction(this, "plan.addScenario", tr("Add a scenar&io…"))),
      chooseJob(newAction(this, "plan.chooseJob", tr("Choose another &job…"), "open")),
      remove(newAction(this, "plan.remove", tr("Re&move from the plan"), "delete", QKeySequence::Delete)), m_mode(mode),
      m_project(project)
{
    remove->setShortcutContext(Qt::WidgetShortcut);
    chooseJob->setIconText(tr("Another…"));
    connect(create, &QAction::triggered, this, [this] {
        pick(tr("What does the plan do first?"), Offer::Jobs, [this](const PlanFilling &filling) {
            if (const auto place = m_project.createPlan(filling))
                emit selectionWanted(*place);
            else
                m_mode.workspace().notices().postError(place.error().message);
        });
    });
    connect(fromTemplate, &QAction::triggered, this, &PlanEditing::offerTemplates);
    const auto offerAdding = [this](QAction *action, Level level, const QString &title) {
        connect(action, &QAction::triggered, this, [=, this] {
            pick(title, level == Level::Test ? Offer::JobsAndTests : Offer::JobsAndGroups,
                 [=, this](const PlanFilling &filling) {
                     apply(addToPlan(*m_project.plan(), m_selection, level, filling));
                 });
        });
    };
    offerAdding(addTest, Level::Test, tr("What does the new test case do?"));
    offerAdding(addGroup, Level::Group, tr("What does the new group start with?"));
    offerAdding(addPhase, Level::Phase, tr("What does the new phase do?"));
    offerAdding(addScenario, Level::Scenario, tr("What does the new scenario do first?"));
    connect(chooseJob, &QAction::triggered, this, [this] {
        pick(tr("What does %1 do?").arg(m_selection.test), Offer::Jobs,
             [this](const PlanFilling &filling) { useJob(filling.name); });
    });
    connect(remove, &QAction::triggered, this, [this] {
        m_mode.commit();
        apply(removeFromPlan(*m_project.plan(), m_selection));
    });
    setSelection({});
}

void PlanEditing::setSelection(const PlanPlace &place)
{
    m_selection = place;
    const Plan &plan = *m_project.plan();
    const bool canEdit =
        !plan.files.empty() && std::ranges::all_of(plan.files, [](const PlanFile &file) { return file.root.exists(); });
    create->setEnabled(!m_project.folder().isEmpty() && !m_project.hasPlan());
    fromTemplate->setEnabled(m_mode.workspace().topology().isOpen() && (canEdit || !m_project.hasPlan()));
    for (QAction *action : {addTest, addPhase, addScenario})
        action->setEnabled(canEdit);
    addGroup->setEnabled(canEdit && !place.phase.isEmpty());
    chooseJob->setEnabled(canEdit && plan.test(place.test));
    remove->setEnabled(canEdit && place.level() != Level::Plan);
}

void PlanEditing::useJob(const QString &reference)
{
    if (const PlanTest *test = m_project.plan()->test(m_selection.test))
        apply({tr("Choose a job"),
               {{test->file, {YamlEdit::set(m_selection.path() + YamlPath{"job"}, json(reference))}}},
               m_selection});
}

void PlanEditing::pick(const QString &title, Offer offer, const std::function<void(const PlanFilling &)> &picked)
{
    // A job reads the topology's checks from its file.
    if (TextDocument &topology = m_mode.workspace().topology(); topology.isModified())
        m_mode.workspace().save(topology);
    m_mode.commit();
    auto *picker =
        new JobPicker(m_project, m_mode.workspace().topology().lastGoodFile(), title, offer, m_mode.window());
    connect(picker, &JobPicker::picked, this, picked);
    connect(picker, &JobPicker::failed, &m_mode.workspace().notices(), &NoticeArea::postError);
    picker->open();
}

void PlanEditing::offerTemplates()
{
    Workspace &workspace = m_mode.workspace();
    if (!workspace.saveAll())
        return;
    auto *dialog = new TemplateDialog(workspace.topology().lastGoodFile(), workspace.topology().selection(),
                                      changeFoldersIn(m_project.folder()), m_mode.window());
    connect(dialog, &TemplateDialog::changeChosen, &workspace, &Workspace::changePlanRequested);
    connect(dialog, &TemplateDialog::drafted, this, [this](const ScenarioDraft &draft) {
        if (!m_project.changeFolder().isEmpty())
            emit ownPlanWanted();
        if (!m_project.changeFolder().isEmpty())
            return;
        if (const auto place = m_project.addScenario(draft))
            emit selectionWanted(*place);
        else
            m_mode.workspace().notices().postError(place.error().message);
    });
    dialog->open();
}

void PlanEditing::apply(const PlanChange &change)
{
    if (const auto applied = m_project.apply(change))
        emit selectionWanted(change.selection);
    else
        m_mode.workspace().notices().postError(applied.error().message);
}

} // namespace labgate
