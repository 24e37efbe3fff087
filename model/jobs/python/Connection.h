#pragma once

#include "core/json/Json.h"
#include "core/system/Descriptor.h"
#include "core/system/Waiting.h"

#include <mutex>

namespace labgate::python {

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
    enum class Take { WholeLines, Everything };
    /// Whole lines, unless `Everything`.
    QByteArray takePrinted(Take take = Take::WholeLines);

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
