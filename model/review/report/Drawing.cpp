#include "Drawing.h"

#include "core/Tr.h"
#include "topology/Topology.h"

#include <QPointF>

#include <algorithm>

namespace labgate::review {
namespace {

class Highlighter
{
public:
    Highlighter(const Topology &topology, Side side) : m_topology(topology), m_side(side) {}

    void add(const Difference &difference, const Row &row)
    {
        m_summary = difference.summary;
        const FactKey &key = row.key;
        const QString label = QStringList{Tr::tr("traffic"),   Tr::tr("backup"), Tr::tr("session"), Tr::tr("routes"),
                                          Tr::tr("path"),      Tr::tr("BGP"),    Tr::tr("BGP"),     Tr::tr("rules"),
                                          Tr::tr("interface"), Tr::tr("check"),  Tr::tr("unknown")}
                                  .at(int(key.area));
        const Effect effect = row.effect();
        // What is new is not there before. For a weakness, being new is the loss.
        if (m_side == Side::Before && effect == (key.area == Area::Resilience ? Effect::Lost : Effect::Gained))
            return;
        if (key.area == Area::Resilience) {
            const QString failed = key.qualifier.section("<->", 0, 0);
            mark(failed.contains(':') ? found.links : found.nodes, failed, effect, label);
        } else if (key.area == Area::Session || key.area == Area::Advertisement) {
            between(key.node, row.fact().peer, effect, label);
        } else {
            mark(found.nodes, key.node, effect, label);
        }
        if (key.area == Area::Interface && m_topology.linkAt(key.node, key.subject))
            mark(found.links, key.node + ':' + key.subject, effect, label);
        if (key.area == Area::Route || key.area == Area::Path)
            addHops(row);
    }

    Highlights found;

private:
    void addHops(const Row &row)
    {
        const auto old = row.before ? row.before->hops : Fact().hops;
        const auto now = row.after ? row.after->hops : Fact().hops;
        const bool isPath = row.key.area == Area::Path;
        for (const bool isAfter : {false, true}) {
            if (m_side == (isAfter ? Side::Before : Side::After))
                continue;
            for (const auto &hop : isAfter ? now : old) {
                if (!(isAfter ? old : now).contains(hop))
                    between(hop.first, hop.second, isAfter ? Effect::Gained : Effect::Lost,
                            isPath ? Tr::tr("path") : Tr::tr("routes"));
            }
        }
    }

    void between(const QString &one, const QString &other, Effect effect, const QString &label)
    {
        const bool areKnown = m_topology.node(one) && m_topology.node(other);
        const auto links = areKnown ? m_topology.linksBetween(one, other) : std::vector<const Link *>();
        for (const Link *link : links)
            mark(found.links, link->ports.front().endpoint(), effect, label);
        if (links.empty() && !other.isEmpty())
            mark(found.nodes, one, effect, label);
    }

    /// The first difference to touch a place gives it its look, and they come in order of weight.
    void mark(QHash<QString, Highlight> &places, const QString &place, Effect effect, const QString &label) const
    {
        Highlight &highlight = places[place];
        if (highlight.details.isEmpty())
            highlight = {effect, label};
        else if (highlight.label == label && highlight.effect != effect)
            highlight.effect = Effect::Rerouted;
        if (highlight.details.isEmpty() || highlight.details.back() != m_summary)
            highlight.details << m_summary;
    }

