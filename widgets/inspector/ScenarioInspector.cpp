#include "ScenarioInspector.h"

#include "BoundForm.h"
#include "ResultView.h"
#include "StepList.h"

#include "control/lab/LabController.h"
#include "widgets/checks/VerdictLook.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace labgate {
namespace {

using theme::Tone;

Form::Describer describerOfScenario(const YamlNode &)
{
    return [](const YamlNode &) -> std::vector<Field> {
        return {Field("id", FieldType::Text, ScenarioInspector::tr("Id")).required(),
                Field("description", FieldType::LongText, ScenarioInspector::tr("Description"))};
    };
}

/// A step of no known kind is edited as YAML.
Form::Describer describerOfStep(const QString &key, const Kinds &kinds)
{
    return [key, &kinds](const YamlNode &draft) -> std::vector<Field> {
        const StepKind *kind = kinds.step(key.toLower());
        Field field = kind ? kind->describe(draft[key], kinds) : Field(key, FieldType::Any);
        if (kind && field.label.isEmpty())
            field.label = kind->title;
        return {std::move(field).required()};
    };
}

} // namespace

ScenarioInspector::ScenarioInspector(LabController &controller, const ChecksPane::Actions &actions,
                                     const Form::Suggester &suggester)
    : m_controller(controller), m_document(controller.document()), m_notice(addNotice()),
      m_form(new BoundForm(m_document, describerOfScenario, {"steps"}, addNotice())),
      m_stepForm(new BoundForm(
          m_document,
          [this](const YamlNode &written) {
              return describerOfStep(written.entries().empty() ? QString("run") : written.entries().front().key.text(),
                                     m_document.kinds());
          },
          {}, addNotice())),
      m_draftForm(new Form), m_steps(new StepList(controller)), m_result(new ResultView)
{
    setObjectName("scenarioInspector");
    m_stepForm->setObjectName("stepForm");
    m_draftForm->setObjectName("stepDraft");
    for (Form *form : std::initializer_list<Form *>{m_stepForm, m_draftForm}) {
        form->setSuggester(suggester);
        form->setValidator([this](const YamlNode &draft, Diagnostics &problems) {
            const GateFile &file = m_document.lastGoodFile();
            readStep(draft, {file.topology, m_document.kinds(), file.topology.scope, problems});
        });
    }
    for (QAction *action : {actions.runSelected, actions.stepThrough, actions.showInYaml, actions.remove})
        addHeadingButton(theme::actionButton(action));
    QBoxLayout *body = addBody();
    body->addWidget(m_form);
    body->addLayout(buildStepButtons());
    body->addWidget(m_steps);
    body->addWidget(buildDraft());
    body->addWidget(m_result);
    body->addWidget(m_stepForm);
    setFocusProxy(m_steps);

    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int step) {
        m_isDrafting = false;
        m_document.select({.scenario = m_id, .step = step});
    });
    connect(m_draftForm, &Form::edited, this, &ScenarioInspector::followDraft);
    connect(&controller, &LabController::stateChanged, this, &ScenarioInspector::refresh);
    connect(&controller.verdicts(), &VerdictBook::changed, this, &ScenarioInspector::refresh);
}

