#include "GraphPane.h"

#include "GraphToolBar.h"
#include "GraphView.h"
#include "Notice.h"
#include "widgets/graph/actions/EditActions.h"
#include "widgets/graph/actions/LabMenu.h"
#include "widgets/graph/actions/ViewActions.h"
#include "widgets/theme/FindBar.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace labgate {

using namespace graph;
using theme::Tone;

class GraphPane::Private
{
public:
    Private(GraphPane &pane, TopologyDocument &shown)
        : q(pane), document(shown), view(new GraphView(shown)), notice(new Notice(view)),
          edits(new EditActions(*view, *notice)), views(new ViewActions(*view, *notice)), labMenu(pane, *view, *notice),
          showSource(new QPushButton(tr("Show"))),
          empty(new theme::EmptyState("lab", tr("Draw your lab"),
                                      tr("Add routers, hosts and firewalls from the bar above, then drag from one to "
                                         "another to link them.")))
    {
        auto *findBar = new theme::FindBar(view, [this](const QString &text, theme::FindBar::Direction direction) {
            using enum theme::FindBar::Direction;
            return views->findNode(text, direction == Next ? 1 : direction == Previous ? -1 : 0);
        });
        find = addViewAction(*view, "find", tr("Find node"), "search", {Qt::Key_Slash}, [findBar] { findBar->open(); });

        QBoxLayout *layout = theme::tightColumn(&pane);
        tools = {new GraphToolBar(*edits, *views, find), theme::rule()};
        for (QWidget *tool : std::as_const(tools))
            layout->addWidget(tool);
        layout->addWidget(view, 1);
        layout->addWidget(findBar);

        empty->setObjectName("graphEmptyState");
        connect(empty->addButton(tr("Add a router")), &QPushButton::clicked, edits->add.first(), &QAction::trigger);
        (new QVBoxLayout(view))->addWidget(empty);
        notice->addButton(showSource);
        notice->raise();
    }

    void showStanding()
    {
        const bool isBroken = document.isOpen() && !document.isParsed();
        empty->setVisible(view->scene().vertices().empty() && !isBroken && view->isEditable());
        showSource->setVisible(isBroken);
        const Overlay &overlay = view->overlay();
        if (isBroken)
            notice->setStanding(Tone::Error, syntaxText());
        else if (!overlay.paths.empty())
            showPathSummary(overlay.paths);
        else if (!document.isOpen())
            notice->setStanding(Tone::Muted, tr("This project has no topology to draw."));
        else if (overlay.modeMarks)
            notice->setStanding(Tone::Accent, overlay.modeMarks->legend);
        else
            notice->setStanding(Tone::Accent, overlay.coverage ? coverageText(*overlay.coverage) : QString());
    }

