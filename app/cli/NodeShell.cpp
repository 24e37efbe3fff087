#include "GateVerbs.h"

#include "core/Tr.h"
#include "lab/LabHost.h"
#include "lab/Polling.h"

#include <fcntl.h>
#include <pty.h>

namespace labgate::cli {
namespace {

const auto forEver = Clock::now() + std::chrono::hours(24 * 365);

bool forward(int from, int to)
{
    QByteArray bytes;
    const auto more = readInto(bytes, from);
    return more && *more && write(to, bytes.constData(), size_t(bytes.size())) == bytes.size();
}

/// The lab is in another session, so job control and Ctrl-C work only on a terminal of its own.
Result<int> runOnTerminal(LabHost &host, const QString &node, const QStringList &words, const std::stop_token &stop)
{
    termios usual{};
    winsize size{};
    std::array<int, 2> ends{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (tcgetattr(STDIN_FILENO, &usual) != 0 || openpty(ends.data(), &ends[1], nullptr, &usual, &size) != 0)
        return systemError(Tr::tr("Cannot open a terminal"));
    const Descriptor outer(ends[0]);
    const auto started = host.startShell(node, words, {ends[1], ends[1], ends[1]});
    close(ends[1]);
    LABGATE_TRY(started);

    termios raw = usual;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    const auto restore = qScopeGuard([&] { tcsetattr(STDIN_FILENO, TCSADRAIN, &usual); });
    std::array<pollfd, 3> watched{{{STDIN_FILENO, POLLIN}, {outer.get(), POLLIN}, {started->get(), POLLIN}}};
    while (!watched[2].revents || watched[1].revents) {
        LABGATE_TRY(awaitEvents(watched, forEver, stop));
        if (watched[0].revents && !forward(STDIN_FILENO, outer.get()))
            watched[0].fd = -1;
        if (watched[1].revents && !forward(outer.get(), STDOUT_FILENO))
            watched[1].fd = -1;
    }
    return host.exitStatus(*started);
}

} // namespace

Result<int> runInNode(LabHost &host, const QString &node, const QStringList &words, const std::stop_token &stop)
{
    const QStringList command =
        QStringList{"env", "TERM=" + qEnvironmentVariable("TERM", "dumb"), "PS1=" + node + "# "} +
        (words.isEmpty() ? QStringList{"bash", "--norc"} : words);
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return runOnTerminal(host, node, command, stop);
    const auto started = LABGATE_GET(host.startShell(node, command, {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}));
    LABGATE_TRY(awaitEvent(started.get(), POLLIN, forEver, stop));
    return host.exitStatus(started);
}

} // namespace labgate::cli
