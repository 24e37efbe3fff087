#pragma once

#include "document/TopologyDocument.h"

#include <QFont>
#include <QPolygonF>

#include <array>

namespace labgate::graph {

enum class Labels { None, Interfaces, Addresses };

/// Sized in the scene's units, so that they grow with the zoom.
struct SceneFonts {
    QFont name;
    QFont detail;
    QFont label;

    SceneFonts();
};

/// A node, or the hub of a shared segment.
struct Vertex {
    /// Its key in NodePositions.
    QString key;
    /// As shown: a long name is shortened.
    QString title;
    QString detail;
    NodeType type = NodeType::Linux;
    /// For a hub, the position in Topology::links.
    std::optional<size_t> segment;
    QStringList checks;
    std::vector<Diagnostic> problems;
    /// One line for each device that the node makes.
    QStringList devices;
    /// The nodes at the far ends of its tunnels, and those that share a VNI with it.
    QStringList tunnelEnds;
    QStringList overlayPeers;
    /// Positions in Scene::wires.
    std::vector<size_t> wires;
    QPointF centre;
    double titleWidth = 0;
    double detailWidth = 0;
    double textScale = 1;

    QRectF body() const;
    QRectF titleBox() const;
    QRectF detailBox() const;
    QRectF bounds() const { return body() | titleBox() | detailBox(); }
    /// Where a new link is pulled from.
    QPointF knob() const { return {body().right() + 9, centre.y()}; }
};

struct WireEnd {
    size_t vertex = 0;
    /// Nothing at a hub.
    std::optional<Port> port;
    QString label;
    /// Empty where there is no room for it.
    QRectF labelBox;
};

/// A cable, or the leg from a node to its segment's hub.
struct Wire {
    /// Position in Topology::links.
    size_t link = 0;
    std::array<WireEnd, 2> ends;
    /// From centre to centre.
    QPolygonF line;
    /// Where the link's state is shown.
    QPointF middle;
    /// Whether a word fits there, and not just a glyph.
    bool hasRoomForWord = false;
    QRectF bounds;
};

/// What is under a point. A hub is both a vertex and a link.
struct Hit {
    std::optional<size_t> vertex;
    std::optional<size_t> link;

    bool operator==(const Hit &) const = default;
};

/// The topology as shapes. It keeps no reference into the file that it was made from.
class Scene
{
public:
    Scene() = default;
    explicit Scene(const GateFile &file);

    const std::vector<Vertex> &vertices() const { return m_vertices; }
    const std::vector<Wire> &wires() const { return m_wires; }
    const std::vector<Link> &links() const { return m_links; }
    const SceneFonts &fonts() const { return m_fonts; }
    const Vertex *vertex(const QString &key) const;
    std::vector<size_t> neighbours(size_t vertex) const;
    QStringList nodeNames() const;
    QRectF bounds() const;

    double textScale() const { return m_textScale; }
    /// Text may be drawn larger than the shapes, to stay readable in a view that is zoomed out.
    /// Takes effect with the next place().
    void setTextScale(double scale) { m_textScale = scale; }
    Labels labels() const { return m_labels; }
    /// Moves the vertices that are named, and draws the wires afresh.
    void place(const NodePositions &positions, Labels labels);
    /// `reach` is how far from a wire still counts.
    Hit hitAt(const QPointF &point, double reach) const;

private:
    void addVertex(Vertex vertex);
    void addWire(size_t link, const std::array<WireEnd, 2> &ends);

    SceneFonts m_fonts;
    double m_textScale = 1;
    Labels m_labels = Labels::Interfaces;
    std::vector<Vertex> m_vertices;
    std::vector<Wire> m_wires;
    std::vector<Link> m_links;
    QHash<QString, size_t> m_vertexAt;
};

} // namespace labgate::graph
