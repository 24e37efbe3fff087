#include "Vty.h"

#include "LabHost.h"
#include "Polling.h"
#include "core/Tr.h"

#include <QFileInfo>

#include <sys/socket.h>

namespace labgate {

Result<Vty> Vty::open(const QString &socketPath, const std::stop_token &stop)
{
    Vty vty;
    vty.m_daemon = QFileInfo(socketPath).baseName();
    vty.m_stop = stop;
    // Without blocking, since a hung daemon's backlog fills up.
    auto socket = connectUnix(socketPath, SOCK_STREAM | SOCK_NONBLOCK);
    for (const auto start = Clock::now(); !socket && errno == EAGAIN && since(start) < Device::defaultTimeout;) {
        LABGATE_TRY(pause(Milliseconds(1), stop));
        socket = connectUnix(socketPath, SOCK_STREAM | SOCK_NONBLOCK);
    }
    if (!socket)
        return errno == ENOENT || errno == ECONNREFUSED
                   ? Error{Tr::tr("%1 is not running.").arg(vty.m_daemon), ErrorKind::Absent}
                   : socket.error();
    vty.m_socket = *std::move(socket);
    LABGATE_TRY(vty.accepted("enable"));
    return vty;
}

Result<Reply> Vty::send(const QString &command, Milliseconds timeout)
{
    const auto deadline = Clock::now() + timeout;
    const Error closed{Tr::tr("%1 ended in mid-answer.").arg(m_daemon)};
    const QByteArray request = command.toUtf8() + '\0';
    if (::send(m_socket.get(), request.constData(), size_t(request.size()), MSG_NOSIGNAL) != request.size())
        return closed;

    // The answer ends in three zero bytes and the status.
    Reply reply;
    while (reply.output.size() < 4 || !QByteArrayView(reply.output).chopped(1).endsWith(QByteArrayView("\0\0\0", 3))) {
        const auto ready = LABGATE_GET(awaitEvent(m_socket.get(), POLLIN, deadline, m_stop));
        if (!ready)
            return timedOut(timeout).withContext(m_daemon);
        const auto more = LABGATE_GET(readInto(reply.output, m_socket.get()));
        if (!more)
            return closed;
    }
    reply.status = uchar(reply.output.back());
    reply.output.chop(4);
    return reply;
}

Result<QByteArray> Vty::accepted(const QString &command)
{
    const auto reply = LABGATE_GET(send(command));
    if (const auto verdict = reply.accepted(); !verdict)
        return verdict.error().withContext(m_daemon + ": " + command);
    return reply.output;
}

Result<QString> Vty::text(const QString &command)
{
    const auto output = LABGATE_GET(accepted(command));
    return QString::fromUtf8(output);
}

Result<Json> Vty::json(const QString &command)
{
    const auto output = LABGATE_GET(accepted(command));
    auto value = parseJson(output);
    if (!value)
        return Error{Tr::tr("The answer of %1 to '%2' is not JSON.").arg(m_daemon, command)};
    return value;
}

} // namespace labgate
