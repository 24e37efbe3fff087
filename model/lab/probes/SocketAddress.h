#pragma once

#include "core/Address.h"

#include <netinet/in.h>

#include <cstring>

namespace labgate {

class SocketAddress
{
public:
    SocketAddress(const IpAddress &address, quint16 port)
    {
        if (address.isIpv6()) {
            m_storage.v6 = {AF_INET6, htons(port)};
            std::memcpy(&m_storage.v6.sin6_addr, address.bytes().data(), sizeof(in6_addr));
        } else {
            m_storage.v4 = {AF_INET, htons(port)};
            std::memcpy(&m_storage.v4.sin_addr, address.bytes().data(), sizeof(in_addr));
        }
    }

    const sockaddr *get() const { return reinterpret_cast<const sockaddr *>(&m_storage); }
    socklen_t size() const { return sizeof m_storage; }

private:
    union {
        sockaddr_in v4;
        sockaddr_in6 v6;
    } m_storage{};
};

} // namespace labgate
