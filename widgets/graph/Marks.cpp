#include "Marks.h"

#include "core/Tr.h"
#include "topology/TopologyFields.h"

#include <algorithm>

namespace labgate::graph {
namespace {

class Marker
{
public:
    Marker(Marks &marks, const Scene &scene) : m_marks(marks), m_scene(scene)
    {
        for (size_t i = 0; i < scene.wires().size(); ++i) {
            for (const WireEnd &end : scene.wires()[i].ends) {
                if (end.port)
                    m_wireAt.insert(end.port->endpoint(), i);
            }
        }
    }

    /// What the lab reports of something that the file no longer has goes nowhere.
    VertexMarks &node(const QString &name)
    {
        const Vertex *vertex = m_scene.vertex(name);
        return vertex ? m_marks.vertices[size_t(vertex - m_scene.vertices().data())] : m_noVertex;
    }

    bool hasWire(const QString &endpoint) const { return m_wireAt.contains(endpoint); }

    WireMarks &wire(const QString &endpoint)
    {
        return m_wireAt.contains(endpoint) ? m_marks.wires[m_wireAt[endpoint]] : m_noWire;
    }

    void markLinks(const QSet<size_t> &links, bool Emphasis::*flag, bool whenListed = true)
    {
        for (size_t i = 0; i < m_scene.wires().size(); ++i)
            m_marks.wires[i].*flag = links.contains(m_scene.wires()[i].link) == whenListed;
        for (size_t i = 0; i < m_scene.vertices().size(); ++i) {
            if (const auto &segment = m_scene.vertices()[i].segment)
                m_marks.vertices[i].*flag = links.contains(*segment) == whenListed;
        }
    }

    void markPath(const ForwardingPath &path)
    {
        for (const QString &name : path.nodes)
            node(name).isHighlighted = true;
        if (!path.deadEnd.isEmpty() && !path.nodes.isEmpty())
            node(path.nodes.last()).isDeadEnd = true;
        for (size_t i = 0; i < m_scene.wires().size(); ++i) {
            const Wire &drawn = m_scene.wires()[i];
            const auto isPassed = [&](const WireEnd &end) { return !end.port || path.nodes.contains(end.port->node); };
            if (std::ranges::count(path.links, drawn.link) > 0 && std::ranges::all_of(drawn.ends, isPassed))
                m_marks.wires[i].isHighlighted = true;
        }
    }

