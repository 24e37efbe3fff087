#pragma once

#include "core/Address.h"
#include "core/Result.h"
#include "core/system/Descriptor.h"

#include <vector>

namespace labgate {

class LabHost;

/// What a kernel looks at when it routes a packet.
struct Packet {
    std::optional<IpAddress> source;
    IpAddress target;
    /// 0 for any.
    int protocol = 0;
    quint16 port = 0;
};

struct NextHop {
    int interfaceIndex = 0;
    QString interface;
    std::optional<IpAddress> gateway;
    /// The gateway and any labels, as the kernel spells them.
    QByteArray attributes;
};

struct KernelRoute {
    bool isLocal = false;
    /// Empty if the packet goes nowhere.
    std::vector<NextHop> hops;
};

/// A route of the main table came or went.
struct RouteEvent {
    IpPrefix prefix;
    bool isAdded = false;
};

struct KernelNews {
    std::vector<RouteEvent> routes;
    /// A link or an address has changed.
    bool hasOtherChanges = false;
    /// More happened than the socket could hold, so some routes are missing here.
    bool hasGaps = false;
};

/// Asks a node's kernel about routes. Every probe does so at every hop, for which starting `ip` would be too slow.
class RouteSocket
{
public:
    /// The table of a pin has this number or a higher one.
    static constexpr quint32 firstPinTable = 0x4c470000;

    static Result<RouteSocket> open(LabHost &host, const QString &node);

    enum class Origin { Own, Arriving };

    /// The interface is the one that the packet arrives on or, for the node's own, the port or VRF that it is bound to.
    KernelRoute lookUp(const Packet &packet, Origin origin = Origin::Own, const QString &interface = {});
    /// The source address that the node gives a packet of its own which leaves by this hop.
    std::optional<IpAddress> sourceFor(const Packet &packet, const NextHop &hop);

    /// Whether the interface is up and has a carrier.
    bool carries(const QString &interface) const;

    /// From now on the descriptor is readable whenever a link, an address or a route has changed. Such a socket is
    /// asked for nothing but news().
    Result<> subscribe();
    int descriptor() const { return m_socket.get(); }
    KernelNews news();

    /// Sends such packets to this hop alone, through a rule and a table of their own.
    /// With an interface or a VRF, it holds only for those that arrive there.
    Result<> pin(const Packet &packet, const QString &arrivingOn, const NextHop &hop, quint32 table);
    Result<> unpin(const Packet &packet, quint32 table);

private:
    QString interfaceName(int index) const;
    /// Returns the body of the answer, and leaves the kernel's refusal in errno.
    std::optional<QByteArray> ask(quint16 type, quint16 flags, const QByteArray &body);

    Descriptor m_socket;
};

} // namespace labgate
