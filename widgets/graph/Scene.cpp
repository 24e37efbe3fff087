#include "Scene.h"

#include "document/DocumentSelection.h"
#include "document/StoredPositions.h"
#include "document/edits/Written.h"
#include "topology/devices/Devices.h"
#include "widgets/graph/layout/Routing.h"

#include <QFontMetricsF>
#include <QGuiApplication>

#include <algorithm>

namespace labgate::graph {
namespace {

constexpr double nodeSide = 44;
constexpr double widestCaption = 120;

QFont sceneFont(int pixels, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinted text does not keep its width when it is scaled.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QRectF captionBox(const Vertex &vertex, double top, double textWidth, double height)
{
    const QSizeF size = QSizeF(textWidth + 6, height) * vertex.textScale;
    return {QPointF(vertex.centre.x() - size.width() / 2, top), size};
}

QString detailOf(const Node &node, const Topology &topology)
{
    if (node.values["role"].exists())
        return node.values["role"].text();
    if (node.values["asn"].exists())
        return "AS " + node.values["asn"].text();
    const auto address = topology.addressOf(node.name);
    return node.type == NodeType::Host && address ? address->toString() : node.values["router_id"].text();
}

void addDevices(Vertex &vertex, const Node &node, const Topology &topology, QMultiHash<qint64, QString> &nodesByVni)
{
    using Kind = state::KernelDevice::Kind;
    static const std::map<Kind, QString> words{
        {Kind::Vrf, "VRF"}, {Kind::Vlan, "VLAN"}, {Kind::Bond, "LAG"}, {Kind::Vxlan, "VXLAN"}, {Kind::Gre, "GRE"}};
    const state::KernelDevices devices = devicesMadeBy(setupOf(node));
    QStringList features = node.values["mpls"].exists() ? QStringList{"MPLS"} : QStringList();
    for (const auto &[name, device] : devices) {
        if (device.kind != Kind::Port)
            vertex.devices << name + ": " + describeDevice(devices, name);
        if (words.contains(device.kind))
            features << words.at(device.kind);
        if (device.kind == Kind::Vxlan)
            nodesByVni.insert(device.id, node.name);
        const auto remote = IpAddress::parse(device.kind == Kind::Gre ? device.remotes.value(0) : QString());
        for (size_t i = 0; remote && i < topology.nodes.size(); ++i) {
            const Node &far = topology.nodes[i];
            const auto hasIt = [&](const Port *port) { return port->ipv4 && port->ipv4->address == *remote; };
            const auto isIt = [&](const auto &own) { return own.second.address == *remote; };
            if (std::ranges::any_of(topology.ports(far), hasIt) || std::ranges::any_of(ownAddresses(far), isIt))
                vertex.tunnelEnds << far.name;
        }
    }
    // An overlay nearly always has VLANs, and the room is short.
    if (features.contains("VXLAN"))
        features.removeAll("VLAN");
    features.sort();
    vertex.detail = without({vertex.detail, distinct(features).join(' ')}, {{}}).join('\n');
}

} // namespace

SceneFonts::SceneFonts()
    : name(sceneFont(14, QFont::DemiBold)), detail(sceneFont(12, QFont::Normal)), label(sceneFont(11, QFont::Normal))
{
}

QRectF Vertex::body() const
{
    const QSizeF size = segment ? QSizeF(titleWidth + 24, 24) * textScale : QSizeF(nodeSide, nodeSide);
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF Vertex::titleBox() const
{
    return segment ? body() : captionBox(*this, body().bottom() + 4, titleWidth, 17);
}

QRectF Vertex::detailBox() const
{
    return detail.isEmpty() ? QRectF()
                            : captionBox(*this, titleBox().bottom(), detailWidth, 15 * double(1 + detail.count('\n')));
}

Scene::Scene(const GateFile &file) : m_links(file.topology.links)
{
    QMultiHash<qint64, QString> nodesByVni;
    // A node with errors is missing from the topology, but must stay in view to be corrected.
    for (const QString &name : NamedSection::nodes().namesIn(file.root)) {
        const Node *node = file.topology.node(name);
        if (name.isEmpty() || m_vertexAt.contains(name))
            continue;
        Vertex vertex{name, name, node ? detailOf(*node, file.topology) : QString(),
                      node ? node->type : NodeType::Linux};
        if (node)
            addDevices(vertex, *node, file.topology, nodesByVni);
        addVertex(std::move(vertex));
    }
    for (size_t position = 0; position < m_links.size(); ++position) {
        const Link &link = m_links[position];
        const auto endAt = [&](const Port &port) { return WireEnd{m_vertexAt.value(port.node), port}; };
        if (link.segment.isEmpty()) {
            addWire(position, {endAt(link.ports.front()), endAt(link.ports.back())});
            continue;
        }
        addVertex({.key = segmentKey(link.segment), .title = link.segment, .segment = position});
        for (const Port &port : link.ports)
            addWire(position, {endAt(port), WireEnd{m_vertices.size() - 1}});
    }
    for (const qint64 vni : nodesByVni.uniqueKeys()) {
        const QStringList nodes = nodesByVni.values(vni);
        for (const QString &node : nodes)
            m_vertices[m_vertexAt[node]].overlayPeers = distinct(m_vertices[m_vertexAt[node]].overlayPeers + nodes);
    }
    for (const Check &check : file.checks) {
        for (const QString &node : check.nodes()) {
            if (const auto found = m_vertexAt.constFind(node); found != m_vertexAt.constEnd())
                m_vertices[*found].checks << check.name;
        }
    }
    for (const Diagnostic &problem : file.problems.sorted()) {
        const QString node = selectionAt(file, problem.span.begin).nodes.value(0);
        if (m_vertexAt.contains(node))
            m_vertices[m_vertexAt[node]].problems.push_back(problem);
    }
}

void Scene::addVertex(Vertex vertex)
{
    const auto fit = [](QString &text, const QFont &font) {
        const QFontMetricsF metrics(font);
        const double width = metrics.horizontalAdvance(text);
        if (width > widestCaption)
            text = metrics.elidedText(text, Qt::ElideMiddle, widestCaption);
        return std::min(width, widestCaption);
    };
    vertex.titleWidth = fit(vertex.title, vertex.segment ? m_fonts.detail : m_fonts.name);
    QStringList lines = vertex.detail.split('\n');
    for (QString &line : lines)
        vertex.detailWidth = std::max(vertex.detailWidth, fit(line, m_fonts.detail));
    vertex.detail = lines.join('\n');
    m_vertexAt.insert(vertex.key, m_vertices.size());
    m_vertices.push_back(std::move(vertex));
}

void Scene::addWire(size_t link, const std::array<WireEnd, 2> &ends)
{
    m_vertices[ends[0].vertex].wires.push_back(m_wires.size());
    if (ends[1].vertex != ends[0].vertex)
        m_vertices[ends[1].vertex].wires.push_back(m_wires.size());
    m_wires.push_back({link, ends});
}

const Vertex *Scene::vertex(const QString &key) const
{
    const auto found = m_vertexAt.constFind(key);
    return found == m_vertexAt.constEnd() ? nullptr : &m_vertices[*found];
}

std::vector<size_t> Scene::neighbours(size_t vertex) const
{
    std::vector<size_t> others;
    for (const size_t wire : m_vertices[vertex].wires) {
        const auto &[first, second] = m_wires[wire].ends;
        if (first.vertex != second.vertex)
            others.push_back(first.vertex == vertex ? second.vertex : first.vertex);
    }
    std::ranges::sort(others);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    return others;
}

QStringList Scene::nodeNames() const
{
    QStringList names;
    for (const Vertex &vertex : m_vertices) {
        if (!vertex.segment)
            names << vertex.key;
    }
    return names;
}

QRectF Scene::bounds() const
{
    QRectF all;
    for (const Vertex &vertex : m_vertices)
        all |= vertex.bounds();
    for (const Wire &wire : m_wires)
        all |= wire.bounds;
    return all;
}

void Scene::place(const NodePositions &positions, Labels labels)
{
    m_labels = labels;
    for (Vertex &vertex : m_vertices) {
        vertex.centre = positions.value(vertex.key, vertex.centre);
        vertex.textScale = m_textScale;
    }
    routeWires(m_wires, m_vertices);
    placeLabels(m_wires, m_vertices, labels, m_fonts.label);
}

Hit Scene::hitAt(const QPointF &point, double reach) const
{
    for (size_t i = m_vertices.size(); i-- > 0;) {
        const Vertex &vertex = m_vertices[i];
        if (vertex.body().contains(point) || vertex.titleBox().contains(point) || vertex.detailBox().contains(point))
            return {i, vertex.segment};
    }
    Hit nearest;
    for (const Wire &wire : m_wires) {
        if (!wire.bounds.adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        const bool isOnLabel = wire.ends[0].labelBox.contains(point) || wire.ends[1].labelBox.contains(point);
        if (const double distance = isOnLabel ? 0 : distanceTo(wire.line, point); distance <= reach) {
            reach = distance;
            nearest.link = wire.link;
        }
    }
    return nearest;
}

} // namespace labgate::graph