    void markFault(const ActiveFault &fault)
    {
        if (fault.interface.isEmpty()) {
            node(fault.node).faults << fault.label;
            return;
        }
        WireMarks &marks = wire(fault.node + ':' + fault.interface);
        marks.isDown = marks.isDown || isOutage(fault);
        if (!marks.faults.contains(fault.label))
            marks.faults << fault.label;
    }

private:
    Marks &m_marks;
    const Scene &m_scene;
    QHash<QString, size_t> m_wireAt;
    VertexMarks m_noVertex;
    WireMarks m_noWire;
};

void countVerdicts(VertexMarks &marks, const Vertex &vertex, const QHash<QString, Outcome> &verdicts)
{
    for (const QString &check : vertex.checks) {
        const Outcome outcome = verdicts.value(check + '\n' + vertex.key, verdicts.value(check, Outcome::NotRun));
        if (outcome == Outcome::NotRun)
            continue;
        ++(outcome == Outcome::Passed ? marks.passed : marks.bad);
        if (marks.verdict != Outcome::Failed && (outcome != Outcome::Passed || marks.verdict == Outcome::NotRun))
            marks.verdict = outcome;
    }
}

/// A fault's label stays, and so does a mode's.
void addChange(auto &marks, const GraphMark &change)
{
    GraphMark &given = marks.given;
    if (given.label.isEmpty() && marks.faults.isEmpty()) {
        given.tone = change.tone;
        given.isLit = change.isLit;
        given.isDashed = change.isDashed;
        given.label = change.label;
    }
    given.details = distinct(given.details + change.details);
}

QString stateText(NodeState state)
{
    switch (state) {
    case NodeState::Starting:
        return Tr::tr("Starting");
    case NodeState::Running:
        return Tr::tr("Running");
    case NodeState::Stopped:
        return Tr::tr("Stopped");
    case NodeState::Failed:
        return Tr::tr("Failed to run");
    case NodeState::Off:
        break;
    }
    return {};
}

QStringList describeLive(const Emphasis &emphasis, const QStringList &faults, const std::vector<Session> &sessions)
{
    QStringList lines = mapped(faults, [](const QString &fault) { return Tr::tr("Fault: %1").arg(fault); });
    for (const Session &session : sessions) {
        const QString peer = session.peerNode.isEmpty() ? session.neighbor : session.peerNode;
        lines << Tr::tr("%1 from %2 to %3: %4").arg(session.protocol.toUpper(), session.node, peer, session.state) +
                     (session.reason.isEmpty() ? QString() : " (" + session.reason + ')');
    }
    if (emphasis.isUncovered)
        lines << Tr::tr("No test names it.");
    return lines << emphasis.given.label << emphasis.given.details;
}

QString describePort(const Port &port)
{
    QString line = port.endpoint();
    for (const auto &address : {port.ipv4, port.ipv6}) {
        if (address)
            line += "  " + address->toString();
    }
    return line;
}

QStringList describeNode(const Vertex &vertex, const VertexMarks &marks)
{
    QStringList lines{Tr::tr("%1 %2").arg(nodeKind(vertex.type).title, vertex.key), vertex.detail,
                      stateText(marks.state)};
    if (!vertex.checks.isEmpty())
        lines << Tr::tr("Checks: %1, of which %2 passed and %3 did not")
                     .arg(vertex.checks.size())
                     .arg(marks.passed)
                     .arg(marks.bad);
    if (marks.verdict == Outcome::NotRun && !vertex.checks.isEmpty())
        lines.last() = Tr::tr("Checks: %1").arg(vertex.checks.size());
    for (const Diagnostic &problem : vertex.problems)
        lines << problem.message;
    return lines + describeLive(marks, marks.faults, marks.sessions) + vertex.devices;
}

QStringList describeLink(const Scene &scene, const Marks &marks, size_t position)
{
    const Link &link = scene.links()[position];
    QStringList lines{link.segment.isEmpty()
                          ? Tr::tr("Link from %1 to %2").arg(link.ports.front().node, link.ports.back().node)
                          : Tr::tr("Shared segment %1").arg(link.segment)};
    for (const Port &port : link.ports)
        lines << describePort(port);
    for (size_t i = 0; i < marks.wires.size(); ++i) {
        const WireMarks &wire = marks.wires[i];
        if (scene.wires()[i].link == position)
            lines << describeLive(wire, wire.faults, wire.sessions)
                  << (wire.isCaptured ? Tr::tr("Capturing") : QString());
    }
    return lines;
}

} // namespace

Outcome WireMarks::health() const
{
    if (std::ranges::any_of(sessions, [](const Session &session) { return !session.up && !session.shutDown; }))
        return Outcome::Failed;
    return std::ranges::any_of(sessions, &Session::up) ? Outcome::Passed : Outcome::NotRun;
}

Marks::Marks(const Scene &scene, const Overlay &overlay, const DocumentSelection &selection)
    : vertices(scene.vertices().size()), wires(scene.wires().size())
{
    Marker marker(*this, scene);
    const Overlay nothing;
    const Overlay &lab = overlay.modeMarks && overlay.isTargetReal ? nothing : overlay;
    for (size_t i = 0; i < vertices.size(); ++i) {
        const Vertex &vertex = scene.vertices()[i];
        vertices[i].state = lab.nodeStates.value(vertex.key, NodeState::Off);
        vertices[i].isUncovered = overlay.coverage && !overlay.coverage->nodes.contains(vertex.key);
        if (!overlay.modeMarks)
            countVerdicts(vertices[i], vertex, overlay.verdicts);
    }
    if (overlay.coverage)
        marker.markLinks(overlay.coverage->links, &Emphasis::isUncovered, false);
    marker.markLinks({selection.links.begin(), selection.links.end()}, &Emphasis::isSelected);
    for (const QString &name : selection.nodes)
        marker.node(name).isSelected = true;
    if (overlay.modeMarks) {
        for (const auto &[name, mark] : overlay.modeMarks->nodes.asKeyValueRange())
            marker.node(name).given = mark;
        for (const auto &[endpoint, mark] : overlay.modeMarks->links.asKeyValueRange())
            marker.wire(endpoint).given = mark;
    } else if (overlay.paths.empty()) {
        marker.markLinks(overlay.named.links, &Emphasis::isHighlighted);
        for (const QString &name : overlay.named.nodes)
            marker.node(name).isHighlighted = true;
    }
    for (const ForwardingPath &path : lab.paths)
        marker.markPath(path);
    for (const ActiveFault &fault : lab.faults)
        marker.markFault(fault);
    for (const auto &[name, mark] : overlay.changes.nodes.asKeyValueRange())
        addChange(marker.node(name), mark);
    for (const auto &[endpoint, mark] : overlay.changes.links.asKeyValueRange())
        addChange(marker.wire(endpoint), mark);
    for (const QString &endpoint : lab.captures)
        marker.wire(endpoint).isCaptured = true;
    for (const Session &session : lab.sessions) {
        marker.node(session.node).sessions.push_back(session);
        if (marker.hasWire(session.node + ':' + session.interface))
            marker.wire(session.node + ':' + session.interface).sessions.push_back(session);
        else if (scene.vertex(session.node) && scene.vertex(session.peerNode))
            farSessions.push_back(session);
    }
}

QStringList describe(const Scene &scene, const Marks &marks, const Hit &hit)
{
    constexpr qsizetype mostLines = 16;
    QStringList lines;
    if (hit.link)
        lines = describeLink(scene, marks, *hit.link);
    else if (hit.vertex)
        lines = describeNode(scene.vertices()[*hit.vertex], marks.vertices[*hit.vertex]);
    lines.removeAll(QString());
    return capped(distinct(lines), mostLines);
}

} // namespace labgate::graph
