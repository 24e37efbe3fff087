#pragma once

#include "state/Kernel.h"
#include "topology/Topology.h"

#include <mutex>

namespace labgate {

/// The outer packet in which a VXLAN or GRE device sends a frame.
struct Tunnel {
    QString node;
    std::optional<IpAddress> source;
    IpAddress target;
    int protocol = 0;
};

/// How a frame gets from an interface that routes it to the next one, over cables, bridges and tunnels.
struct Crossing {
    /// A link or a tunnel, and the node at its end.
    struct Leg {
        QString node;
        /// Position in Topology::links.
        size_t link = 0;
        std::optional<Tunnel> tunnel;
    };

    QString node;
    QString interface;
    /// That of the interface; empty for the default one.
    QString vrf;
    std::vector<Leg> legs;
};

/// Follows frames by what the nodes' kernels say of their devices. It reads each node once, and so does not see later
/// changes. Safe to use from several threads.
class LinkLayer
{
public:
    /// Runs a read-only command that prints JSON.
    using Reader = std::function<Result<Json>(const QString &node, const QString &command)>;

    LinkLayer(const Topology &topology, Reader read) : m_topology(topology), m_read(std::move(read)) {}

    /// The nearest interfaces that answer for the address. Fails if the interface leads out of what can be followed.
    Result<std::vector<Crossing>> cross(const QString &node, const QString &interface, const IpAddress &wanted);
    Result<const state::KernelDevices *> devicesOf(const QString &node);

private:
    class Flood;

    Result<const Json *> answer(const QString &node, const QString &command);
    QStringList ownersOf(const IpAddress &address);

    const Topology &m_topology;
    const Reader m_read;
    std::recursive_mutex m_mutex;
    std::map<std::pair<QString, QString>, Json> m_answers;
    std::map<QString, state::KernelDevices> m_devices;
    std::map<IpAddress, QStringList> m_owners;
};

} // namespace labgate
