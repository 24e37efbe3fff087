#pragma once

#include "import/Draft.h"
#include "topology/configs/FrrConfigScan.h"

// The files that people keep beside their FRR configs. An error names the line, and the caller adds the file.

namespace labgate {

/// What a node's system sets up outside FRR.
struct NodeSystem {
    InterfaceAddresses addresses;
    /// By interface.
    QMap<QString, QString> vrfs;
    QMap<QString, int> mtus;
    /// The `ip` commands that are no plain address.
    QStringList setup;
    /// Unset unless a file lists all of the node's devices.
    std::optional<bool> hasVxlan;

    void addCommands(const QStringList &commands);
};

/// Reads the `interfaces` file of ifupdown or ifupdown2. Returns what it has not carried over.
Result<QStringList> readInterfacesFile(const QString &text, NodeSystem &system);

/// Whether that text takes in the file of this name in `interfaces.d`.
bool isSourced(const QString &name, const QString &text);

/// The endpoints, such as "r1:eth0", that one cable or switch joins.
using Cable = QStringList;

/// The edges of a Graphviz file whose nodes have ports, as in the `topology.dot` of Cumulus Linux.
Result<std::vector<Cable>> cablesInDot(const QString &text);
/// The collision domains of Kathará's `lab.conf`.
std::vector<Cable> cablesInKatharaLab(const QString &text);

struct RouterConfig {
    DraftFile file;
    QString text;
};

/// The one config that a router runs, from its whole file or its daemons' own, and its `daemons` file if it has one.
Result<RouterConfig> readRouterConfig(const QString &node, const QStringList &paths, const QString &daemonsPath,
                                      Draft &remarks);

} // namespace labgate
