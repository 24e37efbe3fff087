#include "OutputDock.h"

#include "NodePane.h"
#include "PacketPane.h"
#include "ProblemsPane.h"
#include "RunPane.h"
#include "StreamView.h"
#include "control/lab/LabActions.h"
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
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace labgate {
namespace {

constexpr size_t nodesWithTabsAtOnce = 12;

} // namespace

OutputDock::OutputDock(LabController &controller, Console &console, LabActions &lab, QWidget *parent)
    : QWidget(parent), m_controller(controller), m_console(console),
      m_tabs(theme::tabBar(tr("Output"), {tr("Run"), tr("Problems"), tr("History"), tr("Packets")})),
      m_pages(new QStackedWidget), m_side(new QStackedWidget), m_tools(buildTools()), m_run(new RunPane(controller)),
      m_problems(new ProblemsPane), m_history(new HistoryPane), m_packets(new PacketPane)
{
    m_tabs->setObjectName("outputTabs");
    for (QWidget *page : std::initializer_list<QWidget *>{m_run, m_problems, m_history, m_packets})
        m_pages->addWidget(page);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout *row = theme::row({.margins = {2, 0, 4, 0}}, {{m_tabs, 1}, m_tools});
    m_side->setSizePolicy(m_pages->sizePolicy());
    auto *both = new QSplitter;
    both->setChildrenCollapsible(false);
    both->addWidget(m_pages);
    both->addWidget(m_side);
    both->setSizes({1000, 1000});
    m_side->hide();
    theme::tightColumn(this, {row, theme::rule(), {both, 1}});
    setFocusProxy(m_tabs);
    showTab(Run);
    m_tabs->setTabVisible(Packets, false);

    TopologyDocument *document = &controller.document();
    connect(m_tabs, &QTabBar::currentChanged, this, &OutputDock::showTab);
    connect(document, &TopologyDocument::changed, this, &OutputDock::followDocument);
    connect(document, &TopologyDocument::opened, this, [this] {
        m_tabs->setCurrentIndex(Run);
        qDeleteAll(std::exchange(m_panes, {}));
    });
    connect(&controller, &LabController::eventArrived, this, &OutputDock::follow);
    connect(&controller, &LabController::workBegan, this, [this](const QString &, int checks) {
        if (checks > 1 || m_tabs->currentIndex() < Packets)
            m_tabs->setCurrentIndex(Run);
    });
    connect(&controller, &LabController::workEnded, m_history, &HistoryPane::refresh);
    connect(&lab, &LabActions::packetsArrived, m_packets, &PacketPane::addPackets);
    connect(&lab, &LabActions::capturesChanged, this, [this](const QStringList &endpoints) {
        if (!m_packets->setCaptures(endpoints))
            return;
        if (!m_tabs->isTabVisible(Packets))
            m_tabs->setTabVisible(Packets, true);
        m_tabs->setCurrentIndex(Packets);
    });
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
    m_split = theme::newAction(this, "output.split", tr("Keep this console in view, beside the other tabs"), "split");
    m_split->setCheckable(true);
    connect(m_split, &QAction::triggered, this,
            [this](bool isOn) { setBeside(isOn ? qobject_cast<NodePane *>(m_pages->currentWidget()) : nullptr); });
    row->addWidget(theme::actionButton(m_split));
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
    const bool isBeside = m_beside && m_beside->isAncestorOf(window()->focusWidget());
    auto *page = dynamic_cast<OutputPage *>(m_pages->currentWidget());
    return isBeside || !page ? m_beside.data() : page;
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
    if (command.isEmpty())
        return paneOf(node)->openConsole();
    paneOf(node)->setFocus();
    paneOf(node)->run(command);
}

void OutputDock::setBeside(NodePane *pane)
{
    if (m_beside)
        m_pages->addWidget(m_beside);
    m_beside = pane;
    m_split->setChecked(pane != nullptr);
    m_side->setVisible(pane != nullptr);
    if (!pane)
        return showTab(m_tabs->currentIndex());
    QWidget *focused = pane->focusWidget() ? pane->focusWidget() : pane;
    m_side->addWidget(pane);
    m_side->setCurrentWidget(pane);
    pane->show();
    connect(pane, &QObject::destroyed, m_side, [this] { m_side->setVisible(m_beside); });
    const int next = FirstNode + (m_tabs->currentIndex() - FirstNode + 1) % int(m_nodes.size());
    m_tabs->setCurrentIndex(next == m_tabs->currentIndex() ? Run : next);
    focused->setFocus();
}

void OutputDock::showTab(int tab)
{
    QWidget *page = tab < FirstNode ? m_pages->widget(tab) : paneOf(m_nodes[tab - FirstNode]);
    if (page != m_beside)
        m_pages->setCurrentWidget(page);
    m_split->setChecked(m_beside);
    m_split->setEnabled(m_beside || tab >= FirstNode);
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

void OutputDock::setConfigProblems(const std::vector<ListedProblem> &problems)
{
    m_configProblems = problems;
    listProblems();
}

void OutputDock::listProblems()
{
    std::vector<ListedProblem> problems = m_modeProblems.value_or(std::vector<ListedProblem>());
    if (!m_modeProblems && m_controller.document().isOpen()) {
        for (const Diagnostic &problem : m_controller.document().problems())
            problems.push_back({{}, problem});
        problems.insert(problems.end(), m_configProblems.begin(), m_configProblems.end());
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
