#include "SshClient.h"

#include "Connector.h"
#include "config/ConfigChange.h"
#include "device/ssh/CommandLine.h"
#include "device/ssh/ProgramRunner.h"

namespace labgate {
namespace {

using namespace std::chrono_literals;

/// A rollback and the routing after it take time.
constexpr auto longestRecovery = 90s;

QString lockedOut()
{
    return Tr::tr("Labgate could not log in after the change, so the device took it back by itself.");
}

Error unreachable(const Error &cause)
{
    // The cause's own kind could say that nothing was sent.
    return {cause.withContext(Tr::tr("The device cannot be reached, although its rollback timer has run out")).message};
}

Reply rolledBack(const Change &change, const Result<Reply> &sent, const QString &reason)
{
    Reply reply{.complaint = reason, .fates = sent ? sent->fates : std::vector<LineFate>(), .wasRolledBack = true};
    reply.fates.resize(size_t(change.lines().size()), LineFate::Discarded);
    std::ranges::replace(reply.fates, LineFate::Confirmed, LineFate::Discarded);
    std::ranges::replace(reply.fates, LineFate::Unknown, LineFate::Discarded);
    return reply;
}

} // namespace

struct SshClient::Connection {
    std::unique_ptr<SshSession> session;
    std::unique_ptr<Conversation> conversation;
};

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
        m_route = LABGATE_GET(routeTo(m_testbed, m_device));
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
    m_session = LABGATE_GET(m_connector.connect(m_route, patience));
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
    auto runner = LABGATE_GET(ProgramRunner::start(*m_session, m_profile, m_route.back(), m_connector.vault(), stop));
    m_conversation = std::move(runner);
    m_rollbackKind = m_conversation->rollbackKind();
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
    auto reply = m_conversation->rollbackKind() == ConfigAccess::Rollback::BuiltIn && change.timer.isWanted()
                     ? applyWithBuiltInTimer(change, timeout, stop)
                     : applyWithScript(change, timeout, stop);
    if (reply || reply.error().kind == ErrorKind::Invalid)
        return reply;
    return Error{reply.error().message + ' ' +
                     Tr::tr("The change may have been applied in whole or in part; it was not sent again."),
                 reply.error().kind};
}

/// The connection that made a change proves nothing: a new filter lets an established one through. No stop ends this,
/// since the fate of the change would then be unknown.
Result<> SshClient::logInAfresh()
{
    close();
    m_connector.forgetFailures();
    Result<> opened = openOnce({0ms, {}});
    if (!opened)
        close();
    return opened;
}

/// A login that was refused is not tried again, but the old connection may still stand.
Result<> SshClient::adopt(Connection &connection)
{
    close();
    LABGATE_TRY(m_limit.acquire(*this, {}));
    m_session = std::move(connection.session);
    m_conversation = std::move(connection.conversation);
    return {};
}

Result<Reply> SshClient::applyWithScript(const Change &change, Milliseconds timeout, const std::stop_token &stop)
{
    auto reply = m_conversation->apply(change, {timeout, stop});
    if (!m_conversation->rollbackDue())
        return closedIfBroken(std::move(reply));
    const auto state = LABGATE_GET(confirmScript(change.timer, bool(reply), timeout));
    if (state == LateChange::RolledBack)
        return rolledBack(change, reply, lockedOut());
    if (state == LateChange::Over)
        return reply;
    const QString still = Tr::tr("The change is still running on the device, which takes it back %1 after it ends.")
                              .arg(formatDuration(change.timer.after));
    return Error{reply ? still : reply.error().message + ' ' + still};
}

Result<LateChange> SshClient::confirmScript(const RollbackTimer &timer, bool wasAnswered, Milliseconds timeout)
{
    const Clock::time_point due = *m_conversation->rollbackDue();
    Connection old{std::move(m_session), std::move(m_conversation)};
    for (;; std::ignore = pause(1s, {})) {
        const Result<> opened = logInAfresh();
        const auto now = Clock::now();
        Result<LateChange> state = opened ? m_conversation->disarm(timer, {timeout, {}}) : opened.error();
        if (!opened && now > due + rollbackMargin && std::exchange(wasAnswered, false)) {
            if (state = old.conversation->disarm(timer, {timeout, {}}); state)
                LABGATE_TRY(adopt(old));
        }
        if (state)
            return state;
        if (now > due + longestRecovery) {
            close();
            return unreachable(state.error());
        }
    }
}

