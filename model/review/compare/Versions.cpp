#include "Versions.h"

#include "review/Proposal.h"
#include "review/coverage/Coverage.h"
#include "topology/Stub.h"
#include "topology/configs/ConfigPaths.h"
#include "topology/configs/Exclusions.h"
#include "topology/configs/NodeConfigs.h"
#include "topology/configs/NodeSetup.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

bool configures(const QString &config, const Port &port, const std::optional<IpPrefix> &address)
{
    return address && std::ranges::count(configuredAddresses(config), std::pair(port.interface, *address)) > 0;
}

/// Equal for topologies that differ at most in their configs.
QStringList wiringOf(const Topology &topology)
{
    QStringList parts;
    for (const Node &node : topology.nodes) {
        for (const QString &line : setupCommands(node, topology).split('\n'))
            parts << QString("%1 %2 %3").arg(node.name, QString::number(int(node.type)), line);
    }
    for (const Node &node : topology.nodes) {
        const std::vector<SetupCommand> commands = setupOf(node);
        const auto excluded = excludedCommands(commands, exclusionsOf(node, topology));
        QString setup = node.name + '\n' + (node.stub ? configOf(node, topology).text : QString());
        for (size_t i = 0; i < commands.size(); ++i)
            setup += excluded.contains(i) ? QString() : commands[i].words.join(' ') + '\n';
        parts << setup;
    }
    for (const Link &link : topology.links) {
        QStringList endpoints = mapped(link.ports, &Port::endpoint);
        endpoints.sort();
        parts << endpoints.join(' ');
    }
    parts.sort();
    return parts;
}

bool announceAlike(const Node &one, const Node &other)
{
    if (!one.stub || !other.stub || one.values.toJson() != other.values.toJson())
        return false;
    return one.stub->table.isEmpty() || fileChecksum(one.stub->table) == fileChecksum(other.stub->table);
}

} // namespace

bool reconfigure(Topology &topology, const QString &nodeName, const ConfigText &config)
{
    Node &node = topology.nodes[topology.nodePositions[nodeName]];
    const QString old = configOf(node, topology).text;
    node.config = config;
    bool takesAddress = false;
    for (const size_t position : node.links) {
        Link &link = topology.links[position];
        for (Port &port : link.ports) {
            const auto isDropped = [&](const std::optional<IpPrefix> &address) {
                return port.node == nodeName && configures(old, port, address) &&
                       !configures(config.text, port, address);
            };
            if (!port.fromConfig && isDropped(port.ipv4))
                takesAddress = port.fromConfig = true;
            if (link.values["ipv6"].exists() && isDropped(port.ipv6)) {
                takesAddress = true;
                port.ipv6.reset();
            }
        }
    }
    return takesAddress;
}

void keepStubs(const Topology &before, Topology &after)
{
    Topology trial = after;
    for (Node &node : trial.nodes) {
        if (const Node *old = before.node(node.name); old && announceAlike(*old, node))
            node.stub = old->stub;
    }
    if (wiringOf(trial) == wiringOf(before))
        after = std::move(trial);
}

bool differOnlyInConfigs(const Topology &before, const Topology &after)
{
    Topology trial = before;
    return wiringOf(before) == wiringOf(after) &&
           std::ranges::none_of(changedNodes(before, after), [&](const DeviceChange &one) {
               return reconfigure(trial, one.node, configOf(*after.node(one.node), after));
           });
}

std::vector<DeviceChange> changedNodes(const Topology &before, const Topology &after)
{
    std::vector<DeviceChange> changed;
    for (const Subject &subject : subjectsOf(after)) {
        const Node &node = *after.node(subject.node);
        const Node *old = before.node(subject.node);
        if (old && old->type == node.type && !node.stub &&
            labConfigOf(*old, before).text != labConfigOf(node, after).text)
            changed.push_back({subject.node, subject.role});
    }
    return changed;
}

QStringList excludedLinesOf(const Node &node, const Topology &topology, ExcludedForm form)
{
    const QStringList names = exclusionsOf(node, topology);
    const QString config = names.isEmpty() || node.stub ? QString() : configOf(node, topology).text;
    const std::map<int, QString> excluded = excludedLines(config, node.type, names);
    QStringList lines;
    for (const auto &[line, path, parent] : placedLines(config)) {
        if (excluded.contains(line.number) && (form == ExcludedForm::Paths || !excluded.contains(parent)))
            lines << (form == ExcludedForm::Paths ? path : line.words.join(' '));
    }
    const std::vector<SetupCommand> commands = setupOf(node);
    for (const auto &[position, name] : excludedCommands(commands, names))
        lines << commands[position].words.join(' ');
    return lines;
}

