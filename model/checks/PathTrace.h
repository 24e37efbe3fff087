#pragma once

#include "CheckRunner.h"

namespace labgate {

/// One way that the forwarding tables send a packet.
struct ForwardingPath {
    /// From the source on.
    QStringList nodes;
    /// Positions in Topology::links.
    std::vector<size_t> links;
    /// Empty if the packet arrives; otherwise "no route on r2", "loop at r1".
    QString deadEnd;
};

/// Follows the kernels' forwarding tables from a node to a node or address, along every equal-cost branch.
/// Firewall rules are not consulted.
Result<std::vector<ForwardingPath>> tracePaths(const Target &target, const QString &from, const QString &to,
                                               const RunContext &context);
Result<std::vector<ForwardingPath>> tracePaths(Observer &observer, const QString &from, const QString &to);

/// A node stands for its address on its first link.
Result<IpAddress> resolveTarget(const QString &nodeOrAddress, const Topology &topology,
                                AddressFamily family = AddressFamily::Any);

} // namespace labgate
