#include "ScenePainter.h"

#include "core/Tr.h"
#include "topology/TopologyFields.h"
#include "widgets/graph/layout/Routing.h"
#include "widgets/theme/Icons.h"

#include <QFile>
#include <QFontMetricsF>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <map>

namespace labgate::graph {
namespace {

using theme::color;
using theme::Tone;

Tone toneOf(NodeType type)
{
    return type == NodeType::Frr ? Tone::Accent : type == NodeType::Firewall ? Tone::Exploratory : Tone::Muted;
}

QColor faded(Tone tone, double share)
{
    return theme::mix(color(Tone::Canvas), color(tone), share);
}

QRectF squareAt(const QPointF &centre, double side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QPen stroke(const QColor &ink, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {ink, width, style, Qt::FlatCap, Qt::RoundJoin};
}

void drawWire(QPainter &painter, const Wire &wire)
{
    // Qt has a much faster way for a single line with flat ends.
    if (wire.line.size() == 2)
        painter.drawLine(wire.line[0], wire.line[1]);
    else
        painter.drawPolyline(wire.line);
}

void drawShape(QPainter &painter, const Vertex &vertex, double margin)
{
    const QRectF box = vertex.body().adjusted(-margin, -margin, margin, margin);
    const double radius = vertex.segment || vertex.type == NodeType::Frr ? box.height() / 2 : 10 + margin;
    painter.drawRoundedRect(box, radius, radius);
}

bool isLit(const Emphasis &marks)
{
    return marks.isHighlighted || marks.given.isLit;
}

Tone litTone(const Emphasis &marks)
{
    return marks.given.isLit ? marks.given.tone : Tone::Accent;
}

std::optional<Outcome> glyphOf(const GraphMark &mark)
{
    return mark.verdict == Outcome::NotRun ? std::nullopt : std::optional(mark.verdict);
}

class ScenePainter
{
public:
    ScenePainter(QPainter &painter, const Scene &scene, const Marks &marks, const QRectF &area, double zoom)
        : m_painter(painter), m_scene(scene), m_marks(marks), m_zoom(zoom)
    {
        // Badges and chips reach past the shapes that they belong to.
        const QPointF margin = zoom < smallestShapeZoom ? QPointF(30, 30) + QPointF(8, 8) / zoom : QPointF(130, 75);
        m_area = {area.topLeft() - margin, area.bottomRight() + margin};
    }

    void paint()
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        eachWire(&ScenePainter::paintWireGlow);
        eachWire(&ScenePainter::paintWire);
        paintTunnels();
        paintFarSessions();
        if (m_zoom < smallestShapeZoom) {
            eachVertex(&ScenePainter::paintDot);
            return;
        }
        if (m_zoom >= smallestLabelZoom)
            eachWire(&ScenePainter::paintLabels);
        eachVertex(&ScenePainter::paintVertex);
        eachWire(&ScenePainter::paintGoodNews);
        eachWire(&ScenePainter::paintBadNews);
    }

private:
    void eachWire(void (ScenePainter::*paintOne)(const Wire &, const WireMarks &))
    {
        for (size_t i = 0; i < m_marks.wires.size(); ++i) {
            if (m_scene.wires()[i].bounds.intersects(m_area))
                (this->*paintOne)(m_scene.wires()[i], m_marks.wires[i]);
        }
    }

    void eachVertex(void (ScenePainter::*paintOne)(const Vertex &, const VertexMarks &))
    {
        for (size_t i = 0; i < m_marks.vertices.size(); ++i) {
            if (m_area.contains(m_scene.vertices()[i].centre))
                (this->*paintOne)(m_scene.vertices()[i], m_marks.vertices[i]);
        }
    }

    void paintWireGlow(const Wire &wire, const WireMarks &marks)
    {
        if (!marks.isSelected && !isLit(marks) && !marks.isUncovered)
            return;
        const QColor glow = marks.isSelected || isLit(marks) ? faded(litTone(marks), 0.28) : faded(Tone::Error, 0.2);
        m_painter.setPen(stroke(glow, std::max(isLit(marks) ? 12.0 : 9.0, 4 / m_zoom)));
        drawWire(m_painter, wire);
    }

    void paintWire(const Wire &wire, const WireMarks &marks)
    {
        const Outcome health = marks.health();
        QColor ink = health == Outcome::NotRun ? faded(Tone::Muted, 0.62) : color(theme::toneOf(health));
        if (isLit(marks) || (marks.isSelected && health == Outcome::NotRun))
            ink = color(litTone(marks));
        if (!marks.faults.isEmpty())
            ink = color(Tone::Error);
        // Hairlines are drawn many times faster than lines with a width.
        const double width = m_zoom < smallestLabelZoom ? 0 : isLit(marks) ? 3 : 1.75;
        m_painter.setPen(stroke(ink, width, marks.isDown || marks.given.isDashed ? Qt::DashLine : Qt::SolidLine));
        drawWire(m_painter, wire);
    }

    /// An overlay joins each of its nodes with every other, so it shows only for a selected one.
    void paintTunnels()
    {
        m_painter.setPen(stroke(faded(Tone::Exploratory, 0.8), 1.5, Qt::DashLine));
        for (size_t i = 0; i < m_marks.vertices.size(); ++i) {
            const Vertex &near = m_scene.vertices()[i];
            for (const QString &name :
                 m_marks.vertices[i].isSelected ? near.tunnelEnds + near.overlayPeers : near.tunnelEnds) {
                const auto [from, to] = std::minmax({&near, m_scene.vertex(name)});
                if (from && from != to)
                    m_painter.drawPolyline(bowedLine(from->centre, to->centre, 60));
            }
        }
    }

    /// All of them would bury a large lab, so only those that are down or belong to a selected node.
    void paintFarSessions()
    {
        for (const Session &session : m_marks.farSessions) {
            const Vertex *near = m_scene.vertex(session.node);
            const auto [from, to] = std::minmax({near, m_scene.vertex(session.peerNode)});
            if ((session.up || session.shutDown) &&
                !m_marks.vertices[size_t(near - m_scene.vertices().data())].isSelected)
                continue;
            const Tone tone = session.up ? Tone::Passed : session.shutDown ? Tone::Muted : Tone::Failed;
            m_painter.setPen(stroke(color(tone), 1.5, Qt::DotLine));
            m_painter.drawPolyline(bowedLine(from->centre, to->centre, -60));
        }
    }

    void paintText(const QRectF &box, const QString &text, const QFont &font, const QColor &ink)
    {
        m_painter.setFont(font);
        m_painter.setPen(ink);
        const QTransform unscaled = m_painter.transform();
        m_painter.translate(box.center());
        m_painter.scale(m_scene.textScale(), m_scene.textScale());
        m_painter.drawText(QRectF(-1, -1, 2, 2), Qt::AlignCenter | Qt::TextDontClip, text);
        m_painter.setTransform(unscaled);
    }

    /// On the canvas colour, so that no wire runs through it.
    void paintCaption(const QRectF &box, const QString &text, const QFont &font, const QColor &ink)
    {
        if (box.isEmpty())
            return;
        m_painter.fillRect(box, color(Tone::Canvas));
        paintText(box, text, font, ink);
    }

    void paintLabels(const Wire &wire, const WireMarks &marks)
    {
        // A fault's label is wider than the room that is kept for a link's state.
        const QRectF covered = !marks.given.label.isEmpty() ? chipBox(wire.middle, shortened(marks.given.label), true)
                               : marks.isTroubled()         ? chipBox(wire.middle, stateText(wire, marks), true)
                                                            : QRectF();
        for (const WireEnd &end : wire.ends) {
            if (!covered.intersects(end.labelBox.adjusted(2, 2, -2, -2)))
                paintCaption(end.labelBox, end.label, m_scene.fonts().label,
                             color(marks.isSelected ? Tone::Accent : Tone::Muted));
        }
    }

    QString shortened(const QString &text) const
    {
        return QFontMetricsF(m_scene.fonts().label).elidedText(text, Qt::ElideRight, 170);
    }

    QRectF chipBox(const QPointF &centre, const QString &text, bool hasGlyph) const
    {
        constexpr double height = 18;
        const double textWidth =
            text.isEmpty() ? 0 : QFontMetricsF(m_scene.fonts().label).horizontalAdvance(text) + (hasGlyph ? 5 : 12);
        QRectF box({}, QSizeF(std::max(height, textWidth + (hasGlyph ? height : 0)), height) * m_scene.textScale());
        box.moveCenter(centre);
        return box;
    }

    /// A pill round a glyph, a text or both.
    void paintChip(const QPointF &centre, Tone tone, const QString &text, std::optional<Outcome> glyph = {})
    {
        const QRectF box = chipBox(centre, text, glyph.has_value());
        const double height = box.height();
        m_painter.setPen(text.isEmpty() ? QPen(Qt::NoPen) : stroke(faded(tone, 0.55), 1));
        m_painter.setBrush(text.isEmpty() ? color(Tone::Canvas) : theme::tint(tone));
        m_painter.drawRoundedRect(box, height / 2, height / 2);
        if (glyph)
            theme::paintOutcome(m_painter,
                                squareAt({box.left() + height / 2, centre.y()}, height * (text.isEmpty() ? 1.05 : 0.8)),
                                *glyph);
        paintText(box.adjusted(glyph ? height * 0.72 : 0, 0, 0, 0), text, m_scene.fonts().label, color(tone));
    }

    QString stateText(const Wire &wire, const WireMarks &marks) const
    {
        if (m_zoom < smallestLabelZoom || !marks.faults.isEmpty() || marks.sessions.empty())
            return m_zoom < smallestLabelZoom ? QString() : marks.faults.join(", ");
        const auto down = std::ranges::find(marks.sessions, false, &Session::up);
        const Session &shown = down == marks.sessions.end() ? marks.sessions.front() : *down;
        return wire.hasRoomForWord ? shown.protocol.toUpper() : QString();
    }

    /// A label that would cover a node or another label gives way to its first sign.
    QString labelThatFits(const Wire &wire, const QString &label)
    {
        constexpr size_t mostCompared = 300;
        const QRectF box = chipBox(wire.middle, shortened(label), false);
        const auto isCovered = [&](const QRectF &other) { return box.intersects(other.adjusted(1, 1, -1, -1)); };
        const auto coversEnd = [&](const WireEnd &end) {
            const Vertex &vertex = m_scene.vertices()[end.vertex];
            return isCovered(vertex.body()) || isCovered(vertex.titleBox()) || isCovered(vertex.detailBox());
        };
        if (label.isEmpty() || m_labelBoxes.size() >= mostCompared || std::ranges::any_of(wire.ends, coversEnd) ||
            std::ranges::any_of(m_labelBoxes, isCovered))
            return label.isEmpty() || !label.front().isLetterOrNumber() ? label.left(1) : QString("~");
        m_labelBoxes.push_back(box);
        return shortened(label);
    }

    void paintWireState(const Wire &wire, const WireMarks &marks)
    {
        const Outcome state = marks.faults.isEmpty() ? marks.health() : Outcome::Error;
        const bool hasState = !marks.faults.isEmpty() || !marks.sessions.empty();
        if (!marks.given.label.isEmpty() || glyphOf(marks.given))
            paintChip(wire.middle, marks.given.tone, labelThatFits(wire, marks.given.label), glyphOf(marks.given));
        else if (hasState)
            paintChip(wire.middle, theme::toneOf(state), stateText(wire, marks), state);
        if (marks.isCaptured && m_zoom >= smallestLabelZoom) {
            paintChip(wire.middle - QPointF(0, hasState ? 21 * m_scene.textScale() : 0), Tone::Exploratory,
                      Tr::tr("capturing"));
        }
    }

    /// In a crowd, what is wrong lies on top.
    void paintGoodNews(const Wire &wire, const WireMarks &marks)
    {
        if (!marks.isTroubled())
            paintWireState(wire, marks);
    }

    void paintBadNews(const Wire &wire, const WireMarks &marks)
    {
        if (marks.isTroubled())
            paintWireState(wire, marks);
    }

    void paintDot(const Vertex &vertex, const VertexMarks &marks)
    {
        const double side = std::max(vertex.segment ? 24.0 : 44.0, 3 / m_zoom);
        const bool isBad = marks.bad > 0 || marks.state == NodeState::Failed ||
                           marks.given.verdict == Outcome::Failed || marks.given.verdict == Outcome::Error;
        const Tone tone = marks.isUncovered || !marks.faults.isEmpty() ? Tone::Error : toneOf(vertex.type);
        if (marks.isSelected || isLit(marks))
            m_painter.fillRect(squareAt(vertex.centre, side + 6 / m_zoom), color(Tone::Text));
        if (isBad)
            theme::paintOutcome(m_painter, squareAt(vertex.centre, side + 8 / m_zoom), Outcome::Failed);
        else
            m_painter.fillRect(squareAt(vertex.centre, side), color(tone));
    }

    void paintIcon(const Vertex &vertex, const QColor &ink)
    {
        QSvgRenderer &renderer = m_icons[{vertex.type, ink.rgb()}];
        if (QFile file(":/icons/node-" + nodeKind(vertex.type).id + ".svg");
            !renderer.isValid() && file.open(QFile::ReadOnly))
            renderer.load(file.readAll().replace("currentColor", ink.name().toLatin1()));
        renderer.render(&m_painter, squareAt(vertex.centre, 26));
    }

    void paintVertex(const Vertex &vertex, const VertexMarks &marks)
    {
        const bool isOut = marks.state == NodeState::Stopped || marks.state == NodeState::Failed;
        const Tone tone = vertex.segment || isOut ? Tone::Muted : toneOf(vertex.type);
        if (marks.isUncovered || isLit(marks)) {
            m_painter.setPen(isLit(marks) ? QPen(Qt::NoPen) : stroke(faded(Tone::Error, 0.7), 1, Qt::DashLine));
            m_painter.setBrush(isLit(marks) ? faded(litTone(marks), 0.28) : faded(Tone::Error, 0.2));
            drawShape(m_painter, vertex, 5);
        }
        m_painter.setPen(stroke(faded(tone, 0.7), 1.5, isOut || marks.given.isDashed ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(theme::tint(tone));
        drawShape(m_painter, vertex, 0);

        const SceneFonts &fonts = m_scene.fonts();
        if (vertex.segment) {
            paintText(vertex.body(), vertex.title, fonts.detail, color(Tone::Text));
        } else {
            paintIcon(vertex, isOut ? faded(tone, 0.6) : color(tone));
            paintCaption(vertex.titleBox().adjusted(0, 2, 0, 0), vertex.title, fonts.name, color(Tone::Text));
            if (m_zoom >= smallestLabelZoom)
                paintCaption(vertex.detailBox(), vertex.detail, fonts.detail, color(Tone::Muted));
        }

        if (marks.isSelected)
            paintRing(m_painter, vertex, stroke(color(Tone::Accent), 2.25));
        paintState(vertex.centre + QPointF(17, 16), marks.state);
        paintBadges(vertex, marks);
    }

    /// A disc is running, a ring starting and a square stopped.
    void paintState(const QPointF &centre, NodeState state)
    {
        if (state == NodeState::Off)
            return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color(Tone::Canvas));
        m_painter.drawEllipse(centre, 6.5, 6.5);
        if (state == NodeState::Failed) {
            theme::paintOutcome(m_painter, squareAt(centre, 15), Outcome::Failed);
        } else if (state == NodeState::Stopped) {
            m_painter.fillRect(squareAt(centre, 8), color(Tone::Muted));
        } else {
            const QColor ink = color(state == NodeState::Running ? Tone::Passed : Tone::Error);
            m_painter.setPen(stroke(ink, 1.8));
            m_painter.setBrush(state == NodeState::Running ? QBrush(ink) : QBrush());
            m_painter.drawEllipse(centre, 3.6, 3.6);
        }
    }

    void paintBadges(const Vertex &vertex, const VertexMarks &marks)
    {
        if (const Outcome verdict = glyphOf(marks.given).value_or(marks.verdict); verdict != Outcome::NotRun) {
            const int many = std::max(marks.bad, marks.given.count);
            const QString count = many > 1 ? QString::number(many) : QString();
            paintChip(vertex.centre + QPointF(count.isEmpty() ? 18 : 24, -18), theme::toneOf(verdict), count, verdict);
        }
        if (!vertex.problems.empty()) {
            const bool hasError = std::ranges::count(vertex.problems, Severity::Error, &Diagnostic::severity) > 0;
            paintChip(vertex.centre + QPointF(-19, -18), hasError ? Tone::Failed : Tone::Error, "!");
        }
        const QStringList notes = marks.isDeadEnd ? marks.faults + QStringList(Tr::tr("path ends")) : marks.faults;
        if (!notes.isEmpty())
            paintChip(vertex.centre - QPointF(0, 39), Tone::Error, shortened(notes.join(", ")), Outcome::Error);
        else if (!marks.given.label.isEmpty()) {
            paintChip(vertex.centre - QPointF(0, 39), marks.given.tone, shortened(marks.given.label));
            m_labelBoxes.push_back(chipBox(vertex.centre - QPointF(0, 39), shortened(marks.given.label), false));
        }
    }

    std::vector<QRectF> m_labelBoxes;
    QPainter &m_painter;
    const Scene &m_scene;
    const Marks &m_marks;
    const double m_zoom;
    QRectF m_area;
    std::map<std::pair<NodeType, QRgb>, QSvgRenderer> m_icons;
};

} // namespace

void paintScene(QPainter &painter, const Scene &scene, const Marks &marks, const QRectF &area, double zoom)
{
    ScenePainter(painter, scene, marks, area, zoom).paint();
}

void paintRing(QPainter &painter, const Vertex &vertex, const QPen &pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    drawShape(painter, vertex, 3);
}

} // namespace labgate::graph
