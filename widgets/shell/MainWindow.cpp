#include "MainWindow.h"

#include "CommandPalette.h"
#include "Examples.h"
#include "LabPage.h"
#include "ModeRail.h"
#include "NoticeArea.h"
#include "ProjectActions.h"
#include "RunActions.h"
#include "TopBar.h"
#include "WelcomePage.h"
#include "core/Version.h"
#include "document/Recovery.h"
#include "widgets/checks/ChecksPane.h"
#include "widgets/checks/VerdictLook.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/testbed/TestbedPane.h"
#include "widgets/theme/Parts.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QUndoStack>

namespace labgate {
namespace {

theme::Scheme chosenScheme()
{
    return theme::Scheme(QSettings().value("scheme").toInt());
}

void addGroups(QMenu *menu, const QList<QList<QAction *>> &groups)
{
    for (const QList<QAction *> &group : groups) {
        menu->addSeparator();
        menu->addActions(group);
    }
}

} // namespace

MainWindow::MainWindow(const Kinds &kinds)
    : m_document(kinds, defaultRecoveryFolder()), m_controller(m_document), m_labActions(m_controller),
      m_console(m_controller)
{
    theme::apply(chosenScheme());
    setWindowIcon(theme::icon("labgate"));
    setAcceptDrops(true);
    m_notices = new NoticeArea;
    m_project = new ProjectActions(m_document, *m_notices, this);
    m_run = new RunActions(m_controller, m_labActions, this);
    m_palette = theme::newAction(this, "view.palette", tr("Co&mmands"), "search", Qt::CTRL | Qt::Key_K);
    m_palette->setShortcuts({m_palette->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    m_lab = new LabPage(m_controller, m_labActions, m_console, *m_notices);
    m_topBar = new TopBar(m_controller, *m_run, m_lab->checks().commands().runSelected, m_palette);
    m_testbed = new TestbedPane([this] { return &m_document.lastGoodFile().topology; });
    m_rail = new ModeRail;
    addModes();
    m_pages = new QStackedWidget;
    m_pages->addWidget(new WelcomePage(*m_project));
    m_pages->addWidget(m_rail);

    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_topBar);
    column->addWidget(m_notices);
    column->addWidget(theme::rule());
    column->addWidget(m_pages, 1);
    buildMenus();

    connect(m_palette, &QAction::triggered, this, &MainWindow::showPalette);
    connect(m_project, &ProjectActions::aboutToRead, &m_controller, &LabController::aboutToRead);
    connect(&m_document, &TopologyDocument::opened, this, &MainWindow::showProject);
    connect(&m_document, &TopologyDocument::pathChanged, this, &MainWindow::showProject);
    connect(&m_document, &TopologyDocument::modifiedChanged, this, &MainWindow::showTitle);
    showProject();
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1500, 920).boundedTo(screen()->availableSize()));
}

// Workers refer to the panes, and the panes to the members.
MainWindow::~MainWindow()
{
    m_controller.stop();
    m_controller.workers().close();
    m_document.disconnect(this);
    m_testbed->disconnect(this);
    m_testbed->undoStack()->disconnect(m_project);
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
    QAction *lab = m_rail->addMode("lab", tr("Lab"), m_lab);
    QAction *testbed = m_rail->addMode("testbed", tr("Testbed"), m_testbed);
    connect(lab, &QAction::triggered, this, [this] { m_project->setUndoStack(m_document.undoStack()); });
    connect(testbed, &QAction::triggered, this, [this] { m_project->setUndoStack(m_testbed->undoStack()); });
    // A command for one mode turns to it.
    const ChecksPane::Actions &checks = m_lab->checks().commands();
    for (const QAction *action :
         m_lab->viewActions() + QList{m_lab->consoleAction(), checks.newCheck, checks.newScenario, checks.showInYaml})
        connect(action, &QAction::triggered, lab, &QAction::trigger);
    for (const QAction *action : m_testbed->commands())
        connect(action, &QAction::triggered, testbed, &QAction::trigger);
    connect(&m_controller, &LabController::workBegan, lab, &QAction::trigger);
    connect(&m_controller, &LabController::refused, lab, &QAction::trigger);
    connect(&m_document, &TopologyDocument::opened, lab, &QAction::trigger);
    connect(m_topBar, &TopBar::testbedWanted, testbed, &QAction::trigger);

    connect(&m_controller, &LabController::aboutToRead, m_testbed, &TestbedPane::commit);
    connect(m_testbed, &TestbedPane::devicesChanged, this, [this] { m_controller.setTestbed(m_testbed->devices()); });
    connect(m_testbed, &TestbedPane::warned, this,
            [this](const QString &text) { m_notices->post("testbed", theme::Tone::Error, text); });
}

void MainWindow::buildMenus()
{
    const ChecksPane::Actions &checks = m_lab->checks().commands();
    buildFileMenu();
    addGroups(menuBar()->addMenu(tr("&Edit")), {{m_project->undo, m_project->redo}, m_lab->graph().editActions()});
    buildViewMenu();
    addGroups(menuBar()->addMenu(tr("&Checks")), {{checks.newCheck, checks.newScenario, checks.proposeBaseline},
                                                  {checks.duplicate, checks.remove, checks.showInYaml}});
    addGroups(menuBar()->addMenu(tr("&Lab")),
              {{m_run->boot, m_run->shutDown}, {m_lab->consoleAction(), m_run->restore}});
    addGroups(menuBar()->addMenu(tr("&Testbed")), {m_testbed->commands()});
    addGroups(menuBar()->addMenu(tr("&Run")), {{m_run->gate, m_run->scenarios, m_run->stop},
                                               {checks.runSelected, m_run->failedAgain, m_run->warm},
                                               {checks.stepThrough, m_run->nextStep, m_run->resume}});
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Labgate"), this, [this] {
        m_notices->post("about", theme::Tone::Accent,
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
    addGroups(file, {{m_project->save, m_project->saveAs}, m_lab->graph().exportActions(), {m_project->close, quit}});
}

void MainWindow::buildViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    addGroups(view, {{m_palette}, m_rail->modes(), m_lab->viewActions(), m_lab->graph().viewActions()});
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
                               m_rail->modes().first()->trigger();
                               m_document.select(place);
                           }});
    };
    const GateFile &file = m_document.lastGoodFile();
    const VerdictBook &verdicts = m_controller.verdicts();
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
    const bool isOpen = m_document.isOpen();
    m_pages->setCurrentIndex(isOpen ? 1 : 0);
    m_topBar->setVisible(isOpen);
    m_testbed->open(isOpen ? m_document.folder() + "/testbed.yaml" : QString());
    for (QAction *action : m_lab->viewActions() + m_rail->modes() + QList{m_lab->consoleAction()})
        action->setEnabled(isOpen);
    if (isOpen)
        m_lab->graph().view()->setFocus();
    showTitle();
}

void MainWindow::showTitle()
{
    if (!m_document.isOpen())
        return setWindowTitle("Labgate");
    const QFileInfo file(m_document.path());
    setWindowTitle(QString("%1/%2[*] – Labgate").arg(file.dir().dirName(), file.fileName()));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue("layout/window", saveGeometry());
    if (m_document.isOpen())
        m_lab->saveLayout();
    emit m_controller.aboutToRead();
    if (!m_document.isModified())
        return m_controller.shutDown();
    event->ignore();
    m_project->confirmLeaving([this] {
        m_document.close();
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

} // namespace labgate
