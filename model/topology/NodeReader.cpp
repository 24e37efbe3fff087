
#include "TopologyFields.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "topology/configs/FrrConfigScan.h"
#include "topology/configs/NodeConfigs.h"
#include "topology/configs/NodeSetup.h"
#include "topology/devices/Devices.h"

#include <QDir>

#include <algorithm>

namespace labgate {
namespace {

const NodeKind *kindOf(const YamlNode &written)
{
    return findBy(nodeKinds(), written.anyCase("type").text().trimmed().toLower(), &NodeKind::id);
}

void refuseImage(const YamlNode &place, Diagnostics &problems)
{
    problems.error(place.span(),
                   Tr::tr("'%1' needs a virtual machine or container image, which the embedded lab cannot "
                          "run. Export such a lab to containerlab and test it as a testbed.")
                       .arg(place.text()));
}

void reportWrongType(const YamlNode &written, const FieldScope &scope, Diagnostics &problems)
{
    if (!written.isMap()) {
        problems.error(written.span(), Tr::tr("A node must be a mapping with 'name' and 'type'."));
    } else if (written["type"].text() == u"sonic-vm") {
        refuseImage(written["type"], problems);
    } else {
        const std::vector<Field> &fields = nodeKind(NodeType::Linux).fields;
        std::vector<YamlEntry> known;
        std::ranges::copy_if(written.entries(), std::back_inserter(known),
                             [&](const YamlEntry &entry) { return findField(fields, entry.key.text().toLower()); });
        readRecord(YamlNode::map(known, written.span()), fields, UnknownKeys::Warn, scope, problems);
    }
}

std::optional<ConfigText> loadConfig(const YamlNode &written, const QString &path, Diagnostics &problems)
{
    if (written.isNull() || written.text().trimmed().isEmpty())
        return std::nullopt;
    const bool isBlock = written.style() == YamlNode::Style::BlockScalar;
    if (isBlock && !written.isAlias())
        return ConfigText{unixText(written.text()), path, written.span().line + 1};
    if (isBlock || written.text().contains('\n'))
        return ConfigText{unixText(written.text()),
                          Tr::tr("%1:%2, inline text").arg(path, QString::number(written.span().line))};
    const QString file = QDir::cleanPath(QFileInfo(path).dir().filePath(written.text().trimmed()));
    // Anything else, such as a pipe, could block the reader for ever.
    if (QFileInfo::exists(file) && !QFileInfo(file).isFile()) {
        problems.error(written.span(), Tr::tr("%1 is not a file.").arg(file));
        return ConfigText{};
    }
    const auto text = readText(file);
    if (!text)
        problems.error(written.span(), text.error().message);
    return ConfigText{text ? unixText(*text) : QString(), file};
}

void checkOwnConfig(const Node &node, const QStringList &generatorKeys, Diagnostics &problems)
{
    for (const QString &key : generatorKeys) {
        if (node.config && node.values[key].exists())
            problems.error(
                node.values[key].span(),
                Tr::tr("'%1' cannot be combined with the node's own config, which is loaded as written.").arg(key));
    }
}

void checkNeighbors(const Node &router, const Topology &topology, Diagnostics &problems)
{
    const YamlNode &bgp = router.values["bgp"];
    QStringList routeMaps;
    for (const YamlNode &routeMap : bgp["route_maps"].items())
        routeMaps << routeMap["name"].text();
    for (const YamlNode &neighbor : bgp["neighbors"].items()) {
        const YamlNode &peer = neighbor["peer"];
        const auto links = topology.linksBetween(router.name, peer.text());
        const Node *far = topology.node(peer.text());
        if (far && neighbor["loopback"].boolean() && !far->values["router_id"].exists())
            problems.warn(peer.span(), Tr::tr("This peer has no effect: %1 has no 'router_id'.").arg(peer.text()));
        if (far && !neighbor["loopback"].boolean() && (links.empty() || !links.front()->portOf(peer.text())->ipv4))
            problems.warn(peer.span(),
                          Tr::tr("This peer has no effect: %1 has no IPv4 link to %2.").arg(router.name, peer.text()));
        const YamlNode &policy = neighbor["ipv4_unicast"]["route_map_in"];
        if (policy.exists() && !routeMaps.contains(policy.text()))
            problems.warn(policy.span(),
                          Tr::tr("There is no route map '%1', so FRR accepts no route.").arg(policy.text()) +
                              didYouMean(policy.text(), routeMaps));
    }
}

} // namespace

void readNodes(Topology &topology, const QString &path, Diagnostics &problems)
{
    const auto written = topology.values["nodes"].items();
    if (written.size() > size_t(limits::labNodes)) {
        problems.error(written[limits::labNodes].span(),
                       Tr::tr("A lab can have at most %L1 nodes.").arg(limits::labNodes));
        return;
    }
    for (const YamlNode &entry : written) {
        const YamlNode &name = entry.anyCase("name");
        const NodeKind *kind = kindOf(entry);
        if (topology.scope.nodeTypes.contains(name.text().trimmed()))
            problems.error(name.span(), Tr::tr("There is already a node '%1'.").arg(name.text()));
        else if (!name.isNull())
            topology.scope.nodeTypes.insert(name.text().trimmed(), kind ? kind->id : QString());
    }
    for (const YamlNode &entry : written) {
        const NodeKind *kind = kindOf(entry);
        if (!kind) {
            reportWrongType(entry, topology.scope, problems);
            continue;
        }
        Node node{.type = kind->type,
                  .index = int(&entry - written.data()),
                  .values = readRecord(entry, kind->fields, UnknownKeys::Warn, topology.scope, problems)};
        node.name = node.values["name"].text();
        if (node.type == NodeType::Frr) {
            node.config = loadConfig(entry.anyCase("config"), path, problems);
            // In a running lab's own copy of the topology: where the text came from.
            if (node.config && node.values["config_file"].exists())
                node.config = ConfigText{node.config->text, node.values["config_file"].text()};
            checkOwnConfig(node, {"bgp", "ospf", "networks", "mpls"}, problems);
        } else if (node.type == NodeType::Firewall) {
            node.config = loadConfig(entry.anyCase("ruleset"), path, problems);
            checkOwnConfig(node, {"allow_icmp", "allow_tcp", "allow_udp"}, problems);
        }
        checkSetup(node, problems);
        if (!node.name.isEmpty() && !topology.nodePositions.contains(node.name)) {
            topology.nodePositions.insert(node.name, topology.nodes.size());
            topology.nodes.push_back(std::move(node));
        }
    }
}

void checkRouterFields(const Node &router, const Topology &topology, Diagnostics &problems)
{
    const YamlNode &values = router.values;
    const YamlNode &staticRoutes = values["static_routes"];
    if (staticRoutes.exists() && (!staticRoutes.isList() || !staticRoutes.items().empty()))
        problems.error(staticRoutes.span(),
                       Tr::tr("'static_routes' is not supported. Give the router its own 'config'."));
    if (values["frr_mode"].text() == u"preconfigured" && !router.config)
        refuseImage(values["frr_mode"], problems);
    if (values["ospf"].exists() && !values["router_id"].exists())
        problems.error(values["ospf"].span(), Tr::tr("OSPF needs a 'router_id'."));
    if (values["mpls"].exists() && !values["ospf"].exists() && !router.config)
        problems.error(values["mpls"].span(), Tr::tr("'mpls' needs 'ospf', whose routes it gives labels to."));
    for (const YamlNode &network : values["ospf"]["networks"].items()) {
        if (const auto prefix = IpPrefix::parse(network.text()); prefix && prefix->network() != *prefix)
            problems.error(
                network.span(),
                Tr::tr("%1 has host bits set. Did you mean '%2'?").arg(network.text(), prefix->network().toString()));
    }
    const QStringList interfaces = interfacesOf(router.name, topology) << "lo";
    for (const auto &[interface, address] : configuredAddresses(router.config ? router.config->text : QString())) {
        if (!interfaces.contains(interface))
            problems.warn(values["config"].span(),
                          Tr::tr("The config gives %1 the address %2, but %3:%1 is on no link.")
                              .arg(interface, address.toString(), router.name));
    }
    if (router.config && router.config->text.contains(" ********\n"))
        problems.warn(values["config"].span(),
                      Tr::tr("The config's secrets are masked, so two that differed now match."));
    RepeatedEntries entries;
    for (const ConfigLine &line : configLines(router.config ? router.config->text : QString())) {
        if (entries.repeats(line))
            problems.warn(values["config"].span(),
                          Tr::tr("%1: FRR discards this entry, because an earlier one of its list says the same: %2")
                              .arg(router.config->place(line.number), line.words.join(' ')));
    }
    if (router.config || isSpine(router, topology) || isLeaf(router, topology))
        return;
    const YamlNode &bgp = values["bgp"].exists() ? values["bgp"] : values["networks"];
    if (bgp.exists() && (!values["asn"].exists() || !values["router_id"].exists()))
        problems.warn(bgp.span(),
                      Tr::tr("%1 runs no BGP, because it needs both 'asn' and 'router_id'.").arg(router.name));
    checkNeighbors(router, topology, problems);
}

} // namespace labgate