    const Topology &m_topology;
    const Side m_side;
    QString m_summary;
};

/// Nodes and segments, by the names under which they are drawn.
using Neighbours = QMap<QString, QStringList>;

QString hubOf(const Link &link)
{
    return ' ' + link.segment;
}

QList<QStringList> layersFrom(const QString &start, const Neighbours &neighbours)
{
    QList<QStringList> layers;
    QSet<QString> seen{start};
    for (QStringList layer{start}; !layer.isEmpty();) {
        layers << std::exchange(layer, {});
        for (const QString &node : layers.back()) {
            for (const QString &next : neighbours[node]) {
                if (!seen.contains(next))
                    layer << next;
                seen << next;
            }
        }
    }
    return layers;
}

/// Columns by distance from one far end, for each connected part.
QHash<QString, QPointF> placeNodes(const Topology &topology, QPointF &size)
{
    constexpr QPointF step(170, 84);
    Neighbours neighbours;
    for (const Link &link : topology.links) {
        for (const Port &port : link.ports) {
            const QString far =
                link.segment.isEmpty() ? link.ports[&port == link.ports.data() ? 1 : 0].node : hubOf(link);
            neighbours[port.node] << far;
            neighbours[far] << port.node;
        }
    }
    QHash<QString, QPointF> places;
    for (const Node &node : topology.nodes) {
        if (places.contains(node.name))
            continue;
        const QString farEnd = layersFrom(node.name, neighbours).back().front();
        const QList<QStringList> layers = layersFrom(layersFrom(farEnd, neighbours).back().front(), neighbours);
        const auto rows = double(std::ranges::max(layers, {}, &QStringList::size).size());
        for (qsizetype column = 0; column < layers.size(); ++column) {
            for (qsizetype row = 0; row < layers[column].size(); ++row) {
                const double centred = double(row) + (rows - double(layers[column].size()) + 1) / 2;
                places[layers[column][row]] = {(double(column) + 0.5) * step.x(), size.y() + centred * step.y()};
            }
        }
        size = {std::max(size.x(), double(layers.size()) * step.x()), size.y() + rows * step.y()};
    }
    return places;
}

QString number(double value)
{
    return QString::number(value, 'f', 1);
}

QString colourOf(const Highlight *highlight, const QString &otherwise)
{
    const QStringList tones{"bad", "good", "error", "info"};
    return "var(--" + (highlight ? tones.at(int(highlight->effect)) : otherwise) + ')';
}

/// A page allows no inline styles, so these use SVG's own attributes. A halo keeps text readable over a line.
Html text(const QString &words, QPointF at, const QString &colour, bool hasHalo)
{
    return Html::element("text", words,
                         {{"x", number(at.x())},
                          {"y", number(at.y() + 4.5)},
                          {"text-anchor", "middle"},
                          {"font-size", hasHalo ? QString("12") : QString("13")},
                          {"font-weight", "600"},
                          {"fill", colour},
                          {"stroke", hasHalo ? QString("var(--card)") : QString()},
                          {"stroke-width", "7"},
                          {"stroke-linejoin", "round"},
                          {"paint-order", "stroke"}});
}

/// Its sign tells the effect without colour.
Html chip(const Highlight *highlight, QPointF at)
{
    if (!highlight)
        return {};
    const QString sign = QStringList{"− ", "+ ", "→ ", "~ "}.at(int(highlight->effect));
    return text(sign + highlight->label, at, colourOf(highlight, {}), true);
}

Html withTip(const Html &shapes, const QString &name, const Highlight *highlight)
{
    const QStringList lines = QStringList{name} + (highlight ? highlight->details.mid(0, 8) : QStringList());
    return Html::element("g", Html::element("title", lines.join('\n')) + shapes);
}

const Highlight *lookUp(const QHash<QString, Highlight> &places, const QString &place)
{
    const auto found = places.constFind(place);
    return found == places.constEnd() ? nullptr : &*found;
}

/// `bend` keeps apart parallel links, and leads one within a column past the nodes between.
Html drawLink(const QString &name, QPointF from, QPointF to, double bend, const Highlight *highlight)
{
    const bool isUpright = qFuzzyCompare(from.x(), to.x());
    const QPointF offset =
        isUpright ? QPointF(bend + (std::abs(from.y() - to.y()) > 90 ? 130 : 0), 0) : QPointF(0, bend);
    const QPointF middle = (from + to) / 2;
    const QPointF control = middle + offset;
    const QString course = QString("M%1 %2Q%3 %4 %5 %6")
                               .arg(number(from.x()), number(from.y()), number(control.x()), number(control.y()),
                                    number(to.x()), number(to.y()));
    const bool isLost = highlight && highlight->effect == Effect::Lost;
    const Html line = Html::element("path", {},
                                    {{"d", course},
                                     {"fill", "none"},
                                     {"stroke", colourOf(highlight, "muted")},
                                     {"stroke-width", number(highlight ? 3 : 1)},
                                     {"stroke-dasharray", isLost ? QString("7 5") : QString()}});
    return withTip(line + chip(highlight, middle + offset / 2), name, highlight);
}

Html drawNode(const QString &name, QPointF at, double rounding, const Highlight *highlight)
{
    constexpr qsizetype longestName = 14;
    const QString shown = name.size() > longestName ? name.left(longestName - 1) + "…" : name;
    const double width = std::max(56.0, 8.0 * double(shown.size()) + 20);
    const Html box = Html::element("rect", {},
                                   {{"x", number(at.x() - width / 2)},
                                    {"y", number(at.y() - 16)},
                                    {"width", number(width)},
                                    {"height", "32"},
                                    {"rx", number(rounding)},
                                    {"fill", "var(--sunk)"},
                                    {"stroke", colourOf(highlight, "muted")},
                                    {"stroke-width", number(highlight ? 2.5 : 1)}});
    return withTip(box + text(shown, at, "var(--text)", false) + chip(highlight, at - QPointF(0, 27)), name, highlight);
}

} // namespace

Highlights highlightsOf(const std::vector<const Difference *> &differences, const Topology &topology, Side side)
{
    Highlighter highlighter(topology, side);
    for (const Difference *difference : differences) {
        for (const Row &row : difference->rows) {
            if (!row.follows || row.key.area == Area::Path)
                highlighter.add(*difference, row);
        }
    }
    return std::move(highlighter.found);
}

Html drawTopology(const Topology &topology, const Highlights &highlights)
{
    QPointF size;
    const QHash<QString, QPointF> places = placeNodes(topology, size);
    Html shapes;
    Html hubs;
    QHash<std::pair<QString, QString>, int> drawn;
    for (const Link &link : topology.links) {
        const Highlight *highlight = nullptr;
        for (const Port &port : link.ports) {
            const Highlight *own = lookUp(highlights.links, port.endpoint());
            highlight = highlight ? highlight : own;
            if (!link.segment.isEmpty())
                shapes += drawLink(port.endpoint(), places[port.node], places[hubOf(link)], 0, own);
        }
        if (!link.segment.isEmpty()) {
            hubs += drawNode(link.segment, places[hubOf(link)], 0, nullptr);
            continue;
        }
        const std::pair<QString, QString> ends = std::minmax(link.ports[0].node, link.ports[1].node);
        const int earlier = drawn[ends]++;
        const int bend = (earlier + 1) / 2 * (earlier % 2 == 0 ? -36 : 36);
        shapes += drawLink(link.label(), places[ends.first], places[ends.second], bend, highlight);
    }
    shapes += hubs;
    for (const Node &node : topology.nodes) {
        const double rounding = node.type == NodeType::Frr ? 16 : node.type == NodeType::Host ? 5 : 1;
        shapes += drawNode(node.name, places[node.name], rounding, lookUp(highlights.nodes, node.name));
    }
    return Html::element("svg", shapes,
                         {{"viewBox", "0 -8 " + number(size.x()) + ' ' + number(size.y() + 8)},
                          {"role", "img"},
                          {"aria-label", Tr::tr("The topology, with its differences marked")},
                          {"width", "100%"},
                          {"height", number(size.y() + 8)}});
}

} // namespace labgate::review
