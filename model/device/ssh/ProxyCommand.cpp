#include "ProxyCommand.h"

#include <QRegularExpression>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace labgate {

ProxyCommand::~ProxyCommand()
{
    if (m_process > 0) {
        kill(m_process, SIGKILL);
        waitpid(m_process, nullptr, 0);
    }
}

Result<Socket> ProxyCommand::start(const Endpoint &endpoint)
{
    // The user's name may come from the testbed, and is about to meet a shell.
    if (endpoint.proxyCommand.contains(u"%r") && endpoint.user.contains(QRegularExpression(R"([^\w.@-]|^-)")))
        return Error{Tr::tr("This user name cannot be passed to a ProxyCommand."), ErrorKind::Invalid};
    QStringList parts = endpoint.proxyCommand.split("%%");
    for (QString &part : parts)
        part.replace("%p", QString::number(endpoint.port))
            .replace("%r", endpoint.user)
            .replace("%n", endpoint.writtenHost)
            .replace("%h", endpoint.host);
    QByteArray shell = "/bin/sh";
    QByteArray option = "-c";
    QByteArray line = "exec " + parts.join('%').toUtf8();
    const std::array<char *, 4> words{shell.data(), option.data(), line.data(), nullptr};

    auto ends = socketPair();
    LABGATE_TRY(ends);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
        posix_spawn_file_actions_adddup2(&actions, ends->second.descriptor(), stream);
    const int failure = posix_spawn(&m_process, words.front(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0)
        return Error{qt_error_string(failure)};
    return std::move(ends->first);
}

} // namespace labgate
