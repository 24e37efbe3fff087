#include "Route.h"

#include "core/Tr.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

#include <pwd.h>
#include <unistd.h>

namespace labgate {
namespace {

/// Every value of each setting, by its name in lower case.
using SshSettings = QHash<QString, QStringList>;

constexpr int longestRoute = 8;

Error invalid(const QString &message)
{
    return {message, ErrorKind::Invalid};
}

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
            return invalid(Tr::tr("The jump host %1 has no SSH connection.").arg(device.name));
        const auto credential = m_testbed.credential(device, connection);
        LABGATE_TRY(credential);
        const YamlNode &key = credential->values["private_key"];
        return add({.name = device.name,
                    .host = connection["host"].text(),
                    .port = int(connection["port"].integer()),
                    .user = credential->values["username"].text(),
                    .credential = *credential,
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
            return invalid(Tr::tr("A jump host is a device of the testbed, or [user@]host[:port]."));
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
            return invalid(Tr::tr("The jump hosts form a loop, or are more than %1.").arg(longestRoute - 1));
        if (!endpoint.host.contains(hostName))
            return invalid(Tr::tr("The host of %1 is neither a name nor an address.").arg(endpoint.name));
        const auto settings = settingsFor(endpoint);
        LABGATE_TRY(settings);
        fillIn(endpoint, *settings);
        const bool jumpsAreDevices = !jumps.isEmpty();
        if (jumps.isEmpty())
            jumps = settings->value("proxyjump").value(0);
        const QStringList hops = isFirstHop ? jumps.remove(' ').split(',', Qt::SkipEmptyParts) : QStringList();
        for (qsizetype i = 0; i < hops.size(); ++i) {
            const TestbedDevice *device = jumpsAreDevices ? m_testbed.device(hops[i]) : nullptr;
            LABGATE_TRY(device ? addDevice(*device, i == 0) : addWritten(hops[i], endpoint.options, i == 0));
        }
        if (route.empty())
            endpoint.proxyCommand = settings->value("proxycommand").value(0);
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

} // namespace labgate
