#include "References.h"
#include "TopologyEdits.h"
#include "Unused.h"
#include "Written.h"
#include "core/Tr.h"
#include "topology/TopologyFields.h"

#include <algorithm>
#include <array>

namespace labgate {
namespace {

/// Links with errors hold their interfaces too, so this looks at what is written.
UnusedNames unusedEndpoints(const YamlNode &root)
{
    const YamlNode links = writtenAt(root, {"links"});
    QStringList taken;
    for (const YamlNode &link : links.items())
        taken << writtenAt(link, {"endpoints"}).texts();
    return UnusedNames(taken);
}

Result<> checkLinkable(const Topology &topology, const QStringList &nodes)
{
    for (const QString &name : nodes) {
        if (!topology.node(name))
            return badInput(Tr::tr("Correct the errors in %1 before linking it.").arg(name));
    }
    return {};
}

/// The addresses that a host without a link asks for, in the order of `nodes`.
QStringList addressesFromHost(const Topology &topology, const QStringList &nodes)
{
    for (const int end : {0, 1}) {
        const Node &host = *topology.node(nodes[end]);
        const auto address = IpPrefix::parse(host.values["ip"].text());
        const auto gateway = IpAddress::parse(host.values["gw"].text());
        if (!host.links.empty() || !address || !gateway || !UnusedSubnets(topology).isFree(address->network()))
            continue;
        QStringList addresses(2, IpPrefix{*gateway, address->length}.toString());
        addresses[end] = address->toString();
        return addresses;
    }
    return {};
}

QStringList unusedAddresses(const Topology &topology, qsizetype count, bool isSegment)
{
    const IpPrefix network =
        UnusedSubnets(topology).take(*IpPrefix::parse(isSegment ? QString("10.128.0.0/22") : QString("10.0.0.0/31")));
    IpAddress address = network.address;
    QStringList addresses;
    while (addresses.size() < count) {
        if (isSegment || !addresses.isEmpty())
            address = addressAfter({address, address.bits()});
        addresses << IpPrefix{address, network.length}.toString();
    }
    return addresses;
}

/// Whether the link, added as it is, gets addresses that clash with nothing.
bool addressesItself(const GateFile &file, const JsonObject &link)
{
    const Trial trial(file, {YamlEdit::append({"links"}, link)});
    if (trial.topology.links.size() <= file.topology.links.size())
        return true;
    const Link &added = trial.topology.links.back();
    const bool hasError = std::ranges::any_of(trial.problems.sorted(), [](const Diagnostic &problem) {
        // Only what is new has no place in the text.
        return problem.severity == Severity::Error && problem.span.line == 0;
    });
    const UnusedSubnets subnets(file.topology);
    return !hasError && std::ranges::all_of(added.ports, [&](const Port &port) {
        return !port.ipv4 || port.vlan != 0 || added.ports.front().fromConfig || added.ports.back().fromConfig ||
               subnets.isFree(port.ipv4->network());
    });
}

/// A step that names a link by its two nodes alone would become ambiguous when they get a second one.
YamlEdits pinLinkTargets(const TopologyDocument &document, const QStringList &nodes)
{
    const GateFile &file = document.file();
    YamlEdits edits;
    for (const Reference &reference : referencesIn(file.root, document.kinds())) {
        if (reference.path.last().key.toLower() != u"a" || !nodes.contains(reference.node()))
            continue;
        const YamlPath target = reference.path.first(reference.path.size() - 1);
        const YamlNode written = yamlAt(file.root, target);
        const QString other = written.anyCase("b").text();
        const auto links = file.topology.linksBetween(reference.node(), other);
        if (links.size() != 1 || !nodes.contains(other) || written.anyCase("a_if").exists())
            continue;
        edits.push_back(YamlEdit::set(target + YamlPath{"a_if"}, json(links[0]->portOf(reference.node())->interface)));
        edits.push_back(YamlEdit::set(target + YamlPath{"b_if"}, json(links[0]->portOf(other)->interface)));
    }
    return edits;
}

DocumentChange connect(const TopologyDocument &document, const QStringList &nodes, const QString &segment)
{
    const GateFile &file = document.file();
    UnusedNames unused = unusedEndpoints(file.root);
    QStringList endpoints = mapped(nodes, [&](const QString &node) { return unused.take(node + ":eth1"); });

    JsonObject link;
    if (!segment.isEmpty())
        link["segment"] = json(segment);
    link["endpoints"] = json(endpoints);
    QStringList addresses = segment.isEmpty() ? addressesFromHost(file.topology, nodes) : QStringList();
    if (addresses.isEmpty() && !addressesItself(file, link))
        addresses = unusedAddresses(file.topology, nodes.size(), !segment.isEmpty());
    if (!addresses.isEmpty())
        link["ipv4"] = json(addresses);
    YamlEdits edits = pinLinkTargets(document, nodes);
    edits.push_back(YamlEdit::append({"links"}, link));
    return {.description = segment.isEmpty() ? Tr::tr("Link %1 and %2").arg(nodes[0], nodes[1])
                                             : Tr::tr("Add segment %1").arg(segment),
            .edits = std::move(edits),
            .selection = DocumentSelection{.links = {file.topology.links.size()}}};
}

QString unusedSegmentName(const Topology &topology)
{
    QStringList taken = mapped(topology.links, &Link::segment);
    return UnusedNames(taken).take("lan1");
}

} // namespace

DocumentChange addNode(const TopologyDocument &document, NodeType type, const QPointF &position)
{
    static const std::array<QString, 6> firstNames{"r1", "fw1", "h1", "n1", "peer1", "ext1"};
    const QString name =
        UnusedNames(NamedSection::nodes().namesIn(document.file().root)).take(firstNames[size_t(type)]);
    JsonObject node{{"name", json(name)}, {"type", json(nodeKind(type).id)}};
    if (type == NodeType::Stub)
        node["asn"] = UnusedAsNumbers(document.file().topology).take();
    return {.description = Tr::tr("Add %1").arg(name),
            .edits = {YamlEdit::append({"nodes"}, node)},
            .positions = {{name, position}},
            .selection = DocumentSelection{.nodes = {name}}};
}

Result<DocumentChange> addLink(const TopologyDocument &document, const QString &from, const QString &to)
{
    const Topology &topology = document.file().topology;
    LABGATE_TRY(checkLinkable(topology, {from, to}));
    if (from == to)
        return badInput(Tr::tr("A link needs two different nodes."));
    // A cable between two hosts would carry no addresses.
    const bool joinsHosts = topology.node(from)->type == NodeType::Host && topology.node(to)->type == NodeType::Host;
    return connect(document, {from, to}, joinsHosts ? unusedSegmentName(topology) : QString());
}

Result<DocumentChange> addSegment(const TopologyDocument &document, const QStringList &nodes)
{
    const Topology &topology = document.file().topology;
    LABGATE_TRY(checkLinkable(topology, nodes));
    if (nodes.size() < 2)
        return badInput(Tr::tr("Select at least two nodes to share a segment."));
    return connect(document, nodes, unusedSegmentName(topology));
}

Result<DocumentChange> joinSegment(const TopologyDocument &document, size_t link, const QString &node)
{
    const GateFile &file = document.file();
    LABGATE_TRY(checkLinkable(file.topology, {node}));
    const Link &segment = file.topology.links.at(link);
    if (segment.portOf(node))
        return badInput(Tr::tr("%1 is already on %2.").arg(node, segment.segment));

    const QString endpoint = unusedEndpoints(file.root).take(node + ":eth1");
    YamlEdits edits{YamlEdit::append({"links", segment.index, "endpoints"}, json(endpoint))};
    for (const Port &port : segment.ports) {
        if (!file.topology.linksBetween(node, port.node).empty())
            std::ranges::move(pinLinkTargets(document, {node, port.node}), std::back_inserter(edits));
    }
    for (const QString &key : QStringList{"ipv4", "ipv6"}) {
        std::set<IpPrefix> taken;
        for (const QString &address : segment.values[key].texts())
            taken.insert(*IpPrefix::parse(address));
        if (taken.empty())
            continue;
        IpPrefix address = *taken.begin();
        while (taken.contains(address))
            address.address = addressAfter({address.address, address.address.bits()});
        // The last address of a subnet is its broadcast address.
        if (!taken.begin()->contains(addressAfter({address.address, address.address.bits()})))
            return badInput(Tr::tr("%1 has no free address.").arg(taken.begin()->network().toString()));
        edits.push_back(YamlEdit::append({"links", segment.index, key}, json(address.toString())));
    }
    return DocumentChange{.description = Tr::tr("Join %1 to %2").arg(node, segment.segment),
                          .edits = std::move(edits),
                          .selection = DocumentSelection{.links = {link}}};
}

} // namespace labgate
