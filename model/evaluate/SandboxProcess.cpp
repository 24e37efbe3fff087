#include "SandboxProcess.h"

#include "core/Tr.h"
#include "core/system/Process.h"

#include <QDir>

#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

namespace labgate {

Result<std::unique_ptr<SandboxProcess>> SandboxProcess::start(const SandboxLimits &limits, std::optional<int> inventory,
                                                              const std::stop_token &stop)
{
    auto ends = LABGATE_GET(socketPair(SOCK_STREAM));
    std::unique_ptr<SandboxProcess> process(new SandboxProcess(ends.near.release(), limits));
    QStringList arguments{inventory ? QString("expressions") : QString("transform"),
                          QString::number(limits.time.count()), QString::number(limits.memoryBytes)};
    for (const QString &folder : qEnvironmentVariable("LABGATE_PYTHON_PATH").split(':', Qt::SkipEmptyParts))
        arguments << QDir(folder).absolutePath();
    static_assert(sandbox::controlDescriptor == 3 && sandbox::inventoryDescriptor == 4);
    std::vector<int> descriptors{Launch::nullDevice, Launch::nullDevice, Launch::nullDevice, ends.far.get()};
    if (inventory)
        descriptors.push_back(*inventory);
    const auto id = spawn({helperProgram("labgate-evaluator"), arguments, descriptors, QStringList()});
    ends.far = Descriptor();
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
