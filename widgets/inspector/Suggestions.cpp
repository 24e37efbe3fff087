#include "BoundForm.h"

#include "checks/Suite.h"
#include "control/console/Console.h"
#include "topology/TopologyFields.h"
#include "topology/devices/Devices.h"

namespace labgate {
namespace {

/// The node's own ports if `own`, and otherwise those at the far ends of its links. All ports without a node.
std::vector<const Port *> portsAround(const Topology &topology, const QString &node, bool own)
{
    std::vector<const Port *> ports;
    for (const Link &link : topology.links) {
        for (const Port &port : link.ports) {
            if (!topology.node(node) || (link.portOf(node) && (port.node == node) == own))
                ports.push_back(&port);
        }
    }
    return ports;
}

QStringList valuesOfPorts(const Field &field, const std::vector<const Port *> &ports)
{
    QStringList values;
    for (const Port *port : ports) {
        if (field.type == FieldType::Interface || field.type == FieldType::Endpoint) {
            values << (field.type == FieldType::Interface ? port->interface : port->endpoint());
            continue;
        }
        for (const bool isIpv6 : {false, true}) {
            const auto address = port->address(isIpv6);
            if (address && field.family != (isIpv6 ? AddressFamily::Ipv4 : AddressFamily::Ipv6))
                values << (field.type == FieldType::Prefix ? address->network().toString()
                                                           : address->address.toString());
        }
    }
    return values;
}

QStringList valuesOfNodes(const Topology &topology, const QString &key)
{
    QStringList values;
    for (const Node &node : topology.nodes)
        values += node.values[key].texts();
    return values;
}

QStringList groupsIn(const Topology &topology)
{
    QStringList groups;
    for (const Node &node : topology.nodes)
        groups += groupsOf(node);
    return mapped(distinct(groups), [](const QString &group) { return QString("group:" + group); });
}

QStringList commandsFor(const Console &console, const Node *node, const QString &typed)
{
    if (!node)
        return {};
    const QString opening = vtyshCommand("show").chopped(5);
    QStringList commands;
    for (const QString &line : console.completions(
             node->name, typed.startsWith(opening) ? typed.mid(opening.size()).remove(opening.back()) : typed))
        commands << consoleCommand(line, *node).text;
    return commands;
}

} // namespace

Form::Suggester suggesterFor(const TopologyDocument &document, const Console &console)
{
    return [&document, &console](const Field &field, const QString &named, const QString &typed) -> QStringList {
        const Topology &topology = document.lastGoodFile().topology;
        const QString node = nodesMatching(named, topology).value_or(QStringList(named)).value(0);
        switch (field.type) {
        case FieldType::Node:
            return field.shape == FieldShape::OneOrList && field.aliases.contains("on") ? groupsIn(topology)
                                                                                        : QStringList();
        case FieldType::Command:
            return commandsFor(console, topology.node(node), typed);
        case FieldType::Interface:
            return distinct(valuesOfPorts(field, portsAround(topology, node, true)) +
                            (topology.node(node) ? interfacesOf(node, topology) : QStringList()));
        case FieldType::Address:
            return node.isEmpty() ? QStringList()
                                  : valuesOfPorts(field, portsAround(topology, node, false)) +
                                        valuesOfNodes(topology, "router_id");
        case FieldType::Endpoint:
            return valuesOfPorts(field, portsAround(topology, {}, true));
        case FieldType::Prefix:
            return valuesOfNodes(topology, "networks") + valuesOfPorts(field, portsAround(topology, {}, true));
        case FieldType::AsNumber:
            return topology.node(node) ? topology.node(node)->values["asn"].texts() : QStringList();
        case FieldType::Mac:
            return node.isEmpty() ? QStringList() : valuesOfNodes(topology, "mac");
        default:
            return {};
        }
    };
}

} // namespace labgate
