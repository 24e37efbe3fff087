#pragma once

#include "control/plan/PlanPlace.h"

#include <QScrollArea>

namespace labgate {

class PlanProject;
class PlanRunner;

/// The phases of one scenario from left to right, each to the right of all that it depends on, with their status.
class PhaseFlow : public QScrollArea
{
    Q_OBJECT

public:
    PhaseFlow(PlanProject &project, const PlanRunner &runner, QWidget *parent = nullptr);

    /// Shows its scenario, or else the first, and marks its phase.
    void setPlace(const PlanPlace &place);
    void showStandings();

signals:
    void chosen(const labgate::PlanPlace &place);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    class Card;
    class Sheet;

    void arrange();

    PlanProject &m_project;
    const PlanRunner &m_runner;
    Sheet *m_sheet;
    /// What the cards were made from.
    std::shared_ptr<const Plan> m_plan;
    QString m_scenario;
};

} // namespace labgate
