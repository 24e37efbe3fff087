#include "MainWindow.h"

#include "CommandPalette.h"
#include "Examples.h"
#include "LabPage.h"
#include "ModeRail.h"
#include "ProjectActions.h"
#include "RunActions.h"
#include "TestbedMode.h"
#include "TopBar.h"
#include "WelcomePage.h"
#include "control/configs/NodeConfigFiles.h"
#include "core/Version.h"
#include "widgets/checks/ChecksPane.h"
#include "widgets/checks/VerdictLook.h"
#include "widgets/compliance/CompliancePage.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/import/ImportActions.h"
#include "widgets/output/OutputDock.h"
#include "widgets/plan/PlanPage.h"
#include "widgets/review/ReviewMode.h"
#include "widgets/testbed/TestbedPane.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace labgate {
namespace {

theme::Scheme chosenScheme()
{
    return theme::Scheme(QSettings().value("scheme").toInt());
}

/// Marks the first letter that no other menu has.
QString withMnemonic(QString title, const QMenuBar &menus)
{
    QString taken = MainWindow::tr("&Run") + MainWindow::tr("&Help");
    for (const QAction *menu : menus.actions())
        taken += menu->text();
    const auto free = std::ranges::find_if(std::as_const(title), [&](QChar letter) {
        return !taken.contains(QString('&') + letter, Qt::CaseInsensitive);
    });
    return free == title.cend() ? title : title.insert(free - title.cbegin(), '&');
}

void addGroups(QMenu *menu, const QList<QList<QAction *>> &groups)
{
    for (const QList<QAction *> &group : groups) {
        menu->addSeparator();
        menu->addActions(group);
    }
}

} // namespace

// The shared widgets are made with the workspace, and need the style first.
MainWindow::MainWindow(const Kinds &kinds) : m_workspace((theme::apply(chosenScheme()), kinds))
{
    setWindowIcon(theme::icon("labgate"));
    setAcceptDrops(true);
    m_project = new ProjectActions(m_workspace, this);
    m_run = new RunActions(controller(), m_workspace.labActions(), this);
    m_palette = theme::newAction(this, "view.palette", tr("Co&mmands"), "search", Qt::CTRL | Qt::Key_K);
    m_palette->setShortcuts({m_palette->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    m_lab = new LabPage(m_workspace, *m_run);
    m_topBar = new TopBar(controller(), *m_run, m_palette);
    m_rail = new ModeRail;
    addModes();
    m_pages = new QStackedWidget;
    m_pages->addWidget(new WelcomePage(*m_project, m_rail->findChild<QAction *>("comply.checkFolder")));
    m_pages->addWidget(m_rail);
    // A run's question takes its room from the page, and must not push a small window off the screen.
    m_pages->setMinimumHeight(400);

    setCentralWidget(new QWidget);
    theme::tightColumn(centralWidget(),
                       {m_topBar, &m_workspace.notices(), &m_workspace.runArea(), theme::rule(), {m_pages, 1}});
    buildMenus();

    connect(m_palette, &QAction::triggered, this, &MainWindow::showPalette);
    connect(&m_workspace, &Workspace::projectChanged, this, &MainWindow::showProject);
    connect(&m_workspace, &Workspace::unsavedChanged, this, &MainWindow::showTitle);
    showProject();
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1500, 920).boundedTo(screen()->availableSize()));
}

// Workers refer to the panes, and the panes to the members.
MainWindow::~MainWindow()
{
    controller().stop();
    emit m_workspace.ending();
    controller().workers().close();
    m_workspace.disconnect();
    controller().disconnect(&m_workspace);
    m_workspace.testbedPane().disconnect(&m_workspace);
    m_rail->disconnect(this);
    for (const Mode *mode : m_workspace.modes())
        mode->disconnect(this);
    m_project->setUndoStack(nullptr);
    delete takeCentralWidget();
    delete m_run;
    delete m_project;
}

void MainWindow::open(const QString &path)
{
    m_project->open(path);
}

