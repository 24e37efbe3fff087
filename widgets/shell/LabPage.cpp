#include "LabPage.h"

#include "RunActions.h"
#include "control/configs/NodeConfigFiles.h"
#include "control/lab/LabActions.h"
#include "control/lab/LabController.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/output/OutputDock.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"
#include "widgets/yaml/YamlPane.h"

#include <QAction>
#include <QDesktopServices>
#include <QFileInfo>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QUrl>

namespace labgate {

using theme::Tone;

LabPage::LabPage(Workspace &workspace, const RunActions &run)
    : Mode(workspace, "lab", tr("Lab")), m_controller(workspace.controller()), m_document(workspace.topology()),
      m_notices(workspace.notices()), m_checks(new ChecksPane(m_controller)), m_graph(&workspace.graph()),
      m_yaml(new YamlPane(m_document)), m_config(new ConfigPage(workspace)),
      m_inspector(new Inspector(m_controller, workspace.console(), m_checks->commands())),
      m_output(&workspace.output()), m_editorTabs(theme::tabBar(tr("Editor"), {tr("Graph"), tr("YAML"), tr("Config")})),
      m_editors(new QStackedWidget), m_outputSlot(workspace.newOutputSlot())
{
    buildLayout();
    createActions();
    connectGraph(workspace.labActions());
    connectPanes();
    connectMessages(workspace.labActions());
    setCommands({.run = run.gate, .runSelected = m_checks->commands().runSelected, .tools = {run.failedAgain}});
    setUndoStack(m_document.undoStack());
}

bool LabPage::hasFilesIn(const QString &folder) const
{
    return QFileInfo::exists(folder + "/topology.yaml");
}

QWidget *LabPage::buildEmptyState()
{
    auto *empty = new theme::EmptyState("lab", tr("This project has no topology"),
                                        tr("With a lab whose nodes are named as your devices, you can rehearse "
                                           "everything on real routing software first."));
    connect(empty->addButton(tr("Draw a lab")), &QPushButton::clicked, this, [this] {
        if (const auto created = m_document.createProject(workspace().folder()); !created)
            m_notices.postError(created.error().message);
    });
    return empty;
}

void LabPage::buildLayout()
{
    m_editors->addWidget(workspace().newGraphSlot());
    m_editors->addWidget(m_yaml);
    m_editors->addWidget(m_config);
    const auto followEditor = [this] {
        const bool editsFile = m_editorTabs->currentIndex() == Config && m_config->document();
        setUndoStack(editsFile ? m_config->document()->undoStack() : m_document.undoStack());
    };
    connect(m_config, &ConfigPage::documentChanged, this, followEditor);
    connect(m_editors, &QStackedWidget::currentChanged, this, followEditor);
    connect(&m_document, &TextDocument::opened, this, followEditor);
    connect(m_editorTabs, &QTabBar::currentChanged, m_editors, &QStackedWidget::setCurrentIndex);
    QWidget *editor = theme::pane({m_editorTabs, theme::rule(), {m_editors, 1}});

    m_checks->setMinimumWidth(220);
    m_inspector->setMinimumWidth(320);
    QSplitter *beside = split("checksSplit", Qt::Horizontal, m_checks, editor, 1, {280, 700});
    QSplitter *above = split("outputSplit", Qt::Vertical, beside, m_outputSlot, 0, {460, 230});
    auto *pages = new QStackedWidget;
    pages->addWidget(split("inspectorSplit", Qt::Horizontal, above, m_inspector, 0, {980, 370}));
    pages->addWidget(buildEmptyState());
    connect(&m_document, &TextDocument::opened, pages,
            [this, pages] { pages->setCurrentIndex(m_document.isOpen() ? 0 : 1); });
    theme::tightColumn(this, {pages});
}

void LabPage::showAllPanes()
{
    for (QWidget *pane : std::initializer_list<QWidget *>{m_checks, m_inspector, m_outputSlot})
        pane->show();
    for (Mode *mode : workspace().modes())
        mode->resetLayout();
}

void LabPage::createActions()
{
    const auto add = [this](const QString &id, const QString &text, const QKeySequence &shortcut, const auto &action) {
        m_viewActions << theme::newAction(this, "view." + id, text, {}, shortcut);
        connect(m_viewActions.last(), &QAction::triggered, this, action);
    };
    add("graph", tr("&Graph"), Qt::CTRL | Qt::Key_1, [this] {
        m_editorTabs->setCurrentIndex(Graph);
        m_graph->view()->setFocus();
    });
    add("yaml", tr("&YAML"), Qt::CTRL | Qt::Key_2, [this] {
        m_editorTabs->setCurrentIndex(Yaml);
        m_yaml->setFocus();
    });
    add("config", tr("&Config"), Qt::CTRL | Qt::Key_3, [this] { showConfig(likeliestNode()); });
    add("problems", tr("&Problems"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, [this] {
        m_outputSlot->show();
        m_output->showProblems();
    });
    add("history", tr("&History"), Qt::CTRL | Qt::Key_H, [this] {
        m_outputSlot->show();
        m_output->showHistory();
    });
    add("nextPane", tr("&Next pane"), Qt::Key_F6, [this] { focusNextPane(); });
    add("separator", {}, {}, [] {});
    m_viewActions.last()->setSeparator(true);
    add("checks", tr("Show or hide the &checks"), {}, [this] { m_checks->setVisible(m_checks->isHidden()); });
    add("inspector", tr("Show or hide the &inspector"), Qt::CTRL | Qt::Key_I,
        [this] { m_inspector->setVisible(m_inspector->isHidden()); });
    add("output", tr("Show or hide the &output"), Qt::CTRL | Qt::Key_J, [this] {
        for (QWidget *slot : window()->findChildren<QWidget *>("outputSlot")) {
            if (slot->parentWidget()->isVisible())
                slot->setVisible(slot->isHidden());
        }
    });
    add("reset", tr("&Reset the layout"), {}, [this] { showAllPanes(); });
    m_openConsole = theme::newAction(this, "lab.console", tr("Open &console"), "console", Qt::CTRL | Qt::Key_QuoteLeft);
    connect(m_openConsole, &QAction::triggered, this, [this] { showConsole(likeliestNode()); });
}

void LabPage::connectGraph(LabActions &lab)
{
    connect(m_graph, &GraphPane::linkStateRequested, &lab, &LabActions::setLinkState);
    connect(m_graph, &GraphPane::lossRequested, &lab, &LabActions::setLoss);
    connect(m_graph, &GraphPane::captureRequested, &lab, &LabActions::setCapturing);
    connect(m_graph, &GraphPane::nodeStateRequested, &lab, &LabActions::setNodeState);
    connect(m_graph, &GraphPane::restoreRequested, &lab, &LabActions::restore);
    connect(m_graph, &GraphPane::traceRequested, &lab, &LabActions::trace);
    connect(&lab, &LabActions::traced, m_graph, &GraphPane::showPaths);
    connect(&lab, &LabActions::capturesChanged, m_graph, &GraphPane::setCaptures);
    connect(&m_controller, &LabController::eventArrived, m_graph, &GraphPane::showLabEvent);
    connect(&m_controller, &LabController::labEnding, this, [this] { m_graph->setLabRunning(false); });
    connect(&m_controller, &LabController::stateChanged, this, [this] {
        m_graph->setTargetReal(m_controller.target() == TargetKind::Testbed);
        // While a lab boots, the graph keeps the states that it is sent.
        if (m_controller.isLabUp() || !m_controller.isBusy())
            m_graph->setLabRunning(m_controller.isLabUp());
    });
    m_badgeDelay.setSingleShot(true);
    connect(&m_badgeDelay, &QTimer::timeout, this,
            [this] { m_graph->setVerdicts(m_controller.verdicts().freshOutcomes()); });
    connect(&m_controller.verdicts(), &VerdictBook::changed, this, [this] {
        if (!m_badgeDelay.isActive())
            m_badgeDelay.start(100);
    });
}

void LabPage::connectPanes()
{
    const auto compose = [this](const QString &node) {
        showInspector();
        m_inspector->composeCheck(node);
    };
    connect(m_graph, &GraphPane::checkRequested, this, compose);
    connect(m_checks->commands().newCheck, &QAction::triggered, this,
            [=, this] { compose(m_document.selection().nodes.value(0)); });
    connect(m_checks->commands().showInYaml, &QAction::triggered, this, &LabPage::showSelectionInYaml);
    connect(m_checks, &ChecksPane::picked, m_inspector, &Inspector::showSelection, Qt::QueuedConnection);
    connect(m_graph, &GraphPane::consoleRequested, this, [this](const QString &node) { showConsole(node); });
    connect(m_graph, &GraphPane::configRequested, this, [this](const QString &node) { showConfig(node); });
    connect(m_graph, &GraphPane::doubleClicked, this, [this] {
        const QStringList &nodes = m_document.selection().nodes;
        if (nodes.size() == 1 && m_document.lastGoodFile().topology.node(nodes.front()))
            showConsole(nodes.front());
        else
            emit m_graph->propertiesRequested();
    });
    connect(m_graph, &GraphPane::sourceRequested, this, &LabPage::showSelectionInYaml);
    connect(m_graph, &GraphPane::propertiesRequested, this, [this] {
        showInspector();
        m_inspector->editSelection();
    });
    connect(m_inspector, &Inspector::consoleRequested, this, &LabPage::showConsole);
    connect(m_inspector, &Inspector::definitionRequested, this, &LabPage::showDefinition);
    connect(m_output, &OutputDock::definitionRequested, this, &LabPage::showDefinition);
    connect(m_output, &OutputDock::placeRequested, this, [this](const QString &file, int line, int column) {
        if (file.isEmpty())
            showSource(line, column);
    });
    connect(m_output, &OutputDock::runOpened, m_inspector, &Inspector::showPastRun);
    connect(m_output, &OutputDock::checkProposed, this, [this](const JsonObject &test) {
        showInspector();
        m_inspector->proposeCheck(test);
    });
}

void LabPage::connectMessages(LabActions &lab)
{
    const auto fail = [this](const QString &message) {
        m_notices.postError(message);
        m_output->note(message, Tone::Failed);
    };
    connect(&m_controller, &LabController::failed, this, fail);
    connect(&lab, &LabActions::failed, this, fail);
    connect(m_checks, &ChecksPane::failed, &m_notices, &NoticeArea::postError);
    connect(m_output, &OutputDock::failed, &m_notices, &NoticeArea::postError);
    connect(&lab, &LabActions::done, this, [this](const QString &message) { m_output->note(message); });
    connect(&lab, &LabActions::captureSaved, this, [this](const QString &path, const QString &message) {
        m_output->note(message);
        m_notices.post("capture", Tone::Accent, message,
                       {{tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}});
    });
    connect(&m_controller, &LabController::workBegan, this, [this](const QString &, int checks) {
        if (checks > 0 && !m_controller.isPerforming())
            bringForward();
        m_notices.withdraw("error");
        m_notices.withdraw("refused");
    });
    connect(&m_controller, &LabController::refused, this, [this] {
        bringForward();
        m_notices.post("refused", Tone::Failed,
                       tr("Nothing ran, because the file has errors. They are listed under Problems."));
        m_outputSlot->show();
        m_output->showProblems();
    });
    connect(&m_document, &TopologyDocument::changed, this, [this] {
        if (!m_document.file().problems.hasErrors())
            m_notices.withdraw("refused");
    });
}

void LabPage::showDefinition(ResultRole role, const QString &name)
{
    const GateFile &file = m_document.lastGoodFile();
    const bool isTest = role == ResultRole::Test;
    if (isTest ? !file.check(name) : !file.scenario(name))
        return m_notices.post("error", Tone::Accent, tr("'%1' is not defined in the file.").arg(name));
    m_document.select(isTest ? DocumentSelection{.check = name} : DocumentSelection{.scenario = name});
    showInspector();
    m_inspector->editSelection();
}

void LabPage::showInspector()
{
    bringForward();
    m_inspector->show();
}

void LabPage::showSource(int line, int column)
{
    bringForward();
    m_editorTabs->setCurrentIndex(Yaml);
    m_yaml->goTo(line, column);
}

// The YAML pane has followed the selection by itself.
void LabPage::showSelectionInYaml()
{
    if (!m_document.isParsed() && m_document.file().problems.hasErrors()) {
        const SourceSpan place = m_document.file().problems.sorted().front().span;
        return showSource(place.line, place.column);
    }
    bringForward();
    m_editorTabs->setCurrentIndex(Yaml);
    m_yaml->setFocus();
}

void LabPage::showPlace(const QString &file, int line, int)
{
    if (const QString node = workspace().configFiles().nodeOf(file); !node.isEmpty())
        showConfig(node, line);
}

void LabPage::showConfig(const QString &node, int line)
{
    bringForward();
    m_editorTabs->setCurrentIndex(Config);
    m_config->showNode(node, line);
}

void LabPage::showConsole(const QString &node, const QString &command)
{
    m_outputSlot->show();
    m_output->showConsole(node, command);
}

QString LabPage::likeliestNode() const
{
    const GateFile &file = m_document.lastGoodFile();
    const DocumentSelection &selection = m_document.selection();
    if (const Check *check = file.check(selection.check); check && !check->nodes().isEmpty())
        return check->nodes().first();
    return selection.nodes.value(0, file.topology.nodes.empty() ? QString() : file.topology.nodes.front().name);
}

void LabPage::focusNextPane()
{
    QList<QWidget *> panes{m_checks, m_editors->currentWidget(), m_inspector->currentWidget(), m_output};
    panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
    const auto present = std::ranges::find_if(
        panes, [this](const QWidget *pane) { return pane->isAncestorOf(window()->focusWidget()); });
    QWidget *next = present == panes.end() || *present == panes.last() ? panes.first() : *(present + 1);
    (next->isAncestorOf(m_graph) ? m_graph->view() : next)->setFocus(Qt::TabFocusReason);
}

} // namespace labgate
