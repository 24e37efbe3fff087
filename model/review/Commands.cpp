#include "Commands.h"

#include "changes/ConfigReading.h"
#include "config/CommandOrder.h"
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
    const auto now = readConfigAgain(node, context);
    const auto target = parseRunningConfig(wanted, ConfigSyntax::Frr);
    LABGATE_TRY(now);
    LABGATE_TRY(target);
    const auto done =
        bringTo(node, *now, *target, [&](const Change &change) { return node.apply(change, context); }, context);
    LABGATE_TRY(done);
    return done->sent;
}

} // namespace

void Shipment::setCommands(const ConfigCommands &lines)
{
    sent = lines;
    commands = textOf(lines);
}

QStringList Shipment::moves() const
{
    return written.empty() ? QStringList() : describeMoves(written, sent);
}

Result<> deriveCommands(Shipment &shipment, Lab &lab, const RunContext &context)
{
    if (shipment.role == Role::Firewall) {
        shipment.commands = wholeRuleset(shipment.after);
        return {};
    }
    const auto taken = rehearse(lab, shipment.node, shipment.after, context);
    LABGATE_TRY(taken);
    shipment.derived = *taken;
    shipment.setCommands(*taken);
    return {};
}

Result<> deriveRollback(Shipment &shipment, Lab &lab, const RunContext &context)
{
    if (shipment.role == Role::Firewall) {
        shipment.rollback = wholeRuleset(shipment.before);
        return {};
    }
    const auto taken = rehearse(lab, shipment.node, shipment.before, context);
    LABGATE_TRY(taken);
    shipment.sentBack = *taken;
    shipment.rollback = textOf(*taken);
    return {};
}

Result<> preferWritten(Shipment &shipment, const QString &typed, Lab &lab, const RunContext &context)
{
    const auto from = parseRunningConfig(shipment.before, ConfigSyntax::Frr);
    const auto to = parseRunningConfig(shipment.after, ConfigSyntax::Frr);
    LABGATE_TRY(from);
    LABGATE_TRY(to);
    shipment.written = writtenCommands(*from, typed);
    if (shipment.sent.empty() || shipment.written.empty() || shipment.written == shipment.sent ||
        !keepsPolicy(*from, *to, shipment.written))
        return {};
    const Result<> taken = sendConfig(lab, shipment.node, textOf(shipment.written), context, *from);
    const auto reached = readConfigAgain(**lab.node(shipment.node), context);
    LABGATE_TRY(reached);
    if (taken && commandsBetween(*reached, *to).empty())
        shipment.setCommands(shipment.written);
    return {};
}

Result<> sendConfig(Lab &lab, const QString &node, const QString &lines, const RunContext &context,
                    std::optional<ConfigTree> before)
{
    const auto reply =
        (*lab.node(node))->apply({.kind = Change::Kind::Config, .text = lines, .before = std::move(before)}, context);
    LABGATE_TRY(reply);
    return reply->accepted();
}

Result<QString> remainingCommands(Role role, const QString &running, const QString &wanted)
{
    if (role == Role::Firewall)
        return running == wanted ? QString() : wholeRuleset(wanted);
    const auto from = parseRunningConfig(running, ConfigSyntax::Frr);
    const auto to = parseRunningConfig(wanted, ConfigSyntax::Frr);
    LABGATE_TRY(from);
    LABGATE_TRY(to);
    return textOf(commandsBetween(*from, *to));
}

QString shownCommands(const Shipment &shipment, std::chrono::seconds pause)
{
    const QString comment = shipment.role == Role::Router ? QString("! ") : QString("# ");
    return shipment.stages.size() < 2 ? shipment.commands
                                      : shipment.stages.join(comment + Tr::tr("wait %1 s").arg(pause.count()) + '\n');
}

} // namespace labgate::review
