#include "SshClient.h"

#include "CommandLine.h"
#include "Connector.h"
#include "ProgramRunner.h"

namespace labgate {

SshClient::SshClient(const Testbed &testbed, const TestbedDevice &device, const Profile &profile, Connector &connector,
                     ConnectionLimit &limit)
    : m_testbed(testbed), m_device(device), m_profile(profile), m_connector(connector), m_limit(limit)
{
}

SshClient::~SshClient()
{
    close();
}

bool SshClient::closeIfIdle()
{
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    if (lock) {
        m_conversation.reset();
        m_session.reset();
    }
    return lock.owns_lock();
}

void SshClient::close()
{
    m_conversation.reset();
    m_session.reset();
    m_limit.release(*this);
}

bool SshClient::isConnected()
{
    if (m_session && !m_session->isOpen())
        close();
    return m_session != nullptr;
}

Result<> SshClient::connect(Review review, const std::stop_token &stop)
{
    const auto lock = lockUnlessStopped(m_mutex, stop);
    return lock ? ensureAnswering(review, {Milliseconds(0), stop}) : cancelled();
}

Result<> SshClient::ensureAnswering(Review review, const Deadline &patience)
{
    if (isConnected() && !m_conversation->probe({m_route.back().timeout("timeout_socket"), patience.stop}))
        close();
    return m_session ? Result<>() : open(review, patience);
}

Result<> SshClient::open(Review review, const Deadline &patience)
{
    if (m_route.empty()) {
        const auto route = routeTo(m_testbed, m_device);
        LABGATE_TRY(route);
        m_route = *route;
    }
    for (;;) {
        const Result<> opened = openOnce(m_wasReachable ? patience : Deadline{Milliseconds(0), patience.stop});
        m_wasReachable = bool(opened);
        if (opened)
            return {};
        close();
        HostKeys &hostKeys = m_connector.hostKeys();
        if (review == Review::Now && hostKeys.isAwaitingReview(m_device.name))
            hostKeys.review(patience.stop);
        if (review == Review::Later || !hostKeys.takeCleared(m_device.name))
            return patience.stop.stop_requested() ? cancelled() : opened.error();
    }
}

Result<> SshClient::openOnce(const Deadline &patience)
{
    LABGATE_TRY(m_limit.acquire(*this, patience.stop));
    LABGATE_TRY(m_connector.vault().checkNotHalted());
    auto session = m_connector.connect(m_route, patience);
    LABGATE_TRY(session);
    m_session = *std::move(session);
    const auto start = Clock::now();
    Result<> started = startConversation(patience.stop);
    if (!started)
        m_connector.noteIfSlow(m_route, m_route.size() - 1, started.error(), start);
    return started;
}

Result<> SshClient::startConversation(const std::stop_token &stop)
{
    if (m_profile.programs.isEmpty()) {
        auto commandLine = std::make_unique<CommandLine>(*m_session, m_profile);
        LABGATE_TRY(commandLine->start(m_route.back(), m_connector.vault(), stop));
        m_conversation = std::move(commandLine);
        return {};
    }
    auto runner = ProgramRunner::start(*m_session, m_profile, m_route.back(), m_connector.vault(), stop);
    LABGATE_TRY(runner);
    m_conversation = *std::move(runner);
    return {};
}

Result<Reply> SshClient::closedIfBroken(Result<Reply> reply)
{
    if (!reply && reply.error().kind != ErrorKind::Invalid)
        close();
    return reply;
}

Result<Reply> SshClient::read(const QString &command, Milliseconds timeout, const std::stop_token &stop)
{
    const auto lock = lockUnlessStopped(m_mutex, stop);
    if (!lock)
        return cancelled();
    if (isConnected()) {
        const Deadline deadline{timeout, stop};
        auto reply = m_conversation->read(command, deadline);
        if (reply || reply.error().kind != ErrorKind::Failed || m_conversation->wasAnswered() || !deadline.check())
            return closedIfBroken(std::move(reply));
        close();
    }
    LABGATE_TRY(open(Review::Now, {timeout, stop}));
    return closedIfBroken(m_conversation->read(command, {timeout, stop}));
}

Result<Reply> SshClient::apply(const Change &change, Milliseconds timeout, const std::stop_token &stop)
{
    const auto lock = lockUnlessStopped(m_mutex, stop);
    if (!lock)
        return cancelled();
    LABGATE_TRY(ensureAnswering(Review::Now, {timeout, stop}));
    auto reply = closedIfBroken(m_conversation->apply(change, {timeout, stop}));
    if (reply || reply.error().kind == ErrorKind::Invalid)
        return reply;
    return Error{reply.error().message + ' ' +
                     Tr::tr("The change may have been applied in whole or in part; it was not sent again."),
                 reply.error().kind};
}

} // namespace labgate
