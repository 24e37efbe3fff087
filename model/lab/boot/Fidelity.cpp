#include "Boot.h"

#include "core/Tr.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "topology/configs/Exclusions.h"

#include <QMap>

namespace labgate {
namespace {

constexpr qsizetype namesShown = 6;

QString runningVersion(Lab &lab)
{
    for (const Node &node : lab.topology().nodes) {
        auto zebra = node.runsFrr() ? (*lab.node(node.name))->vty("zebra", {}) : Error{};
        if (const auto version = zebra ? zebra->text("show version") : Error{})
            return version->section(' ', 1, 1);
    }
    return {};
}

/// So that a result does not depend on where the project lies.
QString placeIn(const Topology &topology, const QString &place)
{
    return place.startsWith(topology.folder + '/') ? place.mid(topology.folder.size() + 1) : place;
}

/// "r1:eth7" for each interface to which a config gives an address, and that the lab does not have.
QStringList missingInterfacesOf(const Node &node, const QString &config, const Topology &topology)
{
    QStringList missing;
    for (const auto &[interface, address] : configuredAddresses(config)) {
        if (interface != u"lo" && !topology.port(node.name, interface) && !createsInterface(node, interface))
            missing << node.name + ':' + interface;
    }
    return missing;
}

/// Returns them as data, and adds them to the statement.
JsonArray stateRejectedRoutes(Lab &lab, QStringList &statement)
{
    const auto routes = rejectedRoutes(lab, {});
    if (!routes) {
        statement << Tr::tr("It is not known whether the kernel took every route: %1").arg(routes.error().message);
        return {};
    }
    JsonArray rejected;
    QMap<QString, QStringList> prefixesByNode;
    for (const RejectedRoute &route : *routes) {
        rejected.push_back(JsonObject{{"node", json(route.node)}, {"prefix", json(route.prefix.toString())}});
        prefixesByNode[route.node] << route.prefix.toString();
    }
    for (const auto &[node, prefixes] : prefixesByNode.asKeyValueRange())
        statement << Tr::tr("The kernel rejected routes of %1, so the lab does not forward by them: %2.")
                         .arg(node, someOf(prefixes, namesShown));
    return rejected;
}

} // namespace

JsonObject labFidelity(Lab &lab, const std::map<QString, ConfigText> &added)
{
    const Topology &topology = lab.topology();
    QMap<QString, QStringList> nodesByVersion;
    QStringList discarded;
    QStringList notRun;
    QStringList missing;
    for (const Node &node : topology.nodes) {
        if (node.type == NodeType::External)
            notRun << node.name;
        if (node.type != NodeType::Frr || (!node.config && !added.contains(node.name)))
            continue;
        RepeatedEntries entries;
        for (const ConfigText &config :
             {labConfigOf(node, topology), added.contains(node.name) ? added.at(node.name) : ConfigText()}) {
            missing += missingInterfacesOf(node, config.text, topology);
            for (const ConfigLine &line : configLines(config.text)) {
                if (line.opensWith({"frr", "version"}) && !nodesByVersion[line.words.value(2)].contains(node.name))
                    nodesByVersion[line.words.value(2)] << node.name;
                if (entries.repeats(line))
                    discarded << placeIn(topology, config.place(line.number)) + ": " + line.words.join(' ');
            }
        }
    }

    const QString version = runningVersion(lab);
    JsonObject versions;
    QStringList written;
    for (auto nodes = nodesByVersion.begin(); nodes != nodesByVersion.end(); ++nodes) {
        versions[nodes.key().toStdString()] = json(*nodes);
        written << QString("%1 (%2)").arg(nodes.key(), someOf(*nodes, namesShown));
    }
    QStringList statement;
    if (!written.isEmpty())
        statement << Tr::tr("The lab ran FRR %1; the configs name FRR %2.").arg(version, written.join(", "));

    JsonArray excluded;
    QMap<QString, QStringList> nodesByName;
    for (const ExcludedLine &line : exclusionsIn(topology)) {
        excluded.push_back(JsonObject{{"name", json(line.name)},
                                      {"node", json(line.node)},
                                      {"place", json(placeIn(topology, line.place))},
                                      {"line", json(line.text)}});
        nodesByName[line.name] << line.node;
    }
    for (auto nodes = nodesByName.begin(); nodes != nodesByName.end(); ++nodes) {
        const qsizetype lines = nodes->size();
        nodes->removeDuplicates();
        statement << Tr::tr("Excluded from the lab: '%1' on %2 (lines: %3).")
                         .arg(nodes.key(), someOf(*nodes, namesShown), QString::number(lines));
    }
    if (!discarded.isEmpty())
        statement << Tr::tr("FRR discarded these prefix-list entries, which repeat earlier ones: %1.")
                         .arg(someOf(discarded, namesShown));
    missing.removeDuplicates();
    if (!missing.isEmpty())
        statement << Tr::tr("The lab lacks these interfaces, and so their addresses and routes: %1.")
                         .arg(someOf(missing, namesShown));
    if (!notRun.isEmpty())
        statement << Tr::tr("The lab does not run %1; nothing passes through them.").arg(someOf(notRun, namesShown));
    const JsonArray rejected = stateRejectedRoutes(lab, statement);
    if (!lab.clock().statement().isEmpty())
        statement << lab.clock().statement();
    return {{"frr_version", json(version)}, {"config_versions", versions}, {"excluded", excluded},
            {"discarded", json(discarded)}, {"not_run", json(notRun)},     {"rejected_routes", rejected},
            {"statement", json(statement)}};
}

} // namespace labgate
