#include "Layout.h"

#include "core/system/Descriptor.h"

#include <graphviz/gvc.h>

#include <memory>

namespace labgate::graph {

std::vector<QPointF> runGraphviz(const GraphvizJob &job)
{
    static const std::unique_ptr<GVC_t, FreeWith<&gvFreeContext>> context(gvContext());
    const std::unique_ptr<Agraph_t, FreeWith<&agclose>> graph(agopen(QByteArray("lab").data(), Agdirected, nullptr));
    const auto declare = [&](int kind, QByteArray name, QByteArray value) {
        agattr(graph.get(), kind, name.data(), value.data());
    };
    // Only positions are wanted: no labels to measure and no edges to route.
    declare(AGRAPH, "splines", "none");
    declare(AGRAPH, "rank", "");
    declare(AGNODE, "label", "");
    declare(AGNODE, "shape", "box");
    declare(AGNODE, "width", "0.5");
    declare(AGNODE, "height", "0.5");
    for (const auto &[name, value] : job.attributes.asKeyValueRange())
        declare(AGRAPH, name, value);

    std::vector<Agnode_t *> nodes;
    for (size_t i = 0; i < job.vertices; ++i)
        nodes.push_back(agnode(graph.get(), QByteArray::number(qulonglong(i)).data(), 1));
    for (const auto &[from, to] : job.edges)
        agedge(graph.get(), nodes[from], nodes[to], nullptr, 1);
    for (const std::vector<size_t> &rank : job.ranks) {
        Agraph_t *row = agsubg(graph.get(), nullptr, 1);
        agset(row, QByteArray("rank").data(), QByteArray("same").data());
        for (const size_t vertex : rank)
            agsubnode(row, nodes[vertex], 1);
    }

    std::vector<QPointF> centres;
    if (gvLayout(context.get(), graph.get(), job.engine) != 0)
        return centres;
    for (Agnode_t *node : nodes)
        centres.emplace_back(ND_coord(node).x, -ND_coord(node).y);
    gvFreeLayout(context.get(), graph.get());
    return centres;
}

} // namespace labgate::graph
