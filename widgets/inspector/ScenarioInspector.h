#pragma once

#include "InspectorPage.h"
#include "core/yaml/YamlPatch.h"
#include "widgets/checks/ChecksPane.h"
#include "widgets/forms/Form.h"

class QPushButton;
class QToolButton;

namespace labgate {

class BoundForm;
class ResultView;
class StepList;

/// Edits a scenario and its steps, and shows each step's verdict as it runs.
class ScenarioInspector : public InspectorPage
{
    Q_OBJECT

public:
    ScenarioInspector(LabController &controller, const ChecksPane::Actions &actions, const Form::Suggester &suggester);

    void inspect(const QString &id, int step);
    void flush() override;
    void leave() override;

private:
    QBoxLayout *buildStepButtons();
    QWidget *buildDraft();
    void refresh();
    void startStep(const StepKind &kind);
    void followDraft();
    void addStep();
    void moveStep(int by);
    void removeStep();
    /// Selects the step afterwards.
    void editSteps(const QString &description, const std::function<YamlEdit(const YamlPath &steps)> &edit, int step);

    LabController &m_controller;
    TopologyDocument &m_document;
    theme::Banner *m_notice;
    BoundForm *m_form;
    BoundForm *m_stepForm;
    Form *m_draftForm;
    StepList *m_steps;
    ResultView *m_result;
    QWidget *m_draft = nullptr;
    QPushButton *m_addDraft = nullptr;
    QToolButton *m_up = nullptr;
    QToolButton *m_down = nullptr;
    QToolButton *m_remove = nullptr;
    QString m_id;
    int m_step = -1;
    bool m_isDrafting = false;
};

} // namespace labgate
