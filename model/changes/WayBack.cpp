#include "WayBack.h"

#include "config/prediction/ConfigScope.h"
#include "config/prediction/Prediction.h"
#include "core/Tr.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace labgate {
namespace {

using namespace std::chrono_literals;

/// Long enough for a login through a jump host. A platform's own timer counts in minutes.
constexpr auto usualScriptTime = 30s;
constexpr auto usualBuiltInTime = 120s;

QStringList managementInterfacesIn(const ChangeSteps &steps, const QString &object, const QStringList &interfaces)
{
    static const QRegularExpression separator(R"([\s"']+)");
    QStringList words{object};
    for (const ChangeStep &step : steps)
        words += step.change.text.split(separator, Qt::SkipEmptyParts);
    QStringList named = interfaces;
    named.removeIf([&](const QString &interface) {
        // Shutting a port takes its subinterfaces with it.
        return std::ranges::none_of(words, [&](const QString &word) {
            return word.compare(interface, Qt::CaseInsensitive) == 0 ||
                   abbreviates("interface " + word, "interface " + interface.section('.', 0, 0));
        });
    });
    return named;
}

bool hasConfigFor(const ChangeSteps &steps, const QString &device)
{
    return std::ranges::any_of(steps, [&](const ChangeStep &step) { return step.isConfig() && step.device == device; });
}

/// FRR applies a changed route map, or a list that one uses, only after a delay.
std::chrono::seconds settlingTimeFor(const QString &lines, const ConfigTree &config)
{
    static const QRegularExpression policy(R"(route-m|-list\b|prefix-l)");
    static const QRegularExpression delay(R"(\A(?:zebra|bgp) route-map delay-timer (\d+))");
    int longest = 5;
    for (const ConfigNode &node : config.nodes)
        longest = std::max(longest, delay.match(node.line).captured(1).toInt());
    return 2s + std::chrono::seconds(lines.contains(policy) ? longest : 0);
}

} // namespace

RollbackTimer timerFor(const ChangeStep &step, const ConfigReading &before, std::chrono::seconds time)
{
    RollbackTimer timer{time, "labgate" + QString::number(QRandomGenerator::global()->generate(), 16)};
    if (!before.tree)
        return timer;
    if (ConfigTree config = *before.tree; config.syntax != ConfigSyntax::Frr) {
        timer.lines = expectedWayBack(config, {step}, step.device);
        return timer;
    }
    // Nobody can read back what the timer does, and a line may remove more than was foreseen. So it also enters again
    // all that stood where the change is at work.
    ConfigCommands commands = commandsBetween(predictedConfig(*before.tree, step.change.text), *before.tree);
    std::ranges::move(
        commandsBetween({ConfigSyntax::Frr}, ConfigScope(step.change.text, *before.tree).partOf(*before.tree)),
        std::back_inserter(commands));
    timer.lines = scriptOf(commands);
    timer.settling = settlingTimeFor(step.change.text, *before.tree);
    return timer;
}

QString expectedWayBack(ConfigTree &config, const ChangeSteps &steps, const QString &device)
{
    if (config.syntax == ConfigSyntax::Nftables && hasConfigFor(steps, device))
        return ("flush ruleset\n" + scriptOf(commandsBetween({config.syntax}, config))).trimmed();
    const ConfigTree before = config;
    for (const ChangeStep &step : steps) {
        if (step.isConfig() && step.device == device)
            config = predictedConfig(std::move(config), step.change.text);
    }
    return scriptOf(commandsBetween(config, before));
}

Result<std::chrono::seconds> rollbackTimeFor(ChangeNetwork &network, const QString &device, const ChangeSteps &steps,
                                             const ConfigReading &reading, RollbackChoice choice,
                                             const RunContext &context)
{
    if (choice == 0s || !network.isReal(device) || !hasConfigFor(steps, device))
        return 0s;
    const auto reached = LABGATE_GET(network.device(device));
    switch (reached->configAccess().rollback) {
    case ConfigAccess::Rollback::ByScript:
        // The script's way back is made from the config.
        if (!reading.tree)
            break;
        return choice.value_or(usualScriptTime);
    case ConfigAccess::Rollback::BuiltIn:
        if (!choice && managementInterfacesIn(steps, {}, network.managementInterfaces(device, context)).isEmpty())
            return 0s;
        // IOS XE counts from the first line.
        return std::chrono::seconds(std::chrono::ceil<std::chrono::minutes>(
            choice.value_or(usualBuiltInTime + std::chrono::minutes(stepLines(steps, device).size() / 300))));
    case ConfigAccess::Rollback::None:
        break;
    }
    if (!choice)
        return 0s;
    return badInput(Tr::tr("A timed rollback was asked for, and %1 has none.").arg(device));
}

Result<> describeWayBack(PlannedAction &action, ConfigReading &reading, ChangeNetwork &network, RollbackChoice choice,
                         const RunContext &context)
{
    const QString &device = action.device;
    const bool hasJobUndo = !action.undo.empty();
    if (const QString lines = reading.tree ? expectedWayBack(*reading.tree, action.steps, device) : QString();
        !lines.isEmpty()) {
        std::erase_if(action.undo, [&](const ChangeStep &step) { return step.isConfig() && step.device == device; });
        action.undo.insert(action.undo.begin(), {device, {Change::Kind::Config, lines}});
    }
    for (const ChangeStep &step : hasJobUndo ? ChangeSteps() : action.steps) {
        LABGATE_TRY(checkWayBack(step, reading));
        const QString first = step.change.text.section('\n', 0, 0);
        if (step.leavesNothing())
            action.notes << Tr::tr("There is no way back from '%1', but nothing of it lasts.").arg(first);
        else if (step.isConfig() && !reading.tree)
            action.warnings << Tr::tr("There is no way back, because the config of %1 cannot be read. %2")
                                   .arg(device, reading.text);
        else if (!step.isConfig() && !step.isPause())
            action.warnings
                << Tr::tr("There is no way back from '%1', apart from what it changes in the config.").arg(first);
    }
    if (action.undo.empty() && reading.tree && hasConfigFor(action.steps, device))
        action.notes << Tr::tr("No lasting difference is expected. If the config shows one, an undo takes it back.");
    action.notes.removeDuplicates();
    action.warnings.removeDuplicates();

    const auto time = LABGATE_GET(rollbackTimeFor(network, device, action.steps, reading, choice, context));
    action.rollbackTime = time;
    if (time > 0s)
        action.notes << Tr::tr("%1 takes this back by itself after %2 s, unless Labgate can log in again.")
                            .arg(device)
                            .arg(time.count());
    const QString danger =
        time > 0s ? Tr::tr("The connection to %1 uses %2. This may cut Labgate off.")
                  : Tr::tr("The connection to %1 uses %2. This may cut Labgate off, and then it cannot undo.");
    for (const QString &interface :
         managementInterfacesIn(action.steps, action.object, network.managementInterfaces(device, context)))
        action.warnings << danger.arg(device, interface);
    return {};
}

} // namespace labgate
