#include "Exclusions.h"

#include "NodeConfigs.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

bool beginsWith(const QStringList &words, const QString &name)
{
    const QStringList pattern = name.split(' ', Qt::SkipEmptyParts);
    return pattern.size() <= words.size() &&
           std::equal(pattern.begin(), pattern.end(), words.begin(),
                      [](const QString &wanted, const QString &word) { return wanted == u"*" || wanted == word; });
}

QString patternOf(const QStringList &words)
{
    static const QRegularExpression masked(R"(\S*\*{8}.*)");
    return maskSecrets(words.join(' ')).replace(masked, "*");
}

QString featureOf(const ConfigLine &line, NodeType type)
{
    if (type == NodeType::Frr)
        return featureOf(line);
    return line.words.front() == u"include" ? QString("include") : QString();
}

QString featureOf(const SetupCommand &command)
{
    if (!command.adds())
        return {};
    // A kernel without VLANs has no bridges that filter by them either.
    if (command.after("vlan_filtering") == u"1")
        return "vlan";
    return command.object == u"link"     ? command.after("type")
           : command.object == u"tunnel" ? command.after("mode")
                                         : QString();
}

QString nameExcluding(const ConfigLine &line, NodeType type, const QStringList &names)
{
    if (const QString feature = featureOf(line, type); names.contains(feature))
        return feature;
    for (const QString &name : names) {
        // "vrf" alone is the feature, which spares the default VRF.
        if ((name != u"vrf" && beginsWith(line.words, name)) ||
            (type == NodeType::Frr && frrDaemons().contains(name) && daemonsOf(line).contains(name)))
            return name;
    }
    return {};
}

/// Without one of its conditions a route map's entry would match more routes, so the whole entry goes.
/// The exception is what holds for every route where there is no RPKI cache.
bool takesItsEntry(const ConfigLine &line)
{
    return line.words.front() == u"match" && line.words != QStringList{"match", "rpki", "notfound"};
}

} // namespace

QString featureOf(const ConfigLine &line)
{
    static const QRegularExpression features(
        R"(\A(?:no )?(?:(?<vrf>(?:(?:interface|router|ip route|ipv6 route|peer) .*[ -]|import )?vrf (?!default\b)\S))"
        R"(|(?<rpki>(?:match )?rpki(?: |\z))|(?<bmp>bmp )|(?<agentx>agentx\z))"
        R"(|(?<srv6>(?:segment-routing )?srv6\z|sid vpn |ipv6 route .* segments ))"
        R"(|(?<mpls>mpls (?:ldp|lsp|enable|bgp|label)\b|segment-routing (?:on|prefix|global-block|local-block|node-msd)\b)"
        R"(|label vpn export |address-family \S+ labeled-unicast|(?:ip route|ipv6 route|nexthop) .* label \d))"
        R"(|(?<ospf_instance>(?:router|ip|redistribute) ospf \d+(?: |\z))))");
    const auto match = features.match(line.words.join(' '));
    return match.hasMatch() ? QString(features.namedCaptureGroups().at(match.lastCapturedIndex())).replace('_', '-')
                            : QString();
}

QString exclusionName(const ConfigLine &line, NodeType type)
{
    const QString feature = featureOf(line, type);
    return feature.isEmpty() ? patternOf(line.words) : feature;
}

QString exclusionName(const SetupCommand &command, bool byType)
{
    const QString feature = featureOf(command);
    return feature.isEmpty() || !byType ? patternOf(command.words) : feature;
}

QStringList exclusionsOf(const QString &node, const QStringList &names)
{
    static const QRegularExpression scoped(R"(\A([\w.-]+): (.+))");
    QStringList own;
    for (const QString &name : names) {
        const QRegularExpressionMatch match = scoped.match(name);
        if (!match.hasMatch() || match.captured(1) == node)
            own << (match.hasMatch() ? match.captured(2) : name);
    }
    return own;
}

QStringList exclusionsOf(const Node &node, const Topology &topology)
{
    return exclusionsOf(node.name, topology.values["exclude"].texts());
}

