#include "RouterAdvertisements.h"

#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/probes/SocketAddress.h"

#include <QFile>

#include <netinet/icmp6.h>

namespace labgate::review {

Result<> solicitAdvertisements(Lab &lab)
{
    if (!QFile::exists("/proc/net/if_inet6"))
        return {};
    // A router ignores a solicitation with any other hop limit.
    constexpr int hopLimit = 255;
    const SocketAddress allRouters(*IpAddress::parse("ff02::2"), 0);
    nd_router_solicit solicitation{};
    solicitation.nd_rs_type = ND_ROUTER_SOLICIT;
    for (const Node &node : lab.topology().nodes) {
        if (node.type == NodeType::External)
            continue;
        const auto socket = lab.host().socket(node.name, AF_INET6, SOCK_RAW | SOCK_NONBLOCK, IPPROTO_ICMPV6);
        LABGATE_TRY(socket);
        setsockopt(socket->get(), IPPROTO_IPV6, IPV6_MULTICAST_HOPS, &hopLimit, sizeof hopLimit);
        for (const Port *port : lab.topology().ports(node)) {
            const QByteArray name = port->interface.toLatin1();
            // Sending fails on a port that is down or has no IPv6, where no advertisement would come either.
            if (setsockopt(socket->get(), SOL_SOCKET, SO_BINDTODEVICE, name.constData(), socklen_t(name.size())) == 0)
                sendto(socket->get(), &solicitation, sizeof solicitation, 0, allRouters.get(), allRouters.size());
        }
    }
    return {};
}

} // namespace labgate::review
