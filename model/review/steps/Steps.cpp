#include "Steps.h"

#include "config/commands/CommandOrder.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

/// Each step costs a look at every route, so looking at each of thousands would take hours.
constexpr size_t longestRunOfRoutes = 20;

/// What commands that add, or remove, routes, networks or entries of one list in one section have in common. Empty for
/// any other.
QString bulkKindOf(const ConfigCommand &command)
{
    static const QRegularExpression route(
        R"(\A(no )?(ip route|ipv6 route|network|.*-list (standard |expanded )?\S+ seq) )");
    const QRegularExpressionMatch match = route.match(command.line);
    return match.hasMatch() ? command.context.join('\n') + '\n' + match.captured() : QString();
}

/// For each position after a long run of one bulk kind, where that run begins.
std::map<size_t, size_t> longRunsIn(const ConfigCommands &commands)
{
    std::map<size_t, size_t> runs;
    for (size_t begin = 0, end = 0; begin < commands.size(); begin = end) {
        const QString kind = bulkKindOf(commands[begin]);
        for (end = begin + 1; end < commands.size() && !kind.isEmpty() && bulkKindOf(commands[end]) == kind;)
            ++end;
        if (end - begin > longestRunOfRoutes)
            runs[end] = begin;
    }
    return runs;
}

bool anyLineMatches(const ConfigCommands &commands, const QRegularExpression &pattern)
{
    return std::ranges::any_of(commands, [&](const ConfigCommand &one) { return one.line.contains(pattern); });
}

} // namespace

QString Step::title() const
{
    if (commands.empty())
        return Tr::tr("the whole ruleset");
    // What comes before the last command of a step prepares for it.
    const ConfigCommand &last = commands.back();
    QStringList lines = maskSecrets((last.context + QStringList{last.line}).join('\n')).split('\n');
    const QString line = lines.join(" > ");
    return commands.size() == 1 ? line
                                : Tr::tr("%1 (the last of %2 commands)").arg(line, QString::number(commands.size()));
}

bool Step::mayFilterTraffic() const
{
    static const QRegularExpression section(R"(\A(no )?(router |route-map |bfd\b|key chain |log |bgp |)"
                                            R"((ipv6 )?access-list |(ip|ipv6) (prefix-list|route) ))");
    static const QRegularExpression line(R"(\A(no )?(description\b|isis |(ip|ipv6) (ospf6?|router isis) ))");
    return commands.empty() || std::ranges::any_of(commands, [](const ConfigCommand &one) {
               return !one.context.value(0, one.line).contains(section) && !one.line.contains(line);
           });
}

bool Step::touchesTimers() const
{
    static const QRegularExpression timer(
        R"(\A(?!(no )?(neighbor \S+ )?description).*\b(timers|interval|hello|multiplier|maximum-prefix|lifetime)\b)");
    return anyLineMatches(commands, timer);
}

bool Step::touchesTieBreak() const
{
    static const QRegularExpression tieBreak(R"(\A(no )?(router bgp\b|bgp bestpath compare-routerid))");
    return anyLineMatches(commands, tieBreak);
}

Result<std::vector<Step>> stepsOf(const DeviceChange &deviceChange, Direction direction)
{
    const bool isChange = direction == Direction::Change;
    if (deviceChange.role == Role::Firewall)
        return std::vector<Step>{
            {.node = deviceChange.node, .script = isChange ? deviceChange.commands : deviceChange.rollback}};
    const auto from =
        LABGATE_GET(parseRunningConfig(isChange ? deviceChange.before : deviceChange.after, ConfigSyntax::Frr));
    const ConfigCommands &commands = isChange ? deviceChange.sent : deviceChange.sentBack;
    const std::map<size_t, size_t> runs = longRunsIn(commands);
    std::vector<Step> steps;
    size_t begin = 0;
    for (const size_t end : stepEnds(from, commands)) {
        const auto run = runs.lower_bound(end);
        const bool isInRun = run != runs.end() && run->second < end;
        if (isInRun && end < run->first)
            continue;
        const ConfigCommands some(commands.begin() + qsizetype(begin), commands.begin() + qsizetype(end));
        steps.push_back({deviceChange.node, some, scriptOf(some) + '\n', isInRun});
        begin = end;
    }
    return steps;
}

} // namespace labgate::review
