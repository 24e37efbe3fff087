#include "Route.h"

#include "core/Tr.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pwd.h>
#include <sys/socket.h>
#include <unistd.h>

namespace labgate {
namespace {

/// Every value of each setting, by its name in lower case.
using SshSettings = QHash<QString, QStringList>;

constexpr int longestRoute = 8;

QString loginName()
{
    static const QString name = [] {
        const passwd *account = getpwuid(getuid());
        return account ? QString::fromLocal8Bit(account->pw_name) : QString();
    }();
    return name;
}

Result<SshSettings> askOpenSsh(const QString &configFile, const Endpoint &endpoint)
{
    QStringList arguments{"-G", "-T", "-F", configFile};
    if (!endpoint.user.isEmpty())
        arguments << "-l" << endpoint.user;
    if (endpoint.port != 0)
        arguments << "-p" << QString::number(endpoint.port);
    QProcess ssh;
    ssh.start("ssh", arguments << "--" << endpoint.host, QIODevice::ReadOnly);
    if (!ssh.waitForFinished() || ssh.exitStatus() != QProcess::NormalExit || ssh.exitCode() != 0) {
        const QString words = QString::fromUtf8(ssh.readAllStandardError()).simplified();
        return Error{
            Tr::tr("OpenSSH's ssh could not read %1: %2").arg(configFile, words.isEmpty() ? ssh.errorString() : words)};
    }
    SshSettings settings;
    for (const QString &line : QString::fromUtf8(ssh.readAllStandardOutput()).split('\n'))
        settings[line.section(' ', 0, 0)] << line.section(' ', 1);
    return settings;
}

class Router
{
public:
    explicit Router(const Testbed &testbed) : m_testbed(testbed) {}

    Route route;

    Result<> addDevice(const TestbedDevice &device, bool isFirstHop)
    {
        const YamlNode connection = device.sshConnection();
        if (!connection.exists())
            return badInput(Tr::tr("The jump host %1 has no SSH connection.").arg(device.name));
        const auto credential = LABGATE_GET(m_testbed.credential(device, connection));
        const YamlNode &key = credential.values["private_key"];
        return add({.name = device.name,
                    .host = connection["host"].text(),
                    .port = int(connection["port"].integer()),
                    .user = credential.values["username"].text(),
                    .credential = credential,
                    .privateKey = key.exists() ? m_testbed.filePath(key.text()) : QString(),
                    .options = connection,
                    .oldAlgorithms = connection["legacy_algorithms"].texts()},
                   connection["jump_host"].text(), isFirstHop);
    }

private:
    Result<> addWritten(const QString &written, const YamlNode &options, bool isFirstHop)
    {
        const QUrl url(written.startsWith(u"ssh://") ? written : "ssh://" + written);
        if (!url.isValid() || !url.password().isEmpty() || !url.path().isEmpty())
            return badInput(Tr::tr("A jump host is a device of the testbed, or [user@]host[:port]."));
        return add({.name = written,
                    .host = url.host(),
                    .port = url.port(0),
                    .user = url.userName(),
                    .credential = {written, {}},
                    .options = options},
                   {}, isFirstHop);
    }

    /// As with ssh, only the first hop of a list brings jump hosts of its own.
    Result<> add(Endpoint endpoint, QString jumps, bool isFirstHop)
    {
        static const QRegularExpression hostName(R"(\A[\w:][\w.:%-]*\z)");
        if (++m_hops > longestRoute)
            return badInput(Tr::tr("The jump hosts form a loop, or are more than %1.").arg(longestRoute - 1));
        if (!endpoint.host.contains(hostName))
            return badInput(Tr::tr("The host of %1 is neither a name nor an address.").arg(endpoint.name));
        const auto settings = LABGATE_GET(settingsFor(endpoint));
        fillIn(endpoint, settings);
        const bool jumpsAreDevices = !jumps.isEmpty();
        if (jumps.isEmpty())
            jumps = settings.value("proxyjump").value(0);
        const QStringList hops = isFirstHop ? jumps.remove(' ').split(',', Qt::SkipEmptyParts) : QStringList();
        for (qsizetype i = 0; i < hops.size(); ++i) {
            const TestbedDevice *device = jumpsAreDevices ? m_testbed.device(hops[i]) : nullptr;
            LABGATE_TRY(device ? addDevice(*device, i == 0) : addWritten(hops[i], endpoint.options, i == 0));
        }
        if (route.empty())
            endpoint.proxyCommand = settings.value("proxycommand").value(0);
        route.push_back(std::move(endpoint));
        return {};
    }