void MainWindow::addModes()
{
    auto *testbed = new TestbedMode(m_workspace, *m_lab);
    addMode(m_lab);
    addMode(testbed);
    m_rail->addGap();
    for (Mode *mode : newModes(m_workspace))
        addMode(mode);

    const ChecksPane::Actions &checks = m_lab->checks().commands();
    for (const QAction *action :
         m_lab->viewActions() + QList{m_lab->consoleAction(), checks.newCheck, checks.newScenario, checks.showInYaml}) {
        // What only concerns the output works wherever that shows.
        if (action->objectName() == u"view.output")
            continue;
        const bool isShared = action->objectName() == u"view.problems" || action->objectName() == u"view.history" ||
                              action->objectName() == u"view.reset" || action == m_lab->consoleAction();
        connect(action, &QAction::triggered, this, [this, isShared] {
            if (!isShared || !m_workspace.output().isVisible())
                m_lab->bringForward();
        });
    }
    connect(m_topBar, &TopBar::testbedWanted, testbed, &Mode::bringForward);
    connect(m_rail, &ModeRail::turned, this, &MainWindow::showMode);
    connect(&m_workspace.output(), &OutputDock::placeRequested, this,
            [this](const QString &file, int line, int column) { m_rail->current().showPlace(file, line, column); });
    showMode();
}

void MainWindow::addMode(Mode *mode)
{
    m_workspace.addMode(*mode);
    m_rail->addMode(mode);
    for (const QList<QAction *> &group : mode->commands().menu) {
        for (const QAction *action : group)
            connect(action, &QAction::triggered, mode, &Mode::bringForward);
    }
    const auto whileInView = [this, mode](void (Mode::*signal)(), const auto &show) {
        connect(mode, signal, this, [this, mode, show] {
            if (&m_rail->current() == mode)
                show();
        });
    };
    whileInView(&Mode::undoStackChanged, [this, mode] { m_project->setUndoStack(mode->undoStack()); });
    whileInView(&Mode::problemsChanged, [this, mode] { m_workspace.output().setModeProblems(mode->problems()); });
    whileInView(&Mode::graphMarksChanged, [this, mode] { m_workspace.graph().setModeMarks(mode->graphMarks()); });
}

void MainWindow::showMode()
{
    const auto giveKeys = [](const Mode &mode, bool hasThem) {
        if (QAction *run = mode.commands().run)
            run->setShortcut(hasThem ? QKeySequence(Qt::Key_F5) : QKeySequence());
        if (QAction *runSelected = mode.commands().runSelected)
            runSelected->setShortcut(hasThem ? QKeySequence(Qt::CTRL | Qt::Key_R) : QKeySequence());
    };
    for (const Mode *other : m_workspace.modes())
        giveKeys(*other, false);
    const Mode &mode = m_rail->current();
    giveKeys(mode, true);
    m_topBar->setCommands(mode.commands());
    m_project->setUndoStack(mode.undoStack());
    m_workspace.output().setModeProblems(mode.problems());
    m_workspace.graph().setModeMarks(mode.graphMarks());
}

void MainWindow::buildMenus()
{
    const ChecksPane::Actions &checks = m_lab->checks().commands();
    buildFileMenu();
    addGroups(menuBar()->addMenu(tr("&Edit")), {{m_project->undo, m_project->redo}, m_workspace.graph().editActions()});
    buildViewMenu();
    addGroups(menuBar()->addMenu(tr("&Checks")), {{checks.newCheck, checks.newScenario, checks.proposeBaseline},
                                                  {checks.duplicate, checks.remove, checks.showInYaml}});
    addGroups(menuBar()->addMenu(tr("&Lab")), {{m_run->boot, m_run->shutDown},
                                               {m_lab->consoleAction(), m_run->restore},
                                               m_lab->configActions(),
                                               {m_project->imports->compare, m_project->imports->chooseFrr}});
    for (const Mode *mode : m_workspace.modes()) {
        if (!mode->commands().menu.isEmpty())
            addGroups(menuBar()->addMenu(withMnemonic(mode->title(), *menuBar())), mode->commands().menu);
    }
    addGroups(menuBar()->addMenu(tr("&Run")), {{m_run->gate, m_run->scenarios, m_run->stop},
                                               {checks.runSelected, m_run->failedAgain, m_run->warm},
                                               {checks.stepThrough, m_run->nextStep, m_run->resume}});
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Labgate"), this, [this] {
        m_workspace.notices().post("about", theme::Tone::Accent,
                                   tr("Labgate %1, built with Qt %2.").arg(version(), QString(QT_VERSION_STR)));
    });
}

