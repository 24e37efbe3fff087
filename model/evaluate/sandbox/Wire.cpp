#include "Wire.h"

#include <boost/json/parser.hpp>
#include <boost/json/serialize.hpp>

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace labgate::sandbox {

using Clock = std::chrono::steady_clock;
using Length = uint64_t;
constexpr Length maxFrame = Length(1) << 30;

Json parse(std::string_view text, boost::json::storage_ptr storage)
{
    boost::json::parse_options options;
    options.max_depth = maxDepth + 10; // The envelope of a message adds a few levels.
    options.allow_invalid_utf8 = true;
    boost::json::parser parser({}, options);
    parser.reset(std::move(storage));
    boost::json::error_code problem;
    const size_t end = parser.write(text.data(), text.size(), problem);
    if (problem) {
        const auto line = 1 + std::ranges::count(text.substr(0, end), '\n');
        throw Problem("line " + std::to_string(line) + ": not JSON: " + problem.message());
    }
    return parser.release();
}

Wire::~Wire()
{
    close(m_socket);
}

void Wire::queue(std::string_view frame)
{
    const Length length = frame.size();
    m_outgoing.append(reinterpret_cast<const char *>(&length), sizeof length).append(frame);
}

void Wire::queueJson(const Json &message)
{
    queue(boost::json::serialize(message));
}

void Wire::flush()
{
    for (std::string_view rest = m_outgoing; !rest.empty();) {
        const ssize_t sent = TEMP_FAILURE_RETRY(::send(m_socket, rest.data(), rest.size(), MSG_NOSIGNAL));
        if (sent < 0)
            break;
        rest.remove_prefix(size_t(sent));
    }
    m_outgoing.clear();
}

void Wire::send(const Json &message)
{
    queueJson(message);
    flush();
}

bool Wire::fill(size_t size, std::optional<Clock::time_point> deadline)
{
    while (m_incoming.size() - m_taken < size) {
        m_incoming.erase(0, std::exchange(m_taken, 0));
        if (deadline) {
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(*deadline - Clock::now()).count();
            pollfd waiting{m_socket, POLLIN};
            m_timedOut = TEMP_FAILURE_RETRY(poll(&waiting, 1, int(std::max<int64_t>(left, 0)))) == 0;
            if (m_timedOut)
                return false;
        }
        std::array<char, 65536> chunk;
        const ssize_t count = TEMP_FAILURE_RETRY(read(m_socket, chunk.data(), chunk.size()));
        if (count <= 0)
            return false;
        m_incoming.append(chunk.data(), size_t(count));
    }
    return true;
}

std::optional<std::string_view> Wire::receive(Timeout timeout)
{
    const auto deadline = timeout ? std::optional(Clock::now() + *timeout) : std::nullopt;
    Length length = 0;
    if (!fill(sizeof length, deadline))
        return std::nullopt;
    std::memcpy(&length, m_incoming.data() + m_taken, sizeof length);
    if (length > maxFrame || !fill(sizeof length + length, deadline))
        return std::nullopt;
    m_taken += sizeof length + length;
    return std::string_view(m_incoming).substr(m_taken - length, length);
}

std::optional<JsonObject> Wire::receiveObject(Timeout timeout)
{
    try {
        const auto frame = receive(timeout);
        Json message = frame ? parse(*frame) : Json();
        return message.is_object() ? std::optional(std::move(message.get_object())) : std::nullopt;
    } catch (const std::exception &) {
        return std::nullopt;
    }
}

void Wire::hangUp() const
{
    shutdown(m_socket, SHUT_RDWR);
}

int reap(int process)
{
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(process, &status, 0));
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

} // namespace labgate::sandbox
