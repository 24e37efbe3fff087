#pragma once

#include "FrrConfigScan.h"
#include "topology/Topology.h"

namespace labgate {

/// One entry of a node's `setup`.
struct SetupCommand {
    /// Starting with "ip".
    QStringList words;
    /// "address", "link", "route" and so on, spelt out.
    QString object;
    /// What follows the object.
    QStringList arguments;

    /// Refuses all but `ip` commands that change the node's own interfaces, addresses and routes.
    static Result<SetupCommand> parse(const QString &command);

    QString after(const QString &keyword) const;
    bool adds() const;
    /// The interface that it makes, if any.
    QString createdInterface() const;
};

/// Without those that are wrong.
std::vector<SetupCommand> setupOf(const Node &node);

bool createsInterface(const Node &node, const QString &interface);

/// The node's `addresses`.
InterfaceAddresses listedAddresses(const Node &node);

/// Those that the node gives itself: through `addresses`, `setup` and its config.
InterfaceAddresses ownAddresses(const Node &node);

void checkSetup(const Node &node, Diagnostics &problems);
void checkListedAddresses(const Node &node, const Topology &topology, Diagnostics &problems);

} // namespace labgate
