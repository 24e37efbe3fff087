#include "Socket.h"

#include "core/system/FreeWith.h"

#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

namespace labgate {
namespace {

Result<Descriptor> connectTo(const addrinfo &address, const Deadline &deadline)
{
    Descriptor socket(::socket(address.ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    const int descriptor = socket.get();
    if (descriptor < 0 || (connect(descriptor, address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS))
        return Error{qt_error_string(errno)};
    pollfd writable{descriptor, POLLOUT, 0};
    while (poll(&writable, 1, int(stopCheckInterval.count())) <= 0)
        LABGATE_TRY(deadline.check());
    int failure = 0;
    socklen_t size = sizeof failure;
    getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &failure, &size);
    if (failure != 0)
        return Error{qt_error_string(failure)};
    const int on = 1;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    // A peer that has vanished, such as a jump host, is noticed within about a minute.
    const int idleSeconds = 20;
    const int silentMilliseconds = 60'000;
    setsockopt(descriptor, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPIDLE, &idleSeconds, sizeof idleSeconds);
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPINTVL, &idleSeconds, sizeof idleSeconds);
    setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &silentMilliseconds, sizeof silentMilliseconds);
    return socket;
}

} // namespace

Result<Descriptor> connectTcp(const QString &host, int port, const Deadline &deadline)
{
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo *first = nullptr;
    if (const int failure = getaddrinfo(qUtf8Printable(host), QByteArray::number(port).data(), &wanted, &first))
        return Error{QString::fromLocal8Bit(gai_strerror(failure))};
    const Owned<addrinfo, freeaddrinfo> addresses(first);
    for (const addrinfo *address = first;; address = address->ai_next) {
        auto socket = connectTo(*address, address->ai_next ? Deadline{deadline.left() / 2, deadline.stop} : deadline);
        if (socket || !address->ai_next)
            return socket;
    }
}

} // namespace labgate
