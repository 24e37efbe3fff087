#pragma once

namespace labgate::graph {

class GraphView;

/// Shows every GraphView to screen readers as a list of its nodes and links.
void installAccessibility();

/// Tells them what the selection has moved to.
void announceCurrent(GraphView &view);

} // namespace labgate::graph
