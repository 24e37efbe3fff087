#include "Address.h"

#include <QtEndian>

#include <arpa/inet.h>

#include <algorithm>

namespace labgate {

std::optional<IpAddress> IpAddress::parse(const QString &text)
{
    IpAddress address;
    address.m_isIpv6 = text.contains(':');
    if (text.contains(QChar::Null) ||
        inet_pton(address.m_isIpv6 ? AF_INET6 : AF_INET, text.toUtf8().constData(), address.m_bytes.data()) != 1)
        return std::nullopt;
    return address;
}

IpAddress IpAddress::fromIpv4(quint32 value)
{
    IpAddress address;
    qToBigEndian(value, address.m_bytes.data());
    return address;
}

IpAddress IpAddress::fromBytes(QByteArrayView bytes)
{
    IpAddress address;
    address.m_isIpv6 = bytes.size() == 16;
    std::copy_n(bytes.begin(), address.bits() / 8, address.m_bytes.begin());
    return address;
}

IpAddress IpAddress::masked(int length) const
{
    IpAddress network = *this;
    for (quint8 &byte : network.m_bytes) {
        byte &= quint8(0xff00 >> std::clamp(length, 0, 8));
        length -= 8;
    }
    return network;
}

QString IpAddress::toString() const
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    return QString::fromLatin1(inet_ntop(m_isIpv6 ? AF_INET6 : AF_INET, m_bytes.data(), text.data(), text.size()));
}

std::optional<IpPrefix> IpPrefix::parse(const QString &text)
{
    const qsizetype slash = text.indexOf('/');
    const auto address = IpAddress::parse(text.left(slash));
    if (!address)
        return std::nullopt;
    if (slash < 0)
        return IpPrefix{*address, address->bits()};
    const QString digits = text.mid(slash + 1);
    const int length = digits.toInt();
    if (QString::number(length) != digits || length < 0 || length > address->bits())
        return std::nullopt;
    return IpPrefix{*address, length};
}

} // namespace labgate
