#include "ConfigReading.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"

namespace labgate {

Result<ConfigReading> readConfig(Device &device, const RunContext &context)
{
    const ConfigAccess access = device.configAccess();
    if (!access.syntax || !device.checkReadOnly(access.showCommand))
        return ConfigReading{.text = Tr::tr("Its profile has no read-only command that shows a config.")};
    const auto reply = LABGATE_GET(device.read(access.showCommand, context.silent()));
    const QString text = QString::fromUtf8(reply.output);
    const Result<> accepted = reply.accepted();
    auto tree = accepted ? parseRunningConfig(text, *access.syntax) : accepted.error();
    if (!tree)
        return ConfigReading{.text = maskSecrets(tree.error().withContext(access.showCommand).message),
                             .hasFailed = true};
    return ConfigReading{*std::move(tree), text};
}

Result<ConfigTree> readConfigAgain(Device &device, const RunContext &context)
{
    auto reading = LABGATE_GET(readConfig(device, context));
    if (!reading.tree)
        return Error{reading.text};
    return *std::move(reading.tree);
}

QStringList runningDaemons(Device &device, const RunContext &context)
{
    ConfigAccess access = device.configAccess();
    if (access.syntax != ConfigSyntax::Frr || !access.showCommand.contains(u"show running-config"))
        return {};
    const auto reply = device.read(access.showCommand.replace("show running-config", "show daemons"), context.silent());
    return reply && reply->accepted() ? QString::fromUtf8(reply->output).simplified().split(' ', Qt::SkipEmptyParts)
                                      : QStringList();
}

Result<> checkDaemons(Device &device, QStringList needed, const RunContext &context)
{
    const QStringList running = needed.isEmpty() ? needed : runningDaemons(device, context);
    needed.removeIf([&](const QString &daemon) { return running.contains(daemon); });
    needed.removeDuplicates();
    if (needed.isEmpty())
        return {};
    return Error{
        Tr::tr("A part of its config cannot be read, because these daemons do not answer: %1.").arg(needed.join(", "))};
}

Result<> checkWayBack(const ChangeStep &step, const ConfigReading &reading)
{
    if (step.isConfig() && reading.hasFailed)
        return Error{reading.text}.withContext(Tr::tr("Nothing was sent, because the config could not be read"));
    return {};
}

Result<Convergence> bringTo(Device &device, ConfigTree now, const ConfigTree &wanted,
                            const std::function<Result<Reply>(const Change &)> &send, const RunContext &context)
{
    constexpr int mostWholePasses = 3;
    constexpr size_t mostRefusals = 20;
    Convergence result;
    // Each has the size that `sent` had when it was refused. It gets another try once something else has changed.
    std::vector<std::pair<ConfigCommand, size_t>> refused;
    ConfigCommands previous;
    for (int wholePasses = 0;;) {
        ConfigCommands commands = result.missing = commandsBetween(now, wanted);
        const bool isRetry = wholePasses > 0;
        std::erase_if(commands, [&](const ConfigCommand &command) {
            return std::ranges::any_of(refused, [&](const auto &earlier) {
                const ConfigCommand &other = earlier.first;
                const bool isBelowIt = other.opens && command.context.value(other.context.size()) == other.line;
                return (other == command || isBelowIt) && !(isRetry && earlier.second < result.sent.size());
            });
        });
        if (commands.empty() || commands == previous || wholePasses == mostWholePasses ||
            refused.size() == mostRefusals)
            return result;
        std::vector<size_t> owners;
        const auto reply =
            LABGATE_GET(send({.kind = Change::Kind::Config, .text = scriptOf(commands, &owners), .before = now}));
        previous = commands;
        if (const Result<> accepted = reply.accepted(); accepted) {
            ++wholePasses;
        } else {
            result.refusal = result.refusal.isEmpty() ? accepted.error().message : result.refusal;
            const auto rejected = std::ranges::find(reply.fates, LineFate::Rejected);
            if (rejected == reply.fates.end())
                return result;
            const size_t culprit = owners.at(size_t(rejected - reply.fates.begin()));
            const ConfigCommand command = commands[culprit];
            commands.resize(reply.fates.front() == LineFate::Discarded ? 0 : culprit);
            refused.emplace_back(command, result.sent.size() + commands.size());
        }
        result.sent.insert(result.sent.end(), commands.begin(), commands.end());
        now = LABGATE_GET(readConfigAgain(device, context));
    }
}

} // namespace labgate
