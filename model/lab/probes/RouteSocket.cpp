#include "RouteSocket.h"

#include "core/Tr.h"
#include "lab/LabHost.h"
#include "lab/Polling.h"

#include <linux/fib_rules.h>
#include <linux/rtnetlink.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/ioctl.h>

#include <cstring>
#include <map>

namespace labgate {
namespace {

using Attributes = std::map<int, QByteArray>;

template <typename Value>
QByteArray bytesOf(const Value &value)
{
    return {reinterpret_cast<const char *>(&value), sizeof value};
}

template <typename Value>
Value valueIn(QByteArrayView bytes)
{
    Value value{};
    if (!bytes.isEmpty())
        std::memcpy(&value, bytes.data(), std::min(sizeof value, size_t(bytes.size())));
    return value;
}

QByteArray attribute(int type, QByteArrayView content)
{
    const auto length = quint16(RTA_LENGTH(size_t(content.size())));
    return (bytesOf(rtattr{length, quint16(type)}) + content.toByteArray()).leftJustified(RTA_ALIGN(length), '\0');
}

Attributes attributesIn(QByteArray bytes)
{
    Attributes found;
    for (rtattr head{}; (head = valueIn<rtattr>(bytes)).rta_len >= sizeof head;
         bytes.remove(0, RTA_ALIGN(head.rta_len)))
        found[head.rta_type & NLA_TYPE_MASK] = bytes.left(head.rta_len).mid(sizeof head);
    return found;
}

quint8 familyOf(const Packet &packet)
{
    return packet.target.isIpv6() ? AF_INET6 : AF_INET;
}

QByteArray question(const Packet &packet, unsigned flags)
{
    const auto bits = quint8(packet.target.bits());
    QByteArray body = bytesOf(rtmsg{.rtm_family = familyOf(packet),
                                    .rtm_dst_len = bits,
                                    .rtm_src_len = packet.source ? bits : quint8(0),
                                    .rtm_flags = flags}) +
                      attribute(RTA_DST, packet.target.bytes());
    if (packet.source)
        body += attribute(RTA_SRC, packet.source->bytes());
    if (packet.protocol != 0)
        body += attribute(RTA_IP_PROTO, bytesOf(quint8(packet.protocol)));
    if (packet.port != 0)
        body += attribute(RTA_DPORT, bytesOf(htons(packet.port)));
    return body;
}

NextHop hopOf(int interfaceIndex, const Attributes &attributes)
{
    NextHop hop{interfaceIndex};
    for (const auto &[type, content] : attributes) {
        if (type == RTA_GATEWAY || type == RTA_VIA)
            hop.gateway = IpAddress::fromBytes(content.mid(type == RTA_VIA ? sizeof(sa_family_t) : 0));
        if (type == RTA_GATEWAY || type == RTA_VIA || type == RTA_ENCAP_TYPE || type == RTA_ENCAP)
            hop.attributes += attribute(type, content);
    }
    return hop;
}

/// zebra takes a route with its own protocol number for an echo, so a pin does not stir the routing daemons.
QByteArray pinRoute(const Packet &packet, quint32 table, unsigned flags)
{
    return bytesOf(rtmsg{.rtm_family = familyOf(packet),
                         .rtm_dst_len = quint8(packet.target.bits()),
                         .rtm_protocol = RTPROT_ZEBRA,
                         .rtm_type = RTN_UNICAST,
                         .rtm_flags = flags}) +
           attribute(RTA_DST, packet.target.bytes()) + attribute(RTA_TABLE, bytesOf(table));
}

QByteArray pinRule(const Packet &packet, quint32 table)
{
    const auto bits = quint8(packet.target.bits());
    QByteArray body =
        bytesOf(fib_rule_hdr{.family = familyOf(packet), .dst_len = bits, .src_len = bits, .action = FR_ACT_TO_TBL}) +
        attribute(FRA_DST, packet.target.bytes()) + attribute(FRA_SRC, packet.source->bytes()) +
        attribute(FRA_TABLE, bytesOf(table)) + attribute(FRA_PRIORITY, bytesOf(quint32(1)));
    if (packet.protocol != 0)
        body += attribute(FRA_IP_PROTO, bytesOf(quint8(packet.protocol)));
    return body;
}

} // namespace

Result<RouteSocket> RouteSocket::open(LabHost &host, const QString &node)
{
    auto socket = LABGATE_GET(host.socket(node, AF_NETLINK, SOCK_RAW, NETLINK_ROUTE));
    RouteSocket opened;
    opened.m_socket = std::move(socket);
    return opened;
}

std::optional<QByteArray> RouteSocket::ask(quint16 type, quint16 flags, const QByteArray &body)
{
    const QByteArray request =
        bytesOf(nlmsghdr{quint32(NLMSG_LENGTH(size_t(body.size()))), type, quint16(flags | NLM_F_REQUEST)}) + body;
    // The kernel has answered by the time that send() returns.
    QByteArray answer(16384, Qt::Uninitialized);
    if (send(m_socket.get(), request.constData(), size_t(request.size()), 0) < 0 ||
        recv(m_socket.get(), answer.data(), size_t(answer.size()), MSG_DONTWAIT) < 0)
        return std::nullopt;
    const auto head = valueIn<nlmsghdr>(answer);
    answer = answer.left(head.nlmsg_len).mid(NLMSG_HDRLEN);
    errno = head.nlmsg_type == NLMSG_ERROR ? -valueIn<int>(answer) : 0;
    return errno == 0 ? std::optional(answer) : std::nullopt;
}

KernelRoute RouteSocket::lookUp(const Packet &packet, Origin origin, const QString &interface)
{
    QByteArray body = question(packet, RTM_F_FIB_MATCH);
    ifreq request{};
    qstrncpy(request.ifr_name, interface.toLatin1().constData(), IFNAMSIZ);
    if (!interface.isEmpty() && ioctl(m_socket.get(), SIOCGIFINDEX, &request) == 0)
        body += attribute(origin == Origin::Own ? RTA_OIF : RTA_IIF, bytesOf(request.ifr_ifindex));
    // The kernel answers a missing, blackhole, unreachable or prohibit route with an error.
    const auto answer = ask(RTM_GETROUTE, 0, body);
    const int type = answer ? valueIn<rtmsg>(*answer).rtm_type : int(RTN_UNREACHABLE);
    if (type != RTN_UNICAST)
        return {.isLocal = type == RTN_LOCAL};
    Attributes attributes = attributesIn(answer->mid(sizeof(rtmsg)));
    KernelRoute route;
    if (!attributes.contains(RTA_MULTIPATH))
        route.hops.push_back(hopOf(valueIn<int>(attributes[RTA_OIF]), attributes));
    QByteArray &rest = attributes[RTA_MULTIPATH];
    for (rtnexthop head{}; (head = valueIn<rtnexthop>(rest)).rtnh_len >= sizeof head;
         rest.remove(0, RTNH_ALIGN(head.rtnh_len))) {
        if (!(head.rtnh_flags & RTNH_F_DEAD))
            route.hops.push_back(hopOf(head.rtnh_ifindex, attributesIn(rest.left(head.rtnh_len).mid(sizeof head))));
    }
    for (NextHop &hop : route.hops)
        hop.interface = interfaceName(hop.interfaceIndex);
    return route;
}

std::optional<IpAddress> RouteSocket::sourceFor(const Packet &packet, const NextHop &hop)
{
    const auto answer = ask(RTM_GETROUTE, 0, question(packet, 0) + attribute(RTA_OIF, bytesOf(hop.interfaceIndex)));
    const QByteArray source = answer ? attributesIn(answer->mid(sizeof(rtmsg)))[RTA_PREFSRC] : QByteArray();
    return source.isEmpty() ? std::nullopt : std::optional(IpAddress::fromBytes(source));
}

bool RouteSocket::carries(const QString &interface) const
{
    ifreq request{};
    qstrncpy(request.ifr_name, interface.toLatin1().constData(), IFNAMSIZ);
    return ioctl(m_socket.get(), SIOCGIFFLAGS, &request) == 0 && (request.ifr_flags & IFF_RUNNING);
}

Result<> RouteSocket::subscribe()
{
    // The kernel cuts this down to its own limit.
    constexpr int bufferBytes = 1 << 24;
    setsockopt(m_socket.get(), SOL_SOCKET, SO_RCVBUF, &bufferBytes, sizeof bufferBytes);
    const sockaddr_nl groups{.nl_family = AF_NETLINK,
                             .nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR | RTMGRP_IPV4_ROUTE |
                                          RTMGRP_IPV6_ROUTE | 1U << (RTNLGRP_NEXTHOP - 1)};
    if (bind(m_socket.get(), reinterpret_cast<const sockaddr *>(&groups), sizeof groups) != 0)
        return systemError(Tr::tr("Cannot watch the kernel's routes"));
    return {};
}

KernelNews RouteSocket::news()
{
    KernelNews news;
    // The kernel sends each notice as a datagram of its own.
    for (QByteArray notice(16384, Qt::Uninitialized);;) {
        if (recv(m_socket.get(), notice.data(), size_t(notice.size()), MSG_DONTWAIT) < 0) {
            if (errno != ENOBUFS)
                return news;
            news.hasGaps = true;
            continue;
        }
        const auto head = valueIn<nlmsghdr>(notice);
        const QByteArray body = notice.left(head.nlmsg_len).mid(NLMSG_HDRLEN);
        const auto route = valueIn<rtmsg>(body);
        news.hasOtherChanges |= head.nlmsg_type < RTM_NEWROUTE;
        if ((head.nlmsg_type != RTM_NEWROUTE && head.nlmsg_type != RTM_DELROUTE) || route.rtm_table != RT_TABLE_MAIN)
            continue;
        // A default route has no destination.
        const QByteArray address =
            attributesIn(body.mid(sizeof route))[RTA_DST].leftJustified(route.rtm_family == AF_INET6 ? 16 : 4, '\0');
        news.routes.push_back({{IpAddress::fromBytes(address), route.rtm_dst_len}, head.nlmsg_type == RTM_NEWROUTE});
    }
}

Result<> RouteSocket::pin(const Packet &packet, const QString &arrivingOn, const NextHop &hop, quint32 table)
{
    // The pin's table has no route to the gateway.
    const QByteArray route = pinRoute(packet, table, hop.gateway ? RTNH_F_ONLINK : 0) +
                             attribute(RTA_OIF, bytesOf(hop.interfaceIndex)) + hop.attributes;
    const QByteArray condition =
        arrivingOn.isEmpty() ? QByteArray() : attribute(FRA_IIFNAME, QByteArray(arrivingOn.toLatin1() + '\0'));
    if (ask(RTM_NEWROUTE, NLM_F_ACK | NLM_F_CREATE | NLM_F_REPLACE, route) &&
        ask(RTM_NEWRULE, NLM_F_ACK | NLM_F_CREATE, pinRule(packet, table) + condition))
        return {};
    return systemError(Tr::tr("Cannot steer a probe along one equal-cost branch"));
}

Result<> RouteSocket::unpin(const Packet &packet, quint32 table)
{
    // The route has gone by itself if its interface went down.
    ask(RTM_DELROUTE, NLM_F_ACK, pinRoute(packet, table, 0));
    if (ask(RTM_DELRULE, NLM_F_ACK, pinRule(packet, table)) || errno == ENOENT)
        return {};
    return systemError(Tr::tr("Cannot remove the rule that steered a probe"));
}

QString RouteSocket::interfaceName(int index) const
{
    ifreq request{};
    request.ifr_ifindex = index;
    return ioctl(m_socket.get(), SIOCGIFNAME, &request) == 0 ? QString::fromLatin1(&request.ifr_name[0]) : QString();
}

} // namespace labgate
