#include "ChangeList.h"

#include "PlanProject.h"
#include "PlanRunner.h"
#include "control/lab/LabController.h"

namespace labgate {

ChangeList::ChangeList(PlanProject &project, PlanRunner &runner, LabController &controller)
    : m_project(project), m_controller(controller)
{
    connect(&runner, &PlanRunner::changesSeen, this, [this](const RecordedRun &live) {
        ++m_reading;
        std::erase_if(m_runs, [&](const RecordedRun &run) { return run.id == live.id; });
        if (live.isOfLab && !m_controller.isLabUp())
            return;
        if (!live.changesByTest.empty())
            m_runs.insert(m_runs.begin(), live);
        if (live.isOfLab && !m_labRuns.contains(live.id))
            m_labRuns << live.id;
        emit changed();
    });
    connect(&controller, &LabController::workEnded, this, &ChangeList::read);
    connect(&controller, &LabController::labEnding, this, [this] {
        m_labRuns.clear();
        std::erase_if(m_runs, [](const RecordedRun &run) { return run.isOfLab; });
        emit changed();
    });
}

void ChangeList::reset()
{
    m_runs.clear();
    m_labRuns.clear();
    emit changed();
    read();
}

// Reading takes a journal's lock for a moment, so it is done in the lane for which a run waits.
void ChangeList::read()
{
    ++m_reading;
    if (m_project.folder().isEmpty())
        return;
    const auto work = [folder = m_project.folder(), labRuns = m_labRuns] {
        std::vector<RecordedRun> runs = recordedRuns(folder, RunSelection::All);
        for (const QString &id : labRuns) {
            if (const auto run = findRecordedRun(folder, id); run && !run->changes.empty())
                runs.push_back(*run);
        }
        std::erase_if(runs, [](const RecordedRun &run) { return run.isLive; });
        std::ranges::sort(runs, std::greater(), &RecordedRun::id);
        return runs;
    };
    m_controller.workers().start(Lane::Changes, work, this, [this, reading = m_reading](std::vector<RecordedRun> runs) {
        if (reading != m_reading)
            return;
        std::erase_if(runs, [this](const RecordedRun &run) {
            return run.isOfLab && run.problem.isEmpty() && !m_labRuns.contains(run.id);
        });
        m_runs = std::move(runs);
        emit changed();
    });
}

void ChangeList::alter(const std::function<Result<>()> &work)
{
    m_controller.workers().start(Lane::Changes, work, this, [this](const Result<> &done) {
        if (!done)
            emit failed(done.error().message);
        if (!m_controller.isBusy())
            read();
    });
}

void ChangeList::keep(const RecordedRun &run)
{
    alter([run] { return keepChanges(run); });
}

void ChangeList::accept(const RecordedRun &run)
{
    alter([run] { return acceptChanges(run); });
}

} // namespace labgate