QBoxLayout *ScenarioInspector::buildStepButtons()
{
    QToolButton *add = theme::iconButton("add", tr("Add a step after the selected one"));
    auto *kinds = new QMenu(add);
    for (const StepKind &kind : m_document.kinds().steps)
        kinds->addAction(kind.title, this, [this, &kind] { startStep(kind); })->setObjectName("step.add." + kind.id);
    connect(add, &QToolButton::clicked, this,
            [add, kinds] { kinds->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    QBoxLayout *row = theme::row({.spacing = 0}, {{theme::heading(tr("Steps")), 1}, add});
    const auto addButton = [&](const QString &icon, const QString &text, const auto &action) {
        QToolButton *button = theme::named(theme::iconButton(icon, text), "step." + icon);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_up = addButton("up", tr("Move the step up"), [this] { moveStep(-1); });
    m_down = addButton("down", tr("Move the step down"), [this] { moveStep(1); });
    m_remove = addButton("remove", tr("Remove the step"), [this] { removeStep(); });
    return row;
}

QWidget *ScenarioInspector::buildDraft()
{
    m_draft = new QWidget;
    m_addDraft = theme::named(new QPushButton(tr("Add step")), "step.confirm");
    m_addDraft->setDefault(true);
    auto *cancel = new QPushButton(tr("Cancel"));
    QBoxLayout *buttons = theme::row({}, {theme::Gap{}, cancel, m_addDraft});
    theme::column({.in = m_draft}, {m_draftForm, buttons});
    connect(m_addDraft, &QPushButton::clicked, this, &ScenarioInspector::addStep);
    connect(cancel, &QPushButton::clicked, this, [this] {
        m_isDrafting = false;
        refresh();
    });
    return m_draft;
}

void ScenarioInspector::inspect(const QString &id, int step)
{
    m_isDrafting = m_isDrafting && id == m_id;
    m_id = id;
    m_step = step;
    m_stepForm->bind(step < 0 ? std::nullopt : std::optional(ItemAddress{"scenarios", "id", id, -1, step}));
    m_form->bind(ItemAddress{"scenarios", "id", id});
    refresh();
}

void ScenarioInspector::flush()
{
    m_stepForm->flush();
    m_form->flush();
}

void ScenarioInspector::leave()
{
    m_id.clear();
    m_stepForm->bind({});
    m_form->bind({});
}

void ScenarioInspector::refresh()
{
    if (m_id.isEmpty())
        return;
    m_steps->showScenario(m_id, m_step);
    const Verdict *whole = m_controller.verdicts().find(ResultRole::Scenario, m_id);
    setHeading(iconOf(whole), m_id, tr("Scenario"));
    std::optional<Verdict> shown = m_step >= 0 ? m_steps->verdictOf(m_step)
                                   : whole     ? std::optional(*whole)
                                               : std::nullopt;
    if (shown && m_step < 0)
        std::erase_if(shown->result.children, [](const ResultNode &step) { return !step.isBad(); });
    if (shown && shown->result.outcome == Outcome::NotRun)
        shown.reset();
    m_result->setVerdict(shown ? &*shown : nullptr, tr("Select a step to edit it."));
    m_result->setVisible(!m_isDrafting && (shown || m_step < 0));
    m_stepForm->setVisible(!m_isDrafting && m_step >= 0);
    m_draft->setVisible(m_isDrafting);
    m_up->setEnabled(m_step > 0);
    m_down->setEnabled(m_step >= 0 && m_step + 1 < m_steps->count());
    m_remove->setEnabled(m_step >= 0 && m_steps->count() > 1);
    if (!m_isDrafting)
        m_notice->hide();
}

void ScenarioInspector::startStep(const StepKind &kind)
{
    flush();
    const Form::Describer describer = describerOfStep(kind.id, m_document.kinds());
    const Field field = describer({}).front();
    const YamlNode value = startingValue(field);
    m_draftForm->setScope(m_document.lastGoodFile().topology.scope);
    m_draftForm->load(describer, value.exists() ? YamlNode::map({}).with(kind.id, value) : YamlNode());
    m_isDrafting = true;
    refresh();
    followDraft();
    m_draftForm->focusFirstGap();
}

void ScenarioInspector::followDraft()
{
    m_addDraft->setEnabled(m_draftForm->errors().isEmpty());
    const bool isBlank = m_draftForm->draft().entries().empty();
    m_notice->setMessage(Tone::Muted, isBlank ? QString() : m_draftForm->generalErrors().join('\n'));
}

void ScenarioInspector::editSteps(const QString &description, const std::function<YamlEdit(const YamlPath &)> &edit,
                                  int step)
{
    flush();
    const auto scenario = ItemAddress{"scenarios", "id", m_id}.in(m_document.file().root);
    if (!scenario)
        return;
    const auto applied =
        m_document.apply(DocumentChange{.description = description,
                                        .edits = {edit(*scenario + YamlPath{"steps"})},
                                        .selection = DocumentSelection{.scenario = m_id, .step = step}});
    m_isDrafting = m_isDrafting && !applied;
    refresh();
    if (!applied)
        m_notice->setMessage(Tone::Failed, applied.error().message);
}

void ScenarioInspector::addStep()
{
    const int position = m_step < 0 ? m_steps->count() : m_step + 1;
    editSteps(
        tr("Add step"), [&](const YamlPath &steps) { return YamlEdit::insert(steps, position, m_draftForm->value()); },
        position);
}

void ScenarioInspector::moveStep(int by)
{
    editSteps(
        tr("Move step"),
        [&](const YamlPath &steps) { return YamlEdit::move(steps, m_step, by < 0 ? m_step - 1 : m_step + 2); },
        m_step + by);
}

void ScenarioInspector::removeStep()
{
    editSteps(
        tr("Remove step"), [&](const YamlPath &steps) { return YamlEdit::remove(steps + YamlPath{m_step}); },
        std::min(m_step, m_steps->count() - 2));
}

} // namespace labgate
