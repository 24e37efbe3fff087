#pragma once

#include "device/ssh/connection/ProxyCommand.h"

struct ssh_session_struct;
struct ssh_event_struct;

namespace labgate {

/// One SSH connection. libssh runs without blocking, so every wait has a deadline and ends at a stop.
/// For one thread at a time.
class SshSession
{
public:
    /// Exchanges keys over the socket or, without one, through the endpoint's proxy command.
    /// Neither side has proved who it is yet.
    static Result<std::unique_ptr<SshSession>> open(const Endpoint &endpoint, Descriptor socket,
                                                    const Deadline &deadline);
    ~SshSession();

    ssh_session_struct *handle() const { return m_session; }

    /// Handles what arrives until the condition holds.
    Result<> until(const std::function<bool()> &holds, const Deadline &deadline);
    /// Repeats a libssh call for as long as it returns `again`, and gives its last result.
    Result<int> complete(const std::function<int()> &call, int again, const Deadline &deadline);

    /// Handles what has arrived, without waiting, and says whether the connection still stands.
    bool isOpen();
    /// Why libssh's last call failed.
    Error lastError() const;

private:
    SshSession();

    bool isConnected() const;
    Result<> configure(const Endpoint &endpoint);

    ssh_session_struct *m_session;
    ssh_event_struct *m_event;
    Descriptor m_wakeUp;
    ProxyCommand m_proxy;
    bool m_isWatched = false;
};

Error connectionLost();

} // namespace labgate
