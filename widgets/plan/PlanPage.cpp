#include "PlanPage.h"

#include "CurationPane.h"
#include "ItemPane.h"
#include "JobPane.h"
#include "PhaseFlow.h"
#include "PlanEditing.h"
#include "PlanLook.h"
#include "PlanOutline.h"
#include "PlanRuns.h"
#include "ResultPane.h"
#include "TestbedGraph.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "jobs/run/PlanNetwork.h"
#include "plans/files/ChangeFolders.h"
#include "widgets/output/OutputDock.h"
#include "widgets/parameters/ParameterPane.h"
#include "widgets/plan/running/LeftChanges.h"
#include "widgets/plan/running/PlanGuide.h"
#include "widgets/plan/running/RunWatch.h"
#include "widgets/plan/running/WindowOperator.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"
#include "widgets/yaml/DocumentView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace labgate {
namespace {

using Level = PlanPlace::Level;

TestAddress addressOf(const PlanPlace &place)
{
    return {place.scenario, place.phase, place.test};
}

} // namespace

PlanPage::PlanPage(Workspace &workspace)
    : Mode(workspace, "plan", tr("Plan")), m_watch(new RunWatch),
      m_person(std::make_shared<WindowOperator>(
          m_watch, [&workspace] { return workspace.controller().target() == TargetKind::Testbed; })),
      m_runner(m_project, workspace.controller(), m_person), m_changes(m_project, m_runner, workspace.controller()),
      m_runs(new PlanRuns(*this, m_project, m_runner)),
      m_leftChanges(new LeftChanges(*this, m_changes, m_runner, *m_watch)),
      m_editing(new PlanEditing(*this, m_project)), m_guide(new PlanGuide(workspace, m_project, m_changes, *m_runs)),
      m_plans(theme::named(new QComboBox, "plans", tr("Plan"))), m_outline(new PlanOutline(m_project, m_runner)),
      m_flow(new PhaseFlow(m_project, m_runner)),
      m_curation(new CurationPane(m_project, m_runner, workspace.controller(), m_runs->learnSelected)),
      m_results(new ResultPane(m_project, m_runner)), m_job(new JobPane(m_project, m_runner, m_editing->chooseJob)),
      m_text(new DocumentView), m_item(new ItemPane(m_project)),
      m_tabs(theme::tabBar(tr("What to show"), {tr("Parameters"), tr("Result"), tr("Job"), tr("YAML")})),
      m_pages(new QStackedWidget), m_graphSlot(workspace.newGraphSlot()),
      m_testbedGraph(new TestbedGraph(workspace.topology().kinds(), m_runner))
{
    const PlanRuns &runs = *m_runs;
    const PlanEditing &editing = *m_editing;
    setCommands({.run = runs.run,
                 .runSelected = runs.runSelected,
                 .tools = {runs.preview, runs.learn, runs.report},
                 .menu = {{runs.run, runs.runSelected, runs.runClean},
                          {runs.preview, runs.previewSelected},
                          {runs.learn, runs.learnSelected, runs.rehearse, m_curation->compareAction()},
                          {editing.fromTemplate, editing.create, editing.addTest, editing.addGroup, editing.addPhase,
                           editing.addScenario, editing.chooseJob, editing.remove},
                          {m_leftChanges->list, runs.report, runs.interpreter}}});
    setUndoStack(m_project.undoStack());
    setGraphMarks({});
    buildLayout();
    connectPanes();
    followWorkspace();
}

// The panes refer to the members.
PlanPage::~PlanPage()
{
    m_project.disconnect();
    m_runner.disconnect();
    m_changes.disconnect();
    m_item->disconnect(this);
    delete m_pages;
    delete m_leftChanges;
    delete m_runs;
    delete m_watch;
}

