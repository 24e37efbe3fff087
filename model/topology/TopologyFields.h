#pragma once

#include "Topology.h"

namespace labgate {

struct NodeKind {
    NodeType type;
    QString id; ///< The file's `type`.
    QString title;
    QString help;
    /// Starts with `name` and `type`.
    std::vector<Field> fields;
};

const std::vector<NodeKind> &nodeKinds();
const NodeKind &nodeKind(NodeType type);
const std::vector<Field> &linkFields();
/// The file's top level.
const std::vector<Field> &topologyFields();

/// Fills in the topology's scope and nodes, and loads their own configs.
void readNodes(Topology &topology, const QString &path, Diagnostics &problems);

/// Checks what a router's generator fields mean together and on its links.
void checkRouterFields(const Node &router, const Topology &topology, Diagnostics &problems);

/// Its type, its EVPN role and its `groups`.
QStringList groupsOf(const Node &node);

} // namespace labgate