    /// scrapli takes true for the usual file and false for none.
    QString namedFile(const YamlNode &option) const
    {
        return option.isNull() || option.toBoolean() ? QString() : m_testbed.filePath(option.text());
    }

    Result<SshSettings> settingsFor(const Endpoint &endpoint) const
    {
        const YamlNode &option = endpoint.options["ssh_config_file"];
        if (const QString named = namedFile(option); !named.isEmpty())
            return askOpenSsh(named, endpoint);
        const QString usual = QDir::homePath() + "/.ssh/config";
        return option.boolean(true) && QFile::exists(usual) ? askOpenSsh(usual, endpoint) : SshSettings();
    }

    void fillIn(Endpoint &endpoint, const SshSettings &settings) const
    {
        const auto setting = [&](const QString &name, const QString &otherwise) {
            return settings.value(name, {otherwise}).front();
        };
        endpoint.writtenHost = std::exchange(endpoint.host, setting("hostname", endpoint.host));
        endpoint.port = setting("port", QString::number(endpoint.port != 0 ? endpoint.port : 22)).toInt();
        endpoint.user = setting("user", endpoint.user.isEmpty() ? loginName() : endpoint.user);
        endpoint.hostKeyAlias = setting("hostkeyalias", {});
        const auto path = [&](QString written) {
            return m_testbed.filePath(
                written.replace("%d", QDir::homePath()).replace("%h", endpoint.host).replace("%r", endpoint.user));
        };
        for (const QString &file :
             settings.value("identityfile", {"~/.ssh/id_ed25519", "~/.ssh/id_ecdsa", "~/.ssh/id_rsa"}))
            endpoint.identityFiles << path(file);
        const QString agent = setting("identityagent", "SSH_AUTH_SOCK");
        endpoint.usesAgent = agent != u"none" && setting("identitiesonly", "no") == u"no";
        if (agent.startsWith('$'))
            endpoint.agentSocket = qEnvironmentVariable(qUtf8Printable(agent.sliced(1)));
        else if (agent != u"SSH_AUTH_SOCK")
            endpoint.agentSocket = path(agent);
        endpoint.knownHostsFile = namedFile(endpoint.options["ssh_known_hosts_file"]);
        // A config that turns the check off with /dev/null is not followed: a changed key must be noticed.
        const QString configured = setting("userknownhostsfile", "none").section(' ', 0, 0);
        if (endpoint.knownHostsFile.isEmpty())
            endpoint.knownHostsFile =
                path(configured == u"none" || configured == u"/dev/null" ? QString("~/.ssh/known_hosts") : configured);
    }

    const Testbed &m_testbed;
    int m_hops = 0;
};

Result<Descriptor> connectTo(const addrinfo &address, const Deadline &deadline)
{
    Descriptor socket(::socket(address.ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    const int descriptor = socket.get();
    if (descriptor < 0 || (connect(descriptor, address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS))
        return Error{qt_error_string(errno)};
    pollfd writable{descriptor, POLLOUT, 0};
    while (poll(&writable, 1, int(stopCheckInterval.count())) <= 0)
        LABGATE_TRY(deadline.check());
    int failure = 0;
    socklen_t size = sizeof failure;
    getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &failure, &size);
    if (failure != 0)
        return Error{qt_error_string(failure)};
    const int on = 1;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    // A peer that has vanished, such as a jump host, is noticed within about a minute.
    const int idleSeconds = 20;
    const int silentMilliseconds = 60'000;
    setsockopt(descriptor, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPIDLE, &idleSeconds, sizeof idleSeconds);
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPINTVL, &idleSeconds, sizeof idleSeconds);
    setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &silentMilliseconds, sizeof silentMilliseconds);
    return socket;
}

} // namespace

QString Endpoint::address() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

Result<Route> routeTo(const Testbed &testbed, const TestbedDevice &device)
{
    Router router(testbed);
    LABGATE_TRY(router.addDevice(device, true));
    return router.route;
}

Result<Descriptor> connectTcp(const QString &host, int port, const Deadline &deadline)
{
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo *first = nullptr;
    if (const int failure = getaddrinfo(qUtf8Printable(host), QByteArray::number(port).data(), &wanted, &first))
        return Error{QString::fromLocal8Bit(gai_strerror(failure))};
    const Owned<addrinfo, freeaddrinfo> addresses(first);
    for (const addrinfo *address = first;; address = address->ai_next) {
        auto socket = connectTo(*address, address->ai_next ? Deadline{deadline.left() / 2, deadline.stop} : deadline);
        if (socket || !address->ai_next)
            return socket;
    }
}

} // namespace labgate
