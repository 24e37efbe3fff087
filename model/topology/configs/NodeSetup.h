#pragma once

#include "FrrConfigScan.h"
#include "topology/Topology.h"

namespace labgate {

/// One entry of a node's `setup`.
struct SetupCommand {
    /// Starting with "ip", "bridge" or "sysctl".
    QStringList words;
    /// "address", "link", "vlan" and so on, spelt out; or "sysctl".
    QString object;
    /// What follows the object.
    QStringList arguments;

    /// Refuses all but the commands that change the node's own interfaces, addresses, routes and network settings.
    static Result<SetupCommand> parse(const QString &command);

    QString after(const QString &keyword) const;
    bool adds() const;
    /// The interface that it makes, if any.
    QString createdInterface() const;
    /// The interface that it sets up, or gives an address or a VLAN.
    QString alteredInterface() const;
};

/// Those that make the devices of its keys, and then its `setup` without what is wrong.
std::vector<SetupCommand> setupOf(const Node &node);

bool createsInterface(const Node &node, const QString &interface);

/// The node's `addresses`.
InterfaceAddresses listedAddresses(const Node &node);

/// Those that the node gives itself: through `addresses`, `setup` and its config.
InterfaceAddresses ownAddresses(const Node &node);

void checkSetup(const Node &node, Diagnostics &problems);
void checkListedAddresses(const Node &node, const Topology &topology, Diagnostics &problems);

} // namespace labgate
