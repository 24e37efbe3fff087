#pragma once

#include "control/plan/ChangeList.h"
#include "control/plan/PlanRunner.h"

#include <QPointer>

class QAction;

namespace labgate {

class ChangesPanel;
class Mode;
class RunWatch;
class Workspace;

/// Keeps the window in step with what runs have changed: the panel, the graph's marks and the warnings.
class LeftChanges : public QObject
{
    Q_OBJECT

public:
    LeftChanges(Mode &mode, ChangeList &changes, PlanRunner &runner, RunWatch &watch);
    ~LeftChanges() override;

    /// Opens the panel's list.
    QAction *const list;

private:
    void followChanges();
    void markGraph();
    void showNotRestored(const std::vector<NotRestored> &devices);
    /// Makes the run's target the window's. False, after saying why, if that cannot be done.
    bool turnTo(const RecordedRun &run);

    Mode &m_mode;
    Workspace &m_workspace;
    ChangeList &m_changes;
    QPointer<ChangesPanel> m_panel;
    /// The devices that the warning names.
    QStringList m_notRestored;
    /// They are of the lab.
    bool m_warnsOfLab = false;
    /// A journal has listed them. A warning of which no journal knows stays until the user closes it.
    bool m_hasSeenCause = false;
};

} // namespace labgate
