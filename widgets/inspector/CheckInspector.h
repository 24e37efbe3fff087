#pragma once

#include "InspectorPage.h"
#include "widgets/checks/ChecksPane.h"
#include "widgets/forms/Form.h"

namespace labgate {

class BoundForm;
class CheckKindBox;
class LivePreview;
class ResultView;

/// A test of the file: its latest result, and its definition.
class CheckInspector : public InspectorPage
{
    Q_OBJECT

public:
    CheckInspector(LabController &controller, const ChecksPane::Actions &actions, const Form::Suggester &suggester);

    void inspect(const QString &name);
    void showDefinition();
    void flush() override;
    void leave() override;

private:
    enum Tab { Definition, Outcome };

    void showVerdict();
    void followForm();

    LabController &m_controller;
    BoundForm *m_form;
    CheckKindBox *m_kind;
    QWidget *m_editor;
    theme::Label *m_packNote;
    ResultView *m_result;
    LivePreview *m_preview;
    QString m_name;
    bool m_hadVerdict = false;
};

} // namespace labgate
