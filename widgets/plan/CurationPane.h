#pragma once

#include "control/plan/PlanPlace.h"

#include <QWidget>

#include <stop_token>

namespace labgate {

class LabController;
class ParameterPane;
class PlanProject;
class PlanRunner;

/// The parameter editor on one test of a plan, kept supplied with the commands and the devices' present state.
class CurationPane : public QWidget
{
    Q_OBJECT

public:
    CurationPane(PlanProject &project, PlanRunner &runner, LabController &controller, QAction *learn,
                 QWidget *parent = nullptr);
    ~CurationPane() override;

    /// Its ID may be empty.
    void setTest(const TestAddress &test);
    ParameterPane &editor() const { return *m_editor; }
    QAction *compareAction() const { return m_compare; }
    /// What was read from the devices no longer counts.
    void forgetCurrent();

signals:
    void tableChanged();
    void failed(const QString &message);

private:
    void listCommands();
    void compare();
    /// The lab costs nothing to ask; real devices wait until the user says so.
    void compareIfFree();
    void followTarget();

    PlanProject &m_project;
    PlanRunner &m_runner;
    LabController &m_controller;
    QAction *m_compare;
    ParameterPane *m_editor;
    TestAddress m_test;
    std::stop_source m_listing;
    /// Tells a late answer about an earlier state of the target.
    int m_era = 0;
    std::tuple<int, bool, bool> m_targetState;
};

} // namespace labgate
