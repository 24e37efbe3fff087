#pragma once

#include "RulePane.h"

class QLineEdit;

namespace labgate {
struct Field;
}

namespace labgate::compliance {

/// The form of one rule, with its problems.
class RuleInspector : public RulePane
{
    Q_OBJECT

public:
    explicit RuleInspector(const Desk &desk);

    void present(const RulePlace &place) override;
    void commit() override;
    /// These may hold more problems than the project's own, such as those of expressions.
    void showProblems(const Rules &checked);
    /// For a rule that is new.
    void focusFirstInput();

private:
    void rename();
    QStringList suggestionsFor(const Field &field) const;

    RulePlace m_place;
    QStringList m_apart;
    theme::Label *m_title;
    theme::Banner *m_notice;
    QLineEdit *m_name;
    QWidget *m_nameRow;
    DocumentForm *m_form;
};

} // namespace labgate::compliance
