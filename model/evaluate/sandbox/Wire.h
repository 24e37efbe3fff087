#pragma once

#include <boost/json/value.hpp>

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

/// What both ends of the sandbox share. No Qt: the evaluator starts often and forks.
namespace labgate::sandbox {

using Json = boost::json::value;
using JsonObject = boost::json::object;
using JsonArray = boost::json::array;

constexpr int controlDescriptor = 3;
/// A sealed file that holds the devices' facts and state.
constexpr int inventoryDescriptor = 4;

/// Exit codes.
constexpr int outOfTime = 90;
constexpr int outOfMemory = 91;

/// How much longer than its processor time a piece of work may last.
constexpr int waitingFactor = 4;
constexpr int maxDepth = 200;

/// Why a request cannot be answered. `invalid` blames the program or template and not the input.
struct Problem : std::runtime_error {
    explicit Problem(const std::string &message, bool invalid = false) : std::runtime_error(message), invalid(invalid)
    {
    }
    bool invalid;
};

/// Throws a Problem that names the line.
Json parse(std::string_view text, boost::json::storage_ptr storage = {});

/// Owns a stream socket, and sends frames over it: a length, then that many bytes.
class Wire
{
public:
    using Timeout = std::optional<std::chrono::milliseconds>;

    explicit Wire(int socket) : m_socket(socket) {}
    Wire(const Wire &) = delete;
    Wire &operator=(const Wire &) = delete;
    ~Wire();

    void queue(std::string_view frame);
    void queueJson(const Json &message);
    /// A peer that has gone shows at the next receive.
    void flush();
    void send(const Json &message);

    /// Valid until the next call. Nothing if the peer has gone or the time is up.
    std::optional<std::string_view> receive(Timeout timeout = {});
    /// Also nothing if the frame is not a JSON object.
    std::optional<JsonObject> receiveObject(Timeout timeout = {});
    bool timedOut() const { return m_timedOut; }
    /// Whether all that has arrived was taken.
    bool isDrained() const { return m_taken == m_incoming.size(); }

    /// May be called from another thread, and wakes the one that waits.
    void hangUp() const;

private:
    bool fill(size_t size, std::optional<std::chrono::steady_clock::time_point> deadline);

    int m_socket;
    std::string m_outgoing;
    std::string m_incoming;
    size_t m_taken = 0;
    bool m_timedOut = false;
};

/// Waits for a child, and gives its exit code, or 128 plus the signal that ended it.
int reap(int process);

} // namespace labgate::sandbox
