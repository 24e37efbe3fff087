#include "OutputDock.h"

#include "NodePane.h"
#include "ProblemsPane.h"
#include "RunPane.h"
#include "StreamView.h"
#include "control/lab/LabController.h"
#include "core/system/Files.h"
#include "document/TopologyDocument.h"
#include "widgets/history/HistoryPane.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace labgate {
namespace {

constexpr size_t nodesWithTabsAtOnce = 12;

} // namespace

OutputDock::OutputDock(LabController &controller, Console &console, QWidget *parent)
    : QWidget(parent), m_controller(controller), m_console(console),
      m_tabs(theme::tabBar(tr("Output"), {tr("Run"), tr("Problems"), tr("History")})), m_pages(new QStackedWidget),
      m_tools(buildTools()), m_run(new RunPane(controller)), m_problems(new ProblemsPane), m_history(new HistoryPane)
{
    m_tabs->setObjectName("outputTabs");
    for (QWidget *page : std::initializer_list<QWidget *>{m_run, m_problems, m_history})
        m_pages->addWidget(page);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout *row = theme::row({.margins = {2, 0, 4, 0}}, {{m_tabs, 1}, m_tools});
    theme::tightColumn(this, {row, theme::rule(), {m_pages, 1}});
    setFocusProxy(m_tabs);

    TopologyDocument *document = &controller.document();
    connect(m_tabs, &QTabBar::currentChanged, this, &OutputDock::showTab);
    connect(document, &TopologyDocument::changed, this, &OutputDock::followDocument);
    connect(document, &TopologyDocument::opened, this, [this] {
        m_tabs->setCurrentIndex(Run);
        qDeleteAll(std::exchange(m_panes, {}));
    });
    connect(&controller, &LabController::eventArrived, this, &OutputDock::follow);
    connect(&controller, &LabController::workBegan, this, [this](const QString &, int checks) {
        if (checks > 1 || m_tabs->currentIndex() < FirstNode)
            m_tabs->setCurrentIndex(Run);
    });
    connect(&controller, &LabController::workEnded, m_history, &HistoryPane::refresh);
    connect(m_run, &RunPane::definitionRequested, this, &OutputDock::definitionRequested);
    connect(m_problems, &ProblemsPane::placeRequested, this, &OutputDock::placeRequested);
    connect(m_history, &HistoryPane::definitionRequested, this, &OutputDock::definitionRequested);
    connect(m_history, &HistoryPane::testRequested, this, &OutputDock::testRequested);
    connect(m_history, &HistoryPane::runOpened, this, &OutputDock::runOpened);
}

