#include "NodeConfigs.h"

#include "NodeSetup.h"

#include <algorithm>

namespace labgate {
namespace {

bool opensProtocol(const ConfigLine &line)
{
    // "router ospf" counts as an abbreviation of "router ospf6".
    return line.opensWith({"mpls", "ldp"}) || line.opensWith({"router", "bgp"}) ||
           line.opensWith({"router", "ospf6"}) || line.opensWith({"router", "eigrp"});
}

/// The position of the first protocol that leaves its router id to zebra, or the number of lines.
size_t firstWithoutId(const std::vector<ConfigLine> &lines)
{
    const auto setsId = [](const ConfigLine &line) { return line.words.contains("router-id"); };
    for (size_t i = 0; i < lines.size(); ++i) {
        if (opensProtocol(lines[i]) &&
            std::none_of(lines.begin() + qsizetype(i), lines.begin() + qsizetype(blockEnd(lines, i)), setsId))
            return i;
    }
    return lines.size();
}

QString addressCommand(const ConfigLine &line, const QString &interface)
{
    const auto address = IpPrefix::parse(line.words.value(2));
    if (!address || address->address.isIpv6())
        return {};
    const auto peer = IpPrefix::parse(line.after("peer"));
    const QString place =
        peer ? address->address.toString() + " peer " + peer->toString() : address->toString() + " broadcast +";
    // zebra keeps the label that it first sees, and the running config would lack the written one.
    const QString label = line.after("label").isEmpty() ? QString() : " label " + line.after("label");
    return "address add " + place + " dev " + interface + label + '\n';
}

} // namespace

RouterIdSources routerIdSources(const QString &config, const Node &node, const Topology &topology)
{
    const std::vector<ConfigLine> lines = configLines(config);
    const size_t firstInNeed = firstWithoutId(lines);
    RouterIdSources sources;
    QString interface;
    for (size_t i = 0; firstInNeed < lines.size() && i < lines.size(); ++i) {
        const ConfigLine &line = lines[i];
        if (line.words.size() >= 2 && line.opensWith({"interface"})) {
            const QString &name = line.words[1];
            const bool exists = name == u"lo" || topology.port(node.name, name) || createsInterface(node, name);
            interface = exists ? name : QString();
        } else if (!interface.isEmpty() && line.opensWith({"ip", "address"})) {
            sources.addressCommands += addressCommand(line, interface);
        } else if (i > firstInNeed && line.indent == 0 && line.words.size() == 3 &&
                   line.opensWith({"ip", "router-id"})) {
            sources.lateRouterId = line.words.join(' ');
        }
    }
    return sources;
}

} // namespace labgate
