#pragma once

#include <QWidget>

#include <functional>

class QPushButton;

namespace labgate {

class ChangeList;
class PlanProject;
class PlanRuns;
class Workspace;

namespace theme {
class Banner;
}

/// Says what comes next for a plan, where that is clear: to rehearse it or, for a signed-off change, to run it and make
/// it the baseline.
class PlanGuide : public QWidget
{
    Q_OBJECT

public:
    PlanGuide(Workspace &workspace, PlanProject &project, ChangeList &changes, PlanRuns &runs);

    void refresh();

private:
    void offer(const QString &text, const QString &button = {}, const std::function<void()> &action = {});
    void guideChange(const QString &folder);

    Workspace &m_workspace;
    PlanProject &m_project;
    ChangeList &m_changes;
    PlanRuns &m_runs;
    theme::Banner *m_banner;
    QPushButton *m_button;
    std::function<void()> m_action;
};

} // namespace labgate
