#pragma once

#include "ConnectionLimit.h"
#include "Route.h"
#include "device/ssh/Conversation.h"
#include "device/testbed/Profile.h"

#include <atomic>

namespace labgate {

class Connector;
class SshSession;

/// One device's SSH connection: made when it is needed, reused, and made again after it was lost.
/// Calls may come from several threads, and take turns. All that it is given must outlive it.
class SshClient : private ConnectionLimit::Holder
{
public:
    /// Whether an unknown host key is asked about now, or left for the caller to have reviewed with others.
    enum class Review { Now, Later };

    SshClient(const Testbed &testbed, const TestbedDevice &device, const Profile &profile, Connector &connector,
              ConnectionLimit &limit);
    ~SshClient() override;

    /// Returns once the device has answered.
    Result<> connect(Review review, const std::stop_token &stop);

    /// Sent again only if a connection that had been lying idle gave no sign of life.
    Result<Reply> read(const QString &command, Milliseconds timeout, const std::stop_token &stop);
    /// Sent at most once. With a rollback timer, the change stays only if a fresh login then works; otherwise this
    /// waits until the device has taken it back.
    Result<Reply> apply(const Change &change, Milliseconds timeout, const std::stop_token &stop);
    Result<LateChange> settleLateChange(const QString &ticket, Milliseconds timeout, const std::stop_token &stop);
    /// As of the last login.
    ConfigAccess::Rollback rollbackKind() const { return m_rollbackKind; }

private:
    /// The connection that made a change, kept while a fresh one is tried.
    struct Connection;

    bool closeIfIdle() override;
    void close();
    bool isConnected();
    Result<> ensureAnswering(Review review, const Deadline &patience);
    Result<> open(Review review, const Deadline &patience);
    Result<> openOnce(const Deadline &patience);
    Result<> startConversation(const std::stop_token &stop);
    Result<Reply> closedIfBroken(Result<Reply> reply);
    Result<> logInAfresh();
    Result<> adopt(Connection &connection);
    /// This also serves a change that has no timer.
    Result<Reply> applyWithScript(const Change &change, Milliseconds timeout, const std::stop_token &stop);
    Result<LateChange> confirmScript(const RollbackTimer &timer, bool wasAnswered, Milliseconds timeout);
    Result<Reply> applyWithBuiltInTimer(Change change, Milliseconds timeout, const std::stop_token &stop);
    /// Waits until the timer has run out and the device can be read. Returns whether its config is as it was before.
    Result<bool> awaitRollback(const Change &change, Clock::time_point due, Connection &old, Milliseconds timeout);
    bool holdsConfigBefore(const Change &change, Milliseconds timeout);

    const Testbed &m_testbed;
    const TestbedDevice &m_device;
    const Profile &m_profile;
    Connector &m_connector;
    ConnectionLimit &m_limit;

    std::timed_mutex m_mutex;
    Route m_route;
    std::unique_ptr<SshSession> m_session;
    std::unique_ptr<Conversation> m_conversation;
    /// Such a device may be reloading, and is waited for.
    bool m_wasReachable = false;
    int m_timedChangeCount = 0;
    std::atomic<ConfigAccess::Rollback> m_rollbackKind = m_profile.access.rollback;
};

} // namespace labgate
