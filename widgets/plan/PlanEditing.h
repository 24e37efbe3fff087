#pragma once

#include "JobPicker.h"

class QAction;

namespace labgate {

class Mode;

/// The actions that add to a plan and remove from it.
class PlanEditing : public QObject
{
    Q_OBJECT

public:
    PlanEditing(Mode &mode, PlanProject &project);

    QAction *const create;
    QAction *const fromTemplate;
    QAction *const addTest;
    QAction *const addGroup;
    QAction *const addPhase;
    QAction *const addScenario;
    QAction *const chooseJob;
    QAction *const remove;

    void setSelection(const PlanPlace &place);
    /// For the selected test.
    void useJob(const QString &reference);

signals:
    void selectionWanted(const labgate::PlanPlace &place);
    /// Something is about to be added, which does not belong into the plan of a signed-off change.
    void ownPlanWanted();

private:
    void offerTemplates();
    void pick(const QString &title, JobPicker::Offer offer, const std::function<void(const PlanFilling &)> &picked);
    void apply(const PlanChange &change);

    Mode &m_mode;
    PlanProject &m_project;
    PlanPlace m_selection;
};

} // namespace labgate
