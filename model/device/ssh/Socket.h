#pragma once

#include "Deadline.h"

namespace labgate {

/// Owns a file descriptor.
class Socket
{
public:
    explicit Socket(int descriptor = -1) : m_descriptor(descriptor) {}
    Socket(Socket &&other) noexcept : m_descriptor(other.release()) {}
    Socket &operator=(Socket &&other) noexcept
    {
        std::swap(m_descriptor, other.m_descriptor);
        return *this;
    }
    ~Socket();

    int descriptor() const { return m_descriptor; }
    int release() { return std::exchange(m_descriptor, -1); }

private:
    int m_descriptor;
};

/// Two sockets that are connected to each other.
Result<std::pair<Socket, Socket>> socketPair();

/// Tries each of the host's addresses; libssh by itself would stop at the first.
Result<Socket> connectTcp(const QString &host, int port, const Deadline &deadline);

} // namespace labgate
