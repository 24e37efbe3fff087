#include "Connection.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/json/JsonFile.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace labgate::python {
namespace {

constexpr qsizetype chunkBytes = 65'536;

} // namespace

void Connection::send(const Json &message)
{
    const QByteArray line = compactJson(message) + '\n';
    const std::lock_guard lock(m_sending);
    for (QByteArrayView rest = line; !rest.isEmpty();) {
        const ssize_t sent = TEMP_FAILURE_RETRY(::send(m_socket.get(), rest.data(), size_t(rest.size()), MSG_NOSIGNAL));
        if (sent < 0)
            return;
        rest = rest.sliced(sent);
    }
}

void Connection::hangUp() const
{
    shutdown(m_socket.get(), SHUT_RDWR);
}

void Connection::wait(Milliseconds longest)
{
    std::array<pollfd, 2> sources{
        {{m_isClosed ? -1 : m_socket.get(), POLLIN}, {m_isOutputClosed ? -1 : m_output.get(), POLLIN}}};
    if (poll(sources.data(), sources.size(), int(longest.count())) <= 0)
        return;
    const auto read = [](const pollfd &source, QByteArray &buffer, bool &isClosed) {
        if (source.revents == 0)
            return;
        std::array<char, chunkBytes> chunk;
        const ssize_t count = TEMP_FAILURE_RETRY(::read(source.fd, chunk.data(), chunk.size()));
        isClosed = count <= 0;
        buffer.append(chunk.data(), std::max<ssize_t>(count, 0));
    };
    m_searched -= m_taken;
    m_incoming.remove(0, std::exchange(m_taken, 0));
    read(sources[0], m_incoming, m_isClosed);
    read(sources[1], m_printed, m_isOutputClosed);
}

std::optional<Result<Json>> Connection::takeMessage()
{
    for (qsizetype end = 0; (end = m_incoming.indexOf('\n', m_searched)) >= 0;) {
        const QByteArrayView line = QByteArrayView(m_incoming).sliced(m_taken, end - m_taken);
        m_taken = m_searched = end + 1;
        if (line.isEmpty())
            continue;
        Result<Json> message = parseJson(line);
        if (message)
            makeNumbersExact(*message, line);
        return message;
    }
    m_searched = m_incoming.size();
    if (m_searched - m_taken > 2 * limits::outputBytes)
        return Error{Tr::tr("it is larger than %1 MB").arg(2 * limits::outputBytes / limits::megabyte)};
    return m_isClosed ? std::optional<Result<Json>>(Json(JsonObject{{"op", "ended"}})) : std::nullopt;
}

QByteArray Connection::takePrinted(Take take)
{
    // A pipe holds one chunk, so this reads all that the process wrote before it ended.
    if (take == Take::Everything)
        wait({});
    const bool takesAll = take == Take::Everything || m_printed.size() > 4 * chunkBytes;
    const QByteArray printed = m_printed.left(takesAll ? m_printed.size() : m_printed.lastIndexOf('\n') + 1);
    m_printed.remove(0, printed.size());
    return printed;
}

} // namespace labgate::python
