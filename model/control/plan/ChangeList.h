#pragma once

#include "changes/RecordedRuns.h"

#include <QObject>

namespace labgate {

class LabController;
class PlanProject;
class PlanRunner;

/// What the project's runs have in place on real devices and on the warm lab, as their journals tell.
class ChangeList : public QObject
{
    Q_OBJECT

public:
    ChangeList(PlanProject &project, PlanRunner &runner, LabController &controller);

    /// Newest first. One that is under way in this window has only its ID, its start and `changesByTest`.
    const std::vector<RecordedRun> &runs() const { return m_runs; }

    /// For another project.
    void reset();
    void keep(const RecordedRun &run);
    void accept(const RecordedRun &run);

signals:
    void changed();
    void failed(const QString &message);

private:
    void read();
    void alter(const std::function<Result<>()> &work);

    PlanProject &m_project;
    LabController &m_controller;
    std::vector<RecordedRun> m_runs;
    /// The IDs of the runs that have changed the warm lab.
    QStringList m_labRuns;
    /// Tells the latest reading from earlier ones.
    int m_reading = 0;
};

} // namespace labgate