namespace {

/// A snapshot has only the main table, and of a host's or firewall's routes only those in use.
QString hiddenRoutesOf(const Node *node)
{
    QStringList lines;
    for (const SetupCommand &command : node ? setupOf(*node) : std::vector<SetupCommand>()) {
        if (command.object == u"rule" || command.arguments.contains("table") || command.arguments.contains("metric"))
            lines << command.words.join(' ');
    }
    return lines.join('\n');
}

/// A snapshot cannot tell these from the elements that traffic has added.
QString seededElementsOf(const QString &ruleset)
{
    static const QRegularExpression seeded(R"((?:set|map) \S+ \{[^}]*?flags [^\n]*dynamic[^}]*?elements = \{[^}]*\})");
    QStringList sets;
    for (const QRegularExpressionMatch &match : seeded.globalMatch(ruleset))
        sets << match.captured().simplified().remove(QRegularExpression(R"( expires \w+)"));
    return sets.join('\n');
}

QStringList discardedEntriesOf(const QString &config)
{
    RepeatedEntries entries;
    QStringList discarded;
    for (const ConfigLine &line : configLines(config)) {
        // One without a number would come last, where the entry that it repeats leaves it nothing to match.
        if (entries.repeats(line) && line.words.contains("seq"))
            discarded << line.words.join(' ');
    }
    return discarded;
}

void addUnobserved(std::vector<Difference> &differences, const QString &node, const QString &subject,
                   const QString &old, const QString &now)
{
    if (old != now)
        differences.push_back(unobservedDifference(node, subject, old, now));
}

/// Without descriptions and logging.
QString excludedSettingsOf(const Node *node, const Topology &topology)
{
    QStringList paths = node ? excludedLinesOf(*node, topology, ExcludedForm::Paths) : QStringList();
    static const QRegularExpression closer(R"((\A| > )exit(-\S+)?\z)");
    paths.removeIf([&](const QString &path) {
        return node->runsFrr() && (path.contains(closer) || isHarmless(Statement::fromPath(path)));
    });
    return paths.join('\n');
}

} // namespace

Difference unobservedDifference(const QString &node, const QString &subject, const QString &old, const QString &now,
                                const QString &reason)
{
    return differenceOf({{{Area::Unobserved, node, subject},
                          Fact{{{attribute::rules, old}}},
                          Fact{.values = {{attribute::rules, now}}, .remark = reason}}});
}

std::vector<Difference> unobservedChanges(const Topology &before, const Topology &after,
                                          const std::vector<DeviceChange> &deviceChanges)
{
    std::vector<Difference> differences;
    for (const Node &node : after.nodes) {
        const Node *old = before.node(node.name);
        addUnobserved(differences, node.name, "excluded lines", excludedSettingsOf(old, before),
                      excludedSettingsOf(&node, after));
        addUnobserved(differences, node.name, "policy and backup routes", hiddenRoutesOf(old), hiddenRoutesOf(&node));
    }
    for (const DeviceChange &deviceChange : deviceChanges) {
        if (deviceChange.role == Role::Firewall)
            addUnobserved(differences, deviceChange.node, "dynamic sets", seededElementsOf(deviceChange.before),
                          seededElementsOf(deviceChange.after));
    }
    return differences;
}

std::vector<Difference> editsWithoutEffect(const Topology &before, const Topology &after, const Candidates &merged,
                                           const std::vector<DeviceChange> &deviceChanges)
{
    std::vector<Difference> differences;
    for (const DeviceChange &deviceChange : deviceChanges) {
        const QString old = labConfigOf(*before.node(deviceChange.node), before).text;
        const QString added = merged.contains(deviceChange.node) ? merged.at(deviceChange.node).text : QString();
        const QString written = labConfigOf(*after.node(deviceChange.node), after).text + '\n' + added;
        addUnobserved(differences, deviceChange.node, discardedEntriesSubject, {},
                      without(discardedEntriesOf(written), setOf(discardedEntriesOf(old))).join('\n'));
    }
    return differences;
}

} // namespace labgate::review