QWidget *OutputDock::buildTools()
{
    auto *tools = new QWidget;
    QBoxLayout *row = theme::row({.in = tools, .spacing = 0});
    const auto add = [&](const QString &name, const QString &text, const auto &action) {
        QToolButton *button = theme::named(theme::iconButton(name, text), "output." + name);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    add("search", tr("Find in the output"), [this] { currentPage()->openFind(); });
    add("copy", tr("Copy the selection, or everything"), [this] {
        const QString selected = currentPage()->selectedText();
        QGuiApplication::clipboard()->setText(selected.isEmpty() ? QString::fromUtf8(currentPage()->content())
                                                                 : selected);
    });
    add("save", tr("Save the output"), [this] { save(); });
    return tools;
}

void OutputDock::save()
{
    theme::chooseFile(this, theme::FileChoice::Save, tr("Save the output"), m_folder + "/output.txt", {},
                      [this, content = currentPage()->content()](const QString &path) {
                          if (const auto written = writeFile(path, content); !written)
                              emit failed(written.error().message);
                      });
}

OutputPage *OutputDock::currentPage() const
{
    return dynamic_cast<OutputPage *>(m_pages->currentWidget());
}

void OutputDock::note(const QString &message, theme::Tone tone)
{
    m_run->note(message, tone);
}

void OutputDock::showProblems()
{
    m_tabs->setCurrentIndex(Problems);
}

void OutputDock::showHistory()
{
    m_tabs->setCurrentIndex(History);
}

void OutputDock::showConsole(const QString &node, const QString &command)
{
    if (!m_controller.document().lastGoodFile().topology.node(node))
        return;
    if (!m_nodes.contains(node)) {
        m_nodes << node;
        m_tabs->addTab(node);
    }
    m_tabs->setCurrentIndex(FirstNode + int(m_nodes.indexOf(node)));
    paneOf(node)->setFocus();
    paneOf(node)->run(command);
}

void OutputDock::showTab(int tab)
{
    m_pages->setCurrentWidget(tab < FirstNode ? m_pages->widget(tab) : paneOf(m_nodes[tab - FirstNode]));
    m_tools->setEnabled(currentPage() != nullptr);
}

NodePane *OutputDock::paneOf(const QString &node)
{
    if (!m_nodes.contains(node))
        return nullptr;
    NodePane *&pane = m_panes[node];
    if (!pane) {
        pane = new NodePane(node, m_controller, m_console);
        m_pages->addWidget(pane);
        connect(pane, &NodePane::checkProposed, this, &OutputDock::checkProposed);
    }
    return pane;
}

void OutputDock::setProjectFolder(const QString &folder)
{
    m_folder = folder;
    m_history->setWorkFolder(folder);
}

void OutputDock::setModeProblems(const std::optional<std::vector<ListedProblem>> &problems)
{
    m_modeProblems = problems;
    listProblems();
}

void OutputDock::listProblems()
{
    std::vector<ListedProblem> problems = m_modeProblems.value_or(std::vector<ListedProblem>());
    if (!m_modeProblems && m_controller.document().isOpen()) {
        for (const Diagnostic &problem : m_controller.document().problems())
            problems.push_back({{}, problem});
    }
    const bool hasErrors = std::ranges::any_of(
        problems, [](const ListedProblem &problem) { return problem.diagnostic.severity == Severity::Error; });
    m_problems->setProblems(problems);
    m_tabs->setTabText(Problems, problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    m_tabs->setTabIcon(Problems, problems.empty() ? QIcon()
                                 : hasErrors      ? theme::outcomeIcon(Outcome::Failed)
                                                  : theme::icon("warning", theme::Tone::Error));
}

void OutputDock::followDocument()
{
    listProblems();
    const Topology &topology = m_controller.document().lastGoodFile().topology;
    QStringList wanted;
    for (const Node &node : topology.nodes) {
        if (topology.nodes.size() <= nodesWithTabsAtOnce || m_panes.contains(node.name))
            wanted << node.name;
    }
    if (wanted == m_nodes)
        return;
    const int current = m_tabs->currentIndex();
    const qsizetype kept = wanted.indexOf(m_nodes.value(current - FirstNode));
    m_tabs->setCurrentIndex(current < FirstNode ? current : Run);
    while (m_tabs->count() > FirstNode)
        m_tabs->removeTab(FirstNode);
    for (const QString &node : std::exchange(m_nodes, wanted)) {
        if (!wanted.contains(node))
            delete m_panes.take(node);
    }
    for (const QString &node : std::as_const(wanted))
        m_tabs->addTab(node);
    if (kept >= 0)
        m_tabs->setCurrentIndex(FirstNode + int(kept));
}

void OutputDock::follow(const Event &event)
{
    if (const auto *sent = std::get_if<event::CommandSent>(&event)) {
        if (NodePane *pane = paneOf(sent->node))
            pane->transcript().addLine("$ " + sent->command, theme::Tone::Accent);
    } else if (const auto *answer = std::get_if<event::OutputArrived>(&event)) {
        if (NodePane *pane = paneOf(answer->node))
            pane->transcript().addOutput(answer->output);
    }
}

} // namespace labgate
