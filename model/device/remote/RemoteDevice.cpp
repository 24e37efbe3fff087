#include "RemoteDevice.h"

#include "core/secrets/Masking.h"
#include "device/ssh/connection/Connector.h"

namespace labgate {
namespace {

/// A connection's own time-out stands in for the default one, not for one that a check has set.
Milliseconds chosen(Milliseconds asked, const YamlNode &option)
{
    return asked == Device::defaultTimeout && option.exists() ? timeoutOf(option) : asked;
}

} // namespace

RemoteDevice::RemoteDevice(const TestbedDevice &description, const Result<Profile> &profile, const Shared &shared)
    : Device(description.name), m_description(description), m_profile(profile), m_shared(shared),
      m_sshTimeout(description.sshConnection()["timeout_ops"])
{
    if (profile && description.sshConnection().exists())
        m_ssh.emplace(shared.testbed, description, *profile, shared.connector, shared.limit);
    if (description.httpConnection().exists())
        m_http.emplace(shared.testbed, description, shared.connector.vault());
}

Result<> RemoteDevice::checkHasSsh() const
{
    if (m_ssh)
        return {};
    if (m_description.sshConnection().exists())
        return m_profile.error();
    if (m_description.connection({"netconf"}).exists())
        return badInput(Tr::tr("NETCONF is not supported. Give %1 an SSH connection.").arg(name()));
    return badInput(Tr::tr("%1 has no SSH connection in the testbed.").arg(name()));
}

Milliseconds RemoteDevice::sshTimeout(Milliseconds asked) const
{
    return chosen(asked, m_sshTimeout);
}

Result<Reply> RemoteDevice::contact(const std::function<Result<Reply>()> &work)
{
    const Result<> running = m_shared.connector.vault().checkNotHalted();
    Result<Reply> reply = running ? work() : running.error();
    if (!reply)
        reply = Error{maskSecrets(reply.error().message), reply.error().kind};
    if (m_shared.options.onContact && (reply || reply.error().kind == ErrorKind::Failed))
        m_shared.options.onContact(name(), reply ? Result<>() : reply.error());
    return reply;
}

Result<> RemoteDevice::connect(SshClient::Review review, const std::stop_token &stop)
{
    LABGATE_TRY(contact([&]() -> Result<Reply> {
        // Any status shows that a controller is there; a rejected credential is an error.
        if (m_http && !m_description.sshConnection().exists())
            return sendHttp({"GET", "/"}, defaultTimeout, stop);
        LABGATE_TRY(checkHasSsh());
        LABGATE_TRY(m_ssh->connect(review, stop));
        return Reply();
    }));
    return {};
}

Result<> RemoteDevice::checkReadOnly(const QString &command) const
{
    if (const auto request = HttpRequest::parse(command)) {
        if (!request->onlyReads())
            return badInput(Tr::tr("Only GET and HEAD without a body are read-only."));
        return {};
    }
    LABGATE_TRY(checkHasSsh());
    return m_profile->checkReadOnly(m_profile->inOwnWords(command));
}

ConfigAccess RemoteDevice::configAccess() const
{
    if (!m_ssh)
        return {};
    ConfigAccess access = m_profile->access;
    access.rollback = m_ssh->rollbackKind();
    return access;
}

Result<LateChange> RemoteDevice::settleLateChange(const QString &ticket, const RunContext &context)
{
    return m_ssh ? m_ssh->settleLateChange(ticket, sshTimeout(defaultTimeout), context.stop) : LateChange::CannotTell;
}

Result<Reply> RemoteDevice::sendHttp(const HttpRequest &request, Milliseconds timeout, const std::stop_token &stop)
{
    if (!m_http)
        return badInput(Tr::tr("%1 has no HTTP connection in the testbed.").arg(name()));
    return m_http->send(request, chosen(timeout, m_description.httpConnection()["timeout"]), stop);
}

Result<Reply> RemoteDevice::sendRead(const QString &command, const RunContext &context, Milliseconds timeout)
{
    return contact([&] {
        const auto request = HttpRequest::parse(command);
        return request ? sendHttp(*request, timeout, context.stop)
                       : m_ssh->read(m_profile->inOwnWords(command), sshTimeout(timeout), context.stop);
    });
}

Result<Reply> RemoteDevice::sendChange(const Change &change, const RunContext &context, Milliseconds timeout)
{
    return contact([&]() -> Result<Reply> {
        if (const auto request = change.kind == Change::Kind::Command ? HttpRequest::parse(change.text) : std::nullopt)
            return sendHttp(*request, timeout, context.stop);
        LABGATE_TRY(checkHasSsh());
        return m_ssh->apply(change, sshTimeout(timeout), context.stop);
    });
}

Result<PingReply> RemoteDevice::ping(const PingRequest &request, const RunContext &context)
{
    LABGATE_TRY(checkHasSsh());
    const auto command = LABGATE_GET(m_profile->pingCommand(request));
    context.report(event::CommandSent{name(), maskSecrets(command)});
    const Milliseconds pinging = std::chrono::seconds(qint64(request.count) * (request.secondsEach + 1));
    const auto reply =
        contact([&] { return m_ssh->read(command, sshTimeout(defaultTimeout) + pinging, context.stop); });
    LABGATE_TRY(reply);
    const QByteArray output = reply->output + reply->errors;
    context.report(event::OutputArrived{name(), output});
    const auto received = m_profile->pingAnswers(output);
    if (!received)
        return Error{
            Tr::tr("The ping gave no count of answers: %1").arg(QString::fromUtf8(output.left(300)).simplified())};
    return PingReply{command, output, *received};
}

} // namespace labgate
