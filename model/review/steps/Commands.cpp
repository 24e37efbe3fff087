#include "Commands.h"

#include "changes/ConfigReading.h"
#include "config/commands/CommandOrder.h"
#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"

namespace labgate::review {
namespace {

QString wholeRuleset(const QString &listing)
{
    return "flush ruleset\n" + listing;
}

QString textOf(const ConfigCommands &commands)
{
    return commands.empty() ? QString() : scriptOf(commands) + '\n';
}

/// Returns the commands that the router took.
Result<ConfigCommands> rehearse(Lab &lab, const QString &name, const QString &wanted, const RunContext &context)
{
    Device &node = **lab.node(name);
    const auto now = LABGATE_GET(readConfigAgain(node, context));
    const auto target = LABGATE_GET(parseRunningConfig(wanted, ConfigSyntax::Frr));
    const auto done =
        bringTo(node, now, target, [&](const Change &change) { return node.apply(change, context); }, context);
    LABGATE_TRY(done);
    return done->sent;
}

} // namespace

void DeviceChange::setCommands(const ConfigCommands &lines)
{
    sent = lines;
    commands = textOf(lines);
}

QStringList DeviceChange::moves() const
{
    return written.empty() ? QStringList() : describeMoves(written, sent);
}

Result<> deriveCommands(DeviceChange &deviceChange, Lab &lab, const RunContext &context)
{
    if (deviceChange.role == Role::Firewall) {
        deviceChange.commands = wholeRuleset(deviceChange.after);
        return {};
    }
    const auto taken = LABGATE_GET(rehearse(lab, deviceChange.node, deviceChange.after, context));
    deviceChange.derived = taken;
    deviceChange.setCommands(taken);
    return {};
}

Result<> deriveRollback(DeviceChange &deviceChange, Lab &lab, const RunContext &context)
{
    if (deviceChange.role == Role::Firewall) {
        deviceChange.rollback = wholeRuleset(deviceChange.before);
        return {};
    }
    const auto taken = LABGATE_GET(rehearse(lab, deviceChange.node, deviceChange.before, context));
    deviceChange.sentBack = taken;
    deviceChange.rollback = textOf(taken);
    return {};
}

Result<> preferWritten(DeviceChange &deviceChange, const QString &typed, Lab &lab, const RunContext &context)
{
    const auto from = LABGATE_GET(parseRunningConfig(deviceChange.before, ConfigSyntax::Frr));
    const auto to = LABGATE_GET(parseRunningConfig(deviceChange.after, ConfigSyntax::Frr));
    deviceChange.written = writtenCommands(from, typed);
    if (deviceChange.sent.empty() || deviceChange.written.empty() || deviceChange.written == deviceChange.sent ||
        !keepsPolicy(from, to, deviceChange.written))
        return {};
    const Result<> taken = sendConfig(lab, deviceChange.node, textOf(deviceChange.written), context, from);
    const auto reached = LABGATE_GET(readConfigAgain(**lab.node(deviceChange.node), context));
    if (taken && commandsBetween(reached, to).empty())
        deviceChange.setCommands(deviceChange.written);
    return {};
}

Result<> sendConfig(Lab &lab, const QString &node, const QString &lines, const RunContext &context,
                    std::optional<ConfigTree> before)
{
    const auto reply = LABGATE_GET(
        (*lab.node(node))->apply({.kind = Change::Kind::Config, .text = lines, .before = std::move(before)}, context));
    return reply.accepted();
}

Result<QString> remainingCommands(Role role, const QString &running, const QString &wanted)
{
    if (role == Role::Firewall)
        return running == wanted ? QString() : wholeRuleset(wanted);
    const auto from = LABGATE_GET(parseRunningConfig(running, ConfigSyntax::Frr));
    const auto to = LABGATE_GET(parseRunningConfig(wanted, ConfigSyntax::Frr));
    return textOf(commandsBetween(from, to));
}

QString shownCommands(const DeviceChange &deviceChange, std::chrono::seconds pause)
{
    const QString comment = deviceChange.role == Role::Router ? QString("! ") : QString("# ");
    return deviceChange.stages.size() < 2
               ? deviceChange.commands
               : deviceChange.stages.join(comment + Tr::tr("wait %1 s").arg(pause.count()) + '\n');
}

} // namespace labgate::review
