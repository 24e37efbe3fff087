#include "Routing.h"

#include "Occupancy.h"

#include <QFontMetricsF>
#include <QLineF>

#include <algorithm>
#include <map>

namespace labgate::graph {
namespace {

constexpr double parallelGap = 34;
/// In a larger drawing wires cross nodes anyway, and looking for detours would slow dragging.
constexpr size_t mostToAvoid = 150;

QPolygonF cubic(const QPointF &a, const QPointF &b, const QPointF &c, const QPointF &d)
{
    constexpr int pieces = 24;
    QPolygonF line;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double t = double(piece) / pieces;
        const double u = 1 - t;
        line << a * (u * u * u) + b * (3 * u * u * t) + c * (3 * u * t * t) + d * (t * t * t);
    }
    return line;
}

double lengthOf(const QPolygonF &line)
{
    double length = 0;
    for (qsizetype i = 1; i < line.size(); ++i)
        length += QLineF(line[i - 1], line[i]).length();
    return length;
}

QPointF pointAlong(const QPolygonF &line, double distance)
{
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QLineF piece(line[i - 1], line[i]);
        const double length = piece.length();
        if (distance < length)
            return piece.pointAt(distance / length);
        distance -= length;
    }
    return line.last();
}

bool crossesOthers(const QPolygonF &line, const Wire &wire, const std::vector<Vertex> &vertices)
{
    constexpr double clearance = 32;
    const QRectF near = line.boundingRect().adjusted(-clearance, -clearance, clearance, clearance);
    for (size_t i = 0; i < vertices.size(); ++i) {
        if (i != wire.ends[0].vertex && i != wire.ends[1].vertex && near.contains(vertices[i].centre) &&
            distanceTo(line, vertices[i].centre) < clearance)
            return true;
    }
    return false;
}

/// How far a bundle of wires must bow to pass the nodes between its ends. Above is tried first: names are below.
double detourOf(const Wire &wire, const QPointF &from, const QPointF &to, const std::vector<Vertex> &vertices)
{
    const double up = from.x() <= to.x() ? -1 : 1;
    for (const double bow : {0, 50, -75, 90, -110}) {
        if (!crossesOthers(bowedLine(from, to, bow * up), wire, vertices))
            return bow * up;
    }
    return 0;
}

QString labelOf(const Port &port, Labels labels)
{
    const auto address = port.ipv4 ? port.ipv4 : port.ipv6;
    return labels == Labels::Addresses && address ? port.interface + '\n' + address->toString() : port.interface;
}

QRectF boxAt(const QPointF &centre, const QSizeF &size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// Halfway along the part that the names under the nodes leave visible.
double middleOf(const Wire &wire, const std::vector<Vertex> &vertices)
{
    const Vertex &from = vertices[wire.ends[0].vertex];
    const Vertex &to = vertices[wire.ends[1].vertex];
    const auto covered = [](const Vertex &vertex, const QPointF &toward) {
        const QPointF direction = toward - vertex.centre;
        return direction.y() > 1.5 * std::abs(direction.x()) ? vertex.bounds().bottom() - vertex.body().bottom() : 0.0;
    };
    return (lengthOf(wire.line) + covered(from, to.centre) - covered(to, from.centre)) / 2;
}

/// At a crossing nobody could tell which wire is meant.
bool isAtCrossing(const QPointF &point, const Wire &wire, const std::vector<Wire> &wires)
{
    return wires.size() <= mostToAvoid && std::ranges::any_of(wires, [&](const Wire &other) {
               return &other != &wire && other.bounds.contains(point) && distanceTo(other.line, point) < 20;
           });
}

/// As near the middle as there is room, so that no link's state hides another's.
void placeState(Wire &wire, const std::vector<Wire> &wires, const std::vector<Vertex> &vertices, Occupancy &occupancy)
{
    const double textScale = vertices.front().textScale;
    const QSizeF glyph = QSizeF(19, 19) * textScale;
    // Where text is enlarged, a word would crowd out the labels.
    const QSizeF word = textScale > 1.2 ? glyph : QSizeF(50, 19) * textScale;
    const double middle = middleOf(wire, vertices);
    const double reach = std::min(lengthOf(wire.line) / 4, 90.0);
    wire.middle = pointAlong(wire.line, middle);
    wire.hasRoomForWord = false;
    for (const auto &[size, avoidsCrossings] : {std::pair(word, true), {word, false}, {glyph, false}}) {
        for (int shift = 0; shift <= reach; shift = shift > 0 ? -shift : 10 - shift) {
            const QPointF point = pointAlong(wire.line, middle + shift);
            if (!occupancy.isFree(boxAt(point, size)) || (avoidsCrossings && isAtCrossing(point, wire, wires)))
                continue;
            wire.middle = point;
            wire.hasRoomForWord = size != glyph;
            occupancy.take(boxAt(point, size));
            return;
        }
    }
}

/// On the wire if it fits, and otherwise above or below it. Empty if it fits nowhere.
QRectF roomForLabel(const Wire &wire, bool isAtStart, const QSizeF &size, bool mayStandAside,
                    const Occupancy &occupancy)
{
    constexpr double nearest = 30;
    constexpr double farthest = 190;
    constexpr double step = 4;
    const double length = lengthOf(wire.line);
    // A leg to a segment has one label, which may use all of it.
    const int steps = int((std::min(farthest, wire.ends[1].port ? length / 2 : length) - nearest) / step);
    for (const double lift : {0, -1, 1}) {
        for (int i = 0; i <= steps && (lift == 0 || mayStandAside); ++i) {
            const double distance = nearest + i * step;
            const QPointF point = pointAlong(wire.line, isAtStart ? distance : length - distance);
            if (const QRectF box = boxAt(point + QPointF(0, lift * (size.height() / 2 + 11)), size);
                occupancy.isFree(box))
                return box;
        }
    }
    return {};
}

} // namespace

