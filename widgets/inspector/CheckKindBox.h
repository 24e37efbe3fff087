#pragma once

#include "checks/Kinds.h"
#include "widgets/forms/Form.h"

#include <QComboBox>

namespace labgate {

/// Shows the kind of the test in a form, and converts the form when another is chosen.
class CheckKindBox : public QComboBox
{
    Q_OBJECT

public:
    CheckKindBox(const Kinds &kinds, Form &form, QWidget *parent = nullptr);

    void setKind(const CheckKind *kind);

private:
    void convert();

    const Kinds &m_kinds;
    Form &m_form;
};

/// A test of no known kind has only its name.
Form::Describer describerOf(const CheckKind *kind);

/// As readCheck(), but it refuses a command that is not read-only without waiting for the other fields to be right.
void validateCheck(const YamlNode &draft, const Topology &topology, const Kinds &kinds, Diagnostics &problems);

} // namespace labgate
