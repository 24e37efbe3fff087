#include "LabHost.h"

#include "Polling.h"
#include "core/Tr.h"
#include "core/system/Process.h"

#include <QFile>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace labgate {
namespace {

constexpr Milliseconds hostTimeout{60'000};

Error labGone()
{
    return {Tr::tr("The lab has ended unexpectedly.")};
}

Result<host::Message> replyOn(const Descriptor &channel)
{
    if (!*awaitEvent(channel.get(), POLLIN, Clock::now() + hostTimeout, {}))
        return timedOut(hostTimeout).withContext(Tr::tr("The lab host"));
    auto reply = host::receive(channel.get());
    if (!reply)
        return labGone();
    if (reply->words.front() != "ok")
        return Error{QString::fromStdString(reply->words.back())};
    return *std::move(reply);
}

Result<Descriptor> descriptorIn(Result<host::Message> reply)
{
    LABGATE_TRY(reply);
    if (reply->descriptors.empty())
        return Error{Tr::tr("Too many open files.")};
    return std::move(reply->descriptors.front());
}

Result<pid_t> spawnHost(int control)
{
    static_assert(host::controlDescriptor == 3);
    const QString path = QString("PATH=%1/%2:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin")
                             .arg(QLatin1String(host::labFolder), QLatin1String(host::launcherFolder));
    return spawn({.program = helperProgram("labgate-labhost"),
                  .descriptors = {Launch::nullDevice, Launch::nullDevice, Launch::nullDevice, control},
                  .environment = {{path, "HOME=/tmp", "LANG=C.UTF-8", "VTYSH_PAGER=cat", "VTYSH_HISTFILE=/dev/null"}}});
}

} // namespace

LabHost::LabHost(Descriptor control, pid_t process) : m_control(std::move(control)), m_process(process) {}

LabHost::~LabHost()
{
    // Another thread's fork may hold a copy of the socket for a moment, so closing alone would not do.
    shutdown(m_control.get(), SHUT_RDWR);
    if (m_process > 0)
        TEMP_FAILURE_RETRY(waitpid(m_process, nullptr, 0));
}

Result<std::unique_ptr<LabHost>> LabHost::start()
{
    auto ends = LABGATE_GET(socketPair(SOCK_SEQPACKET));
    const auto process = spawnHost(ends.far.get());
    ends.far = Descriptor();
    LABGATE_TRY(process);
    return greet(std::unique_ptr<LabHost>(new LabHost(std::move(ends.near), *process)));
}

Result<std::unique_ptr<LabHost>> LabHost::connectTo(const QString &socketPath)
{
    auto control = LABGATE_GET(connectUnix(socketPath, SOCK_SEQPACKET));
    return greet(std::unique_ptr<LabHost>(new LabHost(std::move(control))));
}

Result<std::unique_ptr<LabHost>> LabHost::greet(std::unique_ptr<LabHost> host)
{
    host->m_folder = LABGATE_GET(descriptorIn(host->call({"hello", QString::fromLatin1(host::protocolVersion)})));
    return host;
}

Result<> LabHost::persist(const QString &socketPath)
{
    if (!connectUnix(socketPath, SOCK_SEQPACKET))
        QFile::remove(socketPath);
    const auto listener = LABGATE_GET(listenUnix(socketPath, SOCK_SEQPACKET));
    LABGATE_TRY(call({"persist"}, {listener.get()}));
    m_process = 0;
    return {};
}

void LabHost::quit()
{
    // The only answer is that the lab has ended.
    static_cast<void>(call({"quit"}));
}

Result<Descriptor> LabHost::post(const QStringList &words, std::vector<int> descriptors)
{
    auto channel = LABGATE_GET(socketPair(SOCK_SEQPACKET));
    auto encoded = mapped<std::vector<std::string>>(words, [](const QString &word) { return word.toStdString(); });
    descriptors.insert(descriptors.begin(), channel.far.get());
    if (!host::send(m_control.get(), encoded, descriptors))
        return errno == EPIPE || errno == ECONNRESET ? labGone() : systemError(Tr::tr("Cannot reach the lab"));
    return std::move(channel.near);
}

Result<host::Message> LabHost::call(const QStringList &words, std::vector<int> descriptors)
{
    const auto channel = LABGATE_GET(post(words, std::move(descriptors)));
    return replyOn(channel);
}

Result<QStringList> LabHost::list(const QStringList &words)
{
    const auto reply = LABGATE_GET(call(words));
    QStringList values;
    for (const std::string &word : std::span(reply.words).subspan(1))
        values << QString::fromStdString(word);
    return values;
}

Result<QString> LabHost::addNode(const QString &node, const QStringList &sysctls)
{
    const auto reply = LABGATE_GET(list(QStringList{"node", node} + sysctls));
    return reply.value(0);
}

QString LabHost::path(const QString &relative) const
{
    return "/proc/self/fd/" + QString::number(m_folder.get()) + '/' + relative;
}

Result<QString> LabHost::putFile(const QString &relative, const QString &text) const
{
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
        return Error{file.errorString()}.withContext(relative);
    return QString(QString::fromLatin1(host::labFolder) + '/' + relative);
}

Result<Reply> LabHost::run(const QString &node, const QStringList &words, const QByteArray &input,
                           const std::stop_token &stop, Milliseconds timeout)
{
    const auto deadline = Clock::now() + timeout;
    const auto in = LABGATE_GET(memoryFile(input));
    auto out = LABGATE_GET(socketPair(SOCK_STREAM));
    auto errors = LABGATE_GET(socketPair(SOCK_STREAM));
    const auto channel =
        LABGATE_GET(post(QStringList{"run", node, "command"} + words, {in.get(), out.far.get(), errors.far.get()}));
    out.far = Descriptor();
    errors.far = Descriptor();

    Reply reply;
    std::array<pollfd, 3> watched{{{out.near.get(), POLLIN}, {errors.near.get(), POLLIN}, {channel.get(), POLLIN}}};
    const std::array<QByteArray *, 2> collected{&reply.output, &reply.errors};
    for (;;) {
        const auto ready = awaitEvents(watched, deadline, stop);
        LABGATE_TRY(ready);
        // Whatever the program wrote is readable before its end is reported.
        if (watched[2].revents && !watched[0].revents && !watched[1].revents)
            break;
        if (Clock::now() > deadline)
            return timedOut(timeout);
        for (size_t stream = 0; stream < collected.size(); ++stream) {
            if (!watched[stream].revents)
                continue;
            const auto more = LABGATE_GET(readInto(*collected[stream], watched[stream].fd));
            if (!more)
                watched[stream].fd = -1;
        }
    }
    // poll() looks at one descriptor after the other, so the last output may have arrived between two of them.
    for (size_t stream = 0; stream < collected.size(); ++stream) {
        for (Result<bool> more = true; *more && *awaitEvent(watched[stream].fd, POLLIN, Clock::now(), {});)
            LABGATE_TRY(more = readInto(*collected[stream], watched[stream].fd));
    }
    reply.status = LABGATE_GET(exitStatus(channel));
    return reply;
}

Result<QByteArray> LabHost::mustRun(const QString &node, const QStringList &words, const QByteArray &input,
                                    const std::stop_token &stop)
{
    const auto reply = LABGATE_GET(run(node, words, input, stop));
    if (reply.status != 0)
        return Error{QString::fromUtf8(reply.errors + reply.output).simplified()}.withContext(words.front());
    return reply.output;
}

Result<Descriptor> LabHost::startShell(const QString &node, const QStringList &words, const std::array<int, 3> &streams)
{
    return post(QStringList{"run", node, "shell"} + words, {streams.begin(), streams.end()});
}

Result<int> LabHost::exitStatus(const Descriptor &started)
{
    const auto reply = LABGATE_GET(replyOn(started));
    return std::stoi(reply.words.back());
}

Result<Descriptor> LabHost::socket(const QString &node, int domain, int type, int protocol)
{
    return descriptorIn(
        call({"socket", node, QString::number(domain), QString::number(type), QString::number(protocol)}));
}

Result<> LabHost::keep(const QString &node, const Descriptor &socket)
{
    LABGATE_TRY(call({"keep", node}, {socket.get()}));
    return {};
}

Result<> LabHost::startDaemon(const QString &node, const QStringList &words, const QString &logFile)
{
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    const Descriptor log(open(QFile::encodeName(logFile).constData(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644));
    if (!nothing || !log)
        return systemError(Tr::tr("Cannot open the log of %1").arg(node));
    LABGATE_TRY(call(QStringList{"run", node, "daemon"} + words, {nothing.get(), log.get(), log.get()}));
    return {};
}

Result<> LabHost::killDaemon(const QString &node, const QString &daemon)
{
    LABGATE_TRY(call({"kill", node, daemon}));
    return {};
}

Result<QStringList> LabHost::daemons(const QString &node)
{
    return list({"daemons", node});
}

Result<QStringList> LabHost::deadDaemons()
{
    return list({"dead"});
}

Result<QStringList> LabHost::busyDaemons(const QStringList &among)
{
    return list(QStringList{"busy"} + among);
}

Result<> LabHost::fastForward(int speed)
{
    LABGATE_TRY(call({"speed", QString::number(speed)}));
    return {};
}

Result<Descriptor> LabHost::claimClock(const QStringList &words, std::vector<int> descriptors)
{
    return post(words, std::move(descriptors));
}

Result<> LabHost::checkPaced(const QString &node, const QString &daemon)
{
    const auto answer = LABGATE_GET(list({"paces", node, daemon}));
    if (answer.value(0) != u"yes")
        return Error{Tr::tr("%1 on %2 does not follow the lab's clock, so this FRR can only run in real time.")
                         .arg(daemon, node)};
    return {};
}

QString LabHost::laggard()
{
    const auto named = list({"laggard"});
    return named && !named->value(0).isEmpty() ? named->front() : Tr::tr("a daemon");
}

} // namespace labgate
