#include "Unused.h"

#include <algorithm>

namespace labgate {

QString UnusedNames::take(const QString &wanted)
{
    QString stem = wanted;
    while (!stem.isEmpty() && stem.back().isDigit())
        stem.chop(1);
    const int digits = int(wanted.size() - stem.size());
    QString name = wanted;
    for (qint64 number = digits > 0 ? wanted.right(digits).toInt() + qint64(1) : 2; m_taken.contains(name); ++number)
        name = stem + QString::number(number).rightJustified(digits, '0');
    m_taken.insert(name);
    return name;
}

UnusedSubnets::UnusedSubnets(const Topology &topology)
{
    for (const Link &link : topology.links) {
        for (const Port &port : link.ports) {
            for (const auto &address : {port.ipv4, port.ipv6}) {
                if (address)
                    reserve(address->network());
            }
        }
    }
    for (const Node &node : topology.nodes) {
        for (const IpAddress &address : topology.allAddressesOf(node))
            reserve({address, address.bits()});
    }
}

void UnusedSubnets::reserve(const IpPrefix &network)
{
    m_taken.insert(network);
    m_lengths.insert(network.length);
}

bool UnusedSubnets::isFree(const IpPrefix &network) const
{
    const auto next = m_taken.lower_bound({network.address, 0});
    if (next != m_taken.end() && network.contains(next->address))
        return false;
    return std::ranges::none_of(m_lengths, [&](int length) {
        return length < network.length && m_taken.contains({network.address.masked(length), length});
    });
}

IpPrefix UnusedSubnets::take(IpPrefix network)
{
    // Inside a far larger network that is taken, stepping on would never end.
    constexpr int mostSteps = 1 << 17;
    for (int step = 0; step < mostSteps && !isFree(network); ++step)
        network.address = addressAfter(network);
    reserve(network);
    return network;
}

UnusedAsNumbers::UnusedAsNumbers(const Topology &topology)
{
    for (const Node &node : topology.nodes) {
        if (const auto number = node.values["asn"].toInteger())
            reserve(*number);
    }
    if (topology.evpn)
        reserve(topology.evpn->asn);
}

qint64 UnusedAsNumbers::take()
{
    constexpr qint64 lastShortPrivate = 65534;
    constexpr qint64 firstLongPrivate = 4200000000;
    while (m_users.contains(m_next))
        m_next = m_next == lastShortPrivate ? firstLongPrivate : m_next + 1;
    reserve(m_next);
    return m_next;
}

IpAddress addressAfter(const IpPrefix &network)
{
    QByteArray bytes = network.network().address.bytes().toByteArray();
    int carry = 1 << (7 - (network.length + 7) % 8);
    for (int i = (network.length + 7) / 8 - 1; i >= 0; --i) {
        carry += quint8(bytes[i]);
        bytes[i] = char(carry);
        carry >>= 8;
    }
    return IpAddress::fromBytes(bytes);
}

IpAddress movedInto(const IpAddress &address, const IpPrefix &network)
{
    const IpAddress oldNetwork = address.masked(network.length);
    QByteArray bytes = address.bytes().toByteArray();
    for (qsizetype i = 0; i < bytes.size(); ++i)
        bytes[i] = char(bytes[i] ^ oldNetwork.bytes()[i] ^ network.address.bytes()[i]);
    return IpAddress::fromBytes(bytes);
}

} // namespace labgate
