#pragma once

#include "control/plan/PlanPlace.h"

#include <QWidget>

class QLineEdit;

namespace labgate {

class DocumentForm;
class PlanProject;
struct Field;

namespace theme {
class Banner;
class Label;
} // namespace theme

/// The form of the plan, scenario, phase, group or test case that is selected.
class ItemPane : public QWidget
{
    Q_OBJECT

public:
    explicit ItemPane(PlanProject &project, QWidget *parent = nullptr);

    void setPlace(const PlanPlace &place);
    void commit();

signals:
    void renamed(const labgate::PlanPlace &place);

private:
    void rename();
    void refuse(const QString &message);
    QStringList suggestionsFor(const Field &field) const;

    PlanProject &m_project;
    PlanPlace m_place;
    theme::Label *m_title;
    QLineEdit *m_id;
    QWidget *m_idRow;
    DocumentForm *m_form;
    theme::Banner *m_notice;
};

/// The plan's file in which the item stands or, for the plan itself, the one with its name.
QString fileOf(const Plan &plan, const PlanPlace &place);

} // namespace labgate
