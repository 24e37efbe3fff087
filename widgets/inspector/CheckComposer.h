#pragma once

#include "InspectorPage.h"
#include "widgets/forms/Form.h"

class QPushButton;

namespace labgate {

class CheckKindBox;
class LabController;
class LivePreview;

/// A test that is not in the file yet. Its name follows its values until the user gives it one.
class CheckComposer : public InspectorPage
{
    Q_OBJECT

public:
    CheckComposer(LabController &controller, const Form::Suggester &suggester);

    /// An exec test on the node, or else the draft that the user left unfinished.
    void start(const QString &node);
    /// Leaves the focus where it is.
    void propose(const JsonObject &test);
    void leave() override;

signals:
    void finished();

private:
    void load(const JsonObject &test);
    JsonObject test() const;
    void followForm();
    bool add();

    LabController &m_controller;
    Form *m_form;
    CheckKindBox *m_kind;
    theme::Banner *m_notice;
    LivePreview *m_preview;
    QPushButton *m_add;
    QPushButton *m_addAndRun;
    /// Brings back the draft that a proposal replaced.
    QPushButton *m_back;
    JsonObject m_replaced;
    bool m_isEdited = false;
};

} // namespace labgate
