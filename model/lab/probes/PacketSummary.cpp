#include "PacketSummary.h"

#include <QHash>
#include <QStringList>

#include <arpa/inet.h>

#include <array>

// The words are the protocols' own, as other capture tools show them, and so are not translated.

namespace labgate {
namespace {

/// Bytes in which whatever lies past the end reads as zero.
struct Bytes {
    QByteArrayView data;

    qsizetype size() const { return data.size(); }
    int at(qsizetype offset) const { return offset < size() ? uchar(data[offset]) : 0; }
    int word(qsizetype offset) const { return at(offset) << 8 | at(offset + 1); }
    Bytes from(qsizetype offset) const { return {data.sliced(std::min(offset, size()))}; }
    Bytes first(qsizetype length) const { return {data.first(std::min(length, size()))}; }
    QString mac() const { return QString::fromLatin1(first(6).data.toByteArray().toHex(':')); }

    QString address(int family) const
    {
        std::array<char, 16> whole{};
        std::ranges::copy(first(whole.size()).data, whole.begin());
        std::array<char, INET6_ADDRSTRLEN> text{};
        return QString::fromLatin1(inet_ntop(family, whole.data(), text.data(), text.size()));
    }
};

QString nameOf(int type, const QHash<int, QString> &names)
{
    return names.value(type, "type " + QString::number(type));
}

QString bgpMessages(Bytes stream)
{
    constexpr int headerLength = 19;
    QStringList types;
    for (; stream.word(0) == 0xffff && stream.word(16) >= headerLength; stream = stream.from(stream.word(16)))
        types << nameOf(stream.at(18),
                        {{1, "OPEN"}, {2, "UPDATE"}, {3, "NOTIFICATION"}, {4, "KEEPALIVE"}, {5, "ROUTE-REFRESH"}});
    types.removeDuplicates();
    return types.join(", ");
}

QString portsOf(Bytes segment)
{
    return QString("%1 → %2").arg(segment.word(0)).arg(segment.word(2));
}

void describeTcp(Bytes segment, PacketSummary &summary)
{
    const Bytes payload = segment.from(qsizetype(segment.at(12) >> 4) * 4);
    const bool isBgp = segment.word(0) == 179 || segment.word(2) == 179;
    const QString messages = isBgp ? bgpMessages(payload) : QString();
    QStringList flags;
    for (const auto &[bit, name] : {std::pair{2, "SYN"}, {1, "FIN"}, {4, "RST"}, {16, "ACK"}}) {
        if (segment.at(13) & bit)
            flags << QString::fromLatin1(name);
    }
    summary.protocol = messages.isEmpty() ? QString("TCP") : QString("BGP");
    summary.detail = messages.isEmpty() ? portsOf(segment) + ' ' + flags.join(' ') : messages;
}

void describeUdp(Bytes datagram, PacketSummary &summary)
{
    static const QHash<int, QString> services{{53, "DNS"},   {67, "DHCP"},   {68, "DHCP"},
                                              {520, "RIP"},  {521, "RIPng"}, {646, "LDP"},
                                              {3784, "BFD"}, {4784, "BFD"},  {4789, "VXLAN"}};
    summary.protocol = services.value(datagram.word(2), "UDP");
    summary.detail = portsOf(datagram);
    if (summary.protocol == u"BFD")
        summary.detail = nameOf(datagram.at(9) >> 6, {{0, "AdminDown"}, {1, "Down"}, {2, "Init"}, {3, "Up"}});
    else if (summary.protocol == u"VXLAN")
        summary.detail = "VNI " + QString::number(datagram.word(12) << 8 | datagram.at(14));
}

void describeIpPayload(int protocol, Bytes payload, PacketSummary &summary)
{
    static const QHash<int, QString> names{{1, "ICMP"},  {2, "IGMP"},  {47, "GRE"},  {58, "ICMPv6"},
                                           {89, "OSPF"}, {103, "PIM"}, {112, "VRRP"}};
    summary.protocol = names.value(protocol, "IP " + QString::number(protocol));
    if (protocol == IPPROTO_TCP) {
        describeTcp(payload, summary);
    } else if (protocol == IPPROTO_UDP) {
        describeUdp(payload, summary);
    } else if (protocol == IPPROTO_ICMP) {
        summary.detail = nameOf(
            payload.at(0),
            {{0, "echo reply"}, {3, "unreachable"}, {5, "redirect"}, {8, "echo request"}, {11, "time exceeded"}});
    } else if (protocol == IPPROTO_ICMPV6) {
        summary.detail = nameOf(payload.at(0), {{1, "unreachable"},
                                                {2, "packet too big"},
                                                {3, "time exceeded"},
                                                {128, "echo request"},
                                                {129, "echo reply"},
                                                {133, "router solicitation"},
                                                {134, "router advertisement"},
                                                {135, "neighbor solicitation"},
                                                {136, "neighbor advertisement"},
                                                {143, "multicast listener report"}});
    } else if (summary.protocol == u"OSPF") {
        summary.detail = nameOf(
            payload.at(1),
            {{1, "Hello"}, {2, "Database Description"}, {3, "LS Request"}, {4, "LS Update"}, {5, "LS Acknowledge"}});
    }
}

} // namespace

PacketSummary summarisePacket(QByteArrayView frame)
{
    constexpr int longestLength = 1500;
    const Bytes whole{frame};
    const bool isTagged = whole.word(12) == 0x8100;
    const int type = whole.word(isTagged ? 16 : 12);
    const Bytes packet = whole.from(isTagged ? 18 : 14);
    PacketSummary summary{whole.from(6).mac(), whole.mac(), "0x" + QString::number(type, 16)};
    if (type == 0x0800) {
        summary = {packet.from(12).address(AF_INET), packet.from(16).address(AF_INET), "IPv4", "fragment"};
        if ((packet.word(6) & 0x1fff) == 0) {
            summary.detail.clear();
            describeIpPayload(packet.at(9), packet.from(qsizetype(packet.at(0) & 15) * 4), summary);
        }
    } else if (type == 0x86dd) {
        summary = {packet.from(8).address(AF_INET6), packet.from(24).address(AF_INET6)};
        const bool hasOptions = packet.at(6) == IPPROTO_HOPOPTS;
        describeIpPayload(packet.at(hasOptions ? 40 : 6), packet.from(hasOptions ? 48 + 8 * packet.at(41) : 40),
                          summary);
    } else if (type == 0x0806) {
        summary.protocol = "ARP";
        summary.detail = packet.word(6) == 1
                             ? "who has " + packet.from(24).address(AF_INET)
                             : QString(packet.from(14).address(AF_INET) + " is at " + packet.from(8).mac());
    } else if (type <= longestLength && packet.at(3) == 0x83) {
        summary.protocol = "IS-IS";
        summary.detail = nameOf(packet.at(7) & 31, {{15, "L1 Hello"},
                                                    {16, "L2 Hello"},
                                                    {17, "Hello"},
                                                    {18, "L1 LSP"},
                                                    {20, "L2 LSP"},
                                                    {24, "L1 CSNP"},
                                                    {25, "L2 CSNP"},
                                                    {26, "L1 PSNP"},
                                                    {27, "L2 PSNP"}});
    }
    return summary;
}

} // namespace labgate
