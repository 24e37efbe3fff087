#include "SshSession.h"

#include "device/ssh/connection/KnownHosts.h"
#include "device/testbed/TestbedFields.h"

#include <QRegularExpression>

#include <libssh/callbacks.h>
#include <libssh/libssh.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <cstring>

namespace labgate {
namespace {

QString offered(const AlgorithmFamily &family, const Endpoint &endpoint)
{
    QStringList names = family.current;
    std::ranges::copy_if(family.old, std::back_inserter(names),
                         [&](const QString &name) { return endpoint.oldAlgorithms.contains(name); });
    return names.join(',');
}

/// libssh's report that no algorithm is shared. It has to be taken from the log: if the device's offer arrives before
/// Labgate's is sent, libssh replaces its last error with "Socket error: Success". Each thread has a log of its own.
class Mismatch
{
public:
    Mismatch()
    {
        ssh_set_log_callback([](int, const char *, const char *text, void *report) {
            if (std::strstr(text, "no match for method"))
                *static_cast<QString *>(report) = QString::fromUtf8(text);
        });
        ssh_set_log_userdata(&m_report);
        ssh_set_log_level(SSH_LOG_TRACE);
    }
    ~Mismatch() { ssh_set_log_level(SSH_LOG_NOLOG); }
    Q_DISABLE_COPY_MOVE(Mismatch)

    std::optional<Error> explained() const;

private:
    QString m_report;
};

std::optional<Error> Mismatch::explained() const
{
    static const QRegularExpression mismatch(R"(no match for method (.*?): server \[(.*?)\], client \[(.*?)(?:\]|$))");
    const auto match = mismatch.match(m_report.simplified());
    if (!match.hasMatch())
        return {};
    QString message =
        Tr::tr("No algorithm in common (%1). The device offers %2. Labgate offers %3.")
            .arg(match.captured(1), match.captured(2).replace(',', ", "), match.captured(3).replace(',', ", "));
    for (const QString &name : sshAlgorithms().allOld()) {
        if (match.captured(2).split(',').contains(name)) {
            message += ' ' + Tr::tr("To allow this weak one, add %1 to the connection's legacy_algorithms.").arg(name);
            break;
        }
    }
    return badInput(message);
}

int drainWakeUp(socket_t descriptor, int /*events*/, void * /*data*/)
{
    eventfd_t count = 0;
    eventfd_read(descriptor, &count);
    return 0;
}

} // namespace

Error connectionLost()
{
    return {Tr::tr("The connection was lost before the answer was complete.")};
}

SshSession::SshSession()
    : m_session(ssh_new()), m_event(ssh_event_new()), m_wakeUp(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
    ssh_set_blocking(m_session, 0);
    ssh_event_add_fd(m_event, m_wakeUp.get(), POLLIN, drainWakeUp, nullptr);
}

SshSession::~SshSession()
{
    ssh_event_remove_fd(m_event, m_wakeUp.get());
    ssh_event_free(m_event);
    // Without ssh_disconnect, after which it would depend on the version of libssh who closes the socket.
    ssh_free(m_session);
}

Result<std::unique_ptr<SshSession>> SshSession::open(const Endpoint &endpoint, Descriptor socket,
                                                     const Deadline &deadline)
{
    std::unique_ptr<SshSession> session(new SshSession);
    LABGATE_TRY(session->configure(endpoint));
    auto way = LABGATE_GET(endpoint.proxyCommand.isEmpty() ? std::move(socket) : session->m_proxy.start(endpoint));
    const int descriptor = way.release();
    ssh_options_set(session->handle(), SSH_OPTIONS_FD, &descriptor);
    Mismatch mismatch;
    const auto result = session->complete([&] { return ssh_connect(session->handle()); }, SSH_AGAIN, deadline);
    if (const auto error = mismatch.explained())
        return *error;
    LABGATE_TRY(result);
    if (*result != SSH_OK)
        return session->lastError();
    return session;
}

Result<> SshSession::configure(const Endpoint &endpoint)
{
    const Algorithms &algorithms = sshAlgorithms();
    const bool readsConfig = false;
    ssh_options_set(m_session, SSH_OPTIONS_PROCESS_CONFIG, &readsConfig);
    const auto known = LABGATE_GET(findKnownHost(endpoint));
    // A server that has several keys must present one that is on record.
    QStringList recorded;
    QStringList others;
    for (const QString &name : offered(algorithms.signature, endpoint).split(','))
        (known.hasKeyFor(name) ? recorded : others) << name;
    // libssh neither dials nor checks keys here, and would refuse some names that are in use.
    const std::initializer_list<std::pair<ssh_options_e, QString>> options{
        {SSH_OPTIONS_HOST, "device"},
        {SSH_OPTIONS_USER, endpoint.user},
        {SSH_OPTIONS_KNOWNHOSTS, "/dev/null"},
        {SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null"},
        {SSH_OPTIONS_IDENTITY_AGENT, endpoint.agentSocket},
        {SSH_OPTIONS_KEY_EXCHANGE, offered(algorithms.keyExchange, endpoint)},
        {SSH_OPTIONS_HOSTKEYS, (recorded + others).join(',')},
        {SSH_OPTIONS_PUBLICKEY_ACCEPTED_TYPES, offered(algorithms.signature, endpoint)},
        {SSH_OPTIONS_CIPHERS_C_S, offered(algorithms.cipher, endpoint)},
        {SSH_OPTIONS_CIPHERS_S_C, offered(algorithms.cipher, endpoint)},
        {SSH_OPTIONS_HMAC_C_S, offered(algorithms.mac, endpoint)},
        {SSH_OPTIONS_HMAC_S_C, offered(algorithms.mac, endpoint)},
    };
    for (const auto &[option, value] : options) {
        if (!value.isEmpty() && ssh_options_set(m_session, option, qUtf8Printable(value)) != SSH_OK)
            return badInput(Tr::tr("libssh does not take '%1': %2").arg(value, lastError().message));
    }
    return {};
}

Result<> SshSession::until(const std::function<bool()> &holds, const Deadline &deadline)
{
    const std::stop_callback wake(deadline.stop, [this] { eventfd_write(m_wakeUp.get(), 1); });
    while (!holds()) {
        if (!isConnected())
            return connectionLost();
        LABGATE_TRY(deadline.check());
        // The session has something to watch only once it has begun to connect.
        if (!m_isWatched)
            m_isWatched = ssh_event_add_session(m_event, m_session) == SSH_OK;
        ssh_event_dopoll(m_event, int(deadline.left().count()));
    }
    return {};
}

Result<int> SshSession::complete(const std::function<int()> &call, int again, const Deadline &deadline)
{
    int result = again;
    LABGATE_TRY(until([&] { return (result = call()) != again; }, deadline));
    return result;
}

bool SshSession::isConnected() const
{
    return (ssh_get_status(m_session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) == 0;
}

bool SshSession::isOpen()
{
    // Bounded, since a device may never stop sending.
    constexpr int mostReads = 64;
    for (int i = 0; i < mostReads && isConnected() && ssh_event_dopoll(m_event, 0) == SSH_OK; ++i) {
    }
    return isConnected();
}

Error SshSession::lastError() const
{
    const QString words = QString::fromUtf8(ssh_get_error(m_session)).simplified();
    return words.isEmpty() ? connectionLost() : Error{words};
}

} // namespace labgate
