#pragma once

#include "import/Draft.h"
#include "state/Kernel.h"
#include "topology/configs/FrrConfigScan.h"

// The files that people keep beside their FRR configs. An error names the line, and the caller adds the file.

namespace labgate {

/// What a node's system sets up outside FRR.
struct NodeSystem {
    InterfaceAddresses addresses;
    /// Its VRFs, bonds, bridges, VLANs and tunnels, and the ports under them.
    state::KernelDevices devices;
    /// By port.
    QMap<QString, int> mtus;
    /// The `ip` commands that are no plain address.
    QStringList setup;
    /// The far ends of point-to-point addresses, by interface.
    QMultiMap<QString, IpAddress> peers;
    /// Ports that stand in for dummy devices, and so lead nowhere.
    QSet<QString> dummies;
    /// It is a switch that runs Cumulus Linux.
    bool isCumulus = false;

    void addCommands(const QStringList &commands);
};

/// Reads the `interfaces` file of ifupdown or ifupdown2. Returns what it has not carried over.
Result<QStringList> readInterfacesFile(const QString &text, NodeSystem &system);

/// Reads the devices from all of a node's `interfaces` files together. Returns what it has not carried over.
QStringList readInterfaceDevices(const QString &text, NodeSystem &system);
/// Takes out the devices that a lab cannot make as they are described, and returns their names.
QStringList dropUnusable(state::KernelDevices &devices);
/// Whether that text takes in the file of this name in `interfaces.d`.
bool isSourced(const QString &name, const QString &text);

/// The endpoints, such as "r1:eth0", that one cable or switch joins.
using Cable = QStringList;

/// The edges of a Graphviz file whose nodes have ports, as in the `topology.dot` of Cumulus Linux.
Result<std::vector<Cable>> cablesInDot(const QString &text);
/// The collision domains of Kathará's `lab.conf`.
std::vector<Cable> cablesInKatharaLab(const QString &text);

/// One cable a line: two endpoints, or two nodes that are each followed by their port. Headings may come first.
Result<std::vector<Cable>> cablesInList(const QString &text);
/// From what `lldpctl` or `lldpcli show neighbors` printed on the node: as text, with `-f keyvalue` or with `-f json`.
std::vector<Cable> cablesInLldp(const QString &node, const QString &text);

struct RouterConfig {
    DraftFile file;
    QString text;
};

/// The one config that a router runs, from its whole file or its daemons' own, and its `daemons` file if it has one.
Result<RouterConfig> readRouterConfig(const QString &node, const QStringList &paths, const QString &daemonsPath,
                                      Draft &remarks, const NodeSystem &system = {});

} // namespace labgate