Result<Reply> SshClient::applyWithBuiltInTimer(Change change, Milliseconds timeout, const std::stop_token &stop)
{
    // EOS does not open a session again once it is committed, and the steps of a transaction share their ticket.
    change.timer.ticket += 'n' + QString::number(++m_timedChangeCount);
    auto reply = m_conversation->apply(change, {timeout, stop});
    if (!m_conversation->rollbackDue())
        return closedIfBroken(std::move(reply));
    const Clock::time_point due = *m_conversation->rollbackDue();
    const auto hasTime = [due] { return Clock::now() < due - rollbackMargin; };
    const bool confirmsInSession = m_profile.timedRollback.confirmsInSession;
    const bool mayConfirm = reply && std::ranges::count(reply->fates, LineFate::Unknown) == 0 && hasTime();
    Connection old{std::move(m_session), std::move(m_conversation)};

    QString failure;
    for (; mayConfirm && hasTime(); std::ignore = pause(1s, {})) {
        if (!logInAfresh() || !hasTime())
            continue;
        const auto state = (confirmsInSession ? old.conversation : m_conversation)->disarm(change.timer, {timeout, {}});
        // Junos also says "commit complete" to a confirmation that comes after the rollback.
        if (state && Clock::now() < due)
            return reply;
        failure = Tr::tr("The rollback timer could not be stopped: %1")
                      .arg(state ? Tr::tr("The answer came too late.") : state.error().message);
        break;
    }
    // Such a session is still in configuration mode, and its end starts the rollback at once.
    if (confirmsInSession || !reply) {
        old.conversation.reset();
        old.session.reset();
    }

    const bool triedToConfirm = !failure.isEmpty();
    const auto isRestored = LABGATE_GET(triedToConfirm && logInAfresh() && holdsConfigBefore(change, timeout)
                                            ? Result<bool>(true)
                                            : awaitRollback(change, due, old, timeout));
    if (triedToConfirm && !isRestored)
        return Error{failure};
    if (mayConfirm && !triedToConfirm)
        return rolledBack(change, reply, lockedOut());
    const QString reason = triedToConfirm ? failure : reply ? reply->complaint : reply.error().message;
    return rolledBack(
        change, reply,
        (Tr::tr("The change was not confirmed, so the device took it back by itself.") + ' ' + reason).trimmed());
}

Result<bool> SshClient::awaitRollback(const Change &change, Clock::time_point due, Connection &old,
                                      Milliseconds timeout)
{
    close();
    std::ignore = pause(std::max(0ms, std::chrono::ceil<Milliseconds>(due + rollbackMargin - Clock::now())), {});
    for (;; std::ignore = pause(2s, {})) {
        const bool isLastTry = Clock::now() > due + longestRecovery;
        Result<> reached = isConnected() ? Result<>() : logInAfresh();
        if (!reached && old.conversation) {
            if (old.conversation->probe({timeout, {}}))
                reached = adopt(old);
            old.conversation.reset();
        }
        // A timer starts only when the commit is done, and the rollback is a commit too, so both may be late.
        if (reached && holdsConfigBefore(change, timeout))
            return true;
        if (reached && (isLastTry || !change.before))
            return false;
        if (isLastTry)
            return unreachable(reached.error());
    }
}

bool SshClient::holdsConfigBefore(const Change &change, Milliseconds timeout)
{
    if (!change.before)
        return false;
    const auto shown = closedIfBroken(m_conversation->read(m_profile.access.showCommand, {timeout, {}}));
    if (!shown || !shown->accepted())
        return false;
    const auto now = parseRunningConfig(QString::fromUtf8(shown->output), change.before->syntax);
    return now && changeBetween(*change.before, *now).isEmpty();
}

Result<LateChange> SshClient::settleLateChange(const QString &ticket, Milliseconds timeout, const std::stop_token &stop)
{
    const auto lock = lockUnlessStopped(m_mutex, stop);
    if (!lock)
        return cancelled();
    LABGATE_TRY(ensureAnswering(Review::Now, {timeout, stop}));
    if (ticket.isEmpty() || m_conversation->rollbackKind() != ConfigAccess::Rollback::ByScript)
        return LateChange::CannotTell;
    return m_conversation->disarm({.ticket = ticket}, {timeout, stop});
}

} // namespace labgate
