#pragma once

#include "core/Json.h"
#include "core/Waiting.h"

#include <mutex>

namespace labgate::python {

/// Owns a file descriptor.
class Descriptor
{
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor &&other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor &operator=(Descriptor &&other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    int number() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

private:
    int m_number;
};

/// Both ends of a socket, or of a pipe: first Labgate's, then Python's.
struct Ends {
    Descriptor near;
    Descriptor far;

    static Result<Ends> socket(int type);
    static Result<Ends> pipe();
};

/// Labgate's side of one test's process: a socket with one JSON object a line, and apart from it what the job prints.
/// Hanging up kills the process.
class Connection
{
public:
    Connection(Descriptor socket, Descriptor output) : m_socket(std::move(socket)), m_output(std::move(output)) {}

    /// Any thread may call it. Blocks while the process does not read, until hangUp().
    void send(const Json &message);
    void hangUp() const;

    /// Returns when something has arrived, or after this time.
    void wait(Milliseconds longest);
    /// The next that has arrived. When the process is gone, one with the `op` "ended".
    std::optional<Result<Json>> takeMessage();
    /// Whole lines, unless `isLast`.
    QByteArray takePrinted(bool isLast = false);

private:
    Descriptor m_socket;
    Descriptor m_output;
    std::mutex m_sending;
    QByteArray m_incoming;
    qsizetype m_taken = 0;
    qsizetype m_searched = 0;
    QByteArray m_printed;
    bool m_isClosed = false;
    bool m_isOutputClosed = false;
};

} // namespace labgate::python
