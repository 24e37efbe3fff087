#pragma once

#include "checks/Suite.h"
#include "core/yaml/YamlPatch.h"
#include "document/TopologyDocument.h"

// Each function only describes a change; TopologyDocument::apply() makes it.
// No link that stays changes its addresses: automatic ones that would be renumbered are written out.

namespace labgate {

/// Named r1, h1, fw1 or n1, with the first free number.
DocumentChange addNode(const TopologyDocument &document, NodeType type, const QPointF &position);
/// On the first free interface of each node.
Result<DocumentChange> addLink(const TopologyDocument &document, const QString &from, const QString &to);
/// A shared segment between the nodes.
Result<DocumentChange> addSegment(const TopologyDocument &document, const QStringList &nodes);
/// Adds a node to the shared segment at this position in Topology::links.
Result<DocumentChange> joinSegment(const TopologyDocument &document, size_t link, const QString &node);

/// Every reference follows, and the node keeps its place on the graph.
Result<DocumentChange> renameNode(const TopologyDocument &document, const QString &from, const QString &to);
/// The scenario steps that run it follow.
Result<DocumentChange> renameTest(const TopologyDocument &document, const QString &from, const QString &to);

struct Removal {
    /// Removes the nodes, links, test and scenario selected, the links of those nodes, and the BGP neighbours that
    /// no longer have a link.
    DocumentChange change;
    /// The tests and scenarios that stay but name something removed, or an address that it had.
    QStringList tests;
    QStringList scenarios;
    /// The static routes that go because their next hop does, each with its node.
    QStringList routes;
    /// The same change, also removing those tests and the steps that name something removed.
    DocumentChange withDependents;
    /// How many links have their automatic addresses written out.
    int pinnedLinks = 0;
};

/// Automatic addresses are counted in file order, so an edit that takes one link out of the count moves the later ones.
/// Adds edits that write out the addresses which would move, and returns for how many links.
int pinAddresses(const GateFile &file, YamlEdits &edits);

Removal planRemoval(const TopologyDocument &document, const DocumentSelection &selection);

/// The nodes and the links between them, as YAML for the clipboard.
QString copyNodes(const TopologyDocument &document, const QStringList &nodes);
/// Adds copied nodes, or those of any topology text, around `centre`. Names that are taken get the next free number;
/// router ids, subnets and single routers' AS numbers that are taken are replaced.
Result<DocumentChange> pasteNodes(const TopologyDocument &document, const QString &copied, const QPointF &centre);

enum class Routing { Ebgp, Ospf, Ibgp };

/// Peers the linked routers among the nodes. Gives each an AS number and a router id if it has none, and announces
/// its loopback and the networks of its hosts.
/// iBGP peers the loopbacks in one AS, and sets up the OSPF that it needs.
Result<DocumentChange> setUpRouting(const TopologyDocument &document, Routing routing, const QStringList &nodes);

/// The network as it would be after some edits.
struct Trial {
    Topology topology;
    Diagnostics problems;

    Trial(const GateFile &file, const YamlEdits &edits);
};

} // namespace labgate
