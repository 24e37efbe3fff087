#include "SandboxProcess.h"

#include "core/Tr.h"

#include <QDir>
#include <QScopeGuard>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace labgate {
namespace {

Result<pid_t> spawn(const QStringList &arguments, int control, std::optional<int> inventory)
{
    const QString program = QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path() + "/labgate-evaluator";
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    // This copy cannot be in the way of the control socket's place.
    const int inventoryCopy = inventory ? fcntl(*inventory, F_DUPFD_CLOEXEC, sandbox::inventoryDescriptor) : -1;
    const auto free = qScopeGuard([&] {
        posix_spawn_file_actions_destroy(&files);
        posix_spawnattr_destroy(&attributes);
        close(inventoryCopy);
    });
    posix_spawn_file_actions_adddup2(&files, control, sandbox::controlDescriptor);
    if (inventory)
        posix_spawn_file_actions_adddup2(&files, inventoryCopy, sandbox::inventoryDescriptor);
    posix_spawn_file_actions_addclosefrom_np(&files, sandbox::inventoryDescriptor + (inventory ? 1 : 0));
    for (int stream = 0; stream < 3; ++stream)
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    QByteArrayList words{QFile::encodeName(program)};
    for (const QString &argument : arguments)
        words << QFile::encodeName(argument);
    std::vector<char *> pointers;
    for (QByteArray &word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const std::array<char *, 1> noEnvironment{};
    pid_t process = 0;
    if (const int error =
            posix_spawn(&process, pointers[0], &files, &attributes, pointers.data(), noEnvironment.data()))
        return Error{Tr::tr("Cannot start %1: %2").arg(program, qt_error_string(error))};
    return process;
}

} // namespace

Result<std::unique_ptr<SandboxProcess>> SandboxProcess::start(const SandboxLimits &limits, std::optional<int> inventory,
                                                              const std::stop_token &stop)
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) < 0)
        return Error{Tr::tr("Cannot start the evaluator: %1").arg(qt_error_string(errno))};
    std::unique_ptr<SandboxProcess> process(new SandboxProcess(ends[0], limits));
    QStringList arguments{inventory ? QString("expressions") : QString("transform"),
                          QString::number(limits.time.count()), QString::number(limits.memoryBytes)};
    for (const QString &folder : qEnvironmentVariable("LABGATE_PYTHON_PATH").split(':', Qt::SkipEmptyParts))
        arguments << QDir(folder).absolutePath();
    const auto id = spawn(arguments, ends[1], inventory);
    close(ends[1]);
    LABGATE_TRY(id);
    process->m_process = *id;

    const auto greeting = valueOf(process->receive(stop), limits);
    if (greeting)
        return process;
    if (stop.stop_requested())
        return cancelled();
    return Error{Tr::tr("Expressions, jq programs and templates run only in a sandbox, which needs user namespaces and "
                        "seccomp, and this machine allows none: %1")
                     .arg(greeting.error().message)};
}

Result<JsonObject> SandboxProcess::receive(const std::stop_token &stop, sandbox::Wire::Timeout timeout)
{
    std::optional<JsonObject> message;
    {
        const std::stop_callback wake(stop, [this] { m_wire.hangUp(); });
        m_wire.flush();
        message = m_wire.receiveObject(timeout);
    }
    if (message && !stop.stop_requested())
        return *std::move(message);
    const int code = end();
    if (stop.stop_requested())
        return cancelled();
    return Error{describeEnd(m_wire.timedOut() ? sandbox::outOfTime : code, m_limits)};
}

int SandboxProcess::end()
{
    m_wire.hangUp();
    return isRunning() ? sandbox::reap(std::exchange(m_process, 0)) : 0;
}

Result<Json> valueOf(Result<JsonObject> reply, const SandboxLimits &limits)
{
    LABGATE_TRY(reply);
    if (Json *value = reply->if_contains("value"))
        return std::move(*value);
    const Json failure = *std::move(reply);
    const JsonView view(failure);
    if (const auto code = view["ended"].integer())
        return Error{describeEnd(*code, limits)};
    return Error{view["error"].text(), view["invalid"].isTrue() ? ErrorKind::Invalid : ErrorKind::Failed};
}

QString describeEnd(qint64 code, const SandboxLimits &limits)
{
    if (code == sandbox::outOfTime)
        return Tr::tr("It ran past the time limit of %1.").arg(formatDuration(limits.time));
    if (code == sandbox::outOfMemory)
        return Tr::tr("It needs more than the memory limit of %1 MB.").arg(limits.memoryBytes / limits::megabyte);
    return Tr::tr("It crashed the evaluator (exit code %1).").arg(code);
}

JsonObject toJson(const Serializer &serializer)
{
    return {{"method", json(serializerMethodNames().at(int(serializer.method)))},
            {"template", json(serializer.templateText)},
            {"jq", json(serializer.jqExpression.trimmed())},
            {"drop_attributes", serializer.dropAttributes}};
}

} // namespace labgate
