#include "LabMenu.h"

#include "widgets/graph/GraphPane.h"
#include "widgets/graph/GraphView.h"
#include "widgets/graph/Notice.h"
#include "widgets/theme/Icons.h"

#include <QMenu>

#include <algorithm>

namespace labgate::graph {
namespace {

void addEntry(QMenu &menu, const QString &id, const QString &iconName, const QString &text,
              const std::function<void()> &run)
{
    QAction *action = menu.addAction(iconName.isEmpty() ? QIcon() : theme::icon(iconName), text);
    action->setObjectName("graph." + id);
    QObject::connect(action, &QAction::triggered, &menu, run);
}

} // namespace

void LabMenu::fill(QMenu &menu) const
{
    const DocumentSelection &selection = m_view.document().selection();
    const QStringList nodes = selection.nodes;
    const qsizetype before = menu.actions().size();
    if (nodes.size() == 1 && selection.links.isEmpty()) {
        addNodeEntries(menu, nodes.first());
    } else if (nodes.size() == 2) {
        for (const int from : {0, 1}) {
            addEntry(menu, "trace", "trace", tr("Trace path from %1 to %2").arg(nodes[from], nodes[1 - from]),
                     [this, nodes, from] { emit m_pane.traceRequested(nodes[from], nodes[1 - from]); });
        }
    } else if (const auto link = m_view.current().link; link && selection.links.size() == 1) {
        addLinkEntries(menu, m_view.scene().links()[*link]);
    }
    if (!m_view.overlay().faults.empty())
        addEntry(menu, "restore", "restore", tr("Undo all faults"), [this] { emit m_pane.restoreRequested(); });

    const QList<QAction *> added = menu.actions().mid(before);
    if (m_view.overlay().isLabRunning || added.isEmpty())
        return;
    for (QAction *action : added)
        action->setEnabled(false);
    auto *reason = new QAction(tr("Once the lab is running:"), &menu);
    reason->setEnabled(false);
    menu.insertAction(added.first(), reason);
}

void LabMenu::addNodeEntries(QMenu &menu, const QString &node) const
{
    addEntry(menu, "console", "console", tr("Open console"), [this, node] { emit m_pane.consoleRequested(node); });
    addEntry(menu, "trace", "trace", tr("Trace path to…"), [this, node] {
        m_view.pickFrom(node, [this, node](const QString &to) {
            if (const Vertex *vertex = m_view.scene().vertex(to); vertex && !vertex->segment)
                emit m_pane.traceRequested(node, to);
        });
        m_notice.flash(theme::Tone::Accent, tr("Choose the node to trace to. Esc cancels."));
    });
    const bool isStopped = m_view.overlay().nodeStates.value(node) == NodeState::Stopped;
    addEntry(menu, isStopped ? QString("startNode") : QString("stopNode"), "power",
             isStopped ? tr("Start node") : tr("Stop node"),
             [this, node, isStopped] { emit m_pane.nodeStateRequested(node, isStopped); });
}

void LabMenu::addLinkEntries(QMenu &menu, const Link &link) const
{
    const std::vector<Port> ports = link.ports;
    const Overlay &overlay = m_view.overlay();
    const bool isDown = std::ranges::any_of(overlay.faults, [&](const ActiveFault &fault) {
        return isOutage(fault) && std::ranges::count(ports, fault.node + ':' + fault.interface, &Port::endpoint) > 0;
    });
    addEntry(menu, isDown ? QString("linkUp") : QString("linkDown"), "fault",
             isDown ? tr("Bring link up") : tr("Take link down"),
             [this, ports, isDown] { emit m_pane.linkStateRequested(ports, isDown); });

    QMenu *loss = menu.addMenu(tr("Packet loss"));
    for (const int percent : {0, 1, 5, 10, 25, 50, 100}) {
        addEntry(*loss, "loss." + QString::number(percent), {}, percent == 0 ? tr("None") : tr("%1%").arg(percent),
                 [this, ports, percent] { emit m_pane.lossRequested(ports, percent); });
    }

    QMenu *capture = menu.addMenu(theme::icon("capture"), tr("Capture"));
    for (const Port &port : ports) {
        const bool starts = !overlay.captures.contains(port.endpoint());
        addEntry(*capture, "capture." + port.endpoint(), {},
                 (starts ? tr("Start on %1") : tr("Stop on %1")).arg(port.endpoint()),
                 [this, port, starts] { emit m_pane.captureRequested(port, starts); });
    }
}

} // namespace labgate::graph
