#pragma once

#include <QString>

#include <array>
#include <optional>

namespace labgate {

/// An IPv4 or IPv6 address. Only the strict text forms parse: no `10.1`, no leading zeros, no zone.
class IpAddress
{
public:
    static std::optional<IpAddress> parse(const QString &text);
    static IpAddress fromIpv4(quint32 value);
    /// From 4 or 16 bytes in network order.
    static IpAddress fromBytes(QByteArrayView bytes);

    bool isIpv6() const { return m_isIpv6; }
    int bits() const { return m_isIpv6 ? 128 : 32; }
    QByteArrayView bytes() const { return {m_bytes.data(), bits() / 8}; }
    IpAddress masked(int length) const;
    QString toString() const;

    auto operator<=>(const IpAddress &) const = default;

private:
    bool m_isIpv6 = false;
    std::array<quint8, 16> m_bytes{};
};

/// An address with a prefix length: an interface's address, or a network.
struct IpPrefix {
    IpAddress address;
    int length = 0;

    /// Without "/length", the address alone: /32 or /128.
    static std::optional<IpPrefix> parse(const QString &text);

    IpPrefix network() const { return {address.masked(length), length}; }
    bool contains(const IpAddress &other) const { return other.masked(length) == address.masked(length); }
    QString toString() const { return address.toString() + '/' + QString::number(length); }

    auto operator<=>(const IpPrefix &) const = default;
};

} // namespace labgate
