#include "ProxyCommand.h"

#include "core/system/Process.h"

#include <QRegularExpression>

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace labgate {

ProxyCommand::~ProxyCommand()
{
    if (m_process > 0) {
        kill(m_process, SIGKILL);
        waitpid(m_process, nullptr, 0);
    }
}

Result<Descriptor> ProxyCommand::start(const Endpoint &endpoint)
{
    // The user's name may come from the testbed, and is about to meet a shell.
    if (endpoint.proxyCommand.contains(u"%r") && endpoint.user.contains(QRegularExpression(R"([^\w.@-]|^-)")))
        return badInput(Tr::tr("This user name cannot be passed to a ProxyCommand."));
    QStringList parts = endpoint.proxyCommand.split("%%");
    for (QString &part : parts)
        part.replace("%p", QString::number(endpoint.port))
            .replace("%r", endpoint.user)
            .replace("%n", endpoint.writtenHost)
            .replace("%h", endpoint.host);

    auto ends = LABGATE_GET(socketPair(SOCK_STREAM));
    // It may ask for a password.
    const auto process = LABGATE_GET(spawn({.program = "/bin/sh",
                                            .arguments = {"-c", "exec " + parts.join('%')},
                                            .descriptors = {ends.far.get(), ends.far.get(), STDERR_FILENO},
                                            .sharesTerminal = true}));
    m_process = process;
    return std::move(ends.near);
}

} // namespace labgate
