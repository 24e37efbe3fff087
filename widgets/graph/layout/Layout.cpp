#include "Layout.h"

#include "Occupancy.h"

#include <QLineF>
#include <QTransform>
#include <QtMath>

#include <algorithm>
#include <map>
#include <numeric>

namespace labgate::graph {
namespace {

using Points = std::vector<QPointF>;
using Ranks = std::vector<std::vector<size_t>>;

/// From centre to centre, leaving room for two labels and a link's state.
constexpr double columnPitch = 180;
constexpr double rowPitch = 130;
constexpr double tierPitch = 180;
/// Past these, `dot` and `neato` take seconds.
constexpr size_t mostForDot = 400;
constexpr size_t mostForNeato = 150;

class Arranger
{
public:
    explicit Arranger(const Scene &scene) : m_scene(scene), m_size(scene.vertices().size())
    {
        for (size_t vertex = 0; vertex < m_size; ++vertex) {
            m_neighbours.push_back(scene.neighbours(vertex));
            for (const size_t other : m_neighbours.back()) {
                if (vertex < other)
                    m_edges.emplace_back(vertex, other);
            }
        }
    }

    /// Empty if Graphviz fails.
    Points arranged(Layout layout) const
    {
        switch (layout) {
        case Layout::Automatic:
            return arranged(mostFitting());
        case Layout::LeftToRight:
            return layered(ranksFromOneEnd(), true);
        case Layout::Tiers:
            return layered(tiers(), false);
        case Layout::Organic:
            return organic();
        case Layout::Circle:
            return circle();
        case Layout::Grid:
            break;
        }
        return grid();
    }

private:
    Layout mostFitting() const
    {
        constexpr size_t mostInRows = 60;
        constexpr size_t longestRow = 8;
        if (m_edges.empty())
            return Layout::Grid;
        if (m_size > mostInRows)
            return Layout::Organic;
        if (!topTier().empty())
            return Layout::Tiers;
        const bool isMeshed = m_edges.size() > m_size * 3 / 2;
        return isMeshed || ranksFromOneEnd().size() > longestRow ? Layout::Organic : Layout::LeftToRight;
    }

    /// Vertices by their distance from the roots, leaving out and adding to those already seen.
    Ranks spread(std::vector<size_t> rank, std::vector<bool> &seen) const
    {
        Ranks ranks;
        for (const size_t root : rank)
            seen[root] = true;
        while (!rank.empty()) {
            ranks.push_back(std::exchange(rank, {}));
            for (const size_t vertex : ranks.back()) {
                for (const size_t other : m_neighbours[vertex]) {
                    if (!seen[other])
                        rank.push_back(other);
                    seen[other] = true;
                }
            }
        }
        return ranks;
    }

    /// Each part that the roots do not reach starts at the root that `rootOf` picks from its ranks.
    Ranks ranksFrom(const std::vector<size_t> &roots, const std::function<size_t(const Ranks &)> &rootOf) const
    {
        std::vector<bool> seen(m_size, false);
        Ranks ranks = spread(roots, seen);
        std::vector<bool> probed = seen;
        for (size_t vertex = 0; vertex < m_size; ++vertex) {
            if (seen[vertex])
                continue;
            const Ranks part = spread({rootOf(spread({vertex}, probed))}, seen);
            ranks.resize(std::max(ranks.size(), part.size()));
            for (size_t i = 0; i < part.size(); ++i)
                ranks[i].insert(ranks[i].end(), part[i].begin(), part[i].end());
        }
        return ranks;
    }

    Ranks farthestFrom(size_t vertex) const
    {
        std::vector<bool> seen(m_size, false);
        return spread({vertex}, seen);
    }

    /// From the end of the longest way through that comes first in the file.
    Ranks ranksFromOneEnd() const
    {
        return ranksFrom({}, [this](const Ranks &part) {
            const size_t end = std::ranges::min(part.back());
            return std::min(end, std::ranges::min(farthestFrom(end).back()));
        });
    }