void MainWindow::buildFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_project->newProject, m_project->openFile, m_project->openFolder});
    QMenu *recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : ProjectActions::recentPaths())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *samples = file->addMenu(tr("Open e&xample"));
    for (const Example &example : examples())
        samples->addAction(example.name, this, [this, name = example.name] { m_project->openExample(name); });
    QAction *quit = theme::newAction(this, "file.quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q);
    connect(quit, &QAction::triggered, this, &QWidget::close);
    const ImportActions &imports = *m_project->imports;
    file->addMenu(tr("&Import"))->addActions({imports.configs, imports.fetch, imports.containerlab, imports.pyats});
    addGroups(file, {{m_project->save, m_project->saveAs},
                     m_workspace.graph().exportActions() << imports.exportContainerlab,
                     {m_project->close, quit}});
}

void MainWindow::buildViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    addGroups(view, {{m_palette}, m_rail->modes(), m_lab->viewActions(), m_workspace.graph().viewActions()});
    view->addSeparator();
    QMenu *appearance = view->addMenu(tr("&Appearance"));
    auto *schemes = new QActionGroup(this);
    const auto addScheme = [&](theme::Scheme scheme, const QString &id, const QString &text) {
        QAction *action = theme::newAction(schemes, "view." + id, text);
        action->setCheckable(true);
        action->setChecked(scheme == chosenScheme());
        appearance->addAction(action);
        connect(action, &QAction::triggered, this, [scheme] {
            QSettings().setValue("scheme", int(scheme));
            theme::apply(scheme);
        });
    };
    addScheme(theme::Scheme::Platform, "platform", tr("As the &desktop"));
    addScheme(theme::Scheme::Light, "light", tr("&Light"));
    addScheme(theme::Scheme::Dark, "dark", tr("Dar&k"));
}

void MainWindow::showPalette()
{
    std::vector<PaletteEntry> entries = entriesOf(*menuBar());
    const auto addPlace = [&](const QString &name, const QString &sort, const QIcon &icon,
                              const DocumentSelection &place) {
        entries.push_back({name, sort, icon, [this, place] {
                               m_lab->bringForward();
                               document().select(place);
                           }});
    };
    const GateFile &file = document().lastGoodFile();
    const VerdictBook &verdicts = controller().verdicts();
    for (const Node &node : file.topology.nodes)
        addPlace(node.name, tr("node"), theme::icon("lab"), {.nodes = {node.name}});
    for (const Check &check : file.checks)
        addPlace(check.name, tr("check"), iconOf(verdicts.find(ResultRole::Test, check.name)), {.check = check.name});
    for (const Scenario &scenario : file.scenarios)
        addPlace(scenario.id, tr("scenario"), iconOf(verdicts.find(ResultRole::Scenario, scenario.id)),
                 {.scenario = scenario.id});
    (new CommandPalette(std::move(entries), this))->show();
}

void MainWindow::showProject()
{
    const bool isOpen = !m_workspace.folder().isEmpty();
    m_pages->setCurrentIndex(isOpen ? 1 : 0);
    m_topBar->setVisible(isOpen);
    for (QAction *action : m_lab->viewActions() + m_rail->modes() + QList{m_lab->consoleAction()})
        action->setEnabled(isOpen);
    if (document().isOpen() && &m_rail->current() == m_lab)
        m_workspace.graph().view()->setFocus();
    showTitle();
}

void MainWindow::showTitle()
{
    if (m_workspace.folder().isEmpty())
        return setWindowTitle("Labgate");
    const QDir parent = QFileInfo(m_workspace.folder()).dir();
    setWindowTitle(QString("%1[*] – Labgate").arg(parent.relativeFilePath(m_workspace.openedPath())));
    setWindowModified(!m_workspace.unsaved().isEmpty());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue("layout/window", saveGeometry());
    if (!m_workspace.folder().isEmpty())
        std::ranges::for_each(m_workspace.modes(), &Mode::saveLayout);
    m_workspace.commit();
    if (m_workspace.unsaved().isEmpty() && m_workspace.configFiles().unkeptNodes().isEmpty() &&
        !controller().isChanging())
        return controller().shutDown();
    event->ignore();
    m_project->confirmLeaving([this] {
        m_workspace.close();
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    open(event->mimeData()->urls().value(0).toLocalFile());
}

QList<Mode *> newModes(Workspace &workspace)
{
    QList<Mode *> modes;
    modes << new PlanPage(workspace);
    modes << new compliance::CompliancePage(workspace, projectsFolder());
    modes << new ReviewMode(workspace);
    return modes;
}

} // namespace labgate
