#include "JumpHost.h"

#include "core/system/Process.h"

#include <libssh/libssh.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

#include <array>

namespace labgate {

JumpHost::JumpHost(std::unique_ptr<SshSession> session)
    : m_session(std::move(session)), m_wakeUp(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      m_thread([this](const std::stop_token &stop) { run(stop); })
{
}

bool JumpHost::isOpen() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isOpen;
}

Result<Descriptor> JumpHost::tunnel(const QString &host, int port, const Deadline &deadline)
{
    auto ends = LABGATE_GET(socketPair(SOCK_STREAM));
    const auto outcome = std::make_shared<std::optional<Result<>>>();
    std::unique_lock lock(m_mutex);
    m_requests.push_back({host.toUtf8(), port, std::move(ends.far), outcome});
    eventfd_write(m_wakeUp.get(), 1);
    while (!m_answered.wait_for(lock, deadline.stop, deadline.left(), [&] { return *outcome || !m_isOpen; }))
        LABGATE_TRY(deadline.check());
    LABGATE_TRY(outcome->value_or(Error{Tr::tr("The connection to the jump host was lost.")}));
    return std::move(ends.near);
}

void JumpHost::run(const std::stop_token &stop)
{
    const std::stop_callback wake(stop, [this] { eventfd_write(m_wakeUp.get(), 1); });
    while (!stop.stop_requested() && m_session->isOpen()) {
        {
            const std::scoped_lock lock(m_mutex);
            m_tunnels.splice(m_tunnels.end(), m_requests);
        }
        // Any call into libssh may take in packets for any tunnel, so go round until one round read nothing.
        ssh_counter_struct traffic{};
        ssh_set_counters(m_session->handle(), &traffic, nullptr);
        m_tunnels.remove_if(
            [this](Tunnel &tunnel) { return !(tunnel.isOpen ? relay(tunnel) : advanceOpening(tunnel)); });
        ssh_set_counters(m_session->handle(), nullptr, nullptr);
        if (traffic.in_bytes == 0)
            waitForTraffic();
    }
    const std::scoped_lock lock(m_mutex);
    m_isOpen = false;
    m_tunnels.clear();
    m_answered.notify_all();
}

void JumpHost::waitForTraffic()
{
    const auto events = [](bool reads, bool writes) { return short((reads ? POLLIN : 0) | (writes ? POLLOUT : 0)); };
    ssh_session session = m_session->handle();
    if (ssh_get_fd(session) < 0)
        return;
    std::vector<pollfd> watched{
        {m_wakeUp.get(), POLLIN, 0},
        {ssh_get_fd(session), events(true, ssh_get_poll_flags(session) & SSH_WRITE_PENDING), 0}};
    for (const Tunnel &tunnel : m_tunnels) {
        if (!tunnel.isOpen)
            continue;
        const bool hasRoom = tunnel.outgoing.isEmpty();
        watched.push_back({tunnel.socket.get(), events(hasRoom, !tunnel.channel->output.isEmpty()), 0});
    }
    poll(watched.data(), watched.size(), -1);
    eventfd_t count = 0;
    eventfd_read(m_wakeUp.get(), &count);
}

bool JumpHost::advanceOpening(Tunnel &tunnel)
{
    if (!tunnel.channel)
        tunnel.channel = std::make_unique<Channel>(*m_session);
    const int result =
        ssh_channel_open_forward(tunnel.channel->handle(), tunnel.host.data(), tunnel.port, "127.0.0.1", 0);
    if (result == SSH_AGAIN)
        return true;
    tunnel.isOpen = result == SSH_OK;
    const std::scoped_lock lock(m_mutex);
    *tunnel.outcome =
        tunnel.isOpen ? Result<>() : m_session->lastError().withContext(Tr::tr("The jump host cannot reach it"));
    m_answered.notify_all();
    return tunnel.isOpen;
}

bool JumpHost::relay(Tunnel &tunnel)
{
    Channel &channel = *tunnel.channel;
    const int socket = tunnel.socket.get();
    if (tunnel.outgoing.isEmpty()) {
        std::array<char, 16'384> buffer;
        const ssize_t got = recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (got == 0 || (got < 0 && errno != EAGAIN))
            return false;
        tunnel.outgoing.append(buffer.data(), std::max<ssize_t>(got, 0));
    }
    if (!tunnel.outgoing.isEmpty()) {
        const int taken =
            ssh_channel_write(channel.handle(), tunnel.outgoing.constData(), uint32_t(tunnel.outgoing.size()));
        if (taken < 0)
            return false;
        tunnel.outgoing.remove(0, taken);
    }
    if (!channel.output.isEmpty()) {
        const ssize_t sent =
            send(socket, channel.output.constData(), size_t(channel.output.size()), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0)
            return errno == EAGAIN;
        channel.output.remove(0, sent);
    }
    return !channel.hasEnded || !channel.output.isEmpty();
}

} // namespace labgate