    /// Spines: the routers that say so or, failing that, the best-linked ones that share all their neighbours.
    std::vector<size_t> topTier() const
    {
        std::vector<size_t> spines;
        std::map<std::vector<size_t>, std::vector<size_t>> twins;
        for (size_t vertex = 0; vertex < m_size; ++vertex) {
            const Vertex &shape = m_scene.vertices()[vertex];
            if (shape.detail == u"spine" || shape.key.startsWith(u"spine", Qt::CaseInsensitive))
                spines.push_back(vertex);
            if (m_neighbours[vertex].size() > 2)
                twins[m_neighbours[vertex]].push_back(vertex);
        }
        size_t mostLinks = spines.empty() ? 0 : m_size;
        for (const auto &[shared, group] : twins) {
            if (group.size() > 1 && shared.size() > mostLinks) {
                mostLinks = shared.size();
                spines = group;
            }
        }
        return spines;
    }

    Ranks tiers() const
    {
        return ranksFrom(topTier(), [this](const Ranks &part) {
            std::vector<size_t> all;
            for (const std::vector<size_t> &rank : part)
                all.insert(all.end(), rank.begin(), rank.end());
            return std::ranges::max(all, {}, [this](size_t vertex) { return m_neighbours[vertex].size(); });
        });
    }

    Points layered(const Ranks &ranks, bool isSideways) const
    {
        const double pitch = isSideways ? tierPitch : 210;
        std::vector<size_t> rankOf(m_size);
        std::vector<double> across(m_size);
        for (size_t rank = 0; rank < ranks.size(); ++rank) {
            for (size_t i = 0; i < ranks[rank].size(); ++i) {
                rankOf[ranks[rank][i]] = rank;
                across[ranks[rank][i]] = (double(i) - double(ranks[rank].size() - 1) / 2) * pitch;
            }
        }

        GraphvizJob job{"dot", m_size, {}, ranks, {{"nodesep", QByteArray::number((pitch - 36) / 72)}}};
        for (const auto &[a, b] : m_edges)
            job.edges.push_back(rankOf[a] <= rankOf[b] ? std::pair(a, b) : std::pair(b, a));
        const Points ordered = m_size + m_edges.size() <= mostForDot ? runGraphviz(job) : Points();

        // Wide ranks stand further apart, or the links between them would lie flat.
        const double breadth = pitch * double(std::ranges::max_element(ranks, {}, std::ranges::size)->size());
        const double gap = std::max(isSideways ? columnPitch : tierPitch, breadth / 7);
        Points points;
        for (size_t vertex = 0; vertex < m_size; ++vertex) {
            const double offset = ordered.empty() ? across[vertex] : ordered[vertex].x();
            const auto rank = double(rankOf[vertex]);
            points.push_back(isSideways ? QPointF(rank * gap, offset) : QPointF(offset, rank * gap));
        }
        return points;
    }

    Points organic() const
    {
        // Fitting unlinked parts into each other's gaps, as Graphviz does by default, takes seconds.
        Points points = runGraphviz({m_size <= mostForNeato ? "neato" : "sfdp",
                                     m_size,
                                     m_edges,
                                     {},
                                     {{"overlap", "true"}, {"packmode", "array"}}});
        if (points.empty() || m_edges.empty())
            return {};

        // Turned so that its longest extent is level, as screens are.
        const QPointF mean = std::accumulate(points.begin(), points.end(), QPointF()) / double(m_size);
        double skew = 0;
        double excess = 0;
        for (QPointF &point : points) {
            point -= mean;
            skew += 2 * point.x() * point.y();
            excess += point.x() * point.x() - point.y() * point.y();
        }
        std::vector<double> lengths;
        for (const auto &[a, b] : m_edges)
            lengths.push_back(QLineF(points[a], points[b]).length());
        std::ranges::sort(lengths);
        const QRectF extent = QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect();
        const double roomy =
            std::sqrt(1.5 * double(m_size) * columnPitch * rowPitch) / std::max({extent.width(), extent.height(), 1.0});
        const double scale = std::max(columnPitch / std::max(lengths[lengths.size() / 2], 1.0), roomy);
        const bool hasParts = m_edges.size() + 1 < m_size;
        const QTransform turn =
            QTransform::fromScale(scale, scale).rotateRadians(hasParts ? 0 : -std::atan2(skew, excess) / 2);
        for (QPointF &point : points)
            point = turn.map(point);
        return points;
    }

