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
constexpr size_t mostVerticesToAvoid = 150;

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
    if (vertices.size() > mostVerticesToAvoid)
        return 0;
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

/// Halfway along the part that the names under the nodes leave visible.
QPointF middleOf(const Wire &wire, const std::vector<Vertex> &vertices)
{
    const double length = lengthOf(wire.line);
    const Vertex &from = vertices[wire.ends[0].vertex];
    const Vertex &to = vertices[wire.ends[1].vertex];
    const auto covered = [](const Vertex &vertex, const QPointF &toward) {
        const QPointF direction = toward - vertex.centre;
        return direction.y() > 1.5 * std::abs(direction.x()) ? vertex.bounds().bottom() - vertex.body().bottom() : 0.0;
    };
    return pointAlong(wire.line, (length + covered(from, to.centre) - covered(to, from.centre)) / 2);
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
        const double detour = detourOf(*bundle.front(), from, to, vertices);
        for (size_t i = 0; i < bundle.size(); ++i) {
            Wire &wire = *bundle[i];
            const double loop = 130 + parallelGap * double(i);
            const double lane = double(i) - double(bundle.size() - 1) / 2;
            wire.line = pair.first == pair.second
                            ? cubic(from, from + QPointF(-loop, -loop), from + QPointF(loop, -loop), from)
                            : bowedLine(from, to, detour + lane * parallelGap);
            if (wire.ends[0].vertex != pair.first)
                std::ranges::reverse(wire.line);
            wire.middle = middleOf(wire, vertices);
            wire.bounds = wire.line.boundingRect().adjusted(-8, -8, 8, 8);
        }
    }
}

void placeLabels(std::vector<Wire> &wires, const std::vector<Vertex> &vertices, Labels labels, const QFont &font)
{
    constexpr double step = 6;
    constexpr double farthest = 190;
    const QFontMetricsF metrics(font);
    QHash<QString, QSizeF> sizes;
    Occupancy occupancy;
    for (const Vertex &vertex : vertices) {
        occupancy.take(vertex.body().adjusted(-3, -3, 3, 3));
        occupancy.take(vertex.titleBox() | vertex.detailBox());
    }
    for (const Wire &wire : wires)
        occupancy.take({wire.middle - QPointF(8, 8), QSizeF(16, 16)});

    for (Wire &wire : wires) {
        const double length = lengthOf(wire.line);
        for (WireEnd &end : wire.ends) {
            end.labelBox = {};
            if (!end.port || labels == Labels::None)
                continue;
            end.label = labelOf(*end.port, labels);
            QSizeF &size = sizes[end.label];
            if (size.isEmpty())
                size = metrics.size(0, end.label) + QSizeF(6, 1);
            // A leg has one label, which may use all of it.
            const double reach = std::min(farthest, wire.ends[1].port ? length / 2 : length);
            const auto fits = [&](double distance, double lift) {
                QRectF box({}, size);
                box.moveCenter(pointAlong(wire.line, &end == wire.ends.data() ? distance : length - distance));
                box.translate(0, lift * (size.height() / 2 + 9));
                if (occupancy.isFree(box))
                    end.labelBox = box;
                return !end.labelBox.isEmpty();
            };
            // Where the wire is too short for it, it may stand above or below.
            for (const double lift : {0, -1, 1}) {
                for (double distance = 30; end.labelBox.isEmpty() && distance < reach && !fits(distance, lift);)
                    distance += step;
                if (vertices[end.vertex].wires.size() > 4)
                    break;
            }
            if (!end.labelBox.isEmpty()) {
                occupancy.take(end.labelBox.adjusted(-1, -1, 1, 1));
                wire.bounds |= end.labelBox;
            }
        }
    }
}

} // namespace labgate::graph
