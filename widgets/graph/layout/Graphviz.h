#pragma once

#include <QMap>
#include <QPointF>

#include <vector>

namespace labgate::graph {

struct GraphvizJob {
    /// "dot", "neato" or "sfdp"
    const char *engine = "dot";
    size_t vertices = 0;
    std::vector<std::pair<size_t, size_t>> edges;
    /// Vertices that `dot` keeps side by side.
    std::vector<std::vector<size_t>> ranks;
    QMap<QByteArray, QByteArray> attributes;
};

/// The centre of each vertex, with y growing downwards; empty if Graphviz fails. For one thread only.
std::vector<QPointF> runGraphviz(const GraphvizJob &job);

} // namespace labgate::graph