QWidget *PlanPage::buildOutlineSide()
{
    const QList<QAction *> adding{m_editing->addTest, m_editing->addGroup, m_editing->addPhase, m_editing->addScenario,
                                  m_editing->fromTemplate};
    QToolButton *add = theme::iconButton("add", tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *menu = new QMenu(add);
    menu->addActions(adding);
    connect(add, &QToolButton::clicked, menu, [add, menu] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    auto *separator = new QAction(this);
    separator->setSeparator(true);
    m_outline->addActions(QList{m_runs->runSelected, m_runs->previewSelected, m_runs->learnSelected, separator} +
                          adding + QList{m_editing->remove});
    QBoxLayout *tools = theme::row({.margins = {6, 4, 6, 4}},
                                   {add, {m_plans, 1}, theme::Gap{}, theme::actionButton(m_editing->remove)});
    auto *side = new QWidget;
    side->setMinimumWidth(200);
    theme::tightColumn(side, {tools, theme::rule(), {m_outline, 1}});
    return side;
}

QWidget *PlanPage::buildMiddle()
{
    auto *views = new QStackedWidget;
    for (QWidget *view : std::initializer_list<QWidget *>{m_curation, m_results, m_job, m_text})
        views->addWidget(view);
    views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tabs->setObjectName("planTabs");
    connect(m_tabs, &QTabBar::currentChanged, views, [this, views](int tab) {
        views->setCurrentIndex(tab);
        if (m_isArranging)
            return;
        m_testTab = m_place.level() == Level::Test ? Tab(tab) : m_testTab;
        showMarks();
    });
    auto *middle = new QWidget;
    middle->setMinimumSize(420, 220);
    theme::tightColumn(middle, {m_tabs, theme::rule(), {views, 1}});
    return middle;
}

void PlanPage::buildLayout()
{
    QWidget *outline = buildOutlineSide();
    m_item->setMinimumWidth(300);
    QSplitter *beside = split("planOutlineSplit", Qt::Horizontal, outline, buildMiddle(), 1, {290, 690});
    QSplitter *above = split("planOutputSplit", Qt::Vertical, beside, workspace().newOutputSlot(), 0, {620, 150});
    QSplitter *side =
        split("planGraphSplit", Qt::Vertical, theme::pane({m_graphSlot, m_testbedGraph}), m_item, 1, {280, 420});
    m_planOnly = {outline, side};
    workspace().runArea().layout()->addWidget(m_watch);
    m_plans->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QWidget *working = theme::pane(
        {m_guide, m_flow, theme::rule(), {split("planSideSplit", Qt::Horizontal, above, side, 0, {980, 350}), 1}});

    auto *empty = new theme::EmptyState("plan", tr("No plan yet"),
                                        tr("A plan checks the network, makes a change, and checks again.\nRehearse it "
                                           "on the lab, then run the same files on real devices."));
    empty->addButton(m_editing->fromTemplate);
    empty->addButton(m_editing->create);
    m_pages->addWidget(working);
    m_pages->addWidget(empty);
    theme::tightColumn(this, {m_pages});
}

void PlanPage::connectPanes()
{
    Workspace &shared = workspace();
    connect(&m_project, &PlanProject::documentOpened, &shared, &Workspace::track);
    connect(&m_project, &PlanProject::changed, this, &PlanPage::followProject);
    connect(&m_project, &PlanProject::parametersEdited, this, &PlanPage::showProblems);
    // An undo in a file that is out of sight must not go unseen.
    connect(&m_project, &PlanProject::parametersReplayed, this, [this](const QString &testId) {
        if (testId != m_place.test)
            select(placeOf(*m_project.plan(), {.test = testId}));
        m_tabs->setCurrentIndex(Parameters);
    });
    connect(&shared, &Workspace::ending, this, [this] { m_person->leave(); });
    connect(&shared, &Workspace::testbedChanged, this, [this] {
        m_testbedGraph->forget();
        followTarget();
        if (workspace().controller().target() != TargetKind::Testbed)
            return;
        m_runner.markStale();
        m_curation->forgetCurrent();
    });
    connect(&shared.controller(), &LabController::stateChanged, this, &PlanPage::followTarget);
    connect(&m_runner, &PlanRunner::standingsChanged, this, [this] {
        if (!m_runner.isRunning() || !m_standingsDelay.isActive())
            m_standingsDelay.start(m_runner.isRunning() ? 80 : 0);
    });
    connect(&m_runner, &PlanRunner::ended, this, [this](const PlanResult &result) {
        const auto own = m_runner.standing(addressOf(m_place)).result;
        if (own && (result.mode == PlanMode::Testing || own->isBad()) && m_tabs->currentIndex() == Parameters)
            m_tabs->setCurrentIndex(Results);
        m_testTab = Parameters;
    });

    const auto choose = [this](const PlanPlace &place) {
        const PlanPlace former = m_place;
        commit();
        select(place == former ? m_place : place);
    };
    connect(m_outline, &PlanOutline::chosen, this, choose);
    connect(m_flow, &PhaseFlow::chosen, this, choose);
    connect(m_editing, &PlanEditing::selectionWanted, this, [this](const PlanPlace &place) {
        m_place = place;
        followProject();
    });
    connect(m_item, &ItemPane::renamed, this, [this](const PlanPlace &place) { m_place = place; });
    connect(
        m_results, &ResultPane::testChosen, this,
        [this](const TestAddress &test) {
            m_testTab = m_runner.standing(test).result ? Results : m_testTab;
            select(placeOf(*m_project.plan(), test));
        },
        Qt::QueuedConnection);
    connect(m_results, &ResultPane::sourceRequested, this,
            [this](const QString &file, int line) { showPlace(file, line, 1); });
    connect(&shared.output(), &OutputDock::testRequested, this, [this](RunKind kind, const QString &name) {
        if (kind == RunKind::Compliance || !m_project.plan()->test(name))
            return;
        bringForward();
        select(placeOf(*m_project.plan(), {.test = name}));
    });
    // A line in the Run tab may be one of the plan.
    connect(&shared.output(), &OutputDock::definitionRequested, this, [this](ResultRole role, const QString &name) {
        if (!isVisible())
            return;
        const Plan &plan = *m_project.plan();
        if (role == ResultRole::Test ? plan.test(name) != nullptr : plan.scenario(name) != nullptr) {
            workspace().notices().withdraw("error");
            select(role == ResultRole::Test ? placeOf(plan, {.test = name}) : PlanPlace{name});
        }
    });
    connect(this, &Mode::graphMarksChanged, m_testbedGraph, [this] { m_testbedGraph->setMarks(*graphMarks()); });
    connect(m_curation, &CurationPane::tableChanged, this, &PlanPage::showMarks);
    connect(m_curation, &CurationPane::failed, &shared.notices(), &NoticeArea::postError);
    connect(m_job, &JobPane::failed, &shared.notices(), &NoticeArea::postError);
    connect(m_job, &JobPane::copied, m_editing, &PlanEditing::useJob);
}

bool PlanPage::ownsFile(const QString &path, const YamlNode &root) const
{
    return kindOfPlanFile(path, root) != PlanFileKind::None;
}

bool PlanPage::hasFilesIn(const QString &folder) const
{
    return QFileInfo::exists(usualPlanIn(folder));
}

void PlanPage::openProject(const QString &file)
{
    // A project without a plan of its own goes on with the change that is under way.
    const QString folder = workspace().folder();
    const QString change =
        file.isEmpty() && !folder.isEmpty() && !hasFilesIn(folder) ? changeFoldersIn(folder).value(0) : QString();
    openPlan(change.isEmpty() || QFileInfo::exists(archivedMarksIn(change)) ? file : bestPlanIn(change));
    m_changes.reset();
}

void PlanPage::openPlan(const QString &file)
{
    m_runner.forget();
    m_testbedGraph->forget();
    m_outline->forgetFolding();
    m_testTab = Parameters;
    const PlanProject::Opening opening = m_project.open(workspace().folder(), file);
    m_loneJob = opening.job;
    m_place = opening.testId.isEmpty() ? PlanPlace() : placeOf(*m_project.plan(), {.test = opening.testId});
    followTarget();
    followProject();
    m_project.openRecoverable();
}

void PlanPage::commit()
{
    m_curation->editor().commit();
    m_job->commit();
    m_item->commit();
}

void PlanPage::showEvent(QShowEvent *)
{
    followTarget();
    if (m_isBehind)
        followProject();
    listPlans();
    m_guide->refresh();
}

void PlanPage::followTarget()
{
    const Testbed *testbed = workspace().testbed();
    if (workspace().controller().target() == TargetKind::Lab)
        m_project.setInventory(planDevices(workspace().topology().lastGoodFile().topology));
    else
        m_project.setInventory(testbed ? planDevices(*testbed) : std::vector<PlanDevice>());
    const bool hasTopology = workspace().topology().isOpen();
    m_graphSlot->setVisible(hasTopology);
    m_testbedGraph->setVisible(!hasTopology && testbed);
    m_graphSlot->parentWidget()->setVisible(hasTopology || testbed);
}

void PlanPage::followProject()
{
    m_isBehind = !isVisible();
    if (m_isBehind)
        return m_editing->setSelection({});
    const std::shared_ptr<const Plan> plan = m_project.plan();
    const bool isLone = !m_loneJob.isEmpty() || (m_place.level() == Level::Test && m_place.groups.isEmpty());
    // While a file does not parse, its parts are only out of reach.
    const bool isReadable = std::ranges::all_of(plan->files, [](const PlanFile &file) { return file.root.exists(); });
    while (isReadable && !isLone && !isInPlan(*plan, m_place))
        m_place = m_place.parent();
    m_pages->setCurrentIndex(m_project.hasPlan() || isLone ? 0 : 1);
    for (QWidget *part : std::as_const(m_planOnly))
        part->setVisible(m_project.hasPlan());
    m_outline->rebuild();
    listPlans();
    m_guide->refresh();
    showSelection();
}

void PlanPage::select(const PlanPlace &place)
{
    m_loneJob.clear();
    const bool isAnother = std::exchange(m_place, place) != place;
    showSelection();
    const PlanItem *item = place.itemIn(*m_project.plan());
    if (isAnother && item)
        m_text->reveal(item->span.line);
}

void PlanPage::offerTab(Tab tab, bool isOffered)
{
    // A call that changes nothing makes Qt forget that the bar needs a new layout.
    if (m_tabs->isTabVisible(tab) != isOffered)
        m_tabs->setTabVisible(tab, isOffered);
}

void PlanPage::showSelection()
{
    const QScopedValueRollback arranging(m_isArranging, true);
    const std::shared_ptr<const Plan> plan = m_project.plan();
    const PlanTest *test = plan->test(m_place.test);
    const bool isTest = m_place.level() == Level::Test;
    const QString job = test ? test->job : m_loneJob;
    const bool isTyping = m_text->isAncestorOf(window()->focusWidget()) && m_text->document();
    const QString file = isTyping ? m_text->document()->path() : fileOf(*plan, m_place);
    const int former = m_tabs->currentIndex();
    const auto loaded = m_project.job(job);
    const bool learns = job.isEmpty() || !loaded || loaded->job->learns();
    offerTab(Parameters, isTest && learns);
    offerTab(Results, m_project.hasPlan());
    offerTab(Job, !job.isEmpty() && learns);
    offerTab(Text, !file.isEmpty());
    const bool staysOnText = former == Text && !file.isEmpty();
    const Tab forTest = m_tabs->isTabVisible(m_testTab) && m_testTab != Text ? m_testTab
                        : m_tabs->isTabVisible(Parameters)                   ? Parameters
                                                                             : Results;
    m_tabs->setCurrentIndex(!m_loneJob.isEmpty() ? Job : staysOnText ? Text : isTest ? forTest : Results);

    m_outline->setPlace(m_place);
    m_flow->setPlace(m_place);
    m_item->setPlace(m_place);
    m_results->setPlace(m_place);
    m_job->setJob(job, m_project.targetsOf(addressOf(m_place)));
    m_curation->setTest(m_tabs->isTabVisible(Parameters) ? addressOf(m_place) : TestAddress());
    showText(file);
    m_runs->setSelection(m_place);
    m_editing->setSelection(m_place);
    showProblems();
    showMarks();
}

void PlanPage::showText(const QString &file)
{
    const auto document = file.isEmpty() ? nullptr : m_project.yamlDocument(file);
    m_text->setDocument(document ? *document : nullptr);
    m_tabs->setTabToolTip(Text, theme::plainToolTip(QDir(m_project.folder()).relativeFilePath(file)));
    if (const PlanFile *read = m_project.plan()->file(file); read && document)
        (*document)->setProblems(read->problems.sorted());
}

void PlanPage::showStandings()
{
    if (m_isBehind)
        return;
    m_outline->showStandings();
    m_flow->showStandings();
    m_results->refresh();
    showMarks();
}

void PlanPage::showProblems()
{
    setProblems(m_project.problems());
}

void PlanPage::showMarks()
{
    const ParameterDocument *parameters = m_curation->editor().document();
    const QStringList targets = m_project.targetsOf(addressOf(m_place));
    if (parameters && parameters->table()->sources().archetype == Archetype::Change &&
        m_tabs->currentIndex() != Results)
        return setGraphMarks(
            chosenMarks(*parameters->table(), targets, workspace().topology().lastGoodFile().topology));
    std::vector<TestStanding> standings;
    for (const TestAddress &test : testsAt(*m_project.plan(), m_place))
        standings.push_back(m_runner.standing(test));
    setGraphMarks(targetMarks(targets, standings));
}

void PlanPage::showPlace(const QString &file, int line, int column)
{
    if (m_project.plan()->file(file)) {
        offerTab(Text, true);
        m_tabs->setCurrentIndex(Text);
        showText(file);
        m_text->goTo(line, column);
    } else if (const QString testId = m_project.testOfParameters(file); !testId.isEmpty()) {
        select(placeOf(*m_project.plan(), {.test = testId}));
        m_tabs->setCurrentIndex(Parameters);
        m_curation->editor().showText(line, column);
    } else if (QFileInfo(file).isFile()) {
        offerTab(Job, true);
        m_tabs->setCurrentIndex(Job);
        m_job->showSource(file, line, column);
    }
}

} // namespace labgate
