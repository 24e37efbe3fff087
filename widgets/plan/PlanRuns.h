#pragma once

#include "control/plan/PlanRunner.h"

class QAction;

namespace labgate {

class Mode;
class Workspace;

/// The actions that learn, preview and run, the questions that come before, and what the user is told afterwards.
class PlanRuns : public QObject
{
    Q_OBJECT

public:
    PlanRuns(Mode &mode, PlanProject &project, PlanRunner &runner);

    QAction *const run;
    QAction *const runSelected;
    QAction *const runClean;
    QAction *const preview;
    QAction *const previewSelected;
    QAction *const learn;
    QAction *const learnSelected;
    QAction *const rehearse;
    QAction *const report;
    QAction *const interpreter;

    void setSelection(const PlanPlace &place);
    void request(const PlanRequest &request);

private:
    void startOnceTrusted(const PlanRequest &request);
    void showPreview(const Preview &found, PlanRequest request);
    void showEnding(const PlanResult &result);
    void enable();

    Mode &m_mode;
    Workspace &m_workspace;
    PlanProject &m_project;
    PlanRunner &m_runner;
    PlanPlace m_selection;
};

} // namespace labgate
