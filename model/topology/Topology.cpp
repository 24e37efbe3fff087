#include "Topology.h"

#include "Stub.h"
#include "core/Tr.h"
#include "topology/configs/NodeSetup.h"

#include <algorithm>

namespace labgate {

const Port *Link::portOf(const QString &node) const
{
    return findBy(ports, node, &Port::node);
}

QString Link::label() const
{
    return mapped(ports, &Port::endpoint).join("<->");
}

QString ConfigText::place(int line) const
{
    if (file.isEmpty())
        return Tr::tr("generated config, line %1").arg(line);
    return file + ':' + QString::number(firstLine + line - 1);
}

const Node *Topology::node(const QString &name) const
{
    const auto found = nodePositions.constFind(name);
    return found == nodePositions.constEnd() ? nullptr : &nodes[*found];
}

std::vector<const Port *> Topology::ports(const Node &node) const
{
    std::vector<const Port *> found;
    for (const size_t position : node.links) {
        for (const Port &port : links[position].ports) {
            if (port.node == node.name)
                found.push_back(&port);
        }
    }
    return found;
}

const Port *Topology::port(const QString &node, const QString &interface) const
{
    const Link *link = linkAt(node, interface);
    if (!link)
        return nullptr;
    return &*std::ranges::find_if(link->ports,
                                  [&](const Port &port) { return port.node == node && port.interface == interface; });
}

const Link *Topology::linkAt(const QString &node, const QString &interface) const
{
    if (const Node *owner = this->node(node)) {
        for (const size_t position : owner->links) {
            if (std::ranges::any_of(links[position].ports,
                                    [&](const Port &port) { return port.node == node && port.interface == interface; }))
                return &links[position];
        }
    }
    return nullptr;
}

std::vector<const Link *> Topology::linksBetween(const QString &a, const QString &b) const
{
    std::vector<const Link *> found;
    if (const Node *first = node(a)) {
        for (const size_t position : first->links) {
            if (std::ranges::count(links[position].ports, b, &Port::node) > (a == b ? 1 : 0))
                found.push_back(&links[position]);
        }
    }
    return found;
}

std::optional<IpAddress> Topology::addressOf(const QString &node, AddressFamily family) const
{
    const Node *owner = this->node(node);
    if (!owner)
        return std::nullopt;
    for (const bool isIpv6 : {false, true}) {
        if (family == (isIpv6 ? AddressFamily::Ipv4 : AddressFamily::Ipv6))
            continue;
        for (const Port *port : ports(*owner)) {
            if (const auto address = port->address(isIpv6))
                return address->address;
        }
        // A server may have its address on a bond or a VLAN.
        for (const auto &[interface, address] : owner->links.empty() ? InterfaceAddresses() : ownAddresses(*owner)) {
            if (address.address.isIpv6() == isIpv6 && !isLinkLocal(address.address) &&
                createsInterface(*owner, interface))
                return address.address;
        }
    }
    return std::nullopt;
}

std::vector<IpAddress> Topology::allAddressesOf(const Node &node) const
{
    std::vector<IpAddress> addresses;
    for (const Port *port : ports(node)) {
        for (const auto &address : {port->ipv4, port->ipv6}) {
            if (address)
                addresses.push_back(address->address);
        }
    }
    if (const auto routerId = IpAddress::parse(node.values["router_id"].text()))
        addresses.push_back(*routerId);
    for (const auto &[interface, address] : ownAddresses(node))
        addresses.push_back(address.address);
    return addresses;
}

JsonObject Topology::resolved() const
{
    JsonArray nodeList;
    for (const Node &node : nodes) {
        JsonObject entry = node.values.toJson().as_object();
        if (node.config)
            entry[node.type == NodeType::Frr ? "config" : "ruleset"] = json(node.config->text);
        if (node.stub && !node.stub->table.isEmpty()) {
            entry["table"] = json(node.stub->table);
            entry["table_stamp"] = json(node.stub->tableStamp);
        }
        nodeList.push_back(std::move(entry));
    }
    JsonArray linkList;
    for (const Link &link : links) {
        JsonObject entry = link.values.toJson().as_object();
        QStringList addresses;
        for (const Port &port : link.ports) {
            if (port.ipv4 && !port.fromConfig)
                addresses << port.ipv4->toString();
        }
        if (size_t(addresses.size()) == link.ports.size())
            entry["ipv4"] = json(addresses);
        linkList.push_back(std::move(entry));
    }
    JsonObject file{{"name", json(name)}};
    if (evpn) {
        file["fabric"] = values["fabric"].toJson();
        file["vlans"] = values["vlans"].toJson();
    }
    if (values["exclude"].exists())
        file["exclude"] = json(values["exclude"].texts());
    file["nodes"] = std::move(nodeList);
    file["links"] = std::move(linkList);
    return file;
}

} // namespace labgate