    void showMenu(const QPoint &globalPoint, const QPointF &scenePoint)
    {
        auto *menu = theme::named(new QMenu(&q), "graphMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        edits->setMenuPoint(scenePoint);
        connect(menu, &QObject::destroyed, edits, [actions = edits] { actions->setMenuPoint({}); });

        const DocumentSelection selection = document.selection();
        const qsizetype count = selection.nodes.size() + selection.links.size();
        const auto addGroup = [menu](const QList<QAction *> &actions) {
            for (QAction *action : actions) {
                if (action->isEnabled())
                    menu->addAction(action);
            }
            menu->addSeparator();
        };
        if (count == 0) {
            addGroup(edits->add);
            addGroup({edits->paste, edits->selectAll, views->layouts.first(), views->fit});
        }
        if (count == 1 && !selection.nodes.isEmpty()) {
            menu->addAction(theme::icon("checks"), tr("Add check on this node"), &q,
                            [this, selection] { emit q.checkRequested(selection.nodes.first()); })
                ->setObjectName("graph.addCheck");
            const Node *node = document.lastGoodFile().topology.node(selection.nodes.first());
            if (node && (node->type == NodeType::Frr || node->type == NodeType::Firewall))
                menu->addAction(theme::icon("file"), tr("Edit the config"), &q,
                                [this, selection] { emit q.configRequested(selection.nodes.first()); });
        }
        if (count == 1) {
            menu->addAction(tr("Properties"), &q, &GraphPane::propertiesRequested);
            menu->addAction(theme::icon("code"), tr("Show in YAML"), &q, &GraphPane::sourceRequested);
            menu->addSeparator();
        }
        if (selection.nodes.size() > 1)
            addGroup({selection.nodes.size() == 2
                          ? QList<QAction *>{edits->link, edits->segment, edits->ebgp, edits->ospf, edits->ibgp}
                          : QList<QAction *>{edits->segment, edits->ebgp, edits->ospf, edits->ibgp}});
        labMenu.fill(*menu);
        menu->addSeparator();
        addGroup({edits->rename, edits->cut, edits->copy, edits->duplicate, edits->remove});
        menu->popup(globalPoint);
    }

    GraphPane &q;
    TopologyDocument &document;
    GraphView *view;
    Notice *notice;
    EditActions *edits;
    ViewActions *views;
    LabMenu labMenu;
    QPushButton *showSource;
    theme::EmptyState *empty;
    QAction *find = nullptr;
    QList<QWidget *> tools;

private:
    QString syntaxText() const
    {
        const std::vector<Diagnostic> problems = document.file().problems.sorted();
        const int line = problems.empty() ? 1 : std::max(1, problems.front().span.line);
        return view->scene().vertices().empty()
                   ? tr("The YAML has an error in line %1.").arg(line)
                   : tr("The YAML has an error in line %1. This is the last version that could be read.").arg(line);
    }

    QString coverageText(const Coverage &coverage) const
    {
        const QStringList nodes = view->scene().nodeNames();
        const auto covered =
            std::ranges::count_if(nodes, [&](const QString &node) { return coverage.nodes.contains(node); });
        return tr("Tests name %1 of %2 nodes and %3 of %4 links. The others are shaded.")
            .arg(covered)
            .arg(nodes.size())
            .arg(coverage.links.size())
            .arg(view->scene().links().size());
    }

    void showPathSummary(const std::vector<ForwardingPath> &paths)
    {
        const auto lost =
            std::ranges::find_if(paths, [](const ForwardingPath &path) { return !path.deadEnd.isEmpty(); });
        const ForwardingPath &shown = lost == paths.end() ? paths.front() : *lost;
        QString text = shown.nodes.join(" → ");
        if (lost != paths.end())
            text = tr("%1: %2").arg(text, shown.deadEnd);
        if (paths.size() > 1)
            text = tr("%1 (one of %2 equal-cost paths)").arg(text, QString::number(paths.size()));
        notice->setStanding(lost == paths.end() ? Tone::Accent : Tone::Failed, text);
    }
};

GraphPane::GraphPane(TopologyDocument &document, QWidget *parent)
    : QWidget(parent), m_private(std::make_unique<Private>(*this, document))
{
    GraphView *view = m_private->view;
    setObjectName("graphPane");
    setFocusProxy(view);
    const auto showStanding = [this] { m_private->showStanding(); };
    connect(view, &GraphView::sceneChanged, this, showStanding);
    connect(view, &GraphView::modeEnded, this, showStanding);
    connect(view, &GraphView::modeEnded, m_private->notice, &Notice::endFlash);
    connect(&document, &TopologyDocument::opened, m_private->notice, &Notice::endFlash);
    connect(m_private->views->coverage, &QAction::toggled, this, showStanding);
    connect(view, &GraphView::doubleClicked, this, &GraphPane::doubleClicked);
    connect(view, &GraphView::activated, this, &GraphPane::propertiesRequested);
    connect(view, &GraphView::menuRequested, this, [this](const QPoint &globalPoint, const QPointF &scenePoint) {
        m_private->showMenu(globalPoint, scenePoint);
    });
    connect(m_private->showSource, &QPushButton::clicked, this, &GraphPane::sourceRequested);
    showStanding();
}

GraphPane::~GraphPane()
{
    // Its last events must still find the rest of the pane.
    delete m_private->view;
}

QList<QAction *> GraphPane::editActions() const
{
    return m_private->edits->all() << m_private->find;
}

QList<QAction *> GraphPane::viewActions() const
{
    const ViewActions &views = *m_private->views;
    return QList<QAction *>{views.zoomIn, views.zoomOut, views.actualSize, views.fit, views.coverage} + views.layouts +
           views.labels;
}

QList<QAction *> GraphPane::exportActions() const
{
    return m_private->views->exports;
}

void GraphPane::showLabEvent(const Event &event)
{
    GraphView &view = *m_private->view;
    if (const auto *changed = std::get_if<event::NodeChanged>(&event))
        view.changeOverlay().nodeStates.insert(changed->node, changed->state);
    else if (const auto *seen = std::get_if<event::SessionsSeen>(&event))
        view.changeOverlay().sessions = seen->sessions;
    if (const auto *faulted = std::get_if<event::FaultsChanged>(&event)) {
        view.changeOverlay().faults = faulted->faults;
        // Packets may now go another way.
        showPaths({});
    }
}

void GraphPane::setLabRunning(bool running)
{
    Overlay &overlay = m_private->view->changeOverlay();
    if (!running)
        overlay = {.verdicts = overlay.verdicts,
                   .named = overlay.named,
                   .coverage = overlay.coverage,
                   .modeMarks = overlay.modeMarks,
                   .changes = overlay.changes,
                   .isTargetReal = overlay.isTargetReal};
    overlay.isLabRunning = running;
    m_private->showStanding();
}

void GraphPane::setTargetReal(bool isReal)
{
    m_private->view->changeOverlay().isTargetReal = isReal;
}

void GraphPane::setVerdicts(const QHash<QString, Outcome> &verdicts)
{
    m_private->view->changeOverlay().verdicts = verdicts;
}

void GraphPane::setModeMarks(const std::optional<GraphMarks> &marks)
{
    m_private->view->changeOverlay().modeMarks = marks;
    for (QWidget *tool : std::as_const(m_private->tools))
        tool->setVisible(!marks);
    m_private->edits->enable();
    m_private->showStanding();
}

void GraphPane::setChangeMarks(const GraphMarks &marks)
{
    m_private->view->changeOverlay().changes = marks;
}

const GraphMarks &GraphPane::changeMarks() const
{
    return m_private->view->overlay().changes;
}

const std::optional<GraphMarks> &GraphPane::modeMarks() const
{
    return m_private->view->overlay().modeMarks;
}

void GraphPane::showPaths(const std::vector<ForwardingPath> &paths)
{
    m_private->view->changeOverlay().paths = paths;
    m_private->notice->endFlash();
    m_private->showStanding();
}

void GraphPane::setCaptures(const QStringList &endpoints)
{
    m_private->view->changeOverlay().captures = endpoints;
}

QPoint GraphPane::nodeCentre(const QString &node) const
{
    const Vertex *vertex = m_private->view->scene().vertex(node);
    return vertex ? m_private->view->toView(vertex->centre).toPoint() : QPoint();
}

QPoint GraphPane::linkCentre(size_t link) const
{
    return m_private->view->toView(m_private->view->centreOf({{}, link})).toPoint();
}

QWidget *GraphPane::view() const
{
    return m_private->view;
}

} // namespace labgate
