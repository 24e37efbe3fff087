#pragma once

#include "Channel.h"

#include <condition_variable>
#include <list>
#include <thread>

namespace labgate {

/// One logged-in connection that carries the connections to all devices behind it, on a thread of its own.
class JumpHost
{
public:
    explicit JumpHost(std::unique_ptr<SshSession> session);

    bool isOpen() const;
    /// A socket that leads to this port as the jump host sees it.
    Result<Descriptor> tunnel(const QString &host, int port, const Deadline &deadline);

private:
    struct Tunnel {
        QByteArray host;
        int port = 0;
        Descriptor socket;
        /// Set once the jump host has answered.
        std::shared_ptr<std::optional<Result<>>> outcome;
        std::unique_ptr<Channel> channel;
        bool isOpen = false;
        /// Read from the socket, and not yet taken by the channel.
        QByteArray outgoing;
    };

    void run(const std::stop_token &stop);
    void waitForTraffic();
    /// These return false when the tunnel is over.
    bool advanceOpening(Tunnel &tunnel);
    static bool relay(Tunnel &tunnel);

    std::unique_ptr<SshSession> m_session;
    Descriptor m_wakeUp;
    /// Only the thread touches these.
    std::list<Tunnel> m_tunnels;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_answered;
    std::list<Tunnel> m_requests;
    bool m_isOpen = true;
    std::jthread m_thread;
};

} // namespace labgate
