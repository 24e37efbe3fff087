#pragma once

#include "control/plan/ChangeList.h"
#include "control/plan/PlanProject.h"
#include "control/plan/PlanRunner.h"
#include "core/system/Delay.h"
#include "widgets/workspace/Mode.h"

#include <QPointer>

class QComboBox;
class QStackedWidget;
class QTabBar;

namespace labgate {

class CurationPane;
class DocumentView;
class ItemPane;
class JobPane;
class PhaseFlow;
class PlanEditing;
class PlanGuide;
class PlanOutline;
class LeftChanges;
class PlanRuns;
class ResultPane;
class RunWatch;
class TestbedGraph;
class WindowOperator;

/// Plan mode: the outline, the phases, the selected part's parameters, result, job and form, and the graph.
class PlanPage : public Mode
{
    Q_OBJECT

public:
    explicit PlanPage(Workspace &workspace);
    ~PlanPage() override;

    bool ownsFile(const QString &path, const YamlNode &root) const override;
    bool hasFilesIn(const QString &folder) const override;
    void openProject(const QString &file) override;
    void commit() override;
    void showPlace(const QString &file, int line, int column) override;

    void select(const PlanPlace &place);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { Parameters, Results, Job, Text };

    void buildLayout();
    QWidget *buildOutlineSide();
    QWidget *buildMiddle();
    void connectPanes();
    void followWorkspace();
    void openPlan(const QString &file);
    /// For the project's own plan, the folder is empty.
    void turnToPlan(const QString &changeFolder);
    void listPlans();
    void renameDevices(const QMap<QString, QString> &names);
    void renameInFiles(const QMap<QString, QString> &names);
    void followTarget();
    void followProject();
    void offerTab(Tab tab, bool isOffered);
    void showSelection();
    void showStandings();
    void showProblems();
    void showMarks();
    void showText(const QString &file);

    PlanProject m_project;
    /// The window owns it, and may delete it first.
    QPointer<RunWatch> m_watch;
    std::shared_ptr<WindowOperator> m_person;
    PlanRunner m_runner;
    ChangeList m_changes;
    PlanRuns *m_runs;
    LeftChanges *m_leftChanges;
    PlanEditing *m_editing;
    PlanGuide *m_guide;
    QComboBox *m_plans;
    PlanOutline *m_outline;
    PhaseFlow *m_flow;
    CurationPane *m_curation;
    ResultPane *m_results;
    JobPane *m_job;
    DocumentView *m_text;
    ItemPane *m_item;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    QWidget *m_graphSlot;
    TestbedGraph *m_testbedGraph;
    QList<QWidget *> m_planOnly;
    PlanPlace m_place;
    /// A job file that is shown without a test that names it.
    QString m_loneJob;
    /// The tab that a test shows in.
    Tab m_testTab = Parameters;
    Delay m_standingsDelay{0, [this] { showStandings(); }};
    bool m_isBehind = true;
    bool m_isArranging = false;
};

} // namespace labgate