std::map<int, QString> excludedLines(const QString &config, NodeType type, const QStringList &names)
{
    std::map<int, QString> excluded;
    const std::vector<ConfigLine> lines = configLines(names.isEmpty() ? QString() : config);
    for (size_t i = 0; names.contains(strayExitName) && i < lines.size(); i = blockEnd(lines, i)) {
        if (lines[i].words == QStringList{"exit"})
            excluded.emplace(lines[i].number, strayExitName);
    }
    size_t entry = 0;
    size_t entryEnd = 0;
    for (size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].words.front() == u"route-map")
            entryEnd = blockEnd(lines, entry = i);
        const QString name = nameExcluding(lines[i], type, names);
        if (name.isEmpty())
            continue;
        const size_t first = i < entryEnd && takesItsEntry(lines[i]) ? entry : i;
        const size_t end = type == NodeType::Frr ? blockEnd(lines, first) : i + 1;
        for (size_t j = first; j < end; ++j)
            excluded.emplace(lines[j].number, name);
        i = end - 1;
    }
    return excluded;
}

std::map<size_t, QString> excludedCommands(const std::vector<SetupCommand> &commands, const QStringList &names)
{
    std::map<size_t, QString> excluded;
    QHash<QString, QString> missingInterfaces;
    QHash<QString, QString> unbridgedPorts;
    for (size_t i = 0; i < commands.size(); ++i) {
        for (const QString &name : names) {
            if (name == featureOf(commands[i]) || beginsWith(commands[i].words, name))
                excluded.emplace(i, name);
        }
        const SetupCommand &command = commands[i];
        // A bridge may be named "bridge", which is also a type.
        const QStringList own = command.arguments.mid(0, command.arguments.indexOf("type"));
        for (const QString &word : own + QStringList{command.alteredInterface(), command.after("dev")}) {
            if (missingInterfaces.contains(word))
                excluded.emplace(i, missingInterfaces[word]);
        }
        const bool needsBridge = command.words.front() == u"bridge" || command.after("type") == u"bridge_slave";
        if (needsBridge && unbridgedPorts.contains(command.alteredInterface()))
            excluded.emplace(i, unbridgedPorts[command.alteredInterface()]);
        if (!excluded.contains(i))
            continue;
        if (const QString made = command.createdInterface(); !made.isEmpty())
            missingInterfaces.insert(made, excluded[i]);
        else if (command.object == u"link" && command.arguments.contains("master"))
            unbridgedPorts.insert(command.alteredInterface(), excluded[i]);
    }
    return excluded;
}

QString withoutExcluded(const QString &config, NodeType type, const QStringList &names)
{
    const std::map<int, QString> excluded = excludedLines(config, type, names);
    if (excluded.empty())
        return config;
    QStringList lines = config.split('\n');
    for (const auto &[number, name] : excluded)
        lines[number - 1] = type == NodeType::Frr ? '!' : '#';
    return lines.join('\n');
}

ConfigText labConfigOf(const Node &node, const Topology &topology)
{
    ConfigText config = configOf(node, topology);
    if (node.config)
        config.text = withoutExcluded(config.text, node.type, exclusionsOf(node, topology));
    return config;
}

std::vector<ExcludedLine> exclusionsIn(const Topology &topology)
{
    std::vector<ExcludedLine> all;
    for (const Node &node : topology.nodes) {
        const QStringList names = exclusionsOf(node, topology);
        if (names.isEmpty())
            continue;
        const std::vector<SetupCommand> commands = setupOf(node);
        for (const auto &[position, name] : excludedCommands(commands, names))
            all.push_back({name, node.name, "setup", maskSecrets(commands[position].words.join(' '))});
        if (!node.config)
            continue;
        const QStringList lines = node.config->text.split('\n');
        for (const auto &[number, name] : excludedLines(node.config->text, node.type, names))
            all.push_back({name, node.name, node.config->place(number), maskSecrets(lines[number - 1]).trimmed()});
    }
    return all;
}

void checkExclusions(const Topology &topology, Diagnostics &problems)
{
    QSet<QString> used;
    for (const ExcludedLine &line : exclusionsIn(topology))
        used << line.name << line.node + ": " + line.name;
    for (const YamlNode &name : topology.values["exclude"].items()) {
        if (!used.contains(name.text()))
            problems.warn(name.span(), Tr::tr("'%1' excludes nothing.").arg(name.text()) +
                                           didYouMean(name.text(), {"vrf", "rpki", "bmp", "agentx", "ospf-instance",
                                                                    "mpls", "srv6"}));
    }
}

} // namespace labgate
