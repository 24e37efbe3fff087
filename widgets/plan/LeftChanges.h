#pragma once

#include "control/plan/PlanRunner.h"

class QAction;

namespace labgate {

class Mode;
class Workspace;

/// Tells what runs have left on the devices, and offers to undo, keep or save it.
class LeftChanges : public QObject
{
    Q_OBJECT

public:
    LeftChanges(Mode &mode, PlanProject &project, PlanRunner &runner);

    /// Opens the list of recorded runs.
    QAction *const list;

    /// Offers the undo of the newest run that ended badly and left real devices changed, if there is one.
    void offerUndo();

private:
    void showEnding(const PlanResult &result);
    void showNotRestored(const std::vector<NotRestored> &devices);
    /// For a run whose changes were meant to stay.
    void offerSaving(const QString &runId);
    /// Makes the testbed the window's target. False, after saying why, if that cannot be done.
    bool turnTo(const RecordedRun &run);
    void undo(const RecordedRun &run);
    void save(const RecordedRun &run);

    Mode &m_mode;
    Workspace &m_workspace;
    PlanProject &m_project;
    PlanRunner &m_runner;
};

} // namespace labgate
