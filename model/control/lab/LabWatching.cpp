#include "LabController.h"
#include "lab/Lab.h"

// How the controller keeps an eye on the warm lab between runs.

namespace labgate {

// Keeps the sessions on the graph live between runs and during tasks, and notices a lab that has died.
void LabController::watchLab()
{
    if (!m_warm.lab || (isBusy() && !m_work.pausedAt && !isPerforming()))
        return;
    m_watch.stop();
    m_workers.start(
        Lane::Reads,
        [live = *warmLab()]() -> Result<std::vector<Session>> {
            LABGATE_TRY(live.lab->checkAlive());
            const auto sessions = live.lab->sessions({live.stop});
            return sessions ? sessions : cancelled(); // A daemon that is being restarted does not answer.
        },
        this,
        [this, watched = std::weak_ptr(m_warm.lab)](const Result<std::vector<Session>> &sessions) {
            m_watch.start();
            if (!m_warm.lab || watched.lock() != m_warm.lab)
                return;
            if (sessions) {
                emit eventArrived(event::SessionsSeen{*sessions});
            } else if (sessions.error().kind != ErrorKind::Cancelled && !isBusy()) {
                emit failed(tr("The lab was shut down: %1").arg(sessions.error().message));
                dropLab();
            }
        });
}

void LabController::noteConsoleInput()
{
    if (!m_warm.lab)
        return;
    // A command may move routing without leaving a trace, as `clear bgp` does.
    m_warm.lab->noteChange();
    m_warm.looksLeft = 4;
    m_consoleLook.start(200);
}

// A pasted config or a script takes its time, so each input is followed by several looks.
void LabController::lookAtConsoles()
{
    if (!m_warm.lab)
        return;
    // What a run or a task does to the lab is not typed.
    if (isBusy() && !m_work.pausedAt)
        return m_consoleLook.start(500);
    m_workers.start(
        Lane::Reads, [live = *warmLab(), watch = m_warm.watch] { return watch->look(*live.lab, live.stop); }, this,
        [this, watch = m_warm.watch](const NodeWatch::Finding &finding) {
            if (watch != m_warm.watch)
                return;
            if (finding.isChanged)
                markExploratory();
            if (!isBusy() || m_work.pausedAt)
                emit configsSeen(watch, finding.configs);
            if (--m_warm.looksLeft > 0 && !m_consoleLook.isActive())
                m_consoleLook.start(1000);
        });
}

} // namespace labgate
