#pragma once

#include "InspectorPage.h"
#include "widgets/forms/Form.h"

namespace labgate {

class BoundForm;
class TopologyDocument;

/// The form of the selected node or link or, with nothing selected, of the lab as a whole.
class TopologyInspector : public InspectorPage
{
    Q_OBJECT

public:
    TopologyInspector(TopologyDocument &document, const Form::Suggester &suggester);

    void inspectSelection();
    void focusForm();
    void flush() override;
    void leave() override;

private:
    std::vector<Field> fieldsOf(const YamlNode &draft) const;
    void showHeading();

    TopologyDocument &m_document;
    BoundForm *m_form;
    theme::Label *m_advice;
};

} // namespace labgate