    /// Depth first, so that a ring of links becomes the circle.
    Points circle() const
    {
        const double radius = columnPitch / 2 / qSin(M_PI / double(std::max<size_t>(m_size, 2)));
        Points points(m_size);
        std::vector<bool> seen(m_size, false);
        std::vector<size_t> pending(m_size);
        std::iota(pending.rbegin(), pending.rend(), 0);
        for (int placed = 0; !pending.empty();) {
            const size_t vertex = pending.back();
            pending.pop_back();
            if (seen[vertex])
                continue;
            seen[vertex] = true;
            const double angle = 2 * M_PI * placed++ / double(m_size);
            points[vertex] = QPointF(-qCos(angle), -qSin(angle)) * radius;
            pending.insert(pending.end(), m_neighbours[vertex].rbegin(), m_neighbours[vertex].rend());
        }
        return points;
    }

    Points grid() const
    {
        const auto columns = size_t(std::max(1, qCeil(std::sqrt(double(m_size) * 1.2))));
        Points points;
        for (size_t vertex = 0; vertex < m_size; ++vertex) {
            const size_t row = vertex / columns;
            points.emplace_back(double(vertex % columns) * columnPitch, double(row) * tierPitch);
        }
        return points;
    }

    const Scene &m_scene;
    const size_t m_size;
    std::vector<std::vector<size_t>> m_neighbours;
    std::vector<std::pair<size_t, size_t>> m_edges;
};

} // namespace

NodePositions layOut(const Scene &scene, Layout layout)
{
    const Arranger arranger(scene);
    Points points = scene.vertices().empty() ? Points() : arranger.arranged(layout);
    if (points.empty())
        points = arranger.arranged(Layout::Grid);
    Occupancy occupancy;
    NodePositions positions;
    for (size_t i = 0; i < points.size(); ++i)
        positions.insert(scene.vertices()[i].key, occupancy.takeRoomNear(points[i]));
    return positions;
}

NodePositions placeNewcomers(const Scene &scene, const NodePositions &known)
{
    const std::vector<Vertex> &vertices = scene.vertices();
    Occupancy occupancy;
    QPolygonF taken;
    for (const Vertex &vertex : vertices) {
        if (known.contains(vertex.key)) {
            taken << known[vertex.key];
            occupancy.take(Occupancy::roomAround(taken.last()));
        }
    }
    if (taken.isEmpty())
        return layOut(scene, Layout::Automatic);

    const QPointF below(taken.boundingRect().center().x(), taken.boundingRect().bottom() + tierPitch);
    NodePositions placed;
    for (size_t i = 0; i < vertices.size(); ++i) {
        if (known.contains(vertices[i].key))
            continue;
        QPolygonF near;
        for (const size_t other : scene.neighbours(i)) {
            const QString &key = vertices[other].key;
            if (known.contains(key) || placed.contains(key))
                near << known.value(key, placed.value(key));
        }
        const QPointF between = near.boundingRect().center() + QPointF(0, near.size() == 1 ? tierPitch : 0);
        placed.insert(vertices[i].key, occupancy.takeRoomNear(near.isEmpty() ? below : between));
    }
    return placed;
}

QPointF roomNear(const Scene &scene, const QPointF &wanted)
{
    Occupancy occupancy;
    for (const Vertex &vertex : scene.vertices())
        occupancy.take(Occupancy::roomAround(vertex.centre));
    return occupancy.takeRoomNear(wanted);
}

} // namespace labgate::graph