QPolygonF bowedLine(const QPointF &from, const QPointF &to, double bow)
{
    const QPointF along = to - from;
    const double length = QLineF(from, to).length();
    if (bow == 0 || length < 1)
        return QPolygonF({from, to});
    const QPointF aside = QPointF(-along.y(), along.x()) / length * bow * 4 / 3;
    return cubic(from, from + along / 5 + aside, to - along / 5 + aside, to);
}

double distanceTo(const QPolygonF &line, const QPointF &point)
{
    double nearest = QLineF(line.first(), point).length();
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF along = line[i] - line[i - 1];
        const double squared = std::max(QPointF::dotProduct(along, along), 1e-9);
        const double share = std::clamp(QPointF::dotProduct(point - line[i - 1], along) / squared, 0.0, 1.0);
        nearest = std::min(nearest, QLineF(line[i - 1] + along * share, point).length());
    }
    return nearest;
}

void routeWires(std::vector<Wire> &wires, const std::vector<Vertex> &vertices)
{
    std::map<std::pair<size_t, size_t>, std::vector<Wire *>> bundles;
    for (Wire &wire : wires)
        bundles[std::minmax(wire.ends[0].vertex, wire.ends[1].vertex)].push_back(&wire);

    for (const auto &[pair, bundle] : bundles) {
        const QPointF from = vertices[pair.first].centre;
        const QPointF to = vertices[pair.second].centre;
        const double detour =
            std::max(vertices.size(), bundles.size()) > mostToAvoid ? 0 : detourOf(*bundle.front(), from, to, vertices);
        for (size_t i = 0; i < bundle.size(); ++i) {
            Wire &wire = *bundle[i];
            const double loop = 130 + parallelGap * double(i);
            const double lane = double(i) - double(bundle.size() - 1) / 2;
            wire.line = pair.first == pair.second
                            ? cubic(from, from + QPointF(-loop, -loop), from + QPointF(loop, -loop), from)
                            : bowedLine(from, to, detour + lane * parallelGap);
            if (wire.ends[0].vertex != pair.first)
                std::ranges::reverse(wire.line);
            wire.bounds = wire.line.boundingRect().adjusted(-8, -8, 8, 8);
        }
    }
}

void placeLabels(std::vector<Wire> &wires, const std::vector<Vertex> &vertices, Labels labels, const QFont &font)
{
    const QFontMetricsF metrics(font);
    QHash<QString, QSizeF> sizes;
    Occupancy occupancy;
    for (const Vertex &vertex : vertices) {
        occupancy.take(vertex.body().adjusted(-3, -3, 3, 3));
        occupancy.take((vertex.titleBox() | vertex.detailBox()).adjusted(0, 0, 0, 4));
    }
    for (Wire &wire : wires)
        placeState(wire, wires, vertices, occupancy);

    for (Wire &wire : wires) {
        for (WireEnd &end : wire.ends) {
            end.labelBox = {};
            if (!end.port || labels == Labels::None)
                continue;
            end.label = labelOf(*end.port, labels);
            QSizeF &size = sizes[end.label];
            if (size.isEmpty())
                size = (metrics.size(0, end.label) + QSizeF(4, 1)) * vertices[end.vertex].textScale;
            // Among many wires, a label beside its own would seem to be another's.
            const bool mayStandAside = vertices[end.vertex].wires.size() <= 4;
            end.labelBox = roomForLabel(wire, &end == wire.ends.data(), size, mayStandAside, occupancy);
            if (!end.labelBox.isEmpty()) {
                occupancy.take(end.labelBox.adjusted(-1, -1, 1, 1));
                wire.bounds |= end.labelBox;
            }
        }
    }
}

} // namespace labgate::graph
